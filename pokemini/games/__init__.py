"""A folder for each game. Shared code reaches a game only through its `plugin.py`."""

SHIPPED = ("arena", "skirmish", "journey", "duel")  # the first is the main game
