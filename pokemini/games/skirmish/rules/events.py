"""What can happen. A unit is its place in `State.units`, and coins are text like "THT"."""

from enum import StrEnum

from attrs import frozen

from pokemini.core import schema
from pokemini.core.seats import Seat
from pokemini.grid.cells import Cell


class Gait(StrEnum):
    WALK = "walk"
    HOP = "hop"
    DRAGGED = "dragged"


class Cause(StrEnum):
    ATTACK = "attack"
    FIRE = "fire"
    TIDYING = "tidying"


@frozen
class Tossed:
    first: Seat


@frozen
class OrderChosen:
    deploys_first: Seat


@frozen
class Drafted:
    cells: tuple[Cell, ...]


@frozen
class Deployed:
    seat: Seat
    cells: tuple[Cell, ...]


@frozen
class TurnBegan:
    seat: Seat


@frozen
class Picked:
    unit: int
    charged: tuple[int, ...] = ()  # each gains 1 MP


@frozen
class Acted:
    """An action is spent. What it does follows."""

    unit: int


@frozen
class TrickUsed:
    unit: int
    mp: int = 0  # what it has left


@frozen
class Moved:
    unit: int
    to: Cell
    gait: Gait = Gait.WALK


@frozen
class Attacked:
    unit: int
    target: int
    atk: int
    coins: str


@frozen
class Died:
    unit: int
    cause: Cause = Cause.ATTACK


@frozen
class Prepared:
    unit: int
    target: int


@frozen
class Defended:
    unit: int


@frozen
class Readied:
    unit: int


@frozen
class Stuck:
    unit: int


@frozen
class Honed:
    unit: int
    atk: int


@frozen
class UnitLit:
    unit: int


@frozen
class PieceLit:
    piece: int


@frozen
class Burned:
    unit: int
    coins: str


@frozen
class BurnedAway:
    piece: int


@frozen
class Stopped:
    """The player gives up the actions that are left."""


@frozen
class Asked:
    unit: int


@frozen
class Waited:
    unit: int


@frozen
class Resumed:
    """The active unit goes on, after moment (a)."""


@frozen
class Won:
    seat: Seat
    conceded: bool = False


Event = (
    (Tossed | OrderChosen | Drafted | Deployed | TurnBegan | Picked | Acted | TrickUsed | Moved | Attacked | Died)
    | (Prepared | Defended | Readied | Stuck | Honed | UnitLit | PieceLit | Burned | BurnedAway)
    | (Stopped | Asked | Waited | Resumed | Won)
)
schema.tagged(Event, "event")
