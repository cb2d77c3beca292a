"""The SSH server: one process, one app for each connection, and the tables that they share."""
