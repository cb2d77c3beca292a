"""Moving (A12 to A14) and being pushed."""

from functools import lru_cache
from typing import NamedTuple

from pokemini.arena.state import State
from pokemini.arena.stats import stat
from pokemini.arena.terms import Condition, Seat, Stat
from pokemini.core.errors import Refused
from pokemini.grid.cells import Cell, Grid
from pokemini.grid.paths import Reach, inches


def speed(state: State, seat: Seat) -> int:
    return 0 if Condition.SLEEP in state.side(seat).pokemon.conditions else stat(state, seat, Stat.SPEED)


def reach(state: State, seat: Seat, inches: int | None = None) -> Reach:
    side = state.side(seat)
    inches = speed(state, seat) if inches is None else inches
    return state.landscape().reach(side.pokemon.card.unhindered, side.cell, inches, state.foe(seat).at)


def check_move(state: State, seat: Seat, to: Cell) -> None:
    grid, side = state.arena.board.grid, state.side(seat)
    if grid.has(reach(state, seat).mask, to):
        return
    name = side.pokemon.name
    if Condition.SLEEP in side.pokemon.conditions:
        raise Refused(f"{name} is asleep and cannot move", "A31")
    if to not in grid:
        raise Refused(f"{to} is outside the arena, which ends at {Cell(grid.width - 1, grid.height - 1)}", "A1")
    if to == side.at:
        raise Refused(f"{name} is already on {to}", "A12")
    if to == state.foe(seat).at:
        raise Refused(f"{state.foe(seat).pokemon.name} stands on {to}", "A12")
    if grid.has(grid.walls, to):
        raise Refused(f"{to} is blocked by a wall or tree", "A12")
    path = reach(state, seat, 3 * grid.width * grid.height).path(to)
    if not path:
        raise Refused(f"No path leads to {to}", "A12")
    raise Refused(f"{to} is {inches(path[-1][1])} in away; {name} has Speed {speed(state, seat)}", "A12")


class Shove(NamedTuple):
    path: tuple[Cell, ...]  # the cells entered, in order
    slams: bool


def push_direction(user: Cell, target: Cell) -> tuple[int, int]:
    dx, dy = target.x - user.x, target.y - user.y
    across = 0 if abs(dy) > 2 * abs(dx) else 1 if dx > 0 else -1
    down = 0 if abs(dx) > 2 * abs(dy) else 1 if dy > 0 else -1
    return across, down


@lru_cache(maxsize=16384)
def shove(grid: Grid, target: Cell, direction: tuple[int, int], cells: int) -> Shove:
    """One cell at a time, until the edge or a Blocking cell stops a step."""
    path: list[Cell] = []
    for _ in range(cells):
        if not grid.can_step(target, direction):
            return Shove(tuple(path), slams=True)
        target = Cell(target.x + direction[0], target.y + direction[1])
        path.append(target)
    return Shove(tuple(path), slams=False)
