"""Footprints and moving blockers, each against a slow and plain way of finding the same."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.games.skirmish.content.footprints import Rect, covered, inside, overlapping, parse_rect, within
from pokemini.grid.cells import Cell, Grid, gap_squared
from pokemini.grid.paths import Ground, Reach
from pokemini.grid.sight import Shadows, Sight

GRID = Grid(11, 9)
EVERY = GRID.cells(GRID.all)
cells = st.sampled_from(EVERY)
some = st.sets(cells, max_size=25)
sides = st.integers(1, 4)
quick = settings(max_examples=40, deadline=None, derandomize=True)


@quick
@given(some, sides, sides)
def test_a_footprint_is_placed_as_its_cells_say(chosen, width, height):
    mask, rest = GRID.mask(chosen), set(EVERY) - chosen
    fills = {cell: set(Rect(*cell, width, height).cells()) for cell in EVERY}

    assert GRID.cells(overlapping(GRID, mask, width, height)) == [c for c in EVERY if fills[c] & chosen]
    assert GRID.cells(inside(GRID, GRID.mask(rest), width, height)) == [c for c in EVERY if fills[c] <= rest]
    assert GRID.cells(covered(GRID, mask, width, height)) == [c for c in EVERY if any(c in fills[a] for a in chosen)]


@quick
@given(st.sets(cells, max_size=3), st.integers(0, 40))
def test_within_measures_base_to_base(chosen, limit):
    near = [cell for cell in EVERY if any(gap_squared(cell, other) <= limit for other in chosen)]
    assert within(GRID, GRID.mask(chosen), limit) == GRID.mask(near)


@quick
@given(cells, cells, sides, sides)
def test_the_gap_between_rectangles_is_that_of_their_nearest_cells(a, b, width, height):
    one, other = Rect(*a, width, height), Rect(*b, height, width)
    assert one.gap_squared(other) == min(gap_squared(p, q) for p in one.cells() for q in other.cells())


@quick
@given(some, cells)
def test_shadows_agree_with_sight_past_walls(walls, eye):
    walls -= {eye}
    sight, shadows, blocking = Sight(Grid(11, 9, walls)), Shadows(GRID, 5), GRID.mask(walls)
    seen = shadows.seen_from(eye, blocking)
    for cell in set(EVERY) - walls - {eye}:
        assert shadows.clear(eye, cell, blocking) == sight.clear(eye, cell)
        assert GRID.has(seen, cell) == (sight.clear(eye, cell) and GRID.has(GRID.square(eye, 5), cell))


def test_raised_ground_costs_double_to_enter_but_not_to_leave():
    row = Grid(4, 1)
    path = Reach(Ground(row, raised=row.bit(Cell(1, 0))), Cell(0, 0), 20).path(Cell(3, 0))
    assert [cost for _, cost in path] == [4, 6, 8]


def test_a_rectangle_reads_from_any_two_corners():
    assert str(parse_rect("I4:d11")) == "d4:i11"
    assert str(parse_rect("c3")) == "c3"
    with pytest.raises(ValueError, match="two corners"):
        parse_rect("a1:b2:c3")
