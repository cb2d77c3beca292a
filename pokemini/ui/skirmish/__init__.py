"""Skirmish's screens."""
