"""A position's chance of winning, from playing it on a few turns with many sets of dice."""

from functools import cache

from pokemini.core.dice import derive
from pokemini.core.sums import add_up
from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.plays import Values, greedy_play
from pokemini.games.arena.bots.flags.sketch import Play, Sketch

DEPTH = 6  # turns in a trial
_BATCH = 4


@cache
def _luck(trial: int) -> tuple[float, ...]:
    """The same for every turn tried. At each depth, each batch of trials has a draw from each quarter of the range."""
    batch, place = divmod(trial, _BATCH)
    orders = (sorted(range(_BATCH), key=lambda n: derive(batch, depth, n)) for depth in range(DEPTH))
    return tuple((order[place] + (batch * 0.382 + 0.5) % 1) / _BATCH for order in orders)


class Trials:
    """Plays on from one sketch. Trials that fall alike share their positions."""

    def __init__(self, sketch: Sketch, values: Values) -> None:
        self._sketch, self._values = sketch, values
        self._play: Play | None = None
        self._next: dict[bool, Trials] = {}
        self._chance: float | None = None

    def chance(self, side: int, lucks: tuple[float, ...]) -> float:
        if not lucks or self._sketch.winner is not None:
            if self._chance is None:
                self._chance = win_chance(self._sketch, side)
            return self._chance
        play = self._play = self._play or greedy_play(self._sketch, self._values)
        hits = lucks[0] < play.chance
        if hits not in self._next:
            self._next[hits] = Trials(self._sketch.after(play, lucks[0]), self._values)
        return self._next[hits].chance(side, lucks[1:])

    def mean(self, side: int, trials: int) -> float:
        return add_up(self.chance(side, _luck(trial)) for trial in range(trials)) / trials
