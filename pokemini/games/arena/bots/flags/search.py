"""The searching player: a tree of both sides' turns, grown where the play looks best (Monte Carlo tree search).

Dice are not rolled: a turn leads to its hit and its miss, each with its chance.
"""

from heapq import nlargest
from math import log, sqrt

from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.one_turn import Style, candidates, commands_for, towards_flags
from pokemini.games.arena.bots.flags.plays import good_plays
from pokemini.games.arena.bots.flags.sketch import Play, Sketch
from pokemini.games.arena.rules.commands import Command
from pokemini.games.arena.rules.state import State, must_choose

VISITS = 1400  # each adds at most two positions. It is a count, so a seed gives the same game anywhere
FIRST_TURNS, LATER_TURNS = 10, 6  # how many are tried
CURIOSITY = 0.09  # how far a turn may trail the best and still be looked at again
TRUST = 0.0007  # the chance of winning that one HP of a turn's own gain stands for
STYLE = Style()


class _Turn:
    __slots__ = ("chance", "hope", "play", "visits", "ways")

    def __init__(self, sketch: Sketch, play: Play, side: int) -> None:
        self.play, self.hope, self.visits = play, TRUST * play.score, 1
        self.ways = [(odds, _Position(after, side)) for odds, after in sketch.ways(play)]
        self._add_up()

    def _add_up(self) -> None:
        self.chance = 0.0
        for odds, position in self.ways:
            self.chance += odds * position.chance

    def visit(self) -> None:
        """The hit and the miss are visited in proportion to their chances."""
        (hit_odds, hit), (miss_odds, miss) = self.ways[0], self.ways[-1]
        (miss if miss_odds * (hit.visits + 0.5) > hit_odds * (miss.visits + 0.5) else hit).visit()
        self.visits += 1
        self._add_up()


class _Position:
    """Every chance in the tree is that of `side`, for which the search is made."""

    __slots__ = ("chance", "plays", "side", "sketch", "turns", "visits")

    def __init__(self, sketch: Sketch, side: int) -> None:
        self.sketch, self.side, self.visits = sketch, side, 0
        self.chance = win_chance(sketch, side)
        self.plays: list[Play] = []
        self.turns: list[_Turn] = []

    def doubt(self) -> float:
        """From 1 in an even game to 0 in a decided one. Differences between turns shrink with it."""
        return 4 * self.chance * (1 - self.chance)

    def open(self, play: Play) -> None:
        self.turns.append(_Turn(self.sketch, play, self.side))

    def visit(self) -> None:
        self.visits += 1
        if self.sketch.winner is not None:
            return
        self.plays = self.plays or good_plays(self.sketch, STYLE.values, LATER_TURNS)
        opened = len(self.turns)
        # The more a position is visited, the more of its turns are tried.
        if opened < len(self.plays) and 4 * opened * opened < self.visits:
            self.open(self.plays[opened])
        else:
            self._most_promising().visit()
        total = weights = 0.0
        for turn in self.turns:
            weight = turn.visits**3  # close to the best turn alone, but steadier
            total += weight * turn.chance
            weights += weight
        self.chance = total / weights

    def _most_promising(self) -> _Turn:
        best = self.turns[0]
        if len(self.turns) > 1:
            scale = (1 if self.sketch.turn == self.side else -1) / max(0.05, self.doubt())
            curiosity, most = CURIOSITY * sqrt(log(self.visits)), -1e9
            for turn in self.turns:
                promise = scale * turn.chance + turn.hope + curiosity / sqrt(turn.visits)
                if promise > most:
                    best, most = turn, promise
        return best


def _is_settled(root: _Position, most: int) -> bool:
    """Whether more thought is unlikely to change the turn, or the game."""
    first, second = nlargest(2, (turn.visits for turn in root.turns))
    return 2 * (first - second) > most - root.visits or root.visits > most * max(0.1, 3 * root.doubt())


def best_play(sketch: Sketch) -> Play:
    root, usual = _Position(sketch, sketch.turn), candidates(sketch, STYLE, FIRST_TURNS)
    root.plays = [*usual, *(play for play in towards_flags(sketch, STYLE) if play not in usual)]
    for play in root.plays:
        root.open(play)
    root.visits = len(root.turns)
    most = VISITS if must_choose(sketch.state) else VISITS // 3  # one figure has a third of the turns
    while len(root.turns) > 1 and not _is_settled(root, most):
        root.visit()
    return max(root.turns, key=lambda turn: turn.visits).play


def best_plan(state: State) -> list[Command]:
    sketch = Sketch(state)
    return commands_for(sketch, best_play(sketch))
