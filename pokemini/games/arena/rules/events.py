"""What can happen. Events carry their outcomes, so applying them needs no rule and no die."""

from enum import StrEnum

from attrs import field, frozen

from pokemini.core import schema
from pokemini.games.arena.content.cards import Attack, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import Condition, Phase, Seat, Stat, Terrain
from pokemini.grid.cells import Cell

_FACE = schema.between(1, 6)
_SLOT = schema.between(0, 5)


class Contest(StrEnum):
    TERRAIN = "terrain"
    WEATHER = "weather"
    FIRST = "first"


class Cause(StrEnum):
    HIT = "hit"
    SLAM = "slam"
    RECOIL = "recoil"
    ABILITY = "ability"
    CONFUSION = "confusion"
    POISON = "poison"
    BURN = "burn"
    MAGMA = "magma"
    WEAR = "wear"
    STALLING = "stalling"


class Reason(StrEnum):
    FLAGS = "flags"
    KNOCK_OUT = "knock-out"
    SECOND = "second"
    RULE = "rule"


@frozen
class RolledOff:
    contest: Contest
    red: int = field(validator=_FACE)
    blue: int = field(validator=_FACE)


@frozen
class TerrainPlayed:
    seat: Seat
    card: TerrainCard | None


@frozen
class WeatherPlayed:
    seat: Seat
    card: Weather | None


@frozen
class Revealed:
    seat: Seat


@frozen
class Arrived:
    seat: Seat
    slot: int = field(validator=_SLOT)
    at: Cell
    spent: bool = False  # F5: it was switched in, and so takes over the turn


@frozen
class Withdrew:
    seat: Seat


@frozen
class TurnBegan:
    seat: Seat
    number: int


@frozen
class PhaseBegan:
    phase: Phase


@frozen
class Moved:
    seat: Seat
    to: Cell


@frozen
class Declared:
    seat: Seat
    attack: str
    on_foe: bool
    target: int | None = field(default=None, validator=_SLOT)  # in Flags; it comes into focus


@frozen
class Checked:
    """The die that a condition asks for: before an attack, or to wake."""

    seat: Seat
    condition: Condition
    roll: int = field(validator=_FACE)
    passed: bool


@frozen
class Paid:
    seat: Seat
    pp: int


@frozen
class Rolled:
    seat: Seat
    attack: str
    first: int = field(validator=_FACE)
    second: int = field(validator=_FACE)
    offence: int
    defence: int
    hit: bool
    critical: bool


@frozen
class Damaged:
    seat: Seat
    amount: int
    hp: int
    cause: Cause
    working: str = ""  # how a hit's damage came about: "5 +4 charge, x2 weak"


@frozen
class Healed:
    seat: Seat
    slot: int = field(validator=_SLOT)
    hp: int


@frozen
class PpChanged:
    seat: Seat
    slot: int = field(validator=_SLOT)
    pp: int


@frozen
class Inflicted:
    seat: Seat
    slot: int = field(validator=_SLOT)
    condition: Condition


@frozen
class Cured:
    seat: Seat
    slot: int = field(validator=_SLOT)
    condition: Condition


@frozen
class Countered:
    seat: Seat
    stat: Stat
    total: int


@frozen
class Trapped:
    seat: Seat


@frozen
class Pushed:
    seat: Seat
    to: Cell


@frozen
class Taught:
    seat: Seat
    slot: int = field(validator=_SLOT)
    attack: Attack


@frozen
class Transformed:
    seat: Seat
    card: PokemonCard


@frozen
class ItemPlayed:
    seat: Seat
    slot: int = field(validator=_SLOT)
    item: str


@frozen
class AbilityActed:
    seat: Seat
    uses: int


@frozen
class KnockedOut:
    seat: Seat


@frozen
class QuietTurn:
    count: int


@frozen
class TurnResolved:
    """The End Phase's effects are done, but the turn waits for a replacement."""


@frozen
class Chosen:
    """F4: this figure takes the turn. It comes into focus, and is spent."""

    seat: Seat
    slot: int = field(validator=_SLOT)


@frozen
class Focused:
    """From here, this side's events without a slot are about this figure. Nothing changes on the table."""

    seat: Seat
    slot: int | None = field(validator=_SLOT)


@frozen
class Readied:
    seat: Seat


@frozen
class Scored:
    seat: Seat
    points: int = field(validator=schema.between(1))
    total: int = field(validator=schema.between(1))
    reason: Reason


@frozen
class MomentumChanged:
    seat: Seat
    total: int = field(validator=schema.between(0))


@frozen
class Spoiled:
    """L2: the condition has spoiled its first attack."""

    seat: Seat
    condition: Condition


@frozen
class Announced:
    """The battle's perks and its leader's rule are told. Nothing changes on the table."""


@frozen
class PerkActed:
    seat: Seat
    perk: str
    counted: bool = False  # it may act only so many times


@frozen
class Spread:
    terrain: Terrain
    cells: tuple[Cell, ...]


@frozen
class HeldOut:
    """G6. The win follows."""

    seat: Seat


@frozen
class Won:
    seat: Seat
    conceded: bool = False


Event = (
    (RolledOff | TerrainPlayed | WeatherPlayed | Revealed | Arrived | Withdrew | TurnBegan | PhaseBegan)
    | (Moved | Declared | Checked | Paid | Rolled | Damaged | Healed | PpChanged | Inflicted | Cured)
    | (Countered | Trapped | Pushed | Taught | Transformed | ItemPlayed | AbilityActed | KnockedOut)
    | (QuietTurn | TurnResolved | Won)
    | (Chosen | Focused | Readied | Scored | MomentumChanged | Spoiled)
    | (Announced | PerkActed | Spread | HeldOut)
)
schema.tagged(Event, "event")
