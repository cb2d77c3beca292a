"""The table as characters."""

from functools import lru_cache

from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, joined, line
from pokemini.grid.cells import Cell
from pokemini.skirmish.cards import GRID, MIDDLE, Piece, Tabletop
from pokemini.skirmish.state import GONE, State, Unit, land_of
from pokemini.ui import grid_view
from pokemini.ui.grid_view import BONUS, CURSOR, HARD_THREAT, SAFE, SHOT, THREAT, GridView, Mark, Marks, legend_rows
from pokemini.ui.lines import quiet, strong
from pokemini.ui.skirmish.scene import Scene

SOLID, KINDLING, BLAZE = Mark("##", "wall"), Mark("%%", "on-sand sand"), Mark("∆∆", "on-magma magma strong")
RISKY_BONUS = Mark(BONUS.text, HARD_THREAT.tone)
_BARE, _MIDDLE = (" ", "normal"), (grid_view.MIDDLE.text, "normal")
_PAPER, _CLOTH, _EMBERS = (":", "sand"), ("=", "ice"), ("∆", "magma")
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
    action = f"cell({x}, {y})"
    if mark and len(mark.text) == 2:
        return (Span(mark.text, mark.tone, action),)
    glyph, kind = ground
    if tall:
        return (Span(glyph, kind, action),)
    bare = kind == "normal"
    base = f"{'on' if lit else 'off'}-{kind}{'-odd' * (bare and (x + y) % 2)} {'pp' if bare else kind}"
    if mark is None:
        return (Span(f"{glyph} ", base, action),)
    tone = f"{base} {mark.tone if bare else mark.tone.replace('on-threat', '')}"
    return Span(glyph, tone if glyph == " " else base, action), Span(mark.text, tone, action)


def figure(unit: Unit, tone: str = "") -> Marks:
    """Its whole base. A small unit that burns or is ready gives up its second letter to say so."""
    # Neighbours differ in shade, so that an army does not merge into one patch.
    shade = "deep" if unit.card.side > 1 else "pale" if (unit.base.x + unit.base.y) % 2 else "fill"
    tone, sign = tone or f"fill-{unit.seat} {shade}-{unit.seat}", "∆" if unit.lit else "*" if unit.holding else ""
    if unit.card.side == 1:
        return {unit.at: Mark((unit.token[0] + sign) if sign else unit.token, tone)}
    text = f"[{unit.token}]" + (f"BIG{sign or ' '}" if unit.card.big else f"[{sign * 2 or '  '}]")
    return {cell: Mark(text[2 * n : 2 * n + 2], tone) for n, cell in enumerate(unit.base.cells())}


def pointed_at(state: State, cell: Cell) -> Marks:
    """The cursor, which takes in the whole of a unit."""
    unit = state.unit_on(cell)
    return figure(unit, "fill-cursor under") if unit else {cell: CURSOR}


class TableView:
    def __init__(self) -> None:
        self._view = GridView(margin=2)
        self._first = True

    def rows(self, scene: Scene, room: int, height: int) -> list[Line]:
        state, view = scene.state, self._view
        centring = [Cell(0, (GRID.height + height) // 2 - 3)] if self._first else []
        self._first = False
        view.follow(GRID, (*centring, *scene.follow), room, height)
        units = [unit for unit in state.units if unit.mask]
        figures = {cell: mark for unit in units for cell, mark in figure(unit).items()} | dict(scene.over)
        beacons = view.beacons(
            ((view.nearest(u.base.cells()), Mark(u.token, f"fill-{u.seat}")) for u in units), figures
        )
        grounds, lit, stride = _grounds(state.table, state.fires), scene.lit, GRID.stride

        def paint(x: int, y: int, mark: Mark | None) -> tuple[Span, ...]:
            ground = grounds[y][x]
            return _cell(x, y, ground, isinstance(ground, Mark), bool(lit >> y * stride + x & 1), mark)

        return view.rows(GRID, room, scene.cursor, {**scene.marks, **beacons, **figures}, paint)


def table_picture(table: Tabletop, room: int, height: int) -> list[Line]:
    fires = (0,) * len(table.terrain)
    return TableView().rows(Scene(State(table, (), land_of(table, fires), fires)), room, height)


def _swatch(ground: tuple[str, str]) -> Span:
    return Span(f"{ground[0]} ", f"on-{ground[1]} {ground[1]}")


def terrain_key() -> Line:
    entries = ((SOLID.sample, "tall"), (KINDLING.sample, "tall, burns"), (_swatch(_PAPER), "flat, burns"))
    return joined(
        " ", (line(sample, quiet(f" {name}")) for sample, name in (*entries, (grid_view.MIDDLE.sample, "middle")))
    )


def legend(room: int) -> list[Line]:
    entries = [
        (Span("KE", f"fill-{Seat.RED}"), "Red's units are in capitals, and Blue's in small letters"),
        (Span("m*", f"fill-{Seat.BLUE}"), "a unit that is ready: it may act during the other side's turn"),
        (Span("m∆", f"fill-{Seat.BLUE}"), "a burning unit"),
        (Span("m^", f"fill-{Seat.BLUE}"), "at the edge: a unit out of view, that way"),
        (SAFE.sample, "in reach, and no foe can strike you there next turn; a wide unit's top left cell goes there"),
        (THREAT.sample, "a foe could strike you there next turn, by an attack, Bolt, Sweep or Spark"),
        (HARD_THREAT.sample, "bright: the same, and more likely than not it kills"),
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
    return [line(strong("The table")), *legend_rows(entries, room)]
