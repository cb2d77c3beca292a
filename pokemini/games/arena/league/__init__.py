"""Reasons to come back to Arena: the gym run, the daily battle, the draft and the record. All are ordinary games."""
