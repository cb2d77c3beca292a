"""Skirmish's computer players."""

from collections.abc import Callable

from pokemini.core.game import Bot
from pokemini.skirmish.bots.levels import DeploysSecond, Easy, Hard, Normal, Plain, Random

BOTS: dict[str, Callable[[], Bot]] = {"random": Random, "easy": Easy, "normal": Normal, "hard": Hard}
YARDSTICKS: dict[str, Callable[[], Bot]] = {"plain": Plain, "second": DeploysSecond}
