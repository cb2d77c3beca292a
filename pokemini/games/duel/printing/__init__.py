"""What Duel prints."""
