"""Everything that Journey's panels draw at one moment."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import frozen

from pokemini.core.text import Line, Words
from pokemini.journey.board import Trail
from pokemini.journey.commands import Command
from pokemini.journey.state import State


class Row(NamedTuple):
    """One choice: a command, or else a way to walk."""

    label: Line
    command: Command | None = None
    way: Trail = ()  # the steps still to take
    meets: bool = False  # the way ends at a trainer, and not at the end of the move
    spot: str = ""  # the space that carries its number on the map
    brief: Line | None = None


@frozen
class Menu:
    """A question in a box over the map, or under the map if the map is needed to answer it. Without rows, a notice."""

    title: Words
    rows: Sequence[Row] = ()
    above: Sequence[Line] = ()
    header: Words = ""
    below: Words = ""
    note: Words = ""
    selected: int = 0
    under_map: bool = False
    across: bool = False  # the rows are facedown chips, side by side
    tone: str = "warn"

    @property
    def chosen(self) -> Row:
        return self.rows[self.selected]


@frozen
class Scene:
    state: State
    seat: str | None  # whose eyes these are
    menu: Menu | None = None
    trail: Trail = ()  # the road that is lit
    die: int | None = None
    tip: str = ""
    bout: Any = None  # Arena's own scene, during an Arena battle
