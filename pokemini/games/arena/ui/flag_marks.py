"""Flags on screen: the flags themselves, the score, and which figures are ready."""

from collections.abc import Sequence
from functools import cache

from pokemini.core.art import Pixels, mirrored, pixels_of
from pokemini.core.seats import BLUE, RED, Seat
from pokemini.core.text import Line, Span, joined, line
from pokemini.games.arena.rules.state import GOAL, State
from pokemini.games.arena.ui.figures import Body, Figure, figure_of
from pokemini.games.arena.ui.stances import Box
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import Mark, Marks
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.tiles import LARGE, Overlay

FLAG = Mark("|>", "fill-warn")
HELD = "|*"
_BANNERS = {
    False: "pff.. pffff pff.. p.... p.... p.... p....",
    True: "pfff... pffffff pffffff pfff... " + "p...... " * 7,
}


def holders(state: State, figures: list[Figure]) -> dict[Cell, Seat | None]:
    standing = {figure.cell: figure.seat for figure in figures if not figure.fallen}
    return {flag: standing.get(flag) for flag in state.flags}


def flag_marks(state: State, flags: dict[Cell, Seat | None]) -> Marks:
    """Without pictures. A figure hides its cell, so the flag that it holds flies on a free cell beside it."""
    grid, found = state.arena.board.grid, {cell: FLAG for cell, seat in flags.items() if not seat}
    for cell, seat in flags.items():
        beside = (Cell(cell.x + dx, cell.y + dy) for dx, dy in ((1, 0), (-1, 0), (0, -1), (0, 1)))
        free = [each for each in beside if each in grid and grid.has(grid.open, each) and not state.figure_at(each)]
        if seat and free:
            found.setdefault(free[0], Mark(HELD[::-1] if free[0].x < cell.x else HELD, seat))  # its pole by the figure
    return found


@cache
def _banner(large: bool, colour: str, to_the_left: bool = False) -> Pixels:
    pixels = pixels_of(_BANNERS[large], {"p": "fill-cursor", "f": f"fill-{colour}"})
    return mirrored(pixels) if to_the_left else pixels


def _draw_held(overlay: Overlay, body: Body, standing: Sequence[Body], view: Box) -> None:
    """Beside its holder: at its back, unless the front has more room."""
    box, (_, y) = body.stance.box, overlay.corner(body.figure.cell)
    banner, foot = _banner(overlay.size == LARGE, body.figure.seat), y + 2 * overlay.size.rows
    top, width = max(view.top, foot - len(banner)), len(banner[0])
    sides = [Box(box.right, top, box.right + width, foot), Box(box.left - width, top, box.left, foot)]
    side = max(
        sides if body.faces_left else sides[::-1],
        key=lambda place: place.shared(view) - sum(place.shared(other.stance.box) for other in standing),
    )
    banner = _banner(overlay.size == LARGE, body.figure.seat, side.left < box.left)
    overlay.pixels(side.left, top, banner[: foot - top], body.figure.cell)


def draw_flags(overlay: Overlay, flags: Sequence[Cell], standing: Sequence[Body], view: Box) -> None:
    """Before the figures, so that none is hidden. A free one is on a stand."""
    columns, rows = overlay.size
    holding = {body.figure.cell: body for body in standing if not body.figure.fallen}
    for cell in flags:
        if cell in holding:
            _draw_held(overlay, holding[cell], standing, view)
        else:
            (x, y), banner = overlay.corner(cell), _banner(overlay.size == LARGE, "warn")
            foot = y + 2 * rows - 1
            top = max(view.top, foot - len(banner))
            overlay.pixels(x, foot, (("fill-warn",) * columns,))
            overlay.pixels(x + 1, top, banner[: foot - top], cell)


def score(state: State, in_full: bool) -> Line:
    """Each side's points, with a sign for each flag that it holds."""

    def side(seat: Seat) -> Line:
        name = f"{seat.title()} " if in_full else seat[0].upper()
        return line(
            Span(f" {name}{state.side(seat).score} ", f"fill-{seat}"), Span(HELD * state.flags_held(seat), seat)
        )

    return line(side(RED), " ", side(BLUE), quiet(f" first to {GOAL}" if in_full else f" of {GOAL}"))


def roster(state: State, seat: Seat) -> Line:
    """Its figures with their HP. A spent one is in brackets."""
    figures = (figure_of(state, seat, slot) for slot, _ in state.side(seat).figures)
    return joined(
        " ",
        (
            Span(
                f"({each.token}{each.pokemon.hp})" if each.spent else f" {each.token}{each.pokemon.hp} ",
                each.mark.tone,
                each.cell,
            )
            for each in figures
        ),
    )
