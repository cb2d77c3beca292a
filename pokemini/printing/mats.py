"""A mat of one-inch cells, or a board, tiled over as few pages as it takes, with marks to join them by."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from pokemini.grid.cells import Cell
from pokemini.printing.colours import BLACK, QUIET
from pokemini.printing.lettering import SMALLEST
from pokemini.printing.pages import Page
from pokemini.printing.paper import INCH
from pokemini.printing.pen import CENTRE, Box, Pen

_SHORT, _LONG = 7, 10  # cells to a page, on both papers


class Mat(NamedTuple):
    name: str
    width: int
    height: int
    draw_cell: Callable[[Pen, Cell, Box], None] | None  # without it, the mat is one picture and has no lines
    # What may span pages, measured from the mat's corner. It is told the part that a page shows, and is clipped to it.
    draw_over: Callable[[Pen, Box], None]


def _spans(cells: int, most: int) -> list[range]:
    """Of even lengths, so that no page holds a sliver."""
    count = -(-cells // most)
    return [range(*ends) for ends in pairwise(cells * index // count for index in range(count + 1))]


def _draw_join(pen: Pen, length: float, note: str) -> None:
    """Along an edge that lies on the x axis, with the margin above it. The diamonds are whole again once joined."""
    for x in (-length / 2 + INCH / 2, length / 2 - INCH / 2):
        pen.polygon([(x - 6, 0), (x, -5), (x + 6, 0), (x, 5)], BLACK)
    pen.text(note, (0, -9), SMALLEST, QUIET, align=CENTRE)


def _draw_tile(mat: Mat, columns: list[range], rows: list[range], index: int, pen: Pen, sheet: Box) -> None:
    row, column = divmod(index, len(columns))
    xs, ys = columns[column], rows[row]
    tile = sheet.inset((sheet.width - len(xs) * INCH) / 2, (sheet.height - len(ys) * INCH) / 2)
    tile = tile._replace(y=tile.y - 6)  # clear of the footer
    with pen.at(tile.x - xs[0] * INCH, tile.y - ys[0] * INCH):
        for y, x in product(ys, xs):
            if mat.draw_cell:
                mat.draw_cell(pen, Cell(x, y), Box(x * INCH, y * INCH, INCH, INCH))
        with pen.within(part := Box(xs[0] * INCH, ys[0] * INCH, tile.width, tile.height)):
            mat.draw_over(pen, part)
    for x in range(0, len(xs) + 1, 1 if mat.draw_cell else len(xs)):
        pen.line((tile.x + x * INCH, tile.y), (tile.x + x * INCH, tile.bottom), QUIET)
    for y in range(0, len(ys) + 1, 1 if mat.draw_cell else len(ys)):
        pen.line((tile.x, tile.y + y * INCH), (tile.right, tile.y + y * INCH), QUIET)
    across, (x_middle, y_middle) = len(columns), tile.centre
    cut, keep = "cut along this edge and lay it on part {}", "keep this margin: part {} lies on it"
    for joined, origin, length, note in (
        (row > 0, (x_middle, tile.y, 0), tile.width, cut.format(index + 1 - across)),
        (column > 0, (tile.x, y_middle, 90), tile.height, cut.format(index)),
        (column < across - 1, (tile.right, y_middle, -90), tile.height, keep.format(index + 2)),
        (row < len(rows) - 1, (x_middle, tile.bottom, 180), tile.width, keep.format(index + 1 + across)),
    ):
        if joined:
            with pen.at(*origin):
                _draw_join(pen, length, note)


def mat_pages(mat: Mat) -> list[Page]:
    ways = [
        (_spans(mat.width, across), _spans(mat.height, down), across > down)
        for across, down in ((_SHORT, _LONG), (_LONG, _SHORT))
    ]
    columns, rows, landscape = min(ways, key=lambda way: len(way[0]) * len(way[1]))
    count = len(columns) * len(rows)
    return [
        Page(
            f"{mat.name}, part {index + 1} of {count} (row {index // len(columns) + 1})",
            partial(_draw_tile, mat, columns, rows, index),
            landscape=landscape,
        )
        for index in range(count)
    ]
