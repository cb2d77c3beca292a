"""Range and line of sight."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product

from pokemini.grid.cells import Cell, Grid, Mask, gap_squared, select, shift

Offset = tuple[int, int]


@lru_cache(maxsize=4096)
def _crossing(dx: int, dy: int) -> tuple[tuple[Offset, ...], tuple[tuple[Offset, Offset], ...]]:
    """The cells between two centres that the line enters, and the pairs it grazes at a corner."""
    across, down = abs(dx), abs(dy)
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    entered, grazed = [], []
    x = y = 0
    while x < across or y < down:
        # Which of the next column's and the next row's borders the line meets first.
        lead = (2 * x + 1) * down - (2 * y + 1) * across
        if lead == 0:
            grazed.append((((x + 1) * step_x, y * step_y), (x * step_x, (y + 1) * step_y)))
        x, y = x + (lead <= 0), y + (lead >= 0)
        entered.append((x * step_x, y * step_y))
    return tuple(entered[:-1]), tuple(grazed)


def cells_between(a: Cell, b: Cell) -> list[Cell]:
    return [Cell(a.x + dx, a.y + dy) for dx, dy in _crossing(b.x - a.x, b.y - a.y)[0]]


Ray = tuple[int, Mask]  # how far an offset shifts a mask, and the cells from which it may be followed


def spread(origins: Mask, rays: Iterable[Ray]) -> Mask:
    """Every cell at the end of one of these rays from one of these origins."""
    reached = 0
    for by, starts in rays:
        reached |= (origins & starts) << by if by > 0 else (origins & starts) >> -by
    return reached


class Sight:
    """Who can see whom on one grid. Sight is the same both ways."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._ray = lru_cache(maxsize=grid.cache_size(8192))(self._make_ray)
        self.rays = lru_cache(maxsize=64)(self._rays)
        self.around = lru_cache(maxsize=grid.cache_size(16384))(self._around)

    def clear(self, a: Cell, b: Cell) -> bool:
        return bool(self._ray(b[0] - a[0], b[1] - a[1], True)[1] & self._grid.bit(a))

    def _make_ray(self, dx: int, dy: int, needs_sight: bool) -> Ray:
        """A wall blocks a line that enters it; two block one that passes between their corners."""
        grid = self._grid

        def behind(mask: Mask, offset: Offset) -> Mask:
            return shift(mask, -(offset[1] * grid.stride + offset[0]))

        starts = grid.columns(-dx, grid.width - dx) & grid.open & behind(grid.open, (dx, dy))
        if needs_sight and grid.walls:
            entered, grazed = _crossing(dx, dy)
            for offset in entered:
                starts &= ~behind(grid.walls, offset)
            for one, other in grazed:
                starts &= ~(behind(grid.walls, one) & behind(grid.walls, other))
        return dy * grid.stride + dx, starts

    def _rays(self, reach: int, needs_sight: bool) -> dict[Offset, Ray]:
        """The offsets within `reach` inches, base to base."""
        across, down = min(reach + 1, self._grid.width - 1), min(reach + 1, self._grid.height - 1)
        offsets = ((dx, dy) for dy in range(-down, down + 1) for dx in range(-across, across + 1) if dx or dy)
        near = (offset for offset in offsets if gap_squared(Cell(0, 0), Cell(*offset)) <= reach * reach)
        return {offset: self._ray(*offset, needs_sight) for offset in near}

    def _around(self, cell: Cell, reach: int, needs_sight: bool) -> Mask:
        return spread(self._grid.bit(cell), self.rays(reach, needs_sight).values())


class Shadows:
    """Sight where what blocks it moves about: each question brings its own blocking cells."""

    def __init__(self, grid: Grid, radius: int) -> None:
        assert 2 * radius < grid.stride, "a shadow must not wrap round to meet itself"
        self._grid = grid
        self._radius = radius
        self.window = lru_cache(maxsize=4096)(lambda cell: grid.square(cell, radius))
        self._cast = lru_cache(maxsize=32768)(self._cast_from)

    def clear(self, a: Cell, b: Cell, blocking: Mask) -> bool:
        """At any distance."""

        def blocks(offset: Offset) -> bool:
            return bool(blocking >> ((a.y + offset[1]) * self._grid.stride + a.x + offset[0]) & 1)

        entered, grazed = _crossing(b.x - a.x, b.y - a.y)
        return not any(map(blocks, entered)) and not any(blocks(one) and blocks(other) for one, other in grazed)

    def seen_from(self, cell: Cell, blocking: Mask) -> Mask:
        """The cells with a clear line to this one, up to `radius` columns and rows away."""
        window = self.window(cell)
        return self._cast(cell, blocking & window) if blocking & window else window

    @cached_property
    def _behind(self) -> tuple[dict[int, Mask], dict[int, dict[int, Mask]]]:
        """What one cell hides, and what it hides together with another. Cells are counted from the eye."""
        stride, span = self._grid.stride, range(-self._radius, self._radius + 1)
        alone: dict[int, Mask] = defaultdict(int)
        paired: dict[int, dict[int, Mask]] = defaultdict(lambda: defaultdict(int))
        for dx, dy in product(span, span):
            bit = 1 << (dy + self._radius) * stride + dx + self._radius
            entered, grazed = _crossing(dx, dy)
            for x, y in entered:
                alone[y * stride + x] |= bit
            for one, other in grazed:
                paired[one[1] * stride + one[0]][other[1] * stride + other[0]] |= bit
        return alone, paired

    def _cast_from(self, cell: Cell, blocking: Mask) -> Mask:
        (alone, paired), stride = self._behind, self._grid.stride
        eye = cell.y * stride + cell.x
        blockers = set(select(range(-eye, blocking.bit_length() - eye), blocking))
        hidden = 0
        for blocker in blockers:
            hidden |= alone[blocker]
            for other, shadow in paired[blocker].items():
                if other in blockers:
                    hidden |= shadow
        return self.window(cell) & ~shift(hidden, eye - self._radius * (stride + 1))
