"""The mask arithmetic, against slow and obvious versions of the same rules."""

import heapq
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.grid.cells import DIRECTIONS, Cell, Grid, gap_squared, parse_cell
from pokemini.grid.paths import Ground, Reach
from pokemini.grid.sight import Sight

WIDTH, HEIGHT = 7, 6
ALL = [Cell(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
maps = st.lists(st.sampled_from("....#~=="), min_size=len(ALL), max_size=len(ALL)).map(
    lambda signs: dict(zip(ALL, signs, strict=True))
)


def having(signs, sign):
    return [cell for cell in ALL if signs[cell] == sign]


@pytest.mark.parametrize(("name", "cell"), [("a1", (0, 0)), ("z9", (25, 8)), ("aa1", (26, 0)), ("gr200", (199, 199))])
def test_cells_are_named_as_on_a_spreadsheet(name, cell):
    assert parse_cell(name.upper()) == cell
    assert str(Cell(*cell)) == name


def step_cost(signs, foe, start, way):
    end = Cell(start.x + way[0], start.y + way[1])
    beside = (Cell(end.x, start.y), Cell(start.x, end.y))
    if end == foe or any(signs.get(cell, "#") == "#" for cell in (end, *beside)):
        return end, None
    return end, (3 if all(way) else 2) * (2 if "~" in (signs[start], signs[end]) else 1)


def dijkstra(signs, start, foe, budget):
    costs, seen, queue = {}, set(), [(0, start, ())]
    while queue:
        cost, cell, forced = heapq.heappop(queue)
        if (cell, forced) in seen or cost > budget:
            continue
        seen.add((cell, forced))
        costs.setdefault(cell, cost)
        for way in [forced] if forced else DIRECTIONS:
            end, price = step_cost(signs, foe, cell, way)
            if price:
                heapq.heappush(queue, (cost + price, end, way if signs[end] == "=" else ()))
    del costs[start]
    return costs


@settings(max_examples=300)
@given(maps, st.sampled_from(ALL), st.sampled_from(ALL), st.integers(0, 30))
def test_the_flood_finds_exactly_the_cheapest_legal_paths(signs, start, foe, budget):
    signs[start] = signs[start].replace("#", ".")
    foe = None if foe == start else foe
    grid = Grid(WIDTH, HEIGHT, having(signs, "#"))
    ground = Ground(grid, grid.mask(having(signs, "~")), grid.mask(having(signs, "=")))

    reach = Reach(ground, start, budget, grid.bit(foe) if foe else 0)

    expected = dijkstra(signs, start, foe, budget)
    assert set(grid.cells(reach.mask)) == set(expected)
    for end, cost in expected.items():
        path, forced = reach.path(end), None
        assert path[-1] == (end, cost)
        for (a, spent), (b, total) in pairwise([(start, 0), *path]):
            way = (b.x - a.x, b.y - a.y)
            assert step_cost(signs, foe, a, way) == (b, total - spent)
            assert forced in (None, way)
            forced = way if signs[b] == "=" else None


def clear_by_geometry(walls, a, b):
    dx, dy, half = b.x - a.x, b.y - a.y, Fraction(1, 2)
    across = {(k + half) / abs(dx) for k in range(abs(dx))}
    down = {(k + half) / abs(dy) for k in range(abs(dy))}
    for before, after in pairwise(sorted({0, 1} | across | down)):
        middle = Fraction(before + after) / 2
        if (round(a.x + dx * middle), round(a.y + dy * middle)) in walls:
            return False
    for t in across & down:
        x, y, lean = a.x + dx * t, a.y + dy * t, half if dx * dy > 0 else -half
        if (x + half, y - lean) in walls and (x - half, y + lean) in walls:
            return False
    return True


@settings(max_examples=100)
@given(maps, st.sampled_from(ALL), st.integers(0, 8))
def test_sight_follows_the_line_between_centres_and_is_the_same_both_ways(signs, a, inches):
    walls = set(having(signs, "#")) - {a}
    grid = Grid(WIDTH, HEIGHT, walls)
    sight = Sight(grid)
    others = [b for b in ALL if b != a and b not in walls]

    for b in others:
        assert sight.clear(a, b) == sight.clear(b, a) == clear_by_geometry(walls, a, b)
    near = [b for b in others if gap_squared(a, b) <= inches**2]
    assert grid.cells(sight.around(a, inches, False)) == near
    assert grid.cells(sight.around(a, inches, True)) == [b for b in near if clear_by_geometry(walls, a, b)]


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("steps", [0, 1, 2, 3, 9])
def test_clear_runs_are_those_that_can_be_walked_step_by_step(direction, steps):
    grid = Grid(7, 6, [Cell(2, 2), Cell(3, 2), Cell(5, 4), Cell(0, 5)])

    def clear(cell):
        way = (Cell(cell.x + n * direction[0], cell.y + n * direction[1]) for n in range(steps))
        return all(grid.can_step(start, direction) for start in way)

    assert grid.cells(grid.clear_runs(direction, steps)) == list(filter(clear, grid.cells(grid.open)))
