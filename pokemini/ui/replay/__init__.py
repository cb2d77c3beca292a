"""Saved games, their replays and their analysis."""
