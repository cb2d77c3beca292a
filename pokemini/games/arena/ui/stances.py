"""How each drawing stands on its base, so that little of it is hidden by a neighbour or cut off by the board's edge."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pokemini.core.art import FIGURE
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.pictures import LARGE_FIGURE
from pokemini.ui.toolkit.tiles import LARGE, CellSize

_LEANS = (0, -1, 1, -2, 2, -3, 3, -4, 4)
# What each costs, in hidden pixels.
_LEANING, _SINKING, _SHRINKING = 2, 12, 36


class Box(NamedTuple):
    """In columns and pixels."""

    left: int
    top: int
    right: int
    bottom: int

    def shared(self, other: "Box") -> int:
        across = min(self.right, other.right) - max(self.left, other.left)
        return max(0, across) * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))


class Stance(NamedTuple):
    box: Box
    large: bool
    lean: int  # columns to the right
    cost: int


def _base(cell: Cell, size: CellSize) -> Box:
    bottom = 2 * size.rows * (cell.y + 1)
    return Box(size.columns * cell.x, bottom - 2, size.columns * (cell.x + 1), bottom)


@lru_cache(maxsize=32)
def _ways(base: Box, size: CellSize, view: Box) -> list[Stance]:
    """The plainest first. A figure may lean aside, stand behind its base, or use its smaller drawing."""
    ways = []
    for large in (True, False) if size == LARGE else (False,):
        width, height = (LARGE_FIGURE, LARGE_FIGURE) if large else FIGURE
        for feet in (base.top, base.bottom):
            for lean in _LEANS:
                left = (base.left + base.right - width) // 2 + lean
                box = Box(left, feet - height, left + width, feet)
                cost = _LEANING * abs(lean) + _SINKING * (feet > base.top) + _SHRINKING * (size == LARGE and not large)
                cut_off = box.shared(box) - box.shared(view) if base.shared(view) else 0
                ways.append(Stance(box, large, lean, cost + 4 * cut_off))
    return ways


def _clearest(ways: Sequence[Stance], in_the_way: Sequence[Box]) -> Stance:
    left, top, right, bottom = ways[0].box
    near = list(filter(Box(left - max(_LEANS), top, right + max(_LEANS), bottom + 2).shared, in_the_way))
    return min(ways, key=lambda way: way.cost + sum(map(way.box.shared, near)))


@lru_cache(maxsize=256)
def stances(cells: tuple[Cell, ...], size: CellSize, view: Box) -> list[Stance]:
    """Each in turn takes its best way, given the others'."""
    bases = [_base(cell, size) for cell in cells]
    ways = [_ways(base, size, view) for base in bases]
    chosen = [each[0] for each in ways]
    for index in [*reversed(range(len(cells)))] * 2:
        others = [other for other in range(len(cells)) if other != index]
        # A base hides all that is under it, while a drawing has gaps.
        in_the_way = [box for other in others for box in (chosen[other].box, bases[other], bases[other])]
        chosen[index] = _clearest(ways[index], in_the_way)
    return chosen
