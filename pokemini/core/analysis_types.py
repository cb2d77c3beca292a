"""What a game offers so that its logs can be analysed. Chances are from 0 to 1."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pokemini.core.record import Entry, Record

LEAST_MISTAKE = 0.03  # smaller differences are within the evaluation's own error


class Mistake(NamedTuple):
    offset: int  # commands into its turn
    seat: str
    played: list[str]
    better: list[str]
    loss: float
    reason: str
    played_in_words: str
    margin: float = 0.0  # in a lopsided game, where the chance hardly moved: what it cost the player's lead
    unit: str = ""  # the margin's
    item: str = ""  # one that would have helped here; then `loss` is 0 and `worth` compares its moments
    worth: float = 0.0


class Roll(NamedTuple):
    offset: int
    seat: str  # who rolled
    command: str
    gain: float  # beyond what the dice were expected to give
    in_words: str


class Review(NamedTuple):
    mistakes: list[Mistake]
    rolls: list[Roll]
    items: list[Mistake]  # each that could have been played to advantage as the turn began


class Analyst(Protocol):
    """A module. Its slow functions are called in another process."""

    def win_chances(self, states: Sequence[Any]) -> list[float]:
        """The first seat's, as turns begin or once the game is over."""

    def review(self, state: Any, entries: Sequence[Entry]) -> Review:
        """One turn's choices and dice, from the state in which it began."""

    def items_left(self, state: Any, seat: str) -> list[str]:
        """The names of those still in the seat's hand."""

    def landmarks(self, before: Any, entry: Entry) -> list[tuple[str, str]]:
        """A seat and two letters for each knock-out, for under the graph."""

    def scenario(self, record: Record, turn: int) -> str:
        """The start of a turn, as a file that plays on as the game did."""
