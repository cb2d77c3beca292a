"""Keeping, editing, importing and printing teams, for any game."""
