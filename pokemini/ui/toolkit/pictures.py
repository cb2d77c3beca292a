"""Drawings as characters: `▀` in two colours is two square pixels. Draw none unless `Look.pictures`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from operator import itemgetter

from pokemini.core import art
from pokemini.core.art import Art, Pixels
from pokemini.core.text import Line, Span
from pokemini.ui.toolkit.layout import centre, quiet

LARGE_FIGURE = 12


@lru_cache(maxsize=4096)
def half_blocks(top: str | None, bottom: str | None) -> tuple[str, str]:
    """The character and tone for two pixels. A pixel is a `#rrggbb` colour or the name of a tone."""
    if top == bottom:
        return " ", f"ground:{top}" if top else ""
    if not top:
        return "▄", f"ink:{bottom}"
    return "▀", f"ink:{top} ground:{bottom}" if bottom else f"ink:{top}"


def runs(characters: Iterable[tuple[str, str]]) -> Line:
    return [Span("".join(map(itemgetter(0), run)), tone) for tone, run in groupby(characters, itemgetter(1))]


@lru_cache(maxsize=512)
def picture(pixels: Pixels, scale: int = 1) -> Sequence[Line]:
    """On whatever background it is put."""
    rows = [[pixel for pixel in row for _ in range(scale)] for row in pixels for _ in range(scale)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[None] * len(rows[0]))
    return [runs(map(half_blocks, top, bottom)) for top, bottom in pairs]


@lru_cache(maxsize=1024)
def portrait_of(drawing: Art | None, colour: str, mirror: bool = False) -> Pixels:
    """`colour`, such as a type, is for a card with no drawing."""
    pixels = drawing.pixels(drawing.portrait) if drawing else art.plain_portrait(colour)
    return art.mirrored(pixels) if mirror else pixels


@lru_cache(maxsize=1024)
def figure_of(drawing: Art | None, colour: str, mirror: bool = False, large: bool = False) -> Pixels:
    if large:
        return art.reduced(portrait_of(drawing, colour, mirror), LARGE_FIGURE)
    pixels = drawing.pixels(drawing.figure) if drawing else art.plain_figure(colour)
    return art.mirrored(pixels) if mirror else pixels


def titled_portrait(drawing: Art, width: int, scale: int = 1) -> list[Line]:
    """Centred, over the miniature's own name."""
    rows = [
        *picture(portrait_of(drawing, ""), scale),
        *([[quiet(f"Figure: {drawing.title}")]] if drawing.title else []),
    ]
    return [centre(row, width) for row in rows]
