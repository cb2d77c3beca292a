"""Showing and playing a game, whichever it is."""
