"""What a turn costs its player's lead. That still moves when the game is as good as won or lost."""

from collections.abc import Sequence
from math import log

from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.sketch import Sketch
from pokemini.games.arena.bots.hard import Search
from pokemini.games.arena.content.enums import Seat
from pokemini.games.arena.rules.commands import Command
from pokemini.games.arena.rules.state import GOAL, State

HP, SCORE = "HP", "pt"
_LEAST_HP, _LEAST_SCORE = 3, 2  # less is not worth a lesson


def unit_of(state: State) -> str:
    return SCORE if state.flags else HP


class _ForHp(Search):
    def worth(self, state: State) -> float:
        mine, theirs = state.side(self.seat).team, state.foe(self.seat).team
        return sum(member.hp for member in mine) - sum(member.hp for member in theirs)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def hp_lost(state: State, played: Sequence[Command], better: Sequence[Command], seat: Seat) -> float:
    """Of the lead after the foe's reply, on average over the dice. 0 if it is slight."""
    search = _ForHp(seat)
    lost = search.after(state, better, 1) - search.after(state, played, 1)
    return lost if lost >= _LEAST_HP else 0.0


def score_lost(state: State, played: float, best: float) -> float:
    """In Flags, the points that would change the odds as much as falling from one chance to the other. 0 if slight.

    The score itself would not do, since a walk toward a flag scores nothing yet.
    """
    sketch = Sketch(state)
    behind = sketch.scores.index(min(sketch.scores))
    now = win_chance(sketch, behind)
    sketch.scores[behind] -= 1
    a_point_down = win_chance(sketch, behind)
    if not (0 < a_point_down < now < 1 and 0 < played < best < 1):
        return 0.0
    lost = (_log_odds(best) - _log_odds(played)) / (_log_odds(now) - _log_odds(a_point_down))
    return min(GOAL, lost) if lost >= _LEAST_SCORE else 0.0
