"""What a seat may know (A7): everything but the other's items."""

import random
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import copier
from pokemini.core.seats import SEATS
from pokemini.games.arena.content.board import Landscape
from pokemini.games.arena.content.cards import Item, Weather
from pokemini.games.arena.content.enums import FOE, Luck, Phase, Seat
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.terms import Terms
from pokemini.games.arena.rules import odds, turn
from pokemini.games.arena.rules.commands import Command, parse
from pokemini.games.arena.rules.shots import Shot, shots
from pokemini.games.arena.rules.state import Side, State, waiting
from pokemini.grid.cells import Cell, gap_squared

BLOCKING = "blocking"


@frozen
class View:
    """What one seat knows of an Arena game. docs/bots.md lists what is public; `state` is not."""

    seat: Seat | None  # None is a spectator
    state: State  # with each hidden hand reduced to its number of cards

    @property
    def legal(self) -> Sequence[Command]:
        """This seat's commands: none unless it is awaited."""
        return turn.legal(self.state) if self.seat and self.seat is waiting(self.state) else []

    @property
    def shots(self) -> list[Shot]:
        """The attacks that this seat could still make in this turn, and from where."""
        return shots(self.state) if self.seat and self.seat is waiting(self.state) else []

    @property
    def me(self) -> Side:
        return self.state.side(self.seat or self.state.turn)

    @property
    def foe(self) -> Side:
        return self.state.foe(self.seat or self.state.turn)

    @property
    def turn(self) -> int:
        return self.state.number

    @property
    def whose_turn(self) -> Seat:
        return self.state.turn

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def waiting(self) -> Seat | None:
        return waiting(self.state)

    @property
    def winner(self) -> Seat | None:
        return self.state.winner

    @property
    def quiet_turns(self) -> int:
        return self.state.quiet

    @property
    def arena(self) -> str:
        return self.state.arena.name

    @property
    def map(self) -> tuple[tuple[str, ...], ...]:
        """Each cell's terrain as cards and abilities have left it, by row and then column."""
        return _terrain_rows(self.state.landscape())

    @property
    def flags(self) -> tuple[Cell, ...]:
        return self.state.flags

    @property
    def weather(self) -> Weather | None:
        return self.state.weather_now()

    @property
    def luck(self) -> Luck:
        return self.state.luck

    @property
    def terms(self) -> Terms | None:
        return self.state.terms

    @staticmethod
    def distance(a: Cell, b: Cell) -> float:
        """In inches, as range is measured: neighbours are 0 apart."""
        return sqrt(gap_squared(a, b))

    def outcomes(self, command: Command | str) -> list[tuple[float, "View"]]:
        """Each way in which a command can turn out, with its exact chance. Raises Refused if it is not allowed."""
        if self.seat is not waiting(self.state):
            raise Refused("It is not your move", "A8")
        results = odds.outcomes(self.state, parse(command, self.me, self.foe) if isinstance(command, str) else command)
        return [(float(result.chance), View(self.seat, result.state)) for result in results]

    def as_foe(self) -> "View":
        """The same knowledge from the other seat, to try the foe's commands. It plays no item that is not known."""
        return View(FOE[self.seat or self.state.turn], self.state)

    def guess_items(self, rng: random.Random) -> "View":
        """With shipped items, drawn at random, in place of the hidden ones."""
        return View(self.seat, imagine(self, shipped_library().all(Item), rng))

    def __repr__(self) -> str:
        return f"<View of {self.arena} for {self.seat or 'a spectator'}, turn {self.turn}, {self.phase} phase>"


@lru_cache(maxsize=8)
def _terrain_rows(landscape: Landscape) -> tuple[tuple[str, ...], ...]:
    grid = landscape.grid
    found = {cell: terrain.value for terrain, mask in landscape.masks.items() for cell in grid.cells(mask)}
    return tuple(tuple(found.get(Cell(x, y), BLOCKING) for x in range(grid.width)) for y in range(grid.height))


_with_hand = copier(Side, "items", "hidden_items")


def view(state: State, viewer: str | None) -> View:
    seat = SEATS.get(viewer)
    for other in FOE:
        if other is not seat and (side := state.side(other)).items:
            state = state.with_side(other, _with_hand(side, (), side.item_count))
    return View(seat, state)


def imagine(seen: View, items: Sequence[Item], rng: random.Random) -> State:
    """A full state that fits the view, with hidden hands drawn from `items`."""
    state = seen.state
    for seat in FOE:
        side = state.side(seat)
        if side.hidden_items:
            drawn = tuple(rng.choices(items, k=side.hidden_items))
            state = state.with_side(seat, _with_hand(side, drawn, 0))
    return state
