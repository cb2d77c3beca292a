"""Journey's screens."""
