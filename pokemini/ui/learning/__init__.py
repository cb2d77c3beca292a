"""The screens of lessons and puzzles, for any game."""
