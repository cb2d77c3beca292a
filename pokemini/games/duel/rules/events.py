"""What can happen. Cards appear by name and cards in play by label; the set-up has their text."""

from collections.abc import Iterator
from enum import StrEnum

from attrs import field, frozen

from pokemini.core import schema
from pokemini.core.reducer import Play
from pokemini.core.seats import Seat
from pokemini.games.duel.content.cards import Condition
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.state import WAIT, Ending, Phase, State

LARGEST = 999_999
_AMOUNT = schema.between(0, LARGEST)
_WAIT = schema.between(0, WAIT)


class Cause(StrEnum):
    HIT = "hit"
    BENCH = "bench"
    RECOIL = "recoil"
    POISON = "poison"
    BURN = "burn"
    CONFUSION = "confusion"
    EX = "ex"
    CRUSHING = "crushing"


@frozen
class Tossed:
    seat: Seat


@frozen
class Drew:
    seat: Seat
    count: int = field(validator=schema.between(1, 40))
    cards: tuple[str, ...] = ()  # none, as others see it


@frozen
class HandSettled:
    seat: Seat
    mulligan: bool = False


@frozen
class TurnBegan:
    seat: Seat


@frozen
class Reached:
    phase: Phase


@frozen
class Waited:
    id: str
    left: int = field(validator=_WAIT)


@frozen
class Untapped:
    pass


@frozen
class Paid:
    seat: Seat
    mana: str


@frozen
class EnergyPlayed:
    seat: Seat
    card: str


@frozen
class Entered:
    """A creature or Fossil under a new label, or a Pokémon under its Fossil's."""

    id: str
    card: str
    paid: str = ""
    wait: int = field(default=0, validator=_WAIT)
    direct: bool = False


@frozen
class Evolved:
    id: str
    card: str
    paid: str


@frozen
class TrainerPlayed:
    seat: Seat
    card: str


@frozen
class Found:
    seat: Seat
    card: str


@frozen
class Swapped:
    free: str
    other: str
    retreat: bool = False


@frozen
class Promoted:
    id: str


@frozen
class DebtPaid:
    id: str


@frozen
class Drafted:
    """The attackers or blocks so far. Others see none."""

    seat: Seat
    uses: tuple[Use, ...] = ()


@frozen
class Declared:
    """It joins the combat; or, having evolved there, names a new attack."""

    id: str
    attack: int = field(default=0, validator=schema.between(0, 2))
    extra: int = field(default=0, validator=schema.between(0, 9))
    target: str = ""
    blocks: str = ""


@frozen
class Tested:
    """A condition's coin."""

    id: str
    condition: Condition
    heads: bool


@frozen
class Flipped:
    """An attack's coins: for its damage, or for a condition."""

    id: str
    heads: tuple[bool, ...]
    condition: Condition | None = None


@frozen
class LeftCombat:
    id: str


@frozen
class Picked:
    attacker: str
    blocker: str


@frozen
class Damaged:
    id: str
    amount: int = field(validator=_AMOUNT)
    cause: Cause
    source: str = ""
    temporary: bool = False
    weak: bool = False
    resisted: bool = False
    armoured: bool = False


@frozen
class LifeLost:
    seat: Seat
    amount: int = field(validator=_AMOUNT)
    cause: Cause
    source: str = ""


@frozen
class Healed:
    id: str
    amount: int = field(validator=_AMOUNT)


@frozen
class Boosted:
    id: str
    amount: int = field(validator=_AMOUNT)


@frozen
class Afflicted:
    """The condition's count is now this: 0 ends it."""

    id: str
    condition: Condition
    count: int = field(validator=_AMOUNT)


@frozen
class Fainted:
    id: str
    in_debt: bool = False


@frozen
class WoreOff:
    """Temporary damage and boosts end."""


@frozen
class Ended:
    ending: Ending
    winner: Seat | None = None


Event = (
    Tossed
    | Drew
    | HandSettled
    | TurnBegan
    | Reached
    | Waited
    | Untapped
    | Paid
    | EnergyPlayed
    | Entered
    | Evolved
    | TrainerPlayed
    | Found
    | Swapped
    | Promoted
    | DebtPaid
    | Drafted
    | Declared
    | Tested
    | Flipped
    | LeftCombat
    | Picked
    | Damaged
    | LifeLost
    | Healed
    | Boosted
    | Afflicted
    | Fainted
    | WoreOff
    | Ended
)
schema.tagged(Event, "event")
Events = Iterator[Event]
Playing = Play[State, Event]
HEADS = 1


def flip(play: Playing) -> bool:
    return play.roll(2) == HEADS
