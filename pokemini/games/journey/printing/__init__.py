"""What Journey prints."""
