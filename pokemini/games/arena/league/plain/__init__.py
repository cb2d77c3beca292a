"""The gym run in lines of text."""
