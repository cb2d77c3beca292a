"""Trying ideas out: each is played by the rules, over every way that its coins can fall."""

from collections.abc import Callable
from typing import NamedTuple

from pokemini.core.seats import Seat
from pokemini.skirmish.bots.ideas import Idea, ideas
from pokemini.skirmish.bots.worth import Outlook, value
from pokemini.skirmish.commands import Command, Pick
from pokemini.skirmish.odds import outcomes
from pokemini.skirmish.state import ACTIONS, Phase, State, waiting

_UNLIKELY = 0.04


class Effort(NamedTuple):
    """How many ideas are tried: for a turn's first action, and for a second or a held one."""

    first: int
    second: int


class Search:
    """`efforts` has one entry for each turn that is looked into, starting with the present one."""

    def __init__(self, state: State, *efforts: Effort, uses: Callable[[Command], bool] | None = None) -> None:
        self._state, self._efforts, self._uses = state, efforts, uses
        self._seat: Seat = waiting(state) or state.turn

    def _ideas(self, state: State, count: int) -> list[Idea]:
        found = ideas(Outlook(state))
        if self._uses and waiting(state) is self._seat:
            found = [idea for idea in found if self._uses(idea.command)] or found
        return found[:count]

    def trial(self, state: State, idea: Idea) -> float:
        if state.phase is Phase.PICK:
            state = outcomes(state, Pick(idea.unit.at))[0].state
        results = outcomes(state, idea.command, _UNLIKELY)
        return sum([chance * self._worth(after) for chance, after in results]) / sum([one.chance for one in results])

    def _worth(self, state: State) -> float:
        ahead = state.number - self._state.number
        if state.winner or ahead >= len(self._efforts):
            return value(state, self._seat)
        effort = self._efforts[ahead]
        first = state.phase is Phase.PICK or (state.phase is Phase.ACT and state.actions == ACTIONS)
        values = [self.trial(state, idea) for idea in self._ideas(state, effort.first if first else effort.second)]
        return max(values) if waiting(state) is self._seat else min(values)

    def ranked(self, count: int) -> list[tuple[float, Idea]]:
        """So many of the present ideas, the best first, with what each is worth."""
        return self.rank(self._ideas(self._state, count))

    def rank(self, some: list[Idea]) -> list[tuple[float, Idea]]:
        return sorted(((self.trial(self._state, idea), idea) for idea in some), key=lambda pair: -pair[0])


def command_for(state: State, idea: Idea) -> Command:
    return Pick(idea.unit.at) if state.phase is Phase.PICK else idea.command
