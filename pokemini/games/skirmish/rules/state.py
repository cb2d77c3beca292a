"""A position. Nothing in it is hidden (S1)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain, product
from string import ascii_uppercase
from typing import NamedTuple

from attrs import frozen

from pokemini.core.errors import Impossible
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import letters_of
from pokemini.games.skirmish.content.cards import (
    GRID,
    MOST_ATK,
    QUIET_TURNS,
    Setup,
    Tabletop,
    UnitCard,
    copies,
    numbered,
)
from pokemini.games.skirmish.content.footprints import Rect
from pokemini.grid.cells import Cell, Mask

ACTIONS = 2
GONE = -1  # in `State.fires`: the piece has burned away
NOWHERE = Rect(0, 0, 0, 0)


class Phase(StrEnum):
    ORDER = "order"
    DEPLOY = "deploy"
    PICK = "pick"
    ACT = "act"
    MOMENT = "moment"
    OVER = "over"


@lru_cache(maxsize=2048)
def footprint(at: Cell, side: int) -> tuple[Rect, Mask]:
    base = Rect(at.x, at.y, side, side)
    return base, base.mask(GRID)


@frozen
class Unit:
    card: UnitCard
    seat: Seat
    id: int  # its place in `State.units`
    token: str  # capitals for red and small letters for blue, so that colour is not needed
    base: Rect = NOWHERE
    mask: Mask = 0  # the base's cells; none before it deploys and after it dies
    mp: int = 0
    honed: int = 0
    lit: int = 0  # the turn in which it began to burn
    defending: bool = False
    holding: bool = False
    stuck: bool = False
    copy: int = 0  # its number among duplicates

    @property
    def name(self) -> str:
        return numbered(self.card, self.copy)

    @property
    def at(self) -> Cell:
        return self.base.at

    @property
    def atk(self) -> int:
        return self.card.atk + self.honed

    @property
    def defence(self) -> int:
        return self.card.body.defence + self.defending

    def placed(self, at: Cell) -> "Unit":
        base, mask = footprint(at, self.card.side)
        return evolve(self, base=base, mask=mask)


class Aim(NamedTuple):
    """S14: a Prepare that has not been spent."""

    unit: int
    target: int
    turn: int


class Land(NamedTuple):
    """The terrain that is still on the table."""

    tall: Mask
    flat: Mask


def land_of(table: Tabletop, fires: Sequence[int]) -> Land:
    left = [piece for piece, fire in zip(table.terrain, fires, strict=True) if fire != GONE]
    return Land(*(sum(piece.cells.mask(GRID) for piece in left if piece.tall is tall) for tall in (True, False)))


@frozen
class State:
    table: Tabletop
    units: tuple[Unit, ...]  # red's and then blue's, the dead included
    land: Land
    fires: tuple[int, ...]  # by piece of terrain: the turn in which it began to burn, or 0, or GONE
    quiet_turns: int = QUIET_TURNS  # S21, as in the set-up
    attacks_delay_tidying: bool = True
    phase: Phase = Phase.ORDER
    turn: Seat = RED  # before the first turn, the first player
    number: int = 0
    deploying: Seat = RED
    draft: tuple[Cell, ...] = ()  # where the first units of the deploying army are to go
    active: int | None = None
    actions: int = 0  # that the active unit has left
    aims: tuple[Aim, ...] = ()  # one a side at most
    quiet_since: int = 0  # the last turn that put off tidying up
    winner: Seat | None = None
    conceded: bool = False

    def army(self, seat: Seat) -> tuple[Unit, ...]:
        size = len(self.units) // 2
        return self.units[:size] if seat is RED else self.units[size:]

    def living(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units if unit.mask and unit.seat is seat]

    def unit_on(self, cell: Cell) -> Unit | None:
        bit = GRID.bit(cell) if cell in GRID else 0
        return next((unit for unit in self.units if unit.mask & bit), None)

    def piece_on(self, cell: Cell) -> int | None:
        pieces = enumerate(self.table.terrain)
        return next((index for index, piece in pieces if piece.cells.holds(cell) and self.fires[index] != GONE), None)

    def holder(self, seat: Seat) -> Unit | None:
        for unit in self.units:
            if unit.holding and unit.seat is seat:
                return unit
        return None

    def aim_of(self, unit: Unit) -> int | None:
        """The foe that it has prepared for."""
        for aim in self.aims:
            if aim.unit == unit.id:
                return aim.target
        return None

    @property
    def actor(self) -> Unit:
        """The unit whose action is awaited."""
        unit = self.holder(FOE[self.turn]) if self.phase is Phase.MOMENT else self.units[self.active]  # type: ignore[index]
        assert unit is not None
        return unit

    @property
    def occupied(self) -> Mask:
        return sum([unit.mask for unit in self.units])

    def with_unit(self, unit: Unit) -> "State":
        units = list(self.units)
        units[unit.id] = unit
        return evolve(self, units=tuple(units))


def tokens(cards: Sequence[UnitCard]) -> list[str]:
    """Two capitals for each, none the same. Duplicates share a letter, after their number: K2 would be a cell."""

    def choices(card: UnitCard) -> Iterator[str]:
        words = ["".join(c for c in letters_of(word).upper() if c in ascii_uppercase) for word in card.name.split()]
        letters = "".join(words)
        yield from (card.token.upper(), "".join(word[:1] for word in words[:2]))
        yield from map("".join, chain(product(letters[:1], letters[1:]), product(ascii_uppercase, repeat=2)))

    taken: list[str] = []
    shared: dict[str, str] = {}
    for card, copy in zip(cards, copies(cards), strict=True):
        if copy == 1:
            shared[card.name] = next(c for token in choices(card) for c in token if c not in shared.values())
        own = [f"{copy}{shared[card.name]}"] if copy else []
        taken.append(next(token for token in chain(own, choices(card)) if len(token) == 2 and token not in taken))
    return taken


def initial(setup: Setup) -> State:
    units: list[Unit] = []
    for seat, army in ((RED, setup.red), (BLUE, setup.blue)):
        for card, token, copy in zip(army.units, tokens(army.units), copies(army.units), strict=True):
            units.append(Unit(card, seat, len(units), token if seat is RED else token.lower(), copy=copy))
    fires = (0,) * len(setup.table.terrain)
    land = land_of(setup.table, fires)
    return State(setup.table, tuple(units), land, fires, setup.quiet_turns, setup.attacks_delay_tidying)


def is_over(state: State) -> bool:
    return state.winner is not None


def waiting(state: State) -> Seat | None:
    phase = state.phase
    if phase is Phase.ACT or phase is Phase.PICK:
        return state.turn
    return None if phase is Phase.OVER else state.deploying if phase is Phase.DEPLOY else FOE[state.turn]


def check(state: State) -> None:
    filled = state.land.tall
    for unit in state.units:
        if unit.mask and (unit.base.last not in GRID or unit.mask & filled):
            raise Impossible(f"{unit.name} cannot stand on {unit.at}")
        if not (0 <= unit.mp <= state.number and 0 <= unit.honed <= MOST_ATK):
            raise Impossible(f"{unit.name} would have {unit.mp} MP and {unit.atk} ATK")
        if not unit.mask and (unit.holding or unit.lit):
            raise Impossible(f"{unit.name} is not on the table")
        filled |= unit.mask
    army = state.army(state.deploying)
    drafted = (unit.placed(cell).base.last for unit, cell in zip(army, state.draft, strict=False))
    if len(state.draft) > len(army) or any(cell not in GRID for cell in drafted):
        raise Impossible("the army does not fit there")
    if not 0 <= state.actions <= ACTIONS or (state.phase in (Phase.ORDER, Phase.DEPLOY) and state.number):
        raise Impossible("the turn or the phase is out of order")
    if state.phase in (Phase.ACT, Phase.MOMENT) and (
        state.active is None or (state.actions and not state.units[state.active].mask)
    ):
        raise Impossible("there is no active unit")
