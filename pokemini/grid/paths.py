"""Where a figure can walk: a flood over masks, in half inches so that every cost is whole."""

from pokemini.grid.cells import DIRECTIONS, Cell, Grid, Mask, shift

STRAIGHT, DIAGONAL = 2, 3
_COSTS = [DIAGONAL if dx and dy else STRAIGHT for dx, dy in DIRECTIONS]


class Ground:
    """A grid as one kind of walker finds it.

    A step that starts or ends on a `slow` cell costs double. After a step onto a `slippery` one,
    the next step goes the same way.
    """

    def __init__(self, grid: Grid, slow: Mask = 0, slippery: Mask = 0) -> None:
        self.grid = grid
        self.slippery = slippery
        self.steps: list[tuple[int, int, int, Mask]] = []  # direction, offset, cost, where it may start
        for direction, offset in enumerate(grid.offsets):
            starts, cost = grid.steps_from[direction], _COSTS[direction]
            doubled = slow | shift(slow, -offset)
            for price, mask in ((cost, starts & ~doubled), (2 * cost, starts & doubled)):
                if mask:
                    self.steps.append((direction, offset, price, mask))


class Reach:
    """Every cell within `budget` half inches of a start, and a cheapest path to each."""

    __slots__ = ("_free", "_ground", "_sliding", "mask", "start")

    def __init__(self, ground: Ground, start: Cell, budget: int, occupied: Mask = 0) -> None:
        self._ground = ground
        self.start = start
        origin = ground.grid.bit(start)
        slippery = ground.slippery & ~occupied
        firm = ground.grid.open & ~slippery & ~occupied
        # By cost: the cells from which any step may follow, and by direction those still sliding.
        self._free = free = {0: origin}
        self._sliding: dict[int, list[Mask]] = {}
        sliding = self._sliding
        seen, slid = 0, [0] * 8
        cost = last = 0
        while cost <= last:
            front = free[cost] = free.get(cost, 0) & ~seen
            seen |= front
            slides = sliding.get(cost)
            if slides:
                for direction in range(8):
                    slides[direction] &= ~slid[direction]
                    slid[direction] |= slides[direction]
            if (front or slides) and cost + STRAIGHT <= budget:
                for direction, offset, price, starts in ground.steps:
                    ends = ((front | slides[direction]) if slides else front) & starts
                    total = cost + price
                    if not ends or total > budget:
                        continue
                    ends = ends << offset if offset > 0 else ends >> -offset
                    free[total] = free.get(total, 0) | ends & firm
                    if ends & slippery:
                        sliding.setdefault(total, [0] * 8)[direction] |= ends & slippery
                    if total > last:
                        last = total
            cost += 1
        for mask in slid:
            seen |= mask
        self.mask = seen & ~origin

    def layers(self) -> list[tuple[int, Mask]]:
        """The cells reached at each cost, cheapest first. A slippery cell may be in several."""
        return [(cost, self._arrivals(cost, None)) for cost in sorted(self._free)]

    def path(self, end: Cell) -> list[tuple[Cell, int]]:
        """Each cell after the start, with the half inches spent on reaching it."""
        grid = self._ground.grid
        if not grid.has(self.mask, end):
            return []
        bit = grid.bit(end)
        cost = next(cost for cost, mask in self.layers() if mask & bit)
        path: list[tuple[Cell, int]] = []
        leaving: int | None = None
        while cost:
            path.append((grid.cell_at[bit.bit_length() - 1], cost))
            leaving, bit, cost = self._step_back(bit, cost, leaving)
        return path[::-1]

    def _arrivals(self, cost: int, leaving: int | None) -> Mask:
        """The cells reached at exactly this cost from which a step may go that way, or any stop."""
        mask = self._free.get(cost, 0)
        for direction, slide in enumerate(self._sliding.get(cost, ())):
            if leaving is None or leaving == direction:
                mask |= slide
        return mask

    def _step_back(self, bit: Mask, cost: int, leaving: int | None) -> tuple[int, Mask, int]:
        on_ice = bit & self._ground.slippery and leaving is not None
        # Keeping the direction first gives paths with few bends.
        for direction, offset, price, starts in sorted(self._ground.steps, key=lambda s: s[0] != leaving):
            before = shift(bit, -offset)
            if (direction == leaving or not on_ice) and before & starts & self._arrivals(cost - price, direction):
                return direction, before, cost - price
        raise AssertionError("a reached cell has a path")
