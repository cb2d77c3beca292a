"""Arenas (A1 to A3): the map as written, and its terrain once cards and abilities have acted."""

from functools import cached_property, lru_cache

from attrs import field, frozen

from pokemini.arena.cards import Card
from pokemini.arena.terms import BLUE, RED, Covers, Seat, Terrain
from pokemini.core.text import quoted
from pokemini.grid.cells import Cell, Grid, Mask
from pokemini.grid.paths import Ground, Reach
from pokemini.grid.sight import Sight

LARGEST_SIDE = 200
TERRAIN_SIGNS = {"~": Terrain.WATER, ",": Terrain.GRASS, "=": Terrain.ICE, "^": Terrain.MAGMA, ":": Terrain.SAND}
WALL, TREE, ZONE = "#", "T", "?"
START_SIGNS = {RED: "1", BLUE: "2"}
_SIGNS = {".", WALL, TREE, ZONE, *TERRAIN_SIGNS, *START_SIGNS.values()}


def tidy_map(text: str) -> str:
    """The rows without blank lines or indentation. Raises ValueError if they are no map."""
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    if not rows:
        raise ValueError("the map is empty")
    if len(rows) > LARGEST_SIDE or len(rows[0]) > LARGEST_SIDE:
        raise ValueError(f"the map is {len(rows[0])} by {len(rows)}; the most is 200 by 200")
    for y, row in enumerate(rows):
        if strange := set(row) - _SIGNS:
            x = min(map(row.index, strange))
            sign = quoted(row[x]) if row[x].strip() else "a space"
            raise ValueError(f"the map has {sign} at {Cell(x, y)}; its signs are . ~ , = ^ : # T ? 1 2")
        if len(row) != len(rows[0]):
            raise ValueError(f"the map's row {y + 1} has {len(row)} cells, but row 1 has {len(rows[0])}")
    tidy = "\n".join(rows)
    for seat, sign in START_SIGNS.items():
        if tidy.count(sign) != 1:
            raise ValueError(f"the map needs one {sign}, for {seat}'s start, and has {tidy.count(sign)}")
    return tidy


class Landscape:
    """Which cell is which terrain at one moment."""

    def __init__(self, grid: Grid, masks: dict[Terrain, Mask]) -> None:
        self.grid = grid
        self.masks = masks
        self.ground = lru_cache(maxsize=None)(self._ground)
        self.reach = lru_cache(maxsize=512)(self._reach)

    def at(self, cell: Cell) -> Terrain | None:
        """None is Blocking."""
        bit = self.grid.bit(cell)
        return next((terrain for terrain, mask in self.masks.items() if mask & bit), None)

    def _ground(self, unhindered: frozenset[Terrain]) -> Ground:
        """A13 and A14."""
        hindering = {terrain: 0 if terrain in unhindered else mask for terrain, mask in self.masks.items()}
        return Ground(self.grid, hindering[Terrain.WATER] | hindering[Terrain.SAND], hindering[Terrain.ICE])

    def _reach(self, unhindered: frozenset[Terrain], start: Cell, speed: int, foe: Cell | None) -> Reach:
        """A12."""
        return Reach(self.ground(unhindered), start, 2 * speed, self.grid.bit(foe) if foe else 0)


class Board:
    """All that follows from a map alone, worked out once."""

    def __init__(self, text: str) -> None:
        self.rows = text.split("\n")
        signs: dict[str, list[Cell]] = {sign: [] for sign in _SIGNS}
        for y, row in enumerate(self.rows):
            for x, sign in enumerate(row):
                signs[sign].append(Cell(x, y))
        self.grid = grid = Grid(len(self.rows[0]), len(self.rows), signs[WALL] + signs[TREE])
        self.sight = Sight(grid)
        self.starts: dict[Seat, Cell] = {seat: signs[sign][0] for seat, sign in START_SIGNS.items()}
        self.zones = grid.mask(signs[ZONE])
        self.cover = grid.around(grid.walls) & grid.open
        self._printed = {terrain: grid.mask(signs[sign]) for sign, terrain in TERRAIN_SIGNS.items()}
        self._printed[Terrain.NORMAL] = grid.open & ~sum(self._printed.values())
        self.landscape = lru_cache(maxsize=None)(self._landscape)

    def _landscape(self, terrain: Terrain, covers: Covers) -> Landscape:
        """A3."""
        filled = self.grid.open if covers is Covers.ALL else self.zones
        masks = {kind: mask & ~filled for kind, mask in self._printed.items()}
        masks[terrain] |= filled
        return Landscape(self.grid, masks)

    def from_middle(self, cell: Cell) -> int:
        """A39: four times the squared distance from the middle, which keeps it whole."""
        red, blue = self.starts[RED], self.starts[BLUE]
        return (2 * cell.x - red.x - blue.x) ** 2 + (2 * cell.y - red.y - blue.y) ** 2

    @cached_property
    def middle(self) -> Mask:
        """The open cells nearest to the middle."""
        cells = self.grid.cells(self.grid.open)
        nearest = min(map(self.from_middle, cells))
        return self.grid.mask(cell for cell in cells if self.from_middle(cell) == nearest)

    def landing(self, seat: Seat, foe: Cell | None) -> Cell:
        """A10: the start, or if the foe stands there the nearest free cell, top then left."""
        start = self.starts[seat]
        if foe != start:
            return start
        free = self.grid.cells(self.grid.open & ~self.grid.bit(start))
        return min(free, key=lambda cell: ((cell.x - start.x) ** 2 + (cell.y - start.y) ** 2, cell.y, cell.x))


_board_of = lru_cache(maxsize=32)(Board)


@frozen(kw_only=True)
class Arena(Card):
    map: str = field(converter=tidy_map)

    @cached_property
    def board(self) -> Board:
        return _board_of(self.map)

    @property
    def fits_the_screen(self) -> bool:
        """The smallest one, without scrolling."""
        return self.board.grid.width <= 24 and self.board.grid.height <= 14
