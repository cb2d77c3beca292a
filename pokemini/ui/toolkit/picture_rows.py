"""Drawings laid out with words: as large as fits, beside a card's text, or in rows with captions."""

import math
from collections.abc import Callable, Sequence

from pokemini.core.art import FIGURE, PORTRAIT, Art
from pokemini.core.text import Line, Words
from pokemini.ui.toolkit.layout import beside, cell_width, centre, fit
from pokemini.ui.toolkit.pictures import LARGE_FIGURE, figure_of, picture, portrait_of

Drawer = Callable[[int, int], Sequence[Line]]  # a picture that fits so many columns and rows
PICTURED_RESULT = 100  # the width from which a result's box is tall enough for pictures too
_PLACES = ((33, 16), (18, 8), (13, 6), (11, 3), (9, 3))


def largest_picture(drawing: Art | None, colour: str, width: int, height: int, mirror: bool = False) -> Sequence[Line]:
    """No rows at all, if even its figure does not fit."""
    side = min(width, 2 * height)
    if side >= PORTRAIT[0]:
        return picture(portrait_of(drawing, colour, mirror), min(2, side // PORTRAIT[0]))
    if width >= FIGURE[0] and 2 * height >= FIGURE[1]:
        return picture(figure_of(drawing, colour, mirror, large=side >= LARGE_FIGURE))
    return []


def centred_in(rows: Sequence[Line], width: int, height: int) -> list[Line]:
    blank = [centre("", width)] * (height - len(rows))
    return [*blank[: len(blank) // 2], *(centre(row, width) for row in rows), *blank[len(blank) // 2 :]]


def captioned(entries: Sequence[tuple[Sequence[Line], Words]], each: int, width: int) -> list[Line]:
    """Pictures over their captions, `each` columns apart, in as many even bands as they need."""
    tallest, blocks = max((len(rows) for rows, _ in entries), default=0), []
    for rows, caption in entries:
        short = fit(caption, min(cell_width(caption), each - 1))
        blocks.append([*centred_in(rows, each, tallest), centre(short, each)])
    count = max(1, math.ceil(len(blocks) / max(1, width // each)))
    across = max(1, math.ceil(len(blocks) / count))
    bands = (blocks[start : start + across] for start in range(0, len(blocks), across))
    return [centre(row, width) for band in bands for row in beside((block, each) for block in band)]


def in_rows(entries: Sequence[tuple[Drawer, Words]], width: int, height: int) -> list[Line]:
    """With their captions, as large as lets all of them show; or else as many as fit."""
    for each, rows in _PLACES:
        most = width // each * max(0, height // (rows + 1))
        if most >= len(entries):
            break
    return captioned([(draw(each, rows), caption) for draw, caption in entries[:most]], each, width)
