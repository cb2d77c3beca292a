"""What serves every game: the registry, starting and resuming, plain mode and simulation."""
