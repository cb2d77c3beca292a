"""What can happen. Events carry their outcomes, so applying them needs no rule and no die."""

from enum import StrEnum

from attrs import field, frozen

from pokemini.core import schema
from pokemini.games.journey.rules.state import Names, Offer, Step

_FACE = schema.between(1, 6)


class Why(StrEnum):
    LIMIT = "limit"
    ROCKET = "rocket"
    POTION = "potion"
    DOLL = "doll"
    REFUSED = "refused"
    CONCEDED = "conceded"


class Victory(StrEnum):
    FINAL = "final"
    TIME = "time"
    ALONE = "alone"


@frozen
class Shuffled:
    """A pile's new order. A deck's discards go into it."""

    pile: str
    order: Names


@frozen
class Laid:
    """Each space gets the top chip of its bin, facedown."""

    spaces: Names


@frozen
class StarterTaken:
    seat: str
    chip: str


@frozen
class RolledOff:
    seats: Names
    dice: tuple[int, ...]


@frozen
class TurnBegan:
    seat: str
    round: int


@frozen
class Asked:
    seat: str
    step: Step


@frozen
class Rolled:
    die: int = field(validator=_FACE)


@frozen
class Walked:
    path: Names


@frozen
class Landed:
    pass


@frozen
class Flew:
    to: str


@frozen
class TurnedUp:
    chip: str
    space: str | None = None


@frozen
class Threw:
    die: int = field(validator=_FACE)
    caught: bool
    ball: str | None = None


@frozen
class PutBack:
    """The trainer conceded before the catch roll."""


@frozen
class Drew:
    seat: str
    cards: Names


@frozen
class Discarded:
    seat: str
    cards: Names
    why: Why


@frozen
class Took:
    seat: str
    loser: str
    cards: Names


@frozen
class EventDrawn:
    card: str


@frozen
class Fizzled:
    """An Event Card had no legal target, or a space had no chip."""


@frozen
class DiceChallenge:
    die: int = field(validator=_FACE)


@frozen
class Revived:
    chips: Names


@frozen
class Drafted:
    seat: str
    offer: Offer | None = None


@frozen
class Offered:
    seat: str
    offer: Offer


@frozen
class Traded:
    pass


@frozen
class CalledOff:
    """The offer or the battle."""

    why: Why


@frozen
class Challenged:
    seat: str
    size: int = field(validator=schema.between(1, 3))
    rival: str | None = None


@frozen
class Sent:
    seat: str
    chip: str


@frozen
class Chose:
    seat: str
    cards: Names


@frozen
class Shown:
    challenger: Names
    defender: Names


@frozen
class Clashed:
    challenger: int = field(validator=_FACE)
    defender: int = field(validator=_FACE)


@frozen
class BattleWon:
    seat: str


@frozen
class Qualified:
    seat: str


@frozen
class SentBack:
    pass


@frozen
class Conceded:
    seat: str


@frozen
class Won:
    seat: str
    by: Victory


Event = (
    (Shuffled | Laid | StarterTaken | RolledOff | TurnBegan | Asked | Rolled | Walked | Landed | Flew)
    | (TurnedUp | Threw | PutBack | Drew | Discarded | Took | EventDrawn | Fizzled | DiceChallenge | Revived)
    | (Drafted | Offered | Traded | CalledOff | Challenged | Sent | Chose | Shown | Clashed | BattleWon)
    | (Qualified | SentBack | Conceded | Won)
)
schema.tagged(Event, "event")
