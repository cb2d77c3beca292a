"""Things that fill more than one cell. A thing is *at* its top left cell."""

from typing import NamedTuple

from pokemini.core import schema
from pokemini.core.text import quoted
from pokemini.grid.cells import Cell, Grid, Mask, parse_cell


class Rect(NamedTuple):
    x: int
    y: int
    width: int = 1
    height: int = 1

    def __str__(self) -> str:
        return str(self.at) if self.at == self.last else f"{self.at}:{self.last}"

    @property
    def at(self) -> Cell:
        return Cell(self.x, self.y)

    @property
    def last(self) -> Cell:
        return Cell(self.x + self.width - 1, self.y + self.height - 1)

    def cells(self) -> list[Cell]:
        return [Cell(self.x + dx, self.y + dy) for dy in range(self.height) for dx in range(self.width)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height

    def gap_squared(self, other: "Rect") -> int:
        """The square of the distance between the nearest cells. Things that touch or overlap are at 0."""
        x, y, width, height = self
        left, top, across, down = other
        dx, dy = max(left - x - width, x - left - across, 0), max(top - y - height, y - top - down, 0)
        return dx * dx + dy * dy

    def mask(self, grid: Grid) -> Mask:
        """It must lie on the grid."""
        row = ((1 << self.width) - 1) << self.x
        return sum(row << (y * grid.stride) for y in range(self.y, self.y + self.height))


def parse_rect(text: str) -> Rect:
    corners = text.split(":")
    if len(corners) > 2:
        raise ValueError(f"{quoted(text)} is not a rectangle; give two corners, like d4:i11")
    a, b = parse_cell(corners[0]), parse_cell(corners[-1])
    return Rect(min(a.x, b.x), min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1)


schema.as_text(Rect, parse_rect)


def overlapping(grid: Grid, mask: Mask, width: int, height: int) -> Mask:
    """Where a thing of this size can be at if it is to fill any of these cells."""
    for _ in range(width - 1):
        mask |= mask >> 1 & grid.all
    for _ in range(height - 1):
        mask |= mask >> grid.stride
    return mask


def inside(grid: Grid, mask: Mask, width: int, height: int) -> Mask:
    """Where a thing of this size can be at if it is to fill none but these cells."""
    for _ in range(width - 1):
        mask &= mask >> 1
    for _ in range(height - 1):
        mask &= mask >> grid.stride
    return mask


def covered(grid: Grid, places: Mask, width: int, height: int) -> Mask:
    """The cells that a thing of this size fills when it is at any of these places."""
    for _ in range(width - 1):
        places |= places << 1 & grid.all
    for _ in range(height - 1):
        places |= places << grid.stride
    return places & grid.all


def within(grid: Grid, mask: Mask, gap_squared: int) -> Mask:
    """These cells, and those no further from one of them than that."""
    whole, stride = grid.all, grid.stride
    widened = [(mask | mask << 1 | mask >> 1) & whole]  # by the number of columns between
    while len(widened) ** 2 <= gap_squared:
        mask = widened[-1]
        widened.append((mask | mask << 1 | mask >> 1) & whole)
    columns = len(widened) - 1
    near = widened[columns]
    for rows in range(len(widened)):
        while columns * columns + rows * rows > gap_squared:
            columns -= 1
        near |= widened[columns] << (rows + 1) * stride | widened[columns] >> (rows + 1) * stride
    return near & whole
