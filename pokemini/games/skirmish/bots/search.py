"""Trying candidates out: each is played by the rules, over every way that its coins can fall."""

from collections.abc import Callable
from typing import NamedTuple

from pokemini.core.seats import Seat
from pokemini.core.sums import add_up
from pokemini.games.skirmish.bots.candidates import Candidate, candidates
from pokemini.games.skirmish.bots.scoring import Outlook, value
from pokemini.games.skirmish.rules.commands import Command, Pick
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import ACTIONS, Phase, State, waiting

_UNLIKELY = 0.04


class Effort(NamedTuple):
    """How many candidates are tried: for a turn's first action, and for a second or a held one."""

    first: int
    second: int


class Search:
    """`efforts` has one entry for each turn that is looked into, starting with the present one."""

    def __init__(self, state: State, *efforts: Effort, uses: Callable[[Command], bool] | None = None) -> None:
        self._state, self._efforts, self._uses = state, efforts, uses
        self._seat: Seat = waiting(state) or state.turn

    def _candidates(self, state: State, count: int) -> list[Candidate]:
        found = candidates(Outlook(state))
        if self._uses and waiting(state) is self._seat:
            found = [candidate for candidate in found if self._uses(candidate.command)] or found
        return found[:count]

    def trial(self, state: State, candidate: Candidate) -> float:
        if state.phase is Phase.PICK:
            state = outcomes(state, Pick(candidate.unit.at))[0].state
        results = outcomes(state, candidate.command, _UNLIKELY)
        return add_up([chance * self._value(after) for chance, after in results]) / add_up(
            [one.chance for one in results]
        )

    def _value(self, state: State) -> float:
        ahead = state.number - self._state.number
        if state.winner or ahead >= len(self._efforts):
            return value(state, self._seat)
        effort = self._efforts[ahead]
        first = state.phase is Phase.PICK or (state.phase is Phase.ACT and state.actions == ACTIONS)
        values = [
            self.trial(state, candidate)
            for candidate in self._candidates(state, effort.first if first else effort.second)
        ]
        return max(values) if waiting(state) is self._seat else min(values)

    def ranked(self, count: int) -> list[tuple[float, Candidate]]:
        """So many of the present candidates, the best first, with what each is worth."""
        return self.rank(self._candidates(self._state, count))

    def rank(self, some: list[Candidate]) -> list[tuple[float, Candidate]]:
        return sorted(
            ((self.trial(self._state, candidate), candidate) for candidate in some), key=lambda pair: -pair[0]
        )


def command_for(state: State, candidate: Candidate) -> Command:
    return Pick(candidate.unit.at) if state.phase is Phase.PICK else candidate.command
