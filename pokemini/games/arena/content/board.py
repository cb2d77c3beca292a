"""Arenas (A1 to A3): the map as written, and its terrain once cards and abilities have acted."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from attrs import evolve, field, frozen

from pokemini.core.text import quoted
from pokemini.games.arena.content.cards import Card
from pokemini.games.arena.content.enums import BLUE, RED, Covers, Seat, Terrain
from pokemini.grid.cells import Cell, Grid, Mask, remembered
from pokemini.grid.paths import Ground, Reach
from pokemini.grid.sight import Sight

LARGEST_SIDE = 200
SMALL_WIDTH, SMALL_HEIGHT = 24, 14  # what the smallest screen shows whole
FLAGS, FIGURES = 2, 3  # F1, F2
TERRAIN_SIGNS = {"~": Terrain.WATER, ",": Terrain.GRASS, "=": Terrain.ICE, "^": Terrain.MAGMA, ":": Terrain.SAND}
WALL, TREE, ZONE = "#", "T", "?"
START_SIGNS = {RED: "1", BLUE: "2"}
_SIGNS = {".", WALL, TREE, ZONE, *TERRAIN_SIGNS, *START_SIGNS.values()}


def tidy_map(text: str) -> str:
    """The rows without blank lines or indentation. Raises ValueError if they are not a map."""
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
        self.is_large = grid.is_large

    def at(self, cell: Cell) -> Terrain | None:
        """None is Blocking."""
        bit = self.grid.bit(cell)
        return next((terrain for terrain, mask in self.masks.items() if mask & bit), None)

    def _ground(self, unhindered: frozenset[Terrain]) -> Ground:
        """A13 and A14."""
        hindering = {terrain: 0 if terrain in unhindered else mask for terrain, mask in self.masks.items()}
        return Ground(self.grid, hindering[Terrain.WATER] | hindering[Terrain.SAND], hindering[Terrain.ICE])

    # All landscapes share the room in these two, or a server's memory would grow with each that it meets.

    @remembered(4096)
    def reach(self, unhindered: frozenset[Terrain], start: Cell, speed: int, foes: Mask, friends: Mask = 0) -> Reach:
        return self._reach(unhindered, start, speed, foes, friends)

    @remembered(256)
    def far_reach(self, unhindered: frozenset[Terrain], start: Cell, speed: int, foes: Mask) -> Reach:
        """A walk across the arena holds a mask for each half inch, so few of those are kept."""
        return self._reach(unhindered, start, speed, foes)

    def _reach(self, unhindered: frozenset[Terrain], start: Cell, speed: int, foes: Mask, friends: Mask = 0) -> Reach:
        """A12 and F7."""
        reach = Reach(self.ground(unhindered), start, 2 * speed, foes)
        reach.mask &= ~friends
        return reach


class Board:
    """All that follows from a map alone, worked out once."""

    def __init__(self, text: str) -> None:
        self.rows = text.split("\n")
        signs: dict[str, list[Cell]] = {sign: [] for sign in _SIGNS}
        for y, row in enumerate(self.rows):
            for x, sign in enumerate(row):
                signs[sign].append(Cell(x, y))
        self.grid = grid = Grid(len(self.rows[0]), len(self.rows), signs[WALL] + signs[TREE])
        self.is_large = grid.is_large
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

    def beside(self, terrain: Terrain) -> tuple[Cell, ...]:
        """G5: the cells to which the map's own terrain of this kind would spread."""
        grid, now = self.grid, self._printed[terrain]
        near = now << 1 | now >> 1 | now << grid.stride | now >> grid.stride
        return tuple(grid.cells(near & grid.open & ~now & ~grid.mask(self.starts.values())))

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

    def landing(self, starts: Sequence[Cell], taken: Collection[Cell]) -> Cell:
        """A10 and F5: the first free start, or else the free cell nearest to the first, top then left."""
        for start in starts:
            if start not in taken:
                return start
        start, free = starts[0], self.grid.cells(self.grid.open & ~self.grid.mask(taken))
        return min(free, key=lambda cell: ((cell.x - start.x) ** 2 + (cell.y - start.y) ** 2, cell.y, cell.x))


WHAT_FLAGS_NEEDS = (
    "For Flags, add two flags and three starts a side under the map, like this: "
    'flags = ["l2", "m13"], red_starts = ["f7", "f3", "f11"] and blue_starts = ["s8", "s12", "s4"]'
)
_board_of = lru_cache(maxsize=32)(Board)


@frozen(kw_only=True, slots=False, getstate_setstate=True)
class Arena(Card):
    map: str = field(converter=tidy_map)
    flags: tuple[Cell, ...] = ()
    red_starts: tuple[Cell, ...] = ()
    blue_starts: tuple[Cell, ...] = ()

    def __attrs_post_init__(self) -> None:
        marked = (*self.flags, *self.red_starts, *self.blue_starts)
        if not marked:
            return
        for key, wanted in (("flags", FLAGS), ("red_starts", FIGURES), ("blue_starts", FIGURES)):
            if (count := len(getattr(self, key))) != wanted:
                raise ValueError(f"{key} needs {wanted} cells and has {count}. {WHAT_FLAGS_NEEDS}")
        grid = self.board.grid
        for cell in marked:
            if not grid.has(grid.open, cell):
                why = "a Blocking cell" if cell in grid else "outside the map"
                raise ValueError(f"a flag or a start is on {cell}, which is {why}")
            if marked.count(cell) > 1:
                raise ValueError(f"{cell} is named twice; each flag and each start needs a cell of its own")

    def starts(self, seat: Seat) -> tuple[Cell, ...]:
        """A1 and F1. In a game, an arena has flags only if the game is Flags."""
        return (self.red_starts if seat is RED else self.blue_starts) or (self.board.starts[seat],)

    def covered(self, cells: Collection[Cell], terrain: Terrain) -> "Arena":
        """With this terrain on these cells, but for those that nothing changes."""
        sign = {kind: sign for sign, kind in TERRAIN_SIGNS.items()}[terrain]
        rows = [list(row) for row in self.board.rows]
        for cell in cells:
            if rows[cell.y][cell.x] not in (WALL, TREE, *START_SIGNS.values()):
                rows[cell.y][cell.x] = sign
        return evolve(self, map="\n".join(map("".join, rows)))

    def without_flags(self) -> "Arena":
        return evolve(self, flags=(), red_starts=(), blue_starts=()) if self.flags else self

    @cached_property
    def board(self) -> Board:
        return _board_of(self.map)

    @property
    def fits_the_screen(self) -> bool:
        """The smallest one, without scrolling."""
        return self.board.grid.width <= SMALL_WIDTH and self.board.grid.height <= SMALL_HEIGHT
