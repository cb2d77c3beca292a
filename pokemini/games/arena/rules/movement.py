"""Moving (A12 to A14) and being pushed."""

from functools import lru_cache
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.games.arena.content.enums import Condition, Seat, Stat
from pokemini.games.arena.rules.state import Side, State
from pokemini.games.arena.rules.stats import stat
from pokemini.grid.cells import Cell, Grid, Mask
from pokemini.grid.paths import Reach, inches


def speed(state: State, seat: Seat) -> int:
    return 0 if Condition.SLEEP in state.side(seat).pokemon.conditions else stat(state, seat, Stat.SPEED)


def other_cells(grid: Grid, side: Side) -> Mask:
    """Where its figures stand, but for the one in focus."""
    mask = 0
    for _, at in side.others:
        mask |= grid.bit(at)
    return mask


def reach(state: State, seat: Seat, through_foe: bool = False) -> Reach:
    """With `through_foe`, as if the foe's figure in focus had gone."""
    side, foe, grid = state.side(seat), state.foe(seat), state.arena.board.grid
    foes = 0 if through_foe or foe.at is None else grid.bit(foe.at)
    if foe.others:
        foes |= other_cells(grid, foe)
    friends = other_cells(grid, side) if side.others else 0
    return state.landscape().reach(side.pokemon.card.unhindered, side.cell, speed(state, seat), foes, friends)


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
    if there := state.figure_at(to):
        raise Refused(f"{state.side(there[0]).team[there[1]].name} stands on {to}", "F7" if state.flags else "A12")
    if grid.has(grid.walls, to):
        raise Refused(f"{to} is blocked by a wall or tree", "A12")
    anywhere = 3 * grid.width * grid.height
    foes = grid.mask(at for _, at in state.foe(seat).figures)
    path = state.landscape().far_reach(side.pokemon.card.unhindered, side.cell, anywhere, foes).path(to)
    if not path:
        raise Refused(f"No path leads to {to}", "A12")
    raise Refused(f"{to} is {inches(path[-1][1])} in away; {name} has Speed {speed(state, seat)}", "A12")


class PushPath(NamedTuple):
    path: tuple[Cell, ...]  # the cells entered, in order
    slams: bool
    into: Cell | None = None  # F8: the cell of the figure that stops it


def push_direction(user: Cell, target: Cell) -> tuple[int, int]:
    dx, dy = target.x - user.x, target.y - user.y
    across = 0 if abs(dy) > 2 * abs(dx) else 1 if dx > 0 else -1
    down = 0 if abs(dx) > 2 * abs(dy) else 1 if dy > 0 else -1
    return across, down


@lru_cache(maxsize=16384)
def push_path(grid: Grid, target: Cell, direction: tuple[int, int], cells: int) -> PushPath:
    """One cell at a time, until the edge or a Blocking cell stops a step."""
    path: list[Cell] = []
    for _ in range(cells):
        if not grid.can_step(target, direction):
            return PushPath(tuple(path), slams=True)
        target = Cell(target.x + direction[0], target.y + direction[1])
        path.append(target)
    return PushPath(tuple(path), slams=False)


def pushed(state: State, seat: Seat, direction: tuple[int, int], cells: int) -> PushPath:
    """A40 and F8: where a push takes this seat's figure in focus. The pusher is behind it, so never in the way."""
    free = push_path(state.arena.board.grid, state.side(seat).cell, direction, cells)
    taken = [at for _, at in (*state.red.others, *state.blue.others)]
    for steps, cell in enumerate(free.path if taken else ()):
        if cell in taken:
            return PushPath(free.path[:steps], slams=True, into=cell)
    return free
