"""The database and the logs."""
