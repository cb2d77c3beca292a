"""Pages, what stands in their margins, and flowing blocks on to them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from attrs import frozen

from pokemini.printing.colours import BLACK, QUIET
from pokemini.printing.lettering import SMALLEST, Run, caption
from pokemini.printing.paper import INCH, MM, Paper
from pokemini.printing.pen import Box, Pen

BLOCK_WIDTH = 186 * MM  # fits both papers
CHECK_LINE = 2 * INCH
_MARGIN, _SIDE, _FOOT, _GAP, _HEADING = 12 * MM, 7.5 * MM, 8.5 * MM, 9.0, 15.0
_NOTE_WIDTH = 89.0
Draw = Callable[[Pen, Box], None]


@frozen
class Page:
    """`draw` is given the whole sheet of paper."""

    title: str
    draw: Draw
    back: Draw | None = None  # for printing on both sides; without one the back is blank
    landscape: bool = False
    tall: bool = False  # it leaves no room below, so its footer runs up the side


class Block(NamedTuple):
    """A strip across a page, which is never split. It is drawn from (0, 0)."""

    height: float
    draw: Callable[[Pen], None]


def headed(title: str, note: str, block: Block) -> Block:
    def draw(pen: Pen) -> None:
        pen.fit([Run(title, True), Run(note, colour=QUIET)], Box(0, 0, BLOCK_WIDTH, _HEADING - 3), 9)
        with pen.at(0, _HEADING):
            block.draw(pen)

    return Block(_HEADING + block.height, draw)


def _draw_blocks(blocks: list[tuple[float, Block]], pen: Pen, sheet: Box) -> None:
    for y, block in blocks:
        with pen.at((sheet.width - BLOCK_WIDTH) / 2, y):
            block.draw(pen)


def flowed(title: str, blocks: Iterable[Block], paper: Paper) -> list[Page]:
    sheets: list[list[tuple[float, Block]]] = []
    y = bottom = paper.size[1] - _MARGIN
    for block in blocks:
        if y + block.height > bottom:
            sheets.append([])
            y = _MARGIN
        sheets[-1].append((y, block))
        y += block.height + _GAP
    return [Page(title, partial(_draw_blocks, placed)) for placed in sheets]


def draw_footer(pen: Pen, sheet: Box, page: Page, label: str) -> None:
    """Every page has the line to measure, since a printer may scale one page and not another."""
    # Up the side, the label keeps beside the last row of cards and the line beside the middle one, clear of cut marks.
    origin = (_SIDE, sheet.centre[1], 90) if page.tall else (sheet.centre[0], sheet.bottom - _FOOT, 0)
    left, start = (-360, -116) if page.tall else (-BLOCK_WIDTH / 2, BLOCK_WIDTH / 2 - CHECK_LINE - _NOTE_WIDTH)
    with pen.at(*origin):
        label_box = Box(left, -7, 228 if page.tall else start - left - 6, 14)
        pen.fit(Run(caption(f"{label} · {page.title}"), colour=QUIET), label_box, SMALLEST)
        pen.line((start, 0), (start + CHECK_LINE, 0), BLACK, 0.6)
        for x in (start, start + INCH, start + CHECK_LINE):
            pen.line((x, -2.5), (x, 2.5), BLACK, 0.4)
        pen.text("This line is 2 in (50.8 mm) long.", (start + CHECK_LINE + 4, -3.4), SMALLEST, QUIET)
        pen.text("If not, print at 100%.", (start + CHECK_LINE + 4, 3.4), SMALLEST, QUIET)
