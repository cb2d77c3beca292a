"""The chips: squares that share their cuts, with backs in their colour."""

from collections.abc import Sequence
from functools import partial

from pokemini.core.text import listed
from pokemini.games.journey.content.cards import Chip
from pokemini.games.journey.content.packs import Kit, Library, evolution_bonus
from pokemini.games.journey.printing.motifs import CHIPS
from pokemini.printing.colours import BLACK, FAINT, QUIET, WHITE
from pokemini.printing.drawings import draw_portrait
from pokemini.printing.lettering import SMALLEST, Run, naming
from pokemini.printing.pages import Page
from pokemini.printing.paper import MM
from pokemini.printing.pen import CENTRE, Box, Pen

CHIP = Box(0, 0, 31 * MM, 31 * MM)
_ACROSS, _DOWN = 6, 8
_FACE = CHIP.inset(2)
_DIE = 10.0


def family_text(kit: Kit, chip: Chip) -> str:
    """J5."""
    if group := kit.groups.get(chip.name):
        return f"+{evolution_bonus(group)} strength with {listed(group[:-1])}"
    lasts = [group[-1] for group in kit.groups_with.get(chip.name, ())]
    return f"Group: {listed(lasts, 'or')}" if lasts else ""


def _draw_catch(pen: Pen, chip: Chip, y: float) -> None:
    left = CHIP.centre[0] - (len(chip.catch) - 1) * (_DIE + 2) / 2
    for index, number in enumerate(chip.catch):
        at = left + index * (_DIE + 2), y
        pen.box(Box.around(at, _DIE, _DIE), WHITE, BLACK, 0.6, 2)
        pen.text(str(number), at, 8, bold=True, align=CENTRE)
    if len(chip.catch) <= 3:
        pen.text("catch" if chip.catch else "", (_FACE.x + 12, y), SMALLEST, QUIET, align=CENTRE)
        named = (_FACE.right - 12.5, y) if chip.catch else (CHIP.centre[0], y)
        pen.text(chip.colour, named, SMALLEST if chip.catch else 8, CHIPS[chip.colour].colour.deep, True, CENTRE)


def _draw_front(kit: Kit, chip: Chip, pen: Pen) -> None:
    emblem, colour = CHIPS[chip.colour]
    pen.box(_FACE, pen.ground(colour), colour.deep, 0.6, 7)
    pen.box(_FACE.band(15, _FACE.height - 17).inset(2, 0), WHITE, radius=5)
    pen.fit(Run(chip.name, True, pen.ink_on(colour)), _FACE.band(0.5, 14).inset(3, 0), 10.5, CENTRE)
    if drawing := Library.current().art(chip.name):
        draw_portrait(pen, drawing, (CHIP.centre[0], 36), 33)
    else:
        pen.badge(emblem, (CHIP.centre[0], 36), 28, colour)
    for x, label, number in ((15, "PP", chip.pp), (CHIP.width - 15, "STR", chip.strength)):
        pen.text(label, (x, 26), SMALLEST, QUIET, align=CENTRE)
        pen.text(str(number), (x, 38), 16, colour.deep if label == "PP" else BLACK, True, CENTRE)
    _draw_catch(pen, chip, 61)
    pen.fit(Run(family_text(kit, chip), colour=QUIET), _FACE.band(65.5, 15.5).inset(3.5, 0), SMALLEST, CENTRE)


def _draw_back(chip: Chip, pen: Pen) -> None:
    emblem, colour = CHIPS[chip.colour]
    pen.sunburst(CHIP.inset(2 * MM), colour, 7)
    pen.medal(emblem, CHIP.centre, 26 if pen.ink_saving else 44, colour)


def _draw_side(kit: Kit, chips: Sequence[Chip], front: bool, pen: Pen, sheet: Box) -> None:
    """Centred, so that it falls in the same place on both sides of the paper."""
    grid = Box.around(sheet.centre, _ACROSS * CHIP.width, _DOWN * CHIP.height)
    for index, chip in enumerate(chips):
        row, column = divmod(index, _ACROSS)
        x = grid.x + (column if front else _ACROSS - 1 - column) * CHIP.width
        with pen.at(x, grid.y + row * CHIP.height), naming("chip", chip.name):
            if front:
                pen.box(CHIP, None, FAINT, 0.3)
                _draw_front(kit, chip, pen)
            else:
                _draw_back(chip, pen)


def chip_pages(kit: Kit, chips: Sequence[Chip]) -> list[Page]:
    """By colour, as they are sorted for play."""
    chips, most = sorted(chips, key=lambda chip: list(CHIPS).index(chip.colour)), _ACROSS * _DOWN
    sheets = (chips[start : start + most] for start in range(0, len(chips), most))
    return [
        Page("Chips", partial(_draw_side, kit, some, True), partial(_draw_side, kit, some, False)) for some in sheets
    ]
