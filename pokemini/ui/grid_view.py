"""A scrolling window on a grid, and the marks that games draw on one. A cell is two columns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pokemini.core.text import Line, Span, joined, line
from pokemini.grid.cells import Cell, Grid, column_name
from pokemini.grid.sight import cells_between
from pokemini.ui.lines import fit, quiet, wrap

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LABEL = 3  # columns for a row's number
_MARGIN = 3


class Mark(NamedTuple):
    """One character goes beside a cell's terrain; two fill the cell."""

    text: str
    tone: str

    @property
    def sample(self) -> Span:
        return Span(self.text, self.tone)


Marks = dict[Cell, Mark]
CellPainter = Callable[[int, int, Mark | None], Iterable[Span]]
SAFE = Mark("∙", "good")
THREAT = Mark("!", "mild")
HARD_THREAT = Mark("!", "key on-threat")
BONUS = Mark("+", "good strong")
MIDDLE = Mark("@", "pp strong")
CURSOR = Mark("[]", "fill-cursor")
SHOT = Mark("»", "fill-warn")


def path_marks(path: Sequence[tuple[Cell, int]]) -> Marks:
    """Each cell shows the whole inches spent on reaching it."""
    return {cell: Mark(str(half_inches // 2 % 10), "fill-path") for cell, half_inches in path}


def shot_marks(origin: Cell, target: Cell) -> Marks:
    return dict.fromkeys(cells_between(origin, target), SHOT)


def key_to(*entries: tuple[Mark, str]) -> Line:
    return joined("  ", (line(mark.sample, quiet(f" {name}")) for mark, name in entries))


def legend_rows(entries: Iterable[tuple[Span, str]], room: int) -> list[Line]:
    return [row for sample, about in entries for row in wrap(line(fit(sample, 4), about), room, 4)]


def _scrolled(start: int, focus: int, shown: int, whole: int, margin: int) -> int:
    margin = min(margin, (shown - 1) // 2)
    return max(0, min(max(min(start, focus - margin), focus + margin + 1 - shown), whole - shown))


def _label(x: int, pointed: int) -> str:
    """Names of two letters would run together, so every other one is left out."""
    return column_name(x) if x < 26 or (x - pointed) % 2 == 0 else ""


class GridView:
    def __init__(self, margin: int = _MARGIN) -> None:
        self._margin = margin
        self._xs = self._ys = range(1)

    def follow(self, grid: Grid, cells: Iterable[Cell], room: int, height: int) -> None:
        """Scroll as little as will show each cell in turn, so the last matters most."""
        across, down = max(1, min(grid.width, (room - LABEL) // 2)), max(1, min(grid.height, height - 1))
        left, top = min(self._xs.start, grid.width - across), min(self._ys.start, grid.height - down)
        for cell in cells:
            left = _scrolled(left, cell.x, across, grid.width, self._margin)
            top = _scrolled(top, cell.y, down, grid.height, self._margin)
        self._xs, self._ys = range(left, left + across), range(top, top + down)

    def nearest(self, cells: Iterable[Cell]) -> Cell:
        """Of a thing's cells, one that is in view if any is."""
        return max(cells, key=lambda cell: cell.x in self._xs and cell.y in self._ys)

    def beacons(self, figures: Iterable[tuple[Cell, Mark]], taken: Iterable[Cell] = ()) -> Marks:
        """A figure that is out of view shows at the nearest free cell of the edge."""
        xs, ys, found, used = self._xs, self._ys, Marks(), set(taken)
        for cell, mark in figures:
            edge = Cell(max(xs[0], min(xs[-1], cell.x)), max(ys[0], min(ys[-1], cell.y)))
            if edge != cell:
                arrow = "‹" if cell.x < edge.x else "›" if cell.x > edge.x else "^" if cell.y < edge.y else "v"
                along = [Cell(x, edge.y) for x in xs] if cell.x == edge.x else [Cell(edge.x, y) for y in ys]
                place = min(along, key=lambda at: (at in used, abs(at.x - edge.x) + abs(at.y - edge.y)))
                used.add(place)
                found[place] = Mark(mark.text[0] + arrow, mark.tone)
        return found

    def rows(
        self, grid: Grid, room: int, pointed: Cell | None, marks: Mapping[Cell, Mark], paint: CellPainter
    ) -> list[Line]:
        xs, ys, (column, number) = self._xs, self._ys, pointed or (-1, -1)
        pad = " " * ((room - LABEL - 2 * len(xs)) // 2)
        heads = [Span(_label(x, column).ljust(2), "key" if x == column else "quiet") for x in xs]
        if xs.stop < grid.width:
            heads[-1] = Span(" »", "key")
        rows, cells = [line(pad, Span(" ‹ " if xs.start else "   ", "key"), heads)], grid.cell_at
        for y in ys:
            row = [Span(f"{pad}{f'{y + 1:>2}':<{LABEL}}", "key" if y == number else "quiet")]
            if (y == ys[0] and y) or (y == ys[-1] and ys.stop < grid.height):
                row = [Span(f"{pad} {'▴' if y == ys[0] else '▾'} ", "key")]
            for x in xs:
                row += paint(x, y, marks.get(cells[y * grid.stride + x]))
            rows.append(row)
        return rows
