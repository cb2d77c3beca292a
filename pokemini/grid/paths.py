"""Where a figure can walk: a flood over masks, in half inches so that every cost is whole."""

from collections import defaultdict

from pokemini.grid.cells import DIRECTIONS, Cell, Grid, Mask, shift

STRAIGHT, DIAGONAL = 2, 3
_DEAREST = 2 * DIAGONAL
_COSTS = [DIAGONAL if dx and dy else STRAIGHT for dx, dy in DIRECTIONS]


def inches(half_inches: int) -> str:
    return f"{half_inches / 2:g}"


class Ground:
    """A grid as one kind of walker finds it.

    A step that starts or ends on a `slow` cell costs double, and so does one that ends on a `raised` one.
    After a step onto a `slippery` one, the next step goes the same way.
    """

    def __init__(self, grid: Grid, slow: Mask = 0, slippery: Mask = 0, raised: Mask = 0) -> None:
        self.grid = grid
        self.slippery = slippery
        self.steps: list[tuple[int, int, int, Mask]] = []  # direction, offset, cost, where it may start
        for direction, offset in enumerate(grid.offsets):
            starts, cost = grid.steps_from[direction], _COSTS[direction]
            doubled = slow | shift(slow | raised, -offset)
            for price, mask in ((cost, starts & ~doubled), (2 * cost, starts & doubled)):
                if mask:
                    self.steps.append((direction, offset, price, mask))
        self.near_ice = grid.around(slippery)
        self.onward = [[step[1:] for step in self.steps if step[0] == direction] for direction in range(8)]
        onto_ice = ((*step[:3], step[3] & shift(slippery, -step[1])) for step in self.steps)
        self.onto_ice = [step for step in onto_ice if step[3]]
        # The same steps four at a time, in opposite pairs: much quicker, where the direction does not matter.
        self.fans: list[tuple[int, ...]] = []
        for price in sorted({step[2] for step in self.steps}):
            by_offset = {offset: mask for _, offset, cost, mask in self.steps if cost == price}
            near, far = (grid.stride - 1, grid.stride + 1) if price % DIAGONAL == 0 else (1, grid.stride)
            a, b, c, d = (by_offset.get(offset, 0) for offset in (near, -near, far, -far))
            self.fans.append((price, a | b | c | d, near, far, a, b, c, d))


class Reach:
    """Every cell within `budget` half inches of a start, and a cheapest path to each."""

    __slots__ = ("_free", "_ground", "_sliding", "mask", "start")

    def __init__(self, ground: Ground, start: Cell, budget: int, occupied: Mask = 0) -> None:
        self._ground = ground
        self.start = start
        origin = ground.grid.bit(start)
        slippery = ground.slippery & ~occupied
        unseen = ground.grid.open & ~slippery & ~occupied | origin
        # By cost: the cells from which any step may follow, and by direction those still sliding.
        self._free = free = [origin, *[0] * _DEAREST]
        self._sliding: defaultdict[int, dict[int, Mask]] = defaultdict(dict)
        sliding, slid, fans, near_ice = self._sliding, [0] * 8, ground.fans, ground.near_ice
        reached = cost = last = 0
        while cost <= last:
            front = free[cost] = free[cost] & unseen
            free.append(0)
            room = budget - cost
            if front:
                unseen ^= front
                reached |= front
                for price, anywhere, near, far, a, b, c, d in fans:
                    if price <= room and front & anywhere:
                        total = cost + price
                        free[total] |= (
                            (front & a) << near | (front & b) >> near | (front & c) << far | (front & d) >> far
                        )
                        if total > last:
                            last = total
            slides = sliding.get(cost)
            for direction, slide in slides.items() if slides else ():
                slide &= ~slid[direction]
                slid[direction] |= slide
                reached |= slide
                for offset, price, starts in ground.onward[direction]:
                    if price <= room and slide & starts:
                        total, ends = cost + price, shift(slide & starts, offset)
                        free[total] |= ends
                        if ends := ends & slippery:
                            sliding[total][direction] = sliding[total].get(direction, 0) | ends
                        if total > last:
                            last = total
            if front & near_ice:
                for direction, offset, price, starts in ground.onto_ice:
                    if front & starts and price <= room and (ends := shift(front & starts, offset) & slippery):
                        sliding[cost + price][direction] = sliding[cost + price].get(direction, 0) | ends
            cost += 1
        del free[last + 1 :]
        self.mask = reached & ~origin

    def layers(self) -> list[tuple[int, Mask]]:
        """The cells reached at each cost, cheapest first. A slippery cell may be in several."""
        return [(cost, self._arrivals(cost, None)) for cost in range(len(self._free))]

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
        mask = self._free[cost] if cost >= 0 else 0
        for direction, slide in self._sliding.get(cost, {}).items():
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
