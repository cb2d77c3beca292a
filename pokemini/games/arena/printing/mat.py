"""An arena as a mat."""

import math
from functools import partial

from pokemini.games.arena.content.board import START_SIGNS, TERRAIN_SIGNS, TREE, WALL, ZONE, Arena, Board
from pokemini.games.arena.content.enums import Seat, Terrain
from pokemini.games.arena.printing import motifs
from pokemini.grid.cells import Cell
from pokemini.printing.colours import BLACK, QUIET, SLATE, WHITE, rgb
from pokemini.printing.lettering import SMALLEST
from pokemini.printing.mats import Mat
from pokemini.printing.paper import INCH
from pokemini.printing.pen import CENTRE, Box, Pen, Point

_BLOCKING = {WALL: ("Wall", "bricks", rgb("#555a64")), TREE: ("Tree", "tree", rgb("#24522f"))}
_STARTS = {sign: seat for seat, sign in START_SIGNS.items()}
_OPEN = (rgb("#faf7ee"), rgb("#f3efe2"))


def _middle(board: Board) -> Point:
    """A39: the point itself, which may lie on a cell's edge or corner."""
    red, blue = board.starts.values()
    return (red.x + blue.x + 1) * INCH / 2, (red.y + blue.y + 1) * INCH / 2


def _draw_flags_start(arena: Arena, pen: Pen, cell: Cell, box: Box) -> None:
    """F1: a numbered corner, which leaves the cell's terrain plain to see."""
    for seat in Seat:
        if arena.flags and cell in arena.starts(seat):
            corner, colour = (box.right - 14, box.y + 14), motifs.SIDES[seat]
            pen.circle(corner, 11, pen.ground(colour), colour.deep)
            number = f"{seat[0].upper()}{arena.starts(seat).index(cell) + 1}"
            pen.text(number, corner, 10, pen.ink_on(colour), True, CENTRE)


def draw_terrain(terrain: Terrain, pen: Pen, box: Box) -> None:
    emblem, colour = motifs.TERRAIN_MOTIFS[terrain]
    pen.box(box, pen.ground(colour.paler(0.6)))
    pen.emblem(emblem, box.centre, 24 if pen.ink_saving else 36, colour.mixed(colour.deep, 0.5))


def _draw_cell(arena: Arena, pen: Pen, cell: Cell, box: Box) -> None:
    board = arena.board
    sign, label, ink = board.rows[cell.y][cell.x], "", BLACK
    if sign in _BLOCKING:
        label, emblem, colour = _BLOCKING[sign]
        pen.box(box.inset(1.2), pen.ground(colour), colour, 2.4)
        pen.emblem(emblem, box.centre, 30 if pen.ink_saving else 44, colour if pen.ink_saving else colour.paler(0.6))
        ink = pen.ground(colour).legible
    elif sign in TERRAIN_SIGNS:
        label = TERRAIN_SIGNS[sign].label
        draw_terrain(TERRAIN_SIGNS[sign], pen, box)
    else:
        pen.box(box, pen.ground(_OPEN[(cell.x + cell.y) % 2]))
    if sign == ZONE:
        label = "Zone"
        with pen.dashed():
            pen.box(box.inset(13), WHITE, QUIET, 1, 6)
        pen.text("?", box.centre, 24, QUIET, True, CENTRE)
    elif sign in _STARTS:
        seat: Seat = _STARTS[sign]
        label = f"{seat.title()} starts"
        pen.badge("chevrons", box.centre, 44, motifs.SIDES[seat])
    if cell in arena.flags:
        label = f"Flag, {label}" if label else "Flag"
        pen.medal("flag", box.centre, 44, motifs.FLAG)
    _draw_flags_start(arena, pen, cell, box)
    if not label and board.middle & board.grid.bit(cell):
        label = "Middle"
    pen.text(str(cell), (box.x + 4.5, box.y + 7.5), SMALLEST, QUIET if ink == BLACK else ink)
    if label:
        under_the_mark = math.dist(_middle(board), (box.centre[0], box.bottom)) < 1
        pen.text(label, (box.centre[0], box.y + 7.5 if under_the_mark else box.bottom - 8.5), 6.5, ink, True, CENTRE)


def _draw_middle(board: Board, pen: Pen, part: Box) -> None:
    middle = _middle(board)
    pen.circle(middle, 13, WHITE)
    pen.emblem("target", middle, 27, SLATE)


def mat_of(arena: Arena) -> Mat:
    board = arena.board
    return Mat(
        arena.name, board.grid.width, board.grid.height, partial(_draw_cell, arena), partial(_draw_middle, board)
    )
