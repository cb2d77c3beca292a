"""What can happen. Events carry their outcomes, so folding them needs no rule and no die."""

from enum import StrEnum

from attrs import field, frozen

from pokemini.arena.cards import Attack, PokemonCard, TerrainCard, Weather
from pokemini.arena.terms import Condition, Phase, Seat, Stat
from pokemini.core import schema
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
class Won:
    seat: Seat
    conceded: bool = False


Event = (
    (RolledOff | TerrainPlayed | WeatherPlayed | Revealed | Arrived | Withdrew | TurnBegan | PhaseBegan)
    | (Moved | Declared | Checked | Paid | Rolled | Damaged | Healed | PpChanged | Inflicted | Cured)
    | (Countered | Trapped | Pushed | Taught | Transformed | ItemPlayed | AbilityActed | KnockedOut)
    | (QuietTurn | TurnResolved | Won)
)
schema.tagged(Event, "event")
