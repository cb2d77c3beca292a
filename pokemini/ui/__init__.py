"""The Textual app: shared screens and widgets here, and a folder for each game."""
