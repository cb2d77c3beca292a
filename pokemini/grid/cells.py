"""Cells and their names, and sets of cells held as the bits of one integer."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, wraps
from itertools import compress
from typing import Any, NamedTuple, TypeVar

from pokemini.core import schema
from pokemini.core.text import quoted

Mask = int
T = TypeVar("T")
_Asked = TypeVar("_Asked", bound=Callable[..., Any])
_LARGE = 64 * 64  # cells
_BITS = bytes.maketrans(b"01", b"\0\1")


class Cell(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"


@cache
def column_name(x: int) -> str:
    """As on a spreadsheet: `aa` follows `z`."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("a") + x % 26)


def parse_cell(text: str) -> Cell:
    found = re.fullmatch(r"([a-z]{1,3})([1-9][0-9]{0,3})", text.strip().lower())
    if not found:
        raise ValueError(f"{quoted(text)} is not a cell; a cell is a column and a row, like c4")
    x = 0
    for letter in found[1]:
        x = x * 26 + ord(letter) - ord("a") + 1
    return Cell(x - 1, int(found[2]) - 1)


schema.as_text(Cell, parse_cell)

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def gap_squared(a: Cell, b: Cell) -> int:
    """The square of the distance between two square bases. Neighbours touch, so theirs is 0."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return (dx - 1 if dx else 0) ** 2 + (dy - 1 if dy else 0) ** 2


def shift(mask: Mask, by: int) -> Mask:
    return mask << by if by > 0 else mask >> -by


def select(things: Sequence[T], mask: Mask) -> Iterator[T]:
    """The things at the positions of the set bits."""
    return compress(things, bin(mask)[:1:-1].encode().translate(_BITS))


def fewer(usual: int) -> int:
    """How many results to remember for a large grid, each of whose masks takes kilobytes."""
    return usual // 32


def remembered(usual: int) -> Callable[[_Asked], _Asked]:
    """`lru_cache` for a function whose first argument says if it `is_large`, with less room for large ones."""

    def decorate(function: Any) -> Any:
        small, large = lru_cache(usual)(function), lru_cache(fewer(usual))(function)
        return wraps(function)(lambda place, *more: (large if place.is_large else small)(place, *more))

    return decorate


class Grid:
    """A rectangle with walls. A spare column ends each row, so that shifted masks do not wrap."""

    def __init__(self, width: int, height: int, walls: Iterable[Cell] = ()) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.is_large = width * height > _LARGE
        self.cell_at = [Cell(x, y) for y in range(height) for x in range(self.stride)]
        self._first_column = sum(1 << (y * self.stride) for y in range(height))
        self.all = self.columns(0, width)
        self.walls = self.mask(walls)
        self.open = self.all & ~self.walls
        self.offsets = [dy * self.stride + dx for dx, dy in DIRECTIONS]
        self.steps_from = [self._steps_from(dx, dy) for dx, dy in DIRECTIONS]

    def cache_size(self, usual: int) -> int:
        return fewer(usual) if self.is_large else usual

    def _steps_from(self, dx: int, dy: int) -> Mask:
        """Where a step this way may start: it ends on an open cell and cuts no wall's corner."""
        across, down = -dx, -dy * self.stride
        return self.open & shift(self.open, across + down) & shift(self.open, across) & shift(self.open, down)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def bit(self, cell: Cell) -> Mask:
        return 1 << (cell[1] * self.stride + cell[0])

    def has(self, mask: Mask, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and y >= 0 and bool(mask >> (y * self.stride + x) & 1)

    def mask(self, cells: Iterable[Cell]) -> Mask:
        rows = [0] * self.height
        for x, y in cells:
            rows[y] |= 1 << x
        return sum(row << (y * self.stride) for y, row in enumerate(rows))

    def cells(self, mask: Mask) -> list[Cell]:
        """In reading order."""
        return list(select(self.cell_at, mask))

    def can_step(self, cell: Cell, direction: tuple[int, int]) -> bool:
        return bool(self.steps_from[DIRECTIONS.index(direction)] & self.bit(cell))

    def clear_runs(self, direction: tuple[int, int], steps: int) -> Mask:
        """The cells from which so many steps may be taken this way."""
        way, cells = DIRECTIONS.index(direction), self.open
        for _ in range(steps):
            cells = self.steps_from[way] & shift(cells, -self.offsets[way])
        return cells

    def around(self, mask: Mask) -> Mask:
        """The cells that touch any of these, corners included."""
        near = 0
        for offset in self.offsets:
            near |= shift(mask, offset)
        return near & self.all

    def columns(self, left: int, right: int) -> Mask:
        """Whole columns, from `left` up to but without `right`."""
        left, right = max(0, left), min(self.width, right)
        return self._first_column * (((1 << max(0, right - left)) - 1) << left)

    def square(self, centre: Cell, radius: int) -> Mask:
        """The cells at most `radius` columns and rows from the centre."""
        top, bottom = max(0, centre.y - radius), min(self.height, centre.y + radius + 1)
        rows = (1 << (bottom * self.stride)) - (1 << (top * self.stride))
        return rows & self.columns(centre.x - radius, centre.x + radius + 1)
