"""A replay as one web page."""
