"""Journey's computer trainers."""

from collections.abc import Callable

from pokemini.core.game import Bot
from pokemini.core.random_bot import RandomBot
from pokemini.games.journey.bots.levels import Easy, Hard, Normal

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard}
