"""What each kind of cell looks like, at each size. Terrain keeps its glyph, so colour is never the only sign."""

from collections.abc import Mapping
from functools import cache, lru_cache

from attrs import frozen

from pokemini.core.text import Span
from pokemini.games.arena.content.board import TREE, WALL, Board, Landscape
from pokemini.games.arena.content.enums import Terrain
from pokemini.games.arena.ui.tones import ground
from pokemini.grid.cells import Cell, Grid, Mask
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.tiles import LARGE, MEDIUM, CellSize, Tile

GLYPHS = dict(zip(Terrain, ' ≋"◊∆:', strict=True))
BLOCKS = {WALL: Span("##", "wall"), TREE: Span("/\\", "tree")}
_SCATTER = {MEDIUM: ("x   ", "  x "), LARGE: (" x    ", "    x ", "  x   ")}
_THICK = {MEDIUM: ("x x ", " x x"), LARGE: ("x  x  ", " x  x ", "  x  x")}
_PARTS = {
    "T": "wall-top",
    "w": "wall",
    "m": "mortar",
    "L": "leaves-light",
    "l": "leaves",
    "d": "leaves-dark",
    "t": "trunk",
}
_DRAWINGS = {
    (WALL, MEDIUM): "TTTT wwmw mmmm wmww",
    (WALL, LARGE): "TTTTTT wwmwww wwmwww mmmmmm wwwwmw wwwwmw",
    (TREE, MEDIUM): ".Ll. Llld lldd .tt.",
    (TREE, LARGE): "..Ll.. .LLll. LLllld llLldd .lddd. ..tt..",
}
_IN_LETTERS = {
    (WALL, MEDIUM): ("####",) * 2,
    (WALL, LARGE): ("######",) * 3,
    (TREE, MEDIUM): (" /\\ ", "/||\\"),
    (TREE, LARGE): ("  /\\  ", " /  \\ ", "/_||_\\"),
}


def swatch(terrain: Terrain) -> Span:
    return Span(f"{GLYPHS[terrain]} ", f"on-{terrain} {terrain}")


@lru_cache(maxsize=16)
def kinds(board: Board, landscape: Landscape) -> list[list[str]]:
    """Each cell's terrain, or its sign if it is Blocking."""
    rows = [list(row) for row in board.rows]
    for terrain, mask in landscape.masks.items():
        for x, y in board.grid.cells(mask):
            rows[y][x] = terrain
    return rows


@cache
def tile(size: CellSize, kind: str, odd: bool, lit: bool, home: bool, heat: str, pictures: bool) -> Tile:
    """`heat` is a tone that takes the ground's place."""
    bare = ground("normal-odd" if odd else "normal", lit)
    if kind in BLOCKS and not pictures:
        return Tile.flat(size, bare, _IN_LETTERS[kind, size], BLOCKS[kind].tone)
    if kind in BLOCKS:
        rows = _DRAWINGS[kind, size].split()
        return Tile([[ground(_PARTS[part], lit) if part in _PARTS else bare for part in row] for row in rows])
    pattern = (_THICK if kind == Terrain.GRASS else _SCATTER)[size]
    glyphs = [row.replace("x", GLYPHS[Terrain(kind)]) for row in pattern]
    if home:
        glyphs[-1] = glyphs[-1].replace(" ", "_")
    under = heat or (bare if kind == Terrain.NORMAL else ground(kind, lit))
    return Tile.flat(size, under, glyphs, f"{kind} glyph-{kind}")


@lru_cache(maxsize=16384)
def small_cell(cell: Cell, kind: str, lit: bool, home: bool, heat: str, mark: Mark | None) -> tuple[Span, ...]:
    """Two columns: its terrain, and then a mark."""
    if mark and len(mark.text) == 2:
        return (Span(mark.text, mark.tone, cell),)
    if kind in BLOCKS:
        return (BLOCKS[kind]._replace(action=cell),)
    odd = "-odd" if kind == Terrain.NORMAL and sum(cell) % 2 else ""
    base = f"{'on' if lit else 'off'}-{kind}{odd} {kind}{' under' if home else ''}"
    glyph = GLYPHS[Terrain(kind)]
    if mark is None:
        return (Span(f"{glyph} ", base, cell),)
    tone = f"{base} {heat} {mark.tone}"
    return Span(glyph, tone if kind == Terrain.NORMAL else base, cell), Span(mark.text, tone, cell)


@frozen
class Ground:
    """Paints small cells. It is a value, so that a view can tell that nothing has changed."""

    grid: Grid
    kinds: list[list[str]]
    lit: Mask
    home: Mask
    heat: Mapping[Cell, str]

    def at(self, x: int, y: int) -> tuple[Cell, str, bool, bool, str]:
        cell = self.grid.cell_at[bit := y * self.grid.stride + x]
        return cell, self.kinds[y][x], bool(self.lit >> bit & 1), bool(self.home >> bit & 1), self.heat.get(cell, "")

    def __call__(self, x: int, y: int, mark: Mark | None) -> tuple[Span, ...]:
        return small_cell(*self.at(x, y), mark)


@frozen
class Tiles:
    """The same for larger cells."""

    ground: Ground
    size: CellSize
    pictures: bool

    def __call__(self, x: int, y: int) -> Tile:
        _, kind, lit, home, heat = self.ground.at(x, y)
        return tile(self.size, kind, (x + y) % 2 == 1, lit, home, heat, self.pictures)
