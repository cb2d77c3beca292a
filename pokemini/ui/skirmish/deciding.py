"""What every decision at the table has: a cursor, suggestions, and a way to become commands."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, line, percent
from pokemini.grid.cells import Cell, Mask
from pokemini.skirmish.cards import GRID
from pokemini.skirmish.commands import Command
from pokemini.skirmish.menace import Threat
from pokemini.skirmish.narration import token
from pokemini.skirmish.state import State
from pokemini.skirmish.wording import piece_text
from pokemini.ui.grid_view import HARD_THREAT, SAFE, THREAT, Mark, Marks
from pokemini.ui.lines import quiet, strong, warn
from pokemini.ui.screen import Hint
from pokemini.ui.skirmish.scene import Scene

Commands = Sequence[Command]


class Deciding:
    """`commit` and `choose` give the commands to send, or none if only the screen changes. They may raise Refused."""

    def __init__(self, state: State, cursor: Cell) -> None:
        self.state = state
        self.cursor = cursor
        self.all_threats = False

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

    def hints(self) -> Sequence[Hint]:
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
        Span(" burning" * bool(state.fires[index]), "Fire"),
    )
