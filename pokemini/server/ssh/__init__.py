"""Logging in, and a session's input and output."""
