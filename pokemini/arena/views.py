"""What a seat may know (A7): everything but the other's items."""

import random
from collections.abc import Sequence

from attrs import frozen

from pokemini.arena import odds, rules
from pokemini.arena.cards import Item
from pokemini.arena.commands import Command, parse
from pokemini.arena.state import Side, State, waiting
from pokemini.arena.terms import FOE, Seat
from pokemini.core.errors import Refused
from pokemini.core.frozen import evolve


@frozen
class View:
    seat: Seat | None  # None is a spectator
    state: State  # with each hidden hand reduced to its number of cards

    @property
    def legal(self) -> Sequence[Command]:
        """This seat's commands: none unless it is awaited."""
        return rules.legal(self.state) if self.seat and self.seat is waiting(self.state) else []

    @property
    def me(self) -> Side:
        return self.state.side(self.seat or self.state.turn)

    @property
    def foe(self) -> Side:
        return self.state.foe(self.seat or self.state.turn)

    def outcomes(self, command: Command | str) -> list[tuple[float, "View"]]:
        """Each way in which a command can turn out, with its exact chance. Raises Refused if it is not allowed."""
        if self.seat is not waiting(self.state):
            raise Refused("It is not for you to act", "A8")
        results = odds.outcomes(self.state, parse(command, self.me) if isinstance(command, str) else command)
        return [(float(result.chance), View(self.seat, result.state)) for result in results]


def view(state: State, seat: Seat | None) -> View:
    for other in FOE:
        side = state.side(other)
        if other is not seat and side.items:
            state = state.with_side(other, evolve(side, items=(), hidden_items=side.item_count))
    return View(seat, state)


def imagine(seen: View, items: Sequence[Item], rng: random.Random) -> State:
    """A full state that fits the view, with hidden hands drawn from `items`."""
    state = seen.state
    for seat in FOE:
        side = state.side(seat)
        if side.hidden_items:
            drawn = tuple(rng.choices(items, k=side.hidden_items))
            state = state.with_side(seat, evolve(side, items=drawn, hidden_items=0))
    return state
