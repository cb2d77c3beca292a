"""Lessons and puzzles for any game, without a screen."""
