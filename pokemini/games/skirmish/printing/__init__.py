"""What Skirmish prints."""
