"""The generator of the shipped cards."""
