"""Arena's computer players."""

from collections.abc import Callable

from pokemini.arena.bots.hard import Hard
from pokemini.arena.bots.lesser import Careless, Easy, Greedy
from pokemini.arena.bots.normal import Normal
from pokemini.arena.bots.styles import Bold, Cautious, HitAndRun
from pokemini.core.bots import RandomBot
from pokemini.core.game import Bot

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard}
YARDSTICKS: dict[str, Callable[[], Bot]] = {"careless": Careless, "greedy": Greedy}
STYLES: dict[str, Callable[[], Bot]] = {"bold": Bold, "cautious": Cautious, "hit-and-run": HitAndRun}
