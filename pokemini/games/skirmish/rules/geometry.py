"""Distance, sight and movement on the table (S5, S12)."""

from functools import lru_cache
from itertools import product

from pokemini.core.errors import Refused
from pokemini.games.skirmish.content.cards import GRID, SPELL_RANGE
from pokemini.games.skirmish.content.footprints import Rect, inside, overlapping, within
from pokemini.games.skirmish.rules.state import Land, State, Unit
from pokemini.grid.cells import Cell, Grid, Mask
from pokemini.grid.paths import Ground, Reach, inches
from pokemini.grid.sight import Shadows

_SHADOWS = Shadows(GRID, SPELL_RANGE + 3)  # between the far cells of two wide bases, at the longest range
_BARE = Land(0, 0)
_ANY_WALK = 100  # inches


def distance(gap_squared: int) -> str:
    """In inches. It is never rounded to a whole number, which would hide why something is out of range."""
    whole = round(gap_squared**0.5)
    return str(whole) if whole**2 == gap_squared else f"{gap_squared**0.5:.1f}"


@lru_cache(maxsize=16384)
def near(cells: Mask, reach: int) -> Mask:
    """The cells within so many inches of these."""
    return within(GRID, cells, reach * reach)


def touching(cells: Mask, side: int) -> Mask:
    """Where a base of this side would fill any of these cells."""
    return cells if side == 1 else overlapping(GRID, cells, side, side)


@lru_cache(maxsize=256)
def standing_room(tall: Mask, side: int) -> Mask:
    return inside(GRID, GRID.all & ~tall, side, side)


def blockers(state: State) -> Mask:
    return state.land.tall | sum([unit.mask for unit in state.units if unit.card.big])


def sees(state: State, viewer: Unit, base: Rect, own: Mask) -> bool:
    """`own` is what the thing viewed would block by itself."""
    return clear_between(viewer.base, base, blockers(state) & ~(viewer.mask | own))


@lru_cache(maxsize=16384)
def clear_between(one: Rect, other: Rect, blocking: Mask) -> bool:
    return not blocking or any(_SHADOWS.clear(a, b, blocking) for a, b in product(one.cells(), other.cells()))


@lru_cache(maxsize=16384)
def _places_in_sight(target: Mask, reach: int, side: int, blocking: Mask) -> Mask:
    places = touching(near(target, reach), side)
    if not blocking:
        return places
    seen = 0
    for cell in GRID.cells(target):
        seen |= _SHADOWS.seen_from(cell, blocking)
    return places & touching(seen, side)


def vantage(blocking: Mask, viewer: Unit, target: Unit, reach: int) -> Mask:
    """Every place at which the viewer would have the target in range and sight. `blocking` is from `blockers`."""
    between = blocking & near(target.mask, reach + 3) & ~(viewer.mask | target.mask)
    return _places_in_sight(target.mask, reach, viewer.card.side, between)


@lru_cache(maxsize=256)
def _ground(land: Land, side: int) -> Ground:
    """The table as the top left cell of a base finds it."""
    walls = GRID.cells(GRID.all & ~standing_room(land.tall, side))
    return Ground(Grid(GRID.width, GRID.height, walls), raised=touching(land.flat, side))


@lru_cache(maxsize=16384)
def _reach(land: Land, base: Rect, move: int, others: Mask) -> Reach:
    return Reach(_ground(land, base.width), base.at, 2 * move, touching(others, base.width))


def walk(state: State, unit: Unit, move: int | None = None, occupied: Mask | None = None) -> Reach:
    """S12. A caller that asks about many units may pass `state.occupied`."""
    move = unit.card.move if move is None else move
    others = (state.occupied if occupied is None else occupied) & ~unit.mask
    return _reach(state.land, unit.base, move, others & near(unit.mask, move))


def flight(unit: Unit, more: int) -> Reach:
    """The way of a Hop, over everything."""
    return _reach(_BARE, unit.base, unit.card.move + more, 0)


def landings(state: State, unit: Unit, more: int, occupied: Mask | None = None) -> Mask:
    taken = state.land.tall | (state.occupied if occupied is None else occupied) & ~unit.mask
    return flight(unit, more).mask & ~touching(taken, unit.card.side)


def standing_fault(state: State, unit: Unit, to: Cell) -> str | None:
    """Why its base cannot be there, however it came."""
    if to not in GRID:
        return f"{to} is not on the table, which is a1 to x24"
    placed = unit.placed(to)
    if placed.base.last not in GRID:
        return f"{unit.name} is 2 by 2, so at {to} it would hang over the edge"
    if placed.mask & state.land.tall:
        piece = state.piece_on(GRID.cells(placed.mask & state.land.tall)[0])
        return f"The {state.table.terrain[piece or 0].name} is in the way at {to}"
    other = next((other for other in state.units if other.mask & placed.mask and other.id != unit.id), None)
    return f"{other.name} is in the way at {to}" if other else None


def refuse_journey(state: State, unit: Unit, to: Cell, move: int, rule: str, hopping: bool = False) -> Refused:
    if to == unit.at:
        return Refused(f"{unit.name} is already at {to}", rule)
    if fault := standing_fault(state, unit, to):
        return Refused(fault, rule)
    path = (flight(unit, 2 * GRID.width) if hopping else walk(state, unit, _ANY_WALK)).path(to)
    if not path:
        return Refused(f"{unit.name} has no way to {to}", rule)
    return Refused(f"{to} is {inches(path[-1][1])} inches away, and {unit.name} can go {move}", rule)
