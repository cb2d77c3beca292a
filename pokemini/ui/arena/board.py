"""The arena as characters. A cell is two columns: its terrain, and then a mark."""

from functools import lru_cache

from pokemini.arena.board import TREE, WALL, Arena, Board, Landscape
from pokemini.arena.narration import token
from pokemini.arena.state import Side, State
from pokemini.arena.tactics import placed
from pokemini.arena.terms import FOE, Seat, Terrain
from pokemini.core.text import Line, Span
from pokemini.grid.cells import Cell
from pokemini.ui.arena.scene import Scene
from pokemini.ui.grid_view import GridView, Mark

GLYPHS = dict(zip(Terrain, ' ≋"◊∆:', strict=True))
BLOCKS = {WALL: Span("##", "wall"), TREE: Span("/\\", "tree")}


def swatch(terrain: Terrain) -> Span:
    return Span(f"{GLYPHS[terrain]} ", f"on-{terrain} {terrain}")


def figure(name: str, seat: Seat) -> Mark:
    return Mark(token(name, seat), f"fill-{seat}")


def figures(scene: Scene) -> dict[Cell, Mark]:
    state = placed(scene.state, scene.state.turn, scene.standing) if scene.standing else scene.state
    sides = ((seat, state.side(seat)) for seat in FOE)
    return {side.cell: figure(side.pokemon.name, seat) for seat, side in sides if side.at}


@lru_cache(maxsize=16)
def _kinds(board: Board, landscape: Landscape) -> list[list[str]]:
    """Each cell's terrain, or its sign if it is Blocking."""
    rows = [list(row) for row in board.rows]
    for terrain, mask in landscape.masks.items():
        for x, y in board.grid.cells(mask):
            rows[y][x] = terrain
    return rows


@lru_cache(maxsize=16384)
def _cell(x: int, y: int, kind: str, lit: bool, home: bool, mark: Mark | None) -> tuple[Span, ...]:
    action = f"cell({x}, {y})"
    if mark and len(mark.text) == 2:
        return (Span(mark.text, mark.tone, action),)
    if kind in BLOCKS:
        return (BLOCKS[kind]._replace(action=action),)
    ground = f"{'on' if lit else 'off'}-{kind}{'-odd' if kind == Terrain.NORMAL and (x + y) % 2 else ''}"
    if mark and "on-threat" in mark.tone:
        # Amber may tint bare ground only: the terrain's own colour must always show.
        ground = "on-threat" if kind == Terrain.NORMAL else ground
        mark = Mark(mark.text, mark.tone.replace("on-threat", ""))
    base, glyph = f"{ground} {kind}{' under' * home}", GLYPHS[Terrain(kind)]
    if mark is None:
        return (Span(f"{glyph} ", base, action),)
    tone = f"{base} {mark.tone}"
    return Span(glyph, tone if kind == Terrain.NORMAL else base, action), Span(mark.text, tone, action)


class BoardView:
    """A window on the arena that follows the focus."""

    def __init__(self) -> None:
        self._view = GridView()

    def rows(self, scene: Scene, room: int, height: int) -> list[Line]:
        state = scene.state
        board, grid = state.arena.board, state.arena.board.grid
        focus = scene.focus or state.side(state.turn).at or board.starts[state.turn]
        self._view.follow(
            grid, filter(None, (state.foe(state.turn).at, state.side(state.turn).at, focus)), room, height
        )
        marks = {**scene.marks, **figures(scene)}
        marks |= {cell: mark for cell, mark in scene.marks.items() if "fill-cursor" in mark.tone}
        marks |= self._view.beacons(figures(scene).items())
        kinds, lit, home, stride = _kinds(board, state.landscape()), scene.lit, scene.home, grid.stride

        def paint(x: int, y: int, mark: Mark | None) -> tuple[Span, ...]:
            bit = y * stride + x
            return _cell(x, y, kinds[y][x], bool(lit >> bit & 1), bool(home >> bit & 1), mark)

        return self._view.rows(grid, room, scene.focus, marks, paint)


def arena_picture(arena: Arena, room: int, height: int) -> list[Line]:
    board, nobody = arena.board, Side("", ())
    marks = dict.fromkeys(board.grid.cells(board.zones), Mark("?", "quiet"))
    marks |= {cell: Mark(f" {seat[0].upper()}", f"fill-{seat}") for seat, cell in board.starts.items()}
    return BoardView().rows(Scene(State(arena, nobody, nobody), marks=marks), room, height)
