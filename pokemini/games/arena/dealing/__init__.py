"""Dealing teams for an even fight."""
