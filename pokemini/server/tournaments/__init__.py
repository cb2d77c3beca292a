"""Tournaments. The database and the games are their only memory, so a restart finds each where it was."""
