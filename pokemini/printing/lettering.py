"""The font, and breaking text into lines. Text is fitted or refused, and never cut short."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pokemini.core.errors import BadInput
from pokemini.core.text import printable, quoted
from pokemini.printing.colours import BLACK, Colour

SMALLEST = 6.0
LEADING = 1.14
CAP_HEIGHT = 0.66
BADGE_WIDTH = 1.4  # of an emblem before a word, with its gap, in ems


class Unprintable(Exception):
    """Why some text cannot be set. `naming` says whose it is."""


class TooLong(Unprintable):
    def __init__(self) -> None:
        super().__init__(f"its text does not fit, even at {SMALLEST:g} pt; shorten it")


@contextmanager
def naming(noun: str, name: str) -> Iterator[None]:
    try:
        yield
    except Unprintable as error:
        raise BadInput(f"cannot print the {noun} {quoted(name, 80)}: {error}") from None


class Run(NamedTuple):
    text: str
    bold: bool = False
    colour: Colour = BLACK
    badge: tuple[str, Colour] | None = None  # an emblem to stand before it


class Paragraph(NamedTuple):
    lines: list[list[Run]]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@cache
def font(bold: bool) -> TTFont:
    name = f"SourceSans3-{'Bold' if bold else 'Regular'}"
    loaded = TTFont(name, str(Path(__file__).with_name("fonts") / f"{name}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def _has(char: str) -> bool:
    return ord(char) in font(False).face.charToGlyph


def checked(text: str) -> str:
    text = _tidy(text)
    if not text.isascii() and (missing := next((char for char in text if not _has(char)), None)):
        raise Unprintable(f"the font has no {quoted(missing)} (U+{ord(missing):04X})")
    return text


def caption(text: str) -> str:
    """For a label that no rule depends on, such as a team's name: "?" stands for what the font lacks."""
    return "".join(char if _has(char) else "?" for char in _tidy(text))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return font(bold).stringWidth(text, size)


def run_width(run: Run, size: float) -> float:
    return width_of(run.text, size, run.bold) + (BADGE_WIDTH * size if run.badge else 0)


def line_width(line: Sequence[Run], size: float) -> float:
    return sum(run_width(run, size) for run in line) + width_of(" ", size) * (len(line) - 1)


def _words(runs: Sequence[Run]) -> Iterator[Run]:
    for run in runs:
        for index, word in enumerate(checked(run.text).split()):
            yield Run(word, run.bold, run.colour, None if index else run.badge)


def _pieces(word: Run, size: float, max_width: float) -> Iterator[Run]:
    """A word that is wider than a line is broken, but only once it can shrink no more."""
    if run_width(word, size) <= max_width:
        yield word
        return
    if size > SMALLEST:
        raise TooLong
    piece = word._replace(text="")
    for char in word.text:
        if run_width(piece._replace(text=piece.text + char), size) > max_width:
            yield piece
            piece = word._replace(text="", badge=None)
        piece = piece._replace(text=piece.text + char)
    yield piece


def wrapped(runs: Sequence[Run], size: float, max_width: float) -> Paragraph:
    lines: list[list[Run]] = []
    used, space = max_width, width_of(" ", size)
    for word in (piece for whole in _words(runs) for piece in _pieces(whole, size, max_width)):
        wide = run_width(word, size)
        if used + space + wide > max_width:
            lines.append([word])
            used = wide
            continue
        last = lines[-1][-1]
        if not word.badge and (last.bold, last.colour) == (word.bold, word.colour):
            lines[-1][-1] = last._replace(text=f"{last.text} {word.text}")
        else:
            lines[-1].append(word)
        used += space + wide
    return Paragraph(lines, size)


def sizes(largest: float) -> list[float]:
    """Those to try, in quarter points down to the smallest."""
    return [SMALLEST + step / 4 for step in range(int((largest - SMALLEST) * 4), -1, -1)]


def fitted(runs: Sequence[Run], max_width: float, height: float, largest: float) -> Paragraph:
    for size in sizes(largest):
        try:
            paragraph = wrapped(runs, size, max_width)
        except TooLong:
            continue
        if paragraph.height <= height:
            return paragraph
    raise TooLong
