"""Journey's computer trainers."""

from collections.abc import Callable

from pokemini.core.bots import RandomBot
from pokemini.core.game import Bot
from pokemini.journey.bots.players import Easy, Hard, Normal

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard}
