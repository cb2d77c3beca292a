"""The units on the large table: a drawing on a base with its letters."""

from collections.abc import Mapping, Sequence

from pokemini.core.seats import RED
from pokemini.core.text import Span
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.rules.state import Unit
from pokemini.games.skirmish.ui import miniatures
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.tiles import Overlay


def sign_of(unit: Unit) -> str:
    return "∆" if unit.lit else "*" if unit.holding else ""


def _extent(overlay: Overlay, unit: Unit) -> tuple[int, int, int]:
    """The left end of its base's lowest row of characters, and the width."""
    x, y = overlay.corner(unit.at)
    return x, y + 2 * (unit.card.side * overlay.size.rows - 1), unit.card.side * overlay.size.columns


def draw_bodies(overlay: Overlay, units: Sequence[Unit], marks: Mapping[Cell, Mark], pictures: bool) -> None:
    """From the back row forward. Without pictures, a name fills the base. `marks` give each base its tone."""
    for unit in sorted(units, key=lambda unit: unit.at.y + unit.card.side):
        (x, foot, width), tone = _extent(overlay, unit), marks[unit.at].tone
        top = overlay.corner(unit.at)[1]
        overlay.text(x, foot, Span(" " * width, tone, unit.at))
        if not pictures:
            name = unit.name.encode("ascii", "replace").decode()
            for row, y in enumerate(range(top, foot, 2)):
                overlay.text(x, y, Span(name[row * width : (row + 1) * width].ljust(width), tone, unit.at))
            continue
        if unit.card.side > 1:
            overlay.outline(unit.at, f"deep-{unit.seat}", unit.card.side, unit.card.side)
        crowded = any(other.mask & unit.mask >> GRID.stride for other in units if other is not unit)
        pixels = miniatures.standing(unit.card, overlay.size, unit.seat is not RED, crowded)
        overlay.pixels(x + (width - len(pixels[0])) // 2, foot - len(pixels), pixels, unit.at)


def draw_bases(overlay: Overlay, units: Sequence[Unit], marks: Mapping[Cell, Mark]) -> None:
    """Last, so that units in a huddle can be told apart."""
    for unit in units:
        x, foot, width = _extent(overlay, unit)
        words = f"{unit.token}{' BIG' if unit.card.big else ''}{sign_of(unit)}"
        overlay.text(x, foot, Span(words.center(width), marks[unit.at].tone, unit.at))
