"""What to print, and what a game's folder under printing/ offers, found by the game's name."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from attrs import frozen

from pokemini.printing.paper import Paper

if TYPE_CHECKING:
    from pokemini.printing.pages import Page


@frozen(kw_only=True)
class Order:
    teams: tuple[Any, ...] = ()  # in the game's own class; with none, the whole set
    pack: Path | None = None  # print just what this file holds
    arena: str | None = None
    paper: Paper = Paper.A4
    ink_saving: bool = False
    backs: bool = False


class Printer(Protocol):
    most_teams: int  # with 0, `load_team` says why there are none

    def load_team(self, source: str) -> tuple[Any, list[str]]:
        """A team from a file or by name, as it stands, and notices for its player."""

    def pages(self, order: Order) -> "Sequence[Page]":
        """Nothing is drawn yet. Raises BadInput for an order that the game cannot fill."""
