"""Everything that Journey's panels draw at one moment."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import Factory, frozen

from pokemini.core.text import Line, Words
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import Chip
from pokemini.games.journey.rules.commands import Command
from pokemini.games.journey.rules.state import State
from pokemini.ui.toolkit.list_view import ListView


class MenuRow(NamedTuple):
    """One choice: a command, or else a way to walk."""

    label: Line
    command: Command | None = None
    way: Trail = ()  # the steps still to take
    meets: bool = False  # the way ends at a trainer, and not at the end of the move
    spot: str = ""  # the space that carries its number on the map
    brief: Line | None = None
    shorter: Sequence[Line] = ()  # for where the label does not fit


@frozen
class Menu:
    """A question in a box over the map, or under the map if the map is needed to answer it. Without rows, a notice."""

    title: Words
    rows: Sequence[MenuRow] = ()
    above: Sequence[Line] = ()
    header: Words = ""
    below: Words = ""
    note: Words = ""
    under_map: bool = False
    across: bool = False  # the rows are facedown chips, side by side
    tone: str = "warn"
    chips: Sequence[Chip] = ()  # to be drawn, where there is room
    list_view: ListView = Factory(lambda self: ListView(lambda: len(self.rows)), takes_self=True)

    @property
    def selected(self) -> int:
        return self.list_view.selected

    @property
    def chosen(self) -> MenuRow:
        return self.rows[self.selected]


@frozen
class Scene:
    state: State
    seat: str | None  # whose eyes these are
    menu: Menu | None = None
    trail: Trail = ()  # the road that is lit
    die: int | None = None
    tip: str = ""
    battle: Any = None  # Arena's own scene, during an Arena battle
