"""Scenarios, lessons, puzzles and analysis."""
