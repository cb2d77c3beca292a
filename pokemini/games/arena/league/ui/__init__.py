"""The League's screens."""
