"""State, commands, events, and the rules that turn one into the next."""
