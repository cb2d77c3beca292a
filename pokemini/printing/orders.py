"""What to print, and what a game's folder under printing/ offers, found by the game's name."""

from collections.abc import Sequence
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol

from attrs import frozen

from pokemini.box.registry import GAMES
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame
from pokemini.core.text import listed

if TYPE_CHECKING:
    from pokemini.printing.pages import Page

INCH = 72.0  # every length is in points
MM = INCH / 25.4


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210 * MM, 297 * MM) if self is Paper.A4 else (8.5 * INCH, 11 * INCH)


@frozen(kw_only=True)
class Order:
    teams: tuple[Any, ...] = ()  # in the game's own class; with none, the whole set
    arena: str | None = None
    paper: Paper = Paper.A4
    ink_saving: bool = False
    backs: bool = False


class Printer(Protocol):
    most_teams: int

    def load_team(self, source: str) -> tuple[Any, list[str]]:
        """A team from a file or by name, as it stands, and notices for its player."""

    def pages(self, order: Order) -> "Sequence[Page]":
        """Nothing is drawn yet. Raises BadInput for an order that the game cannot fill."""


def printer_of(game: AnyGame) -> Printer:
    printable = [name for name in GAMES if find_spec(f"{__package__}.{name}")]
    if game.name not in printable:
        raise BadInput(f"--game: {game.title} has nothing to print; pokemini prints {listed(printable)}")
    printer: Printer = import_module(f"{__package__}.{game.name}.entry").PRINTER
    return printer
