"""Drawings: rows of letters with a small palette, found by a card's name and never written into a log."""

import re
from typing import Any

from attrs import Attribute, field, frozen

from pokemini.core import schema
from pokemini.core.text import quoted

PORTRAIT, FIGURE = (16, 16), (8, 6)  # columns and rows
CLEAR = "."
Pixels = tuple[tuple[str | None, ...], ...]  # colours by row; None is see-through


def _check_colours(_: object, __: "Attribute[Any]", colours: dict[str, str]) -> None:
    for letter, colour in colours.items():
        if len(letter) != 1 or not letter.isalnum():
            raise ValueError(f"colours: name a colour with one letter, not {quoted(letter)}")
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            raise ValueError(f'colours, {letter}: write a colour like "#ff8800", not {quoted(colour)}')


def _tidy(drawing: str) -> str:
    return "".join(f"{row.strip()}\n" for row in drawing.strip().splitlines() if row.strip())


@frozen(kw_only=True, eq=False)
class Art:
    """It faces right."""

    name: str = field(converter=schema.tidy_name)  # of the card that it stands for
    title: str = ""  # the miniature's own name
    colours: dict[str, str] = field(validator=_check_colours)
    portrait: str = field(converter=_tidy)
    figure: str = field(converter=_tidy)

    def __attrs_post_init__(self) -> None:
        for part, drawing, (width, height) in (("portrait", self.portrait, PORTRAIT), ("figure", self.figure, FIGURE)):
            rows = drawing.splitlines()
            for number, row in enumerate(rows, 1):
                if len(row) != width:
                    raise ValueError(f"{part}, row {number}: it has {len(row)} letters, and needs {width}")
                if unknown := next((letter for letter in row if letter != CLEAR and letter not in self.colours), None):
                    raise ValueError(
                        f"{part}, row {number}: {quoted(unknown)} is not in colours; {CLEAR} is see-through"
                    )
                if number > height:
                    raise ValueError(f"{part}, row {number}: a {part} has only {height} rows")
            if len(rows) < height:
                raise ValueError(f"{part}, row {len(rows) + 1}: it is missing; a {part} has {height} rows")

    def pixels(self, drawing: str) -> Pixels:
        """Of its `portrait` or its `figure`."""
        return pixels_of(drawing, self.colours)


def pixels_of(drawing: str, colours: dict[str, str]) -> Pixels:
    return tuple(tuple(map(colours.get, row)) for row in drawing.split())


def plain_portrait(colour: str) -> Pixels:
    """A pawn, for a card with no drawing."""
    widths = (0, 4, 6, 6, 6, 4, 8, 4, 4, 4, 6, 6, 8, 10, 12, 12)
    return pixels_of(" ".join(("o" * width).center(PORTRAIT[0], CLEAR) for width in widths), {"o": colour})


def plain_figure(colour: str) -> Pixels:
    return pixels_of("...oo... ..oooo.. ...oo... ...oo... ..oooo.. .oooooo.", {"o": colour})


def mirrored(pixels: Pixels) -> Pixels:
    return tuple(row[::-1] for row in pixels)


def _without_rows(pixels: Pixels, height: int) -> Pixels:
    """Drop the rows that are most like a neighbour, spread over the drawing, so that eyes and outlines stay."""
    dropped = set()
    for band in range(count := len(pixels) - height):
        rows = range(max(1, band * len(pixels) // count), (band + 1) * len(pixels) // count)
        dropped.add(min(rows, key=lambda y: sum(a != b for a, b in zip(pixels[y], pixels[y - 1], strict=True))))
    return tuple(row for y, row in enumerate(pixels) if y not in dropped)


def reduced(pixels: Pixels, size: int) -> Pixels:
    """A portrait at no less than three quarters of its size."""
    columns = tuple(zip(*_without_rows(pixels, size), strict=True))
    return tuple(zip(*_without_rows(columns, size), strict=True))
