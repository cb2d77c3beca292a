"""The exact chance of winning within the present turn, by trying everything."""

from collections.abc import Sequence
from fractions import Fraction

from pokemini.core.errors import BadInput
from pokemini.games.arena.rules import turn
from pokemini.games.arena.rules.commands import PASS, Command
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State

MOST_POSITIONS = 40_000


class Solver:
    """Where the foe chooses a replacement, it chooses the worst for us."""

    def __init__(self, state: State) -> None:
        self._seat, self._turn = state.turn, state.number
        self._known: dict[State, Fraction] = {}

    def best(self, state: State) -> Fraction:
        if state.winner or state.number != self._turn:
            return Fraction(state.winner is self._seat)
        if (known := self._known.get(state)) is not None:
            return known
        if len(self._known) > MOST_POSITIONS:
            raise BadInput(f"this turn has more than {MOST_POSITIONS} positions; use fewer items or a smaller map")
        ours = state.side(self._seat).active is None or state.foe(self._seat).active is not None
        # Passing a phase only gives up choices.
        chances = (self.after(state, [command]) for command in turn.legal(state) if command != PASS)
        self._known[state] = found = max(chances) if ours else min(chances)
        return found

    def after(self, state: State, plan: Sequence[Command]) -> Fraction:
        """With these commands, and the best ones after them."""
        if not plan or state.winner or state.number != self._turn:
            return self.best(state)
        return sum((chance * self.after(there, plan[1:]) for chance, _, there in outcomes(state, plan[0])), Fraction(0))
