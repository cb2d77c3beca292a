"""Arena's computer players."""

from collections.abc import Callable

from pokemini.arena.bots.normal import Normal
from pokemini.core.bots import RandomBot
from pokemini.core.game import Bot

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "normal": Normal}
