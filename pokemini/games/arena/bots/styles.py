"""The gym leaders' ways of playing. Each is `normal`, with one preference."""

import random

from pokemini.games.arena.bots.flags.one_turn import Style
from pokemini.games.arena.bots.normal import Normal, ranked
from pokemini.games.arena.bots.turns import Option, Turn

_NEARLY_AS_GOOD = 1.0  # HP


class Bold(Normal):
    """Goes for the biggest hit, and thinks little of your reply."""

    caution = 0.35
    style = Style(caution=0.2)


class Cautious(Normal):
    """Gives up damage to stand where you hit it least."""

    caution = 2.2
    style = Style(caution=1.2)


class HitAndRun(Normal):
    """Strikes from as far away as it can, and makes you chase."""

    def option(self, turn: Turn, rng: random.Random) -> Option:
        options, foe = ranked(turn), turn.state.foe(turn.seat).cell
        strikes = [o for o in options if o.attack and o.attack.on_foe and o.score >= options[0].score - _NEARLY_AS_GOOD]
        if not strikes:
            return options[0]
        cells = ((cell, option) for option in strikes for cell in turn.grid.cells(option.cells))
        cell, option = max(cells, key=lambda pair: (pair[0].x - foe.x) ** 2 + (pair[0].y - foe.y) ** 2)
        return option._replace(cells=turn.grid.bit(cell))
