"""What an attack looks like on the board: its line, its shot, the dice and the numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from pokemini.core.art import Pixels, mirrored, pixels_of
from pokemini.core.text import Line, Span
from pokemini.games.arena.ui.stances import Box
from pokemini.grid.cells import Cell
from pokemini.grid.sight import cells_between
from pokemini.ui.toolkit.grid_view import SHOT, GridView, Mark, Marks
from pokemini.ui.toolkit.layout import cell_width
from pokemini.ui.toolkit.tiles import Overlay

# Each flies to the right: x is the type's colour, and o is white. The sign is for cells too small for a drawing.
_SHAPES = {
    "Fire Dragon": ("*", "x..xx. .xxoox x.xoox ..xxx."),
    "Water": ("o", "x..xx. ..xoxx .x.xxx ...xx."),
    "Electric": ("z", "..x... .xox.x x..xox ....x."),
    "Grass Bug": ("%", "...xxx ..xoxx .xoxx. xxx..."),
    "Ice Steel": ("+", "..x... xxoxxo ..x... ......"),
    "Poison": ("&", "xx..xx ox..ox ..xx.. ..xx.."),
    "Rock Ground": ("@", "..xxx. .xoxxx .xxxxx ..xxx."),
    "Psychic Ghost Dark": ("O", "..xxx. .x...x .x.o.x ..xxx."),
    "Flying": (")", "x..x.. .x..xo .x..xo x..x.."),
    "Fighting": ("#", "...xxo xx.xxx ...xxx xx.xx."),
}
_BY_TYPE = {kind: shape for kinds, shape in _SHAPES.items() for kind in kinds.split()}
_STAR = ("*", "x...x. .xox.. .xox.. x...x.")
_PIPS = ("4", "08", "048", "0268", "02468", "023568")  # places in a square of three by three


class Shot(NamedTuple):
    origin: Cell
    target: Cell
    type: str
    flown: float | None = None  # from 0 to 1; None is the line of aim


class Label(NamedTuple):
    """Beside the figure on a cell; or, once it has risen, above it."""

    cell: Cell
    words: Line
    risen: int = 0


class Throw(NamedTuple):
    cell: Cell  # of who throws
    faces: tuple[int, int]
    verdict: Span | None = None  # None while they tumble


def shot_marks(shot: Shot) -> Marks:
    cells = list(cells_between(shot.origin, shot.target))
    if shot.flown is None:
        return dict.fromkeys(cells, SHOT)
    sign = Mark(_BY_TYPE.get(shot.type, _STAR)[0], f"strong {shot.type}")
    return dict.fromkeys(cells[: round(shot.flown * len(cells))][-3:], sign)


def _along(overlay: Overlay, shot: Shot, share: float) -> tuple[int, int]:
    (x, y), (to_x, to_y) = overlay.middle(shot.origin), overlay.middle(shot.target)
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def draw_aim(overlay: Overlay, shot: Shot) -> None:
    dots = max(abs(shot.origin.x - shot.target.x), abs(shot.origin.y - shot.target.y))
    for dot in range(1, dots):
        x, y = _along(overlay, shot, dot / dots)
        overlay.pixels(x - 1, y - 1, (("warn",),))


def draw_shot(overlay: Overlay, shot: Shot, flown: float) -> None:
    pixels = pixels_of(_BY_TYPE.get(shot.type, _STAR)[1], {"x": shot.type, "o": "#ffffff"})
    for behind in (0.12, 0.24):
        x, y = _along(overlay, shot, max(0, flown - behind))
        overlay.pixels(x, y - 3, ((shot.type,),))
    x, y = _along(overlay, shot, flown)
    overlay.pixels(x - 3, y - 5, mirrored(pixels) if shot.target.x < shot.origin.x else pixels)


def _die(face: int) -> Pixels:
    pips = {(1 + 2 * (int(place) % 3), 1 + 2 * (int(place) // 3)) for place in _PIPS[face - 1]}
    return tuple(tuple("#1c1c24" if (x, y) in pips else "#f4f1e8" for x in range(7)) for y in range(7))


def _within(view: GridView, x: int, width: int) -> int:
    return max(view.columns.start, min(x, view.columns.stop - width))


def draw_throw(overlay: Overlay, view: GridView, throw: Throw, foe: Cell | None) -> None:
    """Above or below who throws, away from the foe if there is space."""
    x, y = overlay.corner(throw.cell)
    above, below = y - 4 * overlay.size.rows - 10, y + 2 * overlay.size.rows + 2
    fits_above, fits_below = above >= view.rows_of_pixels.start, below + 10 <= view.rows_of_pixels.stop
    y = above if fits_above and (not fits_below or foe is None or foe.y >= throw.cell.y) else below
    x = _within(view, x + overlay.size.columns // 2 - 7, 15)
    for number, face in enumerate(throw.faces):
        overlay.pixels(x + 8 * number, y + (1 if throw.verdict else (face + number) % 2), _die(face))
    if throw.verdict:
        overlay.text(x, y + 8, throw.verdict._replace(text=throw.verdict.text.center(15)))


def draw_label(overlay: Overlay, view: GridView, label: Label, avoid: Cell | None, taken: Iterable[Cell]) -> None:
    """On the side away from `avoid`, within the view, and where it can be, clear of the `taken` cells."""
    (x, y), width, (columns, rows) = overlay.corner(label.cell), cell_width(label.words), overlay.size
    sides = [] if label.risen else [x + columns + columns // 2, x - columns // 2 - width]
    sides = sides[::-1] if avoid and avoid.x > label.cell.x else sides
    first_row = view.rows_of_pixels.start
    places = [
        (left, top) for left in sides if left == _within(view, left, width) for top in (y - 2, y) if top >= first_row
    ]
    above = max(first_row, y - 2 * (rows + max(1, label.risen) - 1))
    places.append((_within(view, x + (columns - width) // 2, width), above))
    boxes = [Box(left, top, left + columns, top + 2 * rows) for left, top in map(overlay.corner, taken)]
    left, top = min(places, key=lambda at: any(map(Box(at[0], at[1], at[0] + width, at[1] + 2).shared, boxes)))
    overlay.text(left, top, label.words)
