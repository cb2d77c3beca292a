"""The few ways in which a command can turn out, found by playing it, so that they cannot differ from play."""

from typing import NamedTuple

from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.actions import HEADS, kill_chance
from pokemini.games.skirmish.rules.commands import Command
from pokemini.games.skirmish.rules.state import State, waiting
from pokemini.games.skirmish.rules.turn import decide


class Outcome(NamedTuple):
    chance: float  # exact, since it is a sum of halvings
    state: State


class _Tails:
    """Every coin is a tail, but for those with these numbers."""

    def __init__(self, heads: tuple[int, ...]) -> None:
        self._heads = heads
        self._flipped = -1

    def roll(self, sides: int = 6) -> int:
        self._flipped += 1
        return HEADS if self._flipped in self._heads else HEADS + 1


def outcomes(state: State, command: Command, least: float = 0.0) -> list[Outcome]:
    """Each throw of coins kills or does not. Raises Refused if the command is not allowed.

    A search may leave out those whose chance is below `least`.
    """
    seat = waiting(state) or state.turn
    found: list[Outcome] = []
    branches: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    while branches:
        heads, chance = branches.pop()
        events, after = decide(state, seat, command, _Tails(heads))
        first = 0
        for event in events:
            if isinstance(event, (ev.Attacked, ev.Burned)):
                if not heads or first > heads[-1]:
                    kills = kill_chance(len(event.coins))
                    if chance * kills >= least:
                        branches.append(((*heads, first), chance * kills))
                    chance *= 1 - kills
                first += len(event.coins)
        if chance >= least or not (found or branches):
            found.append(Outcome(chance, after))
    return found
