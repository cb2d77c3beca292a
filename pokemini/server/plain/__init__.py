"""The lobby and its games in lines of text."""
