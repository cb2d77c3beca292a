"""Duel's computer players."""

from collections.abc import Callable

from pokemini.core.game import Bot
from pokemini.core.random_bot import RandomBot
from pokemini.games.duel.bots.hard import HardBot
from pokemini.games.duel.bots.normal import EasyBot, NormalBot

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
