"""The figures on the board: a drawing on a base with its letters, HP and conditions."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pokemini.core.art import Pixels
from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Span
from pokemini.games.arena.rules.state import Pokemon, State
from pokemini.games.arena.text.card_text import CONDITION_TAGS
from pokemini.games.arena.text.tokens import token
from pokemini.games.arena.ui import miniatures
from pokemini.games.arena.ui.stances import Box, Stance, stances
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.tiles import CellSize, Overlay

FALL_STEPS = 3


class Figure(NamedTuple):
    cell: Cell
    seat: Seat
    pokemon: Pokemon
    token: str
    spent: bool = False
    flashing: bool = False
    fallen: int = 0  # up to FALL_STEPS

    @property
    def mark(self) -> Mark:
        tone = f"{self.seat} on-{self.seat}" if self.spent else f"fill-{self.seat}"
        return Mark(self.token, "fill-cursor" if self.flashing else tone)


def figure_of(state: State, seat: Seat, slot: int | None = None) -> Figure:
    """The one in focus, unless a slot is given. The one that is taking its turn is not yet shown as spent."""
    side = state.side(seat) if slot is None else state.side(seat).focused(slot)
    spent = side.active in side.spent and not (seat is state.turn and side.active == state.actor)
    return Figure(side.cell, seat, side.pokemon, token(state, seat, side.active), spent)


def on_board(state: State) -> list[Figure]:
    return [figure_of(state, seat, slot) for seat in FOE for slot, _ in state.side(seat).figures]


@cache
def _faded(colour: str) -> str:
    """Halfway to a dark grey. A tone's name stays as it is."""
    if not colour.startswith("#"):
        return colour
    return "#" + bytes((part + 64) // 2 for part in bytes.fromhex(colour[1:])).hex()


def _drawing(figure: Figure, faces_left: bool, large: bool) -> Pixels:
    pixels = miniatures.figure_pixels(figure.pokemon.card, faces_left, large)
    if figure.flashing:
        return tuple(tuple(pixel and "#ffffff" for pixel in row) for row in pixels)
    if figure.spent and not figure.fallen:
        return tuple(tuple(pixel and _faded(pixel) for pixel in row) for row in pixels)
    if figure.fallen:  # it topples backwards, and sinks
        on_its_back = tuple(zip(*pixels[::-1], strict=True)) if faces_left else tuple(zip(*pixels, strict=True))[::-1]
        return on_its_back[: len(on_its_back) * (FALL_STEPS + 1 - figure.fallen) // FALL_STEPS]
    return pixels


class Body(NamedTuple):
    figure: Figure
    stance: Stance
    faces_left: bool
    pixels: Pixels


def bodies(figures: Sequence[Figure], size: CellSize, view: Box) -> list[Body]:
    """From the back row forward, each facing its nearest foe."""
    found, figures = [], sorted(figures, key=lambda figure: figure.cell.y)
    for figure, stance in zip(figures, stances(tuple(figure.cell for figure in figures), size, view), strict=True):
        cell, foes = figure.cell, [other.cell for other in figures if other.seat is not figure.seat]
        nearest = min(foes, key=lambda foe: abs(foe.x - cell.x) + abs(foe.y - cell.y), default=cell)
        faces_left = nearest.x < cell.x if nearest.x != cell.x else figure.seat is not RED
        found.append(Body(figure, stance, faces_left, _drawing(figure, faces_left, stance.large)))
    return found


def draw_bodies(overlay: Overlay, standing: Sequence[Body]) -> None:
    for figure, stance, _, pixels in standing:
        left, _, right, feet = stance.box
        overlay.pixels((left + right - len(pixels[0])) // 2, feet - len(pixels), pixels, figure.cell)


def draw_names(overlay: Overlay, figures: Sequence[Figure]) -> None:
    """Without pictures, a name fills the cell."""
    columns, rows = overlay.size
    for figure in figures:
        x, y = overlay.corner(figure.cell)
        name = figure.pokemon.name.encode("ascii", "replace").decode()
        name = name.upper() if figure.seat is RED else name.lower()
        for row in range(rows - 1):
            part = name[row * columns : (row + 1) * columns].ljust(columns)
            overlay.text(x, y + 2 * row, Span(part, figure.mark.tone, figure.cell))


def draw_bases(overlay: Overlay, figures: Sequence[Figure], last_row: int) -> None:
    """Last, so that figures in a huddle can be told apart."""
    columns, rows = overlay.size
    for figure in figures:
        x, y = overlay.corner(figure.cell)
        tags = [CONDITION_TAGS[condition] for condition in sorted(figure.pokemon.conditions)]
        if tags:
            words = tags[0] + ("+" if tags[1:] else "")
            place = (x + columns, y + 2 * rows - 2) if figure.cell.y == last_row else (x, y + 2 * rows)
            overlay.text(*place, Span(words, "fill-warn", figure.cell))
    for figure in figures:
        x, y = overlay.corner(figure.cell)
        hp = str(min(99, figure.pokemon.hp) or "KO")
        words = f"{figure.token}{hp:>2}" if columns < 6 else f"{figure.token} {hp:>2} "
        overlay.text(x, y + 2 * (rows - 1), Span(words, figure.mark.tone, figure.cell))
