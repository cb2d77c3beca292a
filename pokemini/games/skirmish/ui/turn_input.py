"""What every decision at the table has: a cursor, suggestions, and a way to become commands."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, line, percent
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.rules.commands import Command
from pokemini.games.skirmish.rules.state import State
from pokemini.games.skirmish.rules.threats import Threat
from pokemini.games.skirmish.text.card_text import piece_text
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.grid.cells import Cell, Mask
from pokemini.ui.toolkit.grid_view import HARD_THREAT, SAFE, THREAT, Mark, Marks
from pokemini.ui.toolkit.keys import Key
from pokemini.ui.toolkit.layout import quiet, strong, warn
from pokemini.ui.toolkit.list_view import Listing, ListView

Commands = Sequence[Command]


class Deciding:
    """`commit` and `choose` give the commands to send, or none if only the screen changes. They may raise Refused."""

    def __init__(self, state: State, cursor: Cell) -> None:
        self.state = state
        self.cursor = cursor
        self.all_threats = False
        self.list_view = ListView(lambda: self._row_count, moved=self.row_pointed)
        self._row_count = 0

    def listing(self, title: str, rows: Sequence[Line], selected: int | None) -> Listing:
        """The list follows the cursor on the table."""
        self._row_count = len(rows)
        if selected is not None and selected != self.list_view.selected:
            self.list_view.selected = selected
        return Listing(title, rows, self.list_view, marked=selected is not None)

    def row_pointed(self) -> None:
        """The mouse is on the list's selected row."""

    def aim(self, cell: Cell) -> None:
        if cell in GRID:
            self.cursor = cell

    def nudge(self, dx: int, dy: int) -> None:
        """A step off a wide unit leaves all of it."""
        unit, to = self.state.unit_on(self.cursor), Cell(self.cursor.x + dx, self.cursor.y + dy)
        self.aim(Cell(to.x + dx, to.y + dy) if unit and unit.base.holds(to) else to)

    def point(self, cell: Cell) -> None:
        """As the mouse does."""
        self.aim(cell)

    def stops(self) -> Sequence[Cell]:
        """Where Tab goes."""
        return ()

    def cycle(self, by: int) -> None:
        if stops := self.stops():
            at = unit.at if (unit := self.state.unit_on(self.cursor)) and self.cursor not in stops else self.cursor
            self.aim(stops[(stops.index(at) + by) % len(stops) if at in stops else min(0, by)])

    def commit(self) -> Commands:
        raise NotImplementedError

    def choose(self, row: int) -> Commands:
        return ()

    def back(self) -> bool:
        """Whether Esc had something to undo."""
        return False

    def show(self, command: Command) -> None:
        """Point at a hint's command."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def tip(self) -> str:
        return ""

    def hints(self) -> Sequence[Key]:
        return ()


def chance(odds: float) -> Span:
    return strong(percent(odds))


def risk_words(threat: Threat | None) -> Line:
    if threat is None:
        return line(Span("safe next turn", "good"))
    return line(warn("! "), token(threat.by), warn(f" could kill it, {percent(threat.chance)}"))


def risk_mark(risk: float) -> Mark:
    return HARD_THREAT if risk > 0.5 else THREAT if risk else SAFE


def risk_marks(risks: dict[Cell, float], safe_too: Mask = -1) -> Marks:
    return {cell: risk_mark(risk) for cell, risk in risks.items() if risk or GRID.has(safe_too, cell)}


def ground_words(state: State, cell: Cell) -> Line:
    index = state.piece_on(cell)
    if index is None:
        return line(strong(cell))
    piece = state.table.terrain[index]
    return line(
        strong(cell),
        f" {piece.name}",
        quiet(f" ({piece_text(piece)})"),
        Span(" burning" if state.fires[index] else "", "Fire"),
    )
