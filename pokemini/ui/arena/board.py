"""The arena as characters. A cell is two columns: its terrain, and then a mark."""

from functools import lru_cache

from pokemini.arena.board import TREE, WALL, Arena, Board, Landscape
from pokemini.arena.narration import token
from pokemini.arena.state import Side, State
from pokemini.arena.tactics import placed
from pokemini.arena.terms import FOE, Seat, Terrain
from pokemini.core.text import Line, Span, line
from pokemini.grid.cells import Cell, column_name
from pokemini.ui.arena.scene import Mark, Scene

GLYPHS = dict(zip(Terrain, ' ≋"◊∆:', strict=True))
BLOCKS = {WALL: Span("##", "wall"), TREE: Span("/\\", "tree")}
LABEL = 3  # columns for a row's number
_MARGIN = 3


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


def _scrolled(start: int, focus: int, shown: int, whole: int) -> int:
    margin = min(_MARGIN, (shown - 1) // 2)
    return max(0, min(max(min(start, focus - margin), focus + margin + 1 - shown), whole - shown))


def _label(x: int, pointed: int) -> str:
    """Names of two letters would run together, so every other one is left out."""
    return column_name(x) if x < 26 or (x - pointed) % 2 == 0 else ""


class BoardView:
    """A window on the arena that follows the focus."""

    def __init__(self) -> None:
        self._left = self._top = 0

    def rows(self, scene: Scene, room: int, height: int) -> list[Line]:
        state = scene.state
        board, grid = state.arena.board, state.arena.board.grid
        across, down = max(1, min(grid.width, (room - LABEL) // 2)), max(1, min(grid.height, height - 1))
        focus = scene.focus or state.side(state.turn).at or board.starts[state.turn]
        for seen in (state.foe(state.turn).at, state.side(state.turn).at, focus):
            if seen:
                self._left = _scrolled(self._left, seen.x, across, grid.width)
                self._top = _scrolled(self._top, seen.y, down, grid.height)
        xs, ys = range(self._left, self._left + across), range(self._top, self._top + down)
        marks = {**scene.marks, **figures(scene)}
        marks |= {cell: mark for cell, mark in scene.marks.items() if "fill-cursor" in mark.tone}
        for cell, mark in figures(scene).items():  # one that is out of view shows at the nearest edge
            edge = Cell(max(xs[0], min(xs[-1], cell.x)), max(ys[0], min(ys[-1], cell.y)))
            if edge != cell:
                arrow = "‹" if cell.x < edge.x else "›" if cell.x > edge.x else "^" if cell.y < edge.y else "v"
                marks[edge] = Mark(mark.text[0] + arrow, mark.tone)
        pointed = scene.focus or Cell(-1, -1)
        pad = " " * ((room - LABEL - 2 * across) // 2)
        heads = [Span(_label(x, pointed.x).ljust(2), "key" if x == pointed.x else "quiet") for x in xs]
        if xs.stop < grid.width:
            heads[-1] = Span(" »", "key")
        rows = [line(pad, Span(" ‹ " if xs.start else "   ", "key"), heads)]
        kinds = _kinds(board, state.landscape())
        for y in ys:
            row = [Span(f"{pad}{f'{y + 1:>2}':<{LABEL}}", "key" if y == pointed.y else "quiet")]
            if (y == ys[0] and y) or (y == ys[-1] and ys.stop < grid.height):
                row = [Span(f"{pad} {'▴' if y == ys[0] else '▾'} ", "key")]
            lit, home = scene.lit >> (y * grid.stride), scene.home >> (y * grid.stride)
            for x in xs:
                row += _cell(x, y, kinds[y][x], bool(lit >> x & 1), bool(home >> x & 1), marks.get(Cell(x, y)))
            rows.append(row)
        return rows


def arena_picture(arena: Arena, room: int, height: int) -> list[Line]:
    board, nobody = arena.board, Side("", ())
    marks = dict.fromkeys(board.grid.cells(board.zones), Mark("?", "quiet"))
    marks |= {cell: Mark(f" {seat[0].upper()}", f"fill-{seat}") for seat, cell in board.starts.items()}
    return BoardView().rows(Scene(State(arena, nobody, nobody), marks=marks), room, height)
