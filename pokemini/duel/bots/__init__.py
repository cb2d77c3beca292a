"""Duel's computer players."""

from collections.abc import Callable

from pokemini.core.bots import RandomBot
from pokemini.core.game import Bot
from pokemini.duel.bots.hard import HardBot
from pokemini.duel.bots.normal import EasyBot, NormalBot

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
