"""Where a figure can walk: a flood over masks, in half inches so that every cost is whole.

No step costs less than 2, so the flood goes a whole inch at a time. A *pair* is one integer with two masks side by
side: the cells within an odd number of half inches, and above it those within one more.
"""

from collections.abc import Iterator
from itertools import pairwise

from pokemini.grid.cells import DIRECTIONS, Cell, Grid, Mask, shift

STRAIGHT, DIAGONAL = 2, 3
_COSTS = [DIAGONAL if dx and dy else STRAIGHT for dx, dy in DIRECTIONS]
_Pair = int
_Slides = list[_Pair]  # by direction
_STILL = [0] * 8  # never changed
_Inch = tuple[_Pair, _Pair, _Slides]  # where a walk can end, where it can turn, and where it slides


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
        self._width = grid.stride * grid.height
        self._ice, self._near_ice = self._pair(slippery), self._pair(slippery | grid.around(slippery))
        icy = ((*step[:3], step[3] & (slippery | shift(slippery, -step[1]))) for step in self.steps)
        self._icy_steps = [(*step[:3], self._pair(step[3])) for step in icy if step[3]]
        # The same steps four at a time, in opposite pairs: much quicker, where the direction does not matter.
        self._fans: list[tuple[int, ...]] = []
        for price in sorted({step[2] for step in self.steps}):
            by_offset = {offset: self._pair(mask) for _, offset, cost, mask in self.steps if cost == price}
            near, far = (grid.stride - 1, grid.stride + 1) if price % DIAGONAL == 0 else (1, grid.stride)
            a, b, c, d = (by_offset.get(offset, 0) for offset in (near, -near, far, -far))
            self._fans.append((price, a | b | c | d, near, far, a, b, c, d))

    def _pair(self, mask: Mask) -> _Pair:
        return mask | mask << self._width

    def half(self, pair: _Pair, cost: int) -> Mask:
        return pair & self.grid.all if cost % 2 else pair >> self._width

    def flood(self, origin: Mask, budget: int, occupied: Mask) -> Iterator[_Inch]:
        """From 0 inches, until the budget or the ground runs out."""
        width, low, fans, near_ice = self._width, self.grid.all, self._fans, self._near_ice
        free = self._pair(self.grid.open & ~occupied | origin)
        ice = free & self._ice
        firm = free ^ ice | self._pair(origin)
        reached = now = origin << width
        one_ago = two_ago = 0
        # By direction, for this inch and the two before it: the cells just reached from which one may go on over ice.
        sliding, last_inch, before_that = [now] * 8 if now & near_ice else _STILL, _STILL, _STILL
        yield reached, now, sliding
        for _ in range((budget + 1) // 2):
            # By price: where a step of that price may start.
            fronts = (0, 0, now, one_ago >> width | (now & low) << width, one_ago, 0, two_ago)
            arrived, slides = reached >> width, _STILL
            for price, anywhere, near, far, a, b, c, d in fans:
                if front := fronts[price] & anywhere:
                    arrived |= (front & a) << near | (front & b) >> near | (front & c) << far | (front & d) >> far
            if not (sliding is last_inch is before_that):
                slid, slides = self._slide(sliding, last_inch, before_that, ice)
                arrived |= slid
            elif now == two_ago:
                return
            arrived &= free
            reached |= arrived | (arrived & low) << width
            two_ago, one_ago, now = one_ago, now, reached & firm
            if near_ice and (at_ice := now & near_ice):
                at_ice ^= at_ice & (one_ago >> width | (now & low) << width)  # less those reached before
                slides = [slide | at_ice for slide in slides] if at_ice else slides
            before_that, last_inch, sliding = last_inch, sliding, slides
            yield reached, now, sliding

    def _slide(self, now: _Slides, one_ago: _Slides, two_ago: _Slides, ice: _Pair) -> tuple[_Pair, _Slides]:
        """One more inch over ice: where it ends, and by direction what is still on ice."""
        width, low = self._width, self.grid.all
        by_price, arrived, slides = (_STILL, _STILL, now, _STILL, one_ago, _STILL, two_ago), 0, _STILL
        for way, offset, price, starts in self._icy_steps:
            if price == DIAGONAL:
                starts &= one_ago[way] >> width | (now[way] & low) << width
            else:
                starts &= by_price[price][way]
            if starts:
                there = starts << offset if offset > 0 else starts >> -offset
                arrived |= there
                if there := there & ice:
                    slides = [0] * 8 if slides is _STILL else slides
                    slides[way] |= there
        return arrived, slides


class Reach:
    """Every cell within `budget` half inches of a start, and a cheapest path to each."""

    __slots__ = ("_budget", "_ground", "_occupied", "mask", "start")

    def __init__(self, ground: Ground, start: Cell, budget: int, occupied: Mask = 0) -> None:
        self._ground, self.start, self._budget, self._occupied = ground, start, budget, occupied
        origin = ground.grid.bit(start)
        for reached, _, _ in ground.flood(origin, budget, occupied):  # noqa: B007
            pass
        self.mask = ground.half(reached, budget) & ~origin

    def _flood(self) -> Iterator[_Inch]:
        return self._ground.flood(self._ground.grid.bit(self.start), self._budget, self._occupied)

    def layers(self) -> list[tuple[int, Mask]]:
        """The cells first reached at each cost, cheapest first."""
        half = self._ground.half
        within = [half(reached, cost) for reached, _, _ in self._flood() for cost in (1, 2)][: self._budget + 2]
        return [(cost, now & ~before) for cost, (before, now) in enumerate(pairwise(within))]

    def path(self, end: Cell) -> list[tuple[Cell, int]]:
        """Each cell after the start, with the half inches spent on reaching it."""
        ground, grid = self._ground, self._ground.grid
        if not grid.has(self.mask, end):
            return []
        bit, flood = grid.bit(end), list(self._flood())

        def can_leave(cost: int, direction: int) -> Mask:
            """The cells within this cost from which a step may go that way."""
            _, turning, sliding = flood[(cost + 1) // 2]
            return ground.half(turning | sliding[direction], cost)

        cost = next(cost for cost in range(self._budget + 1) if ground.half(flood[(cost + 1) // 2][0], cost) & bit)
        path: list[tuple[Cell, int]] = []
        leaving: int | None = None
        while cost:
            path.append((grid.cell_at[bit.bit_length() - 1], cost))
            on_ice = bit & ground.slippery and leaving is not None
            # Keeping the direction first gives paths with few bends.
            leaving, bit, cost = next(
                (direction, shift(bit, -offset), cost - price)
                for direction, offset, price, starts in sorted(ground.steps, key=lambda step: step[0] != leaving)
                if (direction == leaving or not on_ice) and price <= cost
                if shift(bit, -offset) & starts & can_leave(cost - price, direction)
            )
        return path[::-1]
