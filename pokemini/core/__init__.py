"""What every game shares: the Game protocol, dice, the table, the log and the reader of files."""
