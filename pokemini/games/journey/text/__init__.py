"""Events, positions and cards in words."""
