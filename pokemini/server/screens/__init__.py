"""The app as a visitor has it."""
