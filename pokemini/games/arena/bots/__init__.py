"""Arena's computer players."""

from collections.abc import Callable

from pokemini.core.game import Bot
from pokemini.core.random_bot import RandomBot
from pokemini.games.arena.bots.easy import Brawler, Careless, Easy, Greedy
from pokemini.games.arena.bots.hard import Hard
from pokemini.games.arena.bots.normal import Normal
from pokemini.games.arena.bots.styles import Bold, Cautious, HitAndRun

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": Easy, "normal": Normal, "hard": Hard}
BASELINES: dict[str, Callable[[], Bot]] = {"careless": Careless, "greedy": Greedy, "brawler": Brawler}
STYLES: dict[str, Callable[[], Bot]] = {"bold": Bold, "cautious": Cautious, "hit-and-run": HitAndRun}
