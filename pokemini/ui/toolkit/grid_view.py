"""A scrolling window on a grid, and the marks that games draw on one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.grid.cells import Cell, Grid, column_name
from pokemini.grid.sight import cells_between
from pokemini.ui.toolkit.layout import fit, quiet, wrap
from pokemini.ui.toolkit.tiles import CURSOR as CURSOR
from pokemini.ui.toolkit.tiles import SIZES, SMALL, CellSize, Overlay, Stamp, Tile, stamped
from pokemini.ui.toolkit.tiles import Mark as Mark

LABEL = 3  # columns for a row's number
_MARGIN = 3


Marks = dict[Cell, Mark]
CellPainter = Callable[[int, int, Mark | None], Iterable[Span]]
SAFE = Mark("∙", "good")
THREAT = Mark("!", "mild")
HARD_THREAT = Mark("!", "key on-threat")
BONUS = Mark("+", "good strong")
MIDDLE = Mark("@", "pp strong")
SHOT = Mark("»", "fill-warn")


def path_marks(path: Sequence[tuple[Cell, int]]) -> Marks:
    """Each cell shows the whole inches spent on reaching it."""
    return {cell: Mark(str(half_inches // 2 % 10), "fill-path") for cell, half_inches in path}


def shot_marks(origin: Cell, target: Cell) -> Marks:
    return dict.fromkeys(cells_between(origin, target), SHOT)


def key_to(*entries: tuple[Mark, str]) -> Line:
    return joined("  ", (line(mark.sample, quiet(f" {name}")) for mark, name in entries))


def legend_rows(entries: Iterable[tuple[Span, str]], width: int) -> list[Line]:
    return [row for sample, about in entries for row in wrap(line(fit(sample, 4), about), width, 4)]


def _scrolled(start: int, focus: int, shown: int, whole: int, margin: int) -> int:
    margin = min(margin, (shown - 1) // 2)
    return max(0, min(max(min(start, focus - margin), focus + margin + 1 - shown), whole - shown))


def _label(x: int, pointed: int) -> str:
    """Names of two letters would run together, so every other one is left out."""
    return column_name(x) if x < 26 or (x - pointed) % 2 == 0 else ""


@lru_cache(maxsize=128)
def _name_tile(size: CellSize, name: Span) -> Tile:
    return Tile.flat(size, "", [name.text] * size.rows, name.tone)


def space_for(grid: Grid, size: CellSize) -> tuple[int, int]:
    """The columns and rows that show all of it."""
    return LABEL + grid.width * size.columns, 1 + grid.height * size.rows


def largest_size(grid: Grid, width: int, height: int) -> CellSize:
    """At which all of it shows, or else the smallest."""
    fitting = (size for size in SIZES for across, down in [space_for(grid, size)] if across <= width and down <= height)
    return max(fitting, default=SMALL)


class GridView:
    def __init__(self, margin: int = _MARGIN) -> None:
        self._margin = margin
        self.size = SMALL
        self._bands: dict[int, tuple[object, list[Line]]] = {}  # each row of cells, and what it was drawn from
        self._xs = self._ys = range(1)

    def follow(self, grid: Grid, cells: Iterable[Cell], width: int, height: int) -> None:
        """Scroll as little as will show each cell in turn, so the last matters most."""
        across = max(1, min(grid.width, (width - LABEL) // self.size.columns))
        down = max(1, min(grid.height, (height - 1) // self.size.rows))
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

    @property
    def columns(self) -> range:
        """Those in view, as an overlay counts them."""
        return range(self._xs.start * self.size.columns, self._xs.stop * self.size.columns)

    @property
    def rows_of_pixels(self) -> range:
        return range(2 * self._ys.start * self.size.rows, 2 * self._ys.stop * self.size.rows)

    def _edges(self, grid: Grid, width: int, pointed: Cell | None) -> tuple[Line, list[Span]]:
        """The row of columns' names, and each row's number."""
        xs, ys, (column, number), each = self._xs, self._ys, pointed or (-1, -1), self.size.columns
        pad = " " * ((width - LABEL - each * len(xs)) // 2)
        names = [_label(x, column).ljust(2) if each == 2 else column_name(x).center(each) for x in xs]
        heads = [Span(name, "key" if x == column else "quiet") for x, name in zip(xs, names, strict=True)]
        if xs.stop < grid.width:
            heads[-1] = Span("»".rjust(each), "key")
        labels = [Span(f"{pad}{f'{y + 1:>2}':<{LABEL}}", "key" if y == number else "quiet") for y in ys]
        if ys.stop < grid.height:
            labels[-1] = Span(f"{pad} ▾ ", "key")
        if ys.start:
            labels[0] = Span(f"{pad} ▴ ", "key")
        return line(pad, Span(" ‹ " if xs.start else "   ", "key"), heads), labels

    def rows(
        self, grid: Grid, width: int, pointed: Cell | None, marks: Mapping[Cell, Mark], paint: CellPainter
    ) -> list[Line]:
        """With small cells. A row is painted again only if its marks have changed, or `paint` is not equal."""
        head, labels = self._edges(grid, width, pointed)
        rows, by_row = [head], dict[int, dict[int, Mark]]()
        for (x, y), mark in marks.items():
            by_row.setdefault(y, {})[x] = mark
        for y, label in zip(self._ys, labels, strict=True):
            own = by_row.get(y, {})
            if self._bands.get(y, (None,))[0] != (drawn_from := (self._xs, paint, label, own)):
                self._bands[y] = drawn_from, [[label, *(span for x in self._xs for span in paint(x, y, own.get(x)))]]
            rows += self._bands[y][1]
        return rows

    def tiles(
        self, grid: Grid, width: int, pointed: Cell | None, tile_at: Callable[[int, int], Tile], overlay: Overlay
    ) -> list[Line]:
        """The same, with larger ones."""
        head, labels = self._edges(grid, width, pointed)
        rows = [self._overhung(head, overlay)]
        for y, label in zip(self._ys, labels, strict=True):
            stamps = overlay.stamps.get(y, {})
            drawn_from = self._xs, tile_at, label, stamps
            if self._bands.get(y, (None,))[0] != drawn_from:
                self._bands[y] = drawn_from, self._band(y, label, tile_at, stamps)
            rows += self._bands[y][1]
        return rows

    def _overhung(self, head: Line, overlay: Overlay) -> Line:
        """Drawings that stand in the first row rise into the columns' names."""
        y, first = self._ys.start - 1, len(head) - len(self._xs) - self._xs.start
        parts: list[Words] = [*head]
        for x, stamps in overlay.stamps.get(y, {}).items():
            rising = tuple(each for each in stamps if each.y + len(each.pixels) > self.rows_of_pixels.start)
            if rising and x in self._xs:
                lifted = tuple(each._replace(y=each.y - self.rows_of_pixels.start) for each in rising)
                parts[first + x] = stamped(_name_tile(self.size, head[first + x]), Cell(x, -1), lifted)[-1]
        return line(*parts)

    def _band(
        self, y: int, label: Span, tile_at: Callable[[int, int], Tile], stamps: Mapping[int, tuple[Stamp, ...]]
    ) -> list[Line]:
        blank = Span(" " * len(label.text))
        band = [[label if row == (self.size.rows - 1) // 2 else blank] for row in range(self.size.rows)]
        for x in self._xs:
            tile, cell = tile_at(x, y), Cell(x, y)
            for row, spans in zip(
                band, stamped(tile, cell, stamps[x]) if x in stamps else tile.lines(cell), strict=True
            ):
                row += spans
        return band
