"""Arena on paper."""
