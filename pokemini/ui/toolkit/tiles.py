"""A grid's large cells, and the figures and effects that stand over them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pokemini.core.art import Pixels
from pokemini.core.text import Line, Span, Words, line
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.pictures import half_blocks, runs


class CellSize(NamedTuple):
    columns: int
    rows: int  # of characters; a row is two pixels


SMALL, MEDIUM, LARGE = SIZES = CellSize(2, 1), CellSize(4, 2), CellSize(6, 3)


class Mark(NamedTuple):
    """In a small cell, one character goes beside the terrain and two fill the cell."""

    text: str
    tone: str

    @property
    def sample(self) -> Span:
        return Span(self.text, self.tone)


CURSOR = Mark("[]", "fill-cursor")


class Dot(NamedTuple):
    """One character: two pixels, or a glyph on the lower one's colour."""

    top: str
    bottom: str
    glyph: str = ""
    tone: str = ""

    @property
    def drawn(self) -> tuple[str, str]:
        return (self.glyph, f"ground:{self.bottom} {self.tone}") if self.glyph else half_blocks(self.top, self.bottom)


class Tile:
    """What one kind of cell looks like. Make each kind once, and keep it."""

    def __init__(self, pixels: Sequence[Sequence[str]], glyphs: Sequence[str] = (), tone: str = "") -> None:
        """`glyphs` are rows of text over the pixels, with spaces where there is none."""
        self.dots = [
            [
                Dot(*pair, glyphs[y][x].strip() if glyphs else "", tone)
                for x, pair in enumerate(zip(top, bottom, strict=True))
            ]
            for y, (top, bottom) in enumerate(zip(pixels[::2], pixels[1::2], strict=True))
        ]
        self._runs = [runs(dot.drawn for dot in row) for row in self.dots]
        self._lines: dict[Cell, list[Line]] = {}

    @classmethod
    def flat(cls, size: CellSize, ground: str, glyphs: Sequence[str] = (), tone: str = "") -> "Tile":
        return cls([[ground] * size.columns] * (2 * size.rows), glyphs, tone)

    def lines(self, cell: Cell) -> list[Line]:
        if cell not in self._lines:
            if len(self._lines) > 2048:
                self._lines.clear()
            self._lines[cell] = [[Span(text, tone, cell) for text, tone, _ in row] for row in self._runs]
        return self._lines[cell]


class Stamp(NamedTuple):
    """One thing on an overlay: a drawing, or else text."""

    x: int
    y: int
    pixels: Pixels = ()
    text: str = ""
    tone: str = ""
    action: object = None


@lru_cache(maxsize=256)
def stamped(tile: Tile, cell: Cell, stamps: tuple[Stamp, ...]) -> list[Line]:
    """A cell with all that stands over it."""
    columns, rows = len(tile.dots[0]), len(tile.dots)
    left, top = cell.x * columns, 2 * cell.y * rows
    dots = [row[:] for row in tile.dots]
    actions: list[list[object]] = [[cell if cell.y >= 0 else None] * columns for _ in dots]
    for x, y, pixels, text, tone, action in stamps:
        x, y = x - left, y - top
        across = range(max(0, x), min(columns, x + (len(text) or len(pixels[0]))))
        for at in across if text else ():
            under = tile.dots[y // 2][at]
            dots[y // 2][at], actions[y // 2][at] = Dot(under.top, under.bottom, text[at - x], tone), action or cell
        for down in range(max(0, y), min(2 * rows, y + len(pixels))):
            row, colours = dots[down // 2], pixels[down - y]
            for at in across:
                if colour := colours[at - x]:
                    row[at] = Dot(row[at].top, colour) if down % 2 else Dot(colour, row[at].bottom)
                    if action:
                        actions[down // 2][at] = action
    return [
        [Span(*dot.drawn, action) for dot, action in zip(*row, strict=True)] for row in zip(dots, actions, strict=True)
    ]


class Overlay:
    """Later things go over earlier ones. `x` counts columns and `y` pixels, from the grid's top left."""

    def __init__(self, size: CellSize) -> None:
        self.size = size
        self.stamps: dict[int, dict[int, tuple[Stamp, ...]]] = {}  # on each cell, by its y and then its x

    def corner(self, cell: Cell) -> tuple[int, int]:
        return cell.x * self.size.columns, 2 * cell.y * self.size.rows

    def middle(self, cell: Cell) -> tuple[int, int]:
        x, y = self.corner(cell)
        return x + self.size.columns // 2, y + self.size.rows

    def _put(self, stamp: Stamp, width: int, height: int) -> None:
        columns, deep = self.size.columns, 2 * self.size.rows
        for y in range(stamp.y // deep, (stamp.y + height - 1) // deep + 1):
            row = self.stamps.setdefault(y, {})
            for x in range(stamp.x // columns, (stamp.x + width - 1) // columns + 1):
                row[x] = (*row.get(x, ()), stamp)

    def pixels(self, x: int, y: int, pixels: Pixels, action: object = None) -> None:
        if pixels:
            self._put(Stamp(x, y, pixels, "", "", action), len(pixels[0]), len(pixels))

    def text(self, x: int, y: int, words: Words) -> None:
        """Of characters that are one column wide."""
        for text, tone, action in line(words):
            if text:
                self._put(Stamp(x, y, (), text, tone, action), len(text), 1)
                x += len(text)

    def outline(self, cell: Cell, colour: str, across: int = 1, down: int = 1) -> None:
        width, height = across * self.size.columns, 2 * down * self.size.rows
        edge, side = (colour,) * width, (colour, *[None] * (width - 2), colour)
        self.pixels(*self.corner(cell), (edge, *[side] * (height - 2), edge))

    def marks(self, marks: Mapping[Cell, Mark], pictures: bool) -> None:
        """In the middle of their cells. With pictures, the cursor is a frame and a path is stepping stones."""
        for cell, mark in marks.items():
            x, y = self.middle(cell)
            if pictures and mark == CURSOR:
                self.outline(cell, "warn")
            elif pictures and mark.tone == "fill-path":
                self.pixels(x - 1, y - 1, (("fill-path",) * 2,) * 2)
            else:
                self.text(x - 1, y - self.size.rows % 2, mark.sample)
