"""What every screen is made of. Nothing here knows of a game."""
