"""Skirmish's computer players."""

from collections.abc import Callable

from pokemini.core.game import Bot
from pokemini.games.skirmish.bots.levels import DeploysSecond, Easy, Hard, Normal, Plain, Random, Unprepared

BOTS: dict[str, Callable[[], Bot]] = {"random": Random, "easy": Easy, "normal": Normal, "hard": Hard}
BASELINES: dict[str, Callable[[], Bot]] = {"plain": Plain, "unprepared": Unprepared, "second": DeploysSecond}
