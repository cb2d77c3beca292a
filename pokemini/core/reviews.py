"""What a game offers so that its logs can be analysed. Chances are from 0 to 1."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pokemini.core.record import Entry, Record


class Mistake(NamedTuple):
    offset: int  # commands into its turn
    seat: str
    played: list[str]
    better: list[str]
    loss: float
    reason: str


class Roll(NamedTuple):
    offset: int
    seat: str  # who rolled
    command: str
    gain: float  # beyond what the dice were expected to give


class Review(NamedTuple):
    mistakes: list[Mistake]
    rolls: list[Roll]


class Analyst(Protocol):
    """A module. Its slow functions are called in another process."""

    def win_chances(self, states: Sequence[Any]) -> list[float]:
        """The first seat's, as turns begin or once the game is over."""

    def review(self, state: Any, entries: Sequence[Entry]) -> Review:
        """One turn's choices and dice, from the state in which it began."""

    def landmark(self, before: Any, entry: Entry) -> tuple[str, str] | None:
        """A seat and two letters, for under the graph."""

    def scenario(self, record: Record, turn: int) -> str:
        """The start of a turn, as a file that plays on as the game did."""
