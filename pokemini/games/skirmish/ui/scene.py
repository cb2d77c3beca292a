"""Everything that the table's panels draw at one moment."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from pokemini.core.text import Line
from pokemini.games.skirmish.rules.state import State
from pokemini.grid.cells import Cell, Mask
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.list_view import Listing


@frozen
class Scene:
    state: State
    lit: Mask = -1  # the other cells are dimmed
    marks: Mapping[Cell, Mark] = Factory(dict)  # under the units
    over: Mapping[Cell, Mark] = Factory(dict)  # and over them
    cursor: Cell | None = None
    follow: Sequence[Cell] = ()  # kept in view; the last matters most
    status: Sequence[Line] = ()
    tip: str = ""  # for a first game
    listing: Listing | None = None
    subject: int | None = None  # the units whose cards show
    target: int | None = None
