"""The arena in words and directions, for a player who cannot see its map."""

from collections.abc import Iterator

from pokemini.core.text import counted
from pokemini.games.arena.content.board import TREE
from pokemini.games.arena.content.enums import Terrain
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.text.card_text import TERRAIN_NOTES
from pokemini.games.arena.text.facts import bearing
from pokemini.grid.cells import Cell, Grid, Mask, column_name

WALLS = "Walls and trees"
_NEAREST, _NEAREST_OF_ONE_KIND = 3, 12  # patches
_COMPASS = {
    "North": (0, -1),
    "North-east": (1, -1),
    "East": (1, 0),
    "South-east": (1, 1),
    "South": (0, 1),
    "South-west": (-1, 1),
    "West": (-1, 0),
    "North-west": (-1, -1),
}
_MOST_CHANGES = 4  # of terrain, told along one line


def name_of(state: State, cell: Cell) -> str:
    if terrain := state.landscape().at(cell):
        return "open ground" if terrain is Terrain.NORMAL else terrain.label
    return "a tree" if state.arena.board.rows[cell.y][cell.x] == TREE else "a wall"


def _patches(grid: Grid, cells: Mask, origin: Cell) -> Iterator[tuple[Cell, Mask]]:
    """Each group of touching cells, with its cell that is nearest; the nearest group first."""
    for cell in sorted(grid.cells(cells), key=lambda cell: (cell.x - origin.x) ** 2 + (cell.y - origin.y) ** 2):
        if grid.has(cells, cell):
            patch = grid.bit(cell)
            while (grown := patch | grid.around(patch) & cells) != patch:
                patch = grown
            cells &= ~patch
            yield cell, patch


def _patch_text(grid: Grid, patch: Mask, nearest: Cell, origin: Cell) -> str:
    cells = grid.cells(patch)
    xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
    first, last = Cell(min(xs), min(ys)), Cell(max(xs), max(ys))
    if first == last:
        return f"{first}, {bearing(origin, first)}"
    is_full = len(cells) == (last.x - first.x + 1) * (last.y - first.y + 1)
    extent = f"{first} to {last}" if is_full else f"{len(cells)} cells within {first} to {last}"
    return f"{extent}, " + (
        "where you stand" if nearest == origin else f"nearest {nearest}, {bearing(origin, nearest)}"
    )


def kind_line(state: State, terrain: Terrain | None, origin: Cell, most: int = _NEAREST_OF_ONE_KIND) -> str:
    """None is Blocking."""
    grid = state.arena.board.grid
    cells = state.landscape().masks[terrain] if terrain else grid.walls
    title = f"{terrain.label} ({TERRAIN_NOTES[terrain]})" if terrain else f"{WALLS} (they stop moves and sight)"
    if cells in (0, grid.open):
        return f"{title}: {'everywhere' if cells else 'none'}."
    told = []
    for _, (nearest, patch) in zip(range(most), _patches(grid, cells, origin), strict=False):
        told.append(_patch_text(grid, patch, nearest, origin))
        cells &= ~patch
    more = [f"{counted(cells.bit_count(), 'more cell')} farther off"] if cells else []
    return f"{title}: {'; '.join([*told, *more])}."


def overview(state: State, origin: Cell) -> list[str]:
    grid, masks = state.arena.board.grid, state.landscape().masks
    size = f"columns a to {column_name(grid.width - 1)} run west to east, and rows 1 to {grid.height} north to south"
    kinds = [*(kind for kind in Terrain if kind is not Terrain.NORMAL and masks[kind]), *([None] if grid.walls else [])]
    return [
        f"{state.arena.name}: {size}. Directions are from {origin}.",
        *(kind_line(state, kind, origin, _NEAREST) for kind in kinds),
        *([] if kinds else ["It is all open ground."]),
    ]


def _along(state: State, origin: Cell, step: tuple[int, int]) -> str:
    """Each stretch of one terrain, up to whatever would stop a push."""
    grid, cell, stretches = state.arena.board.grid, origin, list[tuple[str, int]]()
    while len(stretches) <= _MOST_CHANGES:
        cell = Cell(cell.x + step[0], cell.y + step[1])
        if cell not in grid:
            end = "the edge"
        elif there := state.figure_at(cell):
            end = f"{there[0].title()}'s {state.side(there[0]).team[there[1]].name} at {cell}"
        elif grid.has(grid.walls, cell):
            end = f"{name_of(state, cell)} at {cell}"
        else:
            name = name_of(state, cell)
            so_far = stretches.pop()[1] if stretches and stretches[-1][0] == name else 0
            stretches.append((name, so_far + 1))
            continue
        break
    else:
        stretches, end = stretches[:-1], "more"
    return ", ".join([*(f"{count} {name}" for name, count in stretches), f"then {end}" if stretches else end])


def around(state: State, origin: Cell) -> list[str]:
    lines = (f"{way}: {_along(state, origin, step)}." for way, step in _COMPASS.items())
    return [f"From {origin}, on {name_of(state, origin)}, in cells:", *lines]
