"""The table as characters."""

from collections.abc import Callable
from functools import lru_cache

from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, joined, line
from pokemini.games.skirmish.content.cards import GRID, MIDDLE, Piece, Tabletop
from pokemini.games.skirmish.rules.state import GONE, State, Unit, land_of
from pokemini.games.skirmish.ui import figures, terrain
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.tones import Light, wood
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit import grid_view
from pokemini.ui.toolkit.grid_view import (
    BONUS,
    CURSOR,
    HARD_THREAT,
    SAFE,
    SHOT,
    THREAT,
    GridView,
    Mark,
    Marks,
    largest_size,
    legend_rows,
)
from pokemini.ui.toolkit.layout import quiet, strong
from pokemini.ui.toolkit.tiles import SMALL, CellSize, Overlay, Tile

SOLID, KINDLING, BLAZE = Mark("##", "wall"), Mark("%%", "on-sand sand"), Mark("∆∆", "on-magma magma strong")
RISKY_BONUS = Mark(BONUS.text, HARD_THREAT.tone)
_BARE, _MIDDLE = (" ", "normal"), (grid_view.MIDDLE.text, "normal")
_PAPER, _CLOTH, _EMBERS = (":", "sand"), ("=", "ice"), ("∆", "magma")
_SHADED = {THREAT: Light.RISKY, RISKY_BONUS: Light.RISKY, HARD_THREAT: Light.DEADLY}
_ON_SHADE = {HARD_THREAT: Mark("!", "key"), RISKY_BONUS: Mark("+", "key")}
Ground = Mark | tuple[str, str]  # tall terrain fills a cell; other ground has a glyph and a colour


def _ground(piece: Piece, burning: bool) -> Ground:
    if piece.tall:
        return BLAZE if burning else KINDLING if piece.flammable else SOLID
    return _EMBERS if burning else _PAPER if piece.flammable else _CLOTH


@lru_cache(maxsize=32)
def _grounds(table: Tabletop, fires: tuple[int, ...]) -> list[list[Ground]]:
    rows: list[list[Ground]] = [[_BARE] * GRID.width for _ in range(GRID.height)]
    for x, y in MIDDLE.cells():
        rows[y][x] = _MIDDLE
    for piece, fire in zip(table.terrain, fires, strict=True):
        if fire == GONE:
            continue
        ground, (left, top, across, down) = _ground(piece, bool(fire)), piece.cells
        for x, y in piece.cells.cells():
            rows[y][x] = ground
        if isinstance(ground, Mark) and piece.name.isascii() and len(piece.name) <= 2 * across and down > 2:
            name = f" {piece.name} ".center(2 * across, ground.text[0])[len(piece.name) >= 2 * across - 1 :]
            for dx in range(across):
                rows[top + down // 2][left + dx] = Mark(name[2 * dx : 2 * dx + 2], ground.tone)
    return rows


@lru_cache(maxsize=16384)
def _cell(x: int, y: int, ground: Ground, tall: bool, lit: bool, mark: Mark | None) -> tuple[Span, ...]:
    action = Cell(x, y)
    if mark and len(mark.text) == 2:
        return (Span(mark.text, mark.tone, action),)
    glyph, kind = ground
    if tall:
        return (Span(glyph, kind, action),)
    bare = kind == "normal"
    base = f"{'on' if lit else 'off'}-{kind}{'-odd' if bare and (x + y) % 2 else ''} {'pp' if bare else kind}"
    if mark is None:
        return (Span(f"{glyph} ", base, action),)
    tone = f"{base} {mark.tone if bare else mark.tone.replace('on-threat', '')}"
    return Span(glyph, tone if glyph == " " else base, action), Span(mark.text, tone, action)


def figure(unit: Unit, tone: str = "") -> Marks:
    """Its whole base. A small unit that burns or is ready gives up its second letter to say so."""
    # Neighbours differ in shade, so that an army does not merge into one patch.
    shade = "deep" if unit.card.side > 1 else "pale" if (unit.base.x + unit.base.y) % 2 else "fill"
    tone, sign = tone or f"fill-{unit.seat} {shade}-{unit.seat}", figures.sign_of(unit)
    if unit.card.side == 1:
        return {unit.at: Mark((unit.token[0] + sign) if sign else unit.token, tone)}
    text = f"[{unit.token}]" + (f"BIG{sign or ' '}" if unit.card.big else f"[{sign * 2 or '  '}]")
    return {cell: Mark(text[2 * n : 2 * n + 2], tone) for n, cell in enumerate(unit.base.cells())}


def pointed_at(state: State, cell: Cell) -> Marks:
    """The cursor, which takes in the whole of a unit."""
    unit = state.unit_on(cell)
    return figure(unit, "fill-cursor under") if unit else {cell: CURSOR}


@lru_cache(maxsize=32)
def _pieces(table: Tabletop, fires: tuple[int, ...]) -> dict[Cell, tuple[Piece, bool]]:
    """With whether each burns."""
    left = ((piece, bool(fire)) for piece, fire in zip(table.terrain, fires, strict=True) if fire != GONE)
    return {cell: (piece, burning) for piece, burning in left for cell in piece.cells.cells()}


def _tiles(scene: Scene, size: CellSize, pictures: bool) -> Callable[[int, int], Tile]:
    pieces, middle = _pieces(scene.state.table, scene.state.fires), set(MIDDLE.cells())
    shaded = {cell: _SHADED[mark] for cell, mark in scene.marks.items() if mark in _SHADED}

    def tile(x: int, y: int) -> Tile:
        cell = GRID.cell_at[bit := y * GRID.stride + x]
        light = shaded.get(cell) or (
            Light.EVEN if scene.lit == -1 else Light.LIT if scene.lit >> bit & 1 else Light.DIM
        )
        if cell not in pieces:
            return terrain.bare(size, x, y, light, cell in middle) if pictures else _plain(size, light, cell in middle)
        piece, burning = pieces[cell]
        text, tone = _ground(piece, burning)
        if pictures:
            return terrain.on_piece(size, piece, x, y, text[0], burning, light)
        return terrain.lettered(size, text.ljust(2), tone, light)

    return tile


def _plain(size: CellSize, light: Light, middle: bool) -> Tile:
    return terrain.lettered(size, _MIDDLE[0].ljust(2) if middle else "  ", "pp", light)


def _fewer(scene: Scene) -> Marks:
    """Shading shows the threats. Safe cells keep their dots only where there are others to tell them from."""
    pieces, marks = _pieces(scene.state.table, scene.state.fires), scene.marks
    left_out = [THREAT] if scene.lit == -1 or any(mark in _SHADED for mark in marks.values()) else [THREAT, SAFE]
    return {
        cell: Mark(mark.text, f"on-panel {mark.tone}" if cell in pieces and "fill-" not in mark.tone else mark.tone)
        for cell, mark in ((cell, _ON_SHADE.get(mark, mark)) for cell, mark in marks.items() if mark not in left_out)
    }


def _overlay(scene: Scene, size: CellSize, bases: Marks, beacons: Marks, pictures: bool) -> Overlay:
    overlay, units = Overlay(size), [unit for unit in scene.state.units if unit.mask]
    marks = _fewer(scene) if pictures else dict(scene.marks)
    overlay.marks({cell: mark for cell, mark in marks.items() if cell not in bases}, pictures)
    figures.draw_bodies(overlay, units, bases, pictures)
    cursor = [cell for cell, mark in scene.over.items() if mark == CURSOR]
    taken = {cell for unit in units for cell in unit.base.cells()}
    on_top = {cell: mark for cell, mark in (marks | dict(scene.over)).items() if "fill-" in mark.tone}
    hidden = taken.union(cursor) if pictures else taken.difference(cursor)
    overlay.marks({cell: mark for cell, mark in on_top.items() if cell not in hidden} | beacons, pictures)
    if cursor and pictures:
        first, last = min(cursor), max(cursor)
        overlay.outline(first, "warn", last.x - first.x + 1, last.y - first.y + 1)
    figures.draw_bases(overlay, units, bases)
    return overlay


class TableView:
    def __init__(self) -> None:
        self._view = GridView(margin=2)
        self._first = True

    def rows(self, scene: Scene, width: int, height: int, size: CellSize = SMALL, pictures: bool = False) -> list[Line]:
        state, view = scene.state, self._view
        shown = (width // size.columns, height // size.rows)
        middle = Cell((GRID.width + shown[0]) // 2 - 3, (GRID.height + shown[1]) // 2 - 3)
        centring = [Cell(0, 0), middle] if self._first or size != view.size else []
        self._first, view.size = False, size
        view.follow(GRID, (*centring, *scene.follow), width, height)
        units = [unit for unit in state.units if unit.mask]
        bases = {cell: mark for unit in units for cell, mark in figure(unit).items()} | dict(scene.over)
        beacons = view.beacons(((view.nearest(u.base.cells()), Mark(u.token, f"fill-{u.seat}")) for u in units), bases)
        if size != SMALL:
            overlay = _overlay(scene, size, bases, beacons, pictures)
            return view.tiles(GRID, width, scene.cursor, _tiles(scene, size, pictures), overlay)
        grounds, lit, stride = _grounds(state.table, state.fires), scene.lit, GRID.stride

        def paint(x: int, y: int, mark: Mark | None) -> tuple[Span, ...]:
            ground = grounds[y][x]
            return _cell(x, y, ground, isinstance(ground, Mark), bool(lit >> y * stride + x & 1), mark)

        return view.rows(GRID, width, scene.cursor, {**scene.marks, **beacons, **bases}, paint)


def table_picture(table: Tabletop, width: int, height: int, pictures: bool = False) -> list[Line]:
    fires, size = (0,) * len(table.terrain), largest_size(GRID, width, height)
    return TableView().rows(Scene(State(table, (), land_of(table, fires), fires)), width, height, size, pictures)


def _swatch(ground: tuple[str, str]) -> Span:
    return Span(f"{ground[0]} ", f"on-{ground[1]} {ground[1]}")


def terrain_key() -> Line:
    entries = ((SOLID.sample, "tall"), (KINDLING.sample, "tall, burns"), (_swatch(_PAPER), "flat, burns"))
    return joined(
        " ", (line(sample, quiet(f" {name}")) for sample, name in (*entries, (grid_view.MIDDLE.sample, "middle")))
    )


def legend(width: int) -> list[Line]:
    entries = [
        (Span("KE", f"fill-{Seat.RED}"), "Red's units are in capitals, and Blue's in small letters"),
        (Span("m*", f"fill-{Seat.BLUE}"), "a unit that is ready: it may act during the other side's turn"),
        (Span("m∆", f"fill-{Seat.BLUE}"), "a burning unit"),
        (Span("m^", f"fill-{Seat.BLUE}"), "at the edge: a unit out of view, that way"),
        (SAFE.sample, "in reach, and no foe can strike you there next turn; a wide unit's top left cell goes there"),
        (THREAT.sample, "a foe could strike you there next turn, by an attack, Bolt, Sweep or Spark"),
        (HARD_THREAT.sample, "bright: the same, and more likely than not it kills"),
        (Span("  ", wood(Light.RISKY, 0)), "on the large table, red cells take the place of the dull !"),
        (BONUS.sample, "you can move there and then strike, out of the foe's reach"),
        (RISKY_BONUS.sample, "amber: the same, within the foe's reach"),
        (Span("3", "fill-path"), "the path, with the inches spent"),
        (SHOT.sample, "the line of a shot"),
        (grid_view.MIDDLE.sample, "the middle: when nobody dies for long, the unit furthest from it does"),
        (SOLID.sample, "tall terrain blocks moves and sight; so do BIG units"),
        (KINDLING.sample, "tall terrain that can burn"),
        (_swatch(_PAPER), "flat terrain that can burn; a step onto it costs double"),
        (_swatch(_CLOTH), "flat terrain that cannot"),
        (BLAZE.sample, "burning terrain: it lights whatever flammable thing touches it, and is gone"),
    ]
    return [line(strong("The table")), *legend_rows(entries, width)]
