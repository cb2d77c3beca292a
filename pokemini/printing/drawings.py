"""A miniature on paper: vector squares, merged in runs so that they stay crisp and the file small."""

from collections.abc import Iterator
from itertools import groupby

from pokemini.core.art import Art, Pixels
from pokemini.printing.colours import SLATE, rgb
from pokemini.printing.pen import Box, Pen, Point

_OUTLINE = 0.2  # of a square
_PALER = 0.45  # to save ink


def _runs(pixels: Pixels) -> Iterator[tuple[str, Box]]:
    for y, row in enumerate(pixels):
        x = 0
        for colour, run in groupby(row):
            length = len(list(run))
            if colour:
                yield colour, Box(x, y, length, 1)
            x += length


def draw_portrait(pen: Pen, drawing: Art, centre: Point, size: float) -> None:
    """Its outline keeps pale parts from being lost on white paper."""
    pixels = drawing.pixels(drawing.portrait)
    square = size / len(pixels)
    left, top = centre[0] - size / 2, centre[1] - size / 2
    by_colour: dict[str, list[Box]] = {}
    for colour, (x, y, length, _) in _runs(pixels):
        by_colour.setdefault(colour, []).append(Box(left + x * square, top + y * square, length * square, square))
    pen.boxes([box.inset(-_OUTLINE * square) for boxes in by_colour.values() for box in boxes], SLATE)
    for colour, boxes in by_colour.items():
        # A slight overlap leaves no hairline between neighbours.
        pen.boxes([box.inset(-0.03 * square) for box in boxes], rgb(colour).paler(_PALER if pen.ink_saving else 0))
