"""Cards of 63 by 88 mm, nine to a page, with cut marks and backs; and the frame that every card has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pokemini.core.art import Art
from pokemini.printing.colours import BLACK, FAINT, QUIET, WHITE, Colour
from pokemini.printing.drawings import draw_portrait
from pokemini.printing.lettering import Run, naming
from pokemini.printing.pages import Page
from pokemini.printing.paper import MM
from pokemini.printing.pen import CENTRE, Box, Pen

CARD = Box(0, 0, 63 * MM, 88 * MM)
ACROSS = DOWN = 3
_FRAME = CARD.inset(1 * MM)  # the white edge forgives a cut that strays
_HEAD, _BORDER, _CORNER = 31.0, 3.5, 7.0
PANEL = Box(_FRAME.x + _BORDER, _FRAME.y + _HEAD, _FRAME.width - 2 * _BORDER, _FRAME.height - _HEAD - _BORDER)

INSIDE = PANEL.inset(3.5, 3)
_PICTURE, _REMINDER = 104.0, 20.0


class Motif(NamedTuple):
    emblem: str
    colour: Colour


class Face(NamedTuple):
    noun: str  # for the back, which is the same for every card of a kind, and for a refusal
    name: str
    draw: Callable[[Pen], None]  # within CARD
    back: Motif


def draw_frame(
    pen: Pen, motifs: Sequence[Motif], name: str, kind: str, points: int | None = None, drawing: Art | None = None
) -> None:
    """The border and the heading, which leave PANEL white. A second motif colours the lower corner.

    `drawing` takes the first emblem's place, on a card that has no other room for it.
    """
    colour = motifs[0].colour
    if pen.ink_saving:
        pen.box(_FRAME.inset(0.6), None, colour, 1.2, _CORNER)
    else:
        with pen.within(_FRAME, _CORNER):
            pen.box(_FRAME, colour)
            if len(motifs) > 1:
                corners = [(CARD.right, 50), (CARD.right, CARD.bottom), (0, CARD.bottom), (0, CARD.bottom - 50)]
                pen.polygon(corners, motifs[1].colour)
        pen.box(PANEL, WHITE, radius=_CORNER - 2.5)
    x, y = PANEL.x + 12.5, _FRAME.y + _HEAD / 2
    if len(motifs) > 1:
        pen.medal(motifs[1].emblem, (x + 18.5, y + 4), 16, motifs[1].colour)
    if drawing:
        pen.box(Box(x - 12.5, y - 12.5, 25, 25), WHITE, colour.deep, 0.6, 3)
        draw_portrait(pen, drawing, (x, y), 22)
    else:
        pen.medal(motifs[0].emblem, (x, y), 24, colour)
    left, right = x + (30 if len(motifs) > 1 else 16), PANEL.right - (2 if points is None else 26)
    ink = pen.ground(colour).legible
    pen.fit(Run(name, True, ink), Box(left, _FRAME.y + 2.5, right - left, 17), 14)
    pen.fit(Run(kind, True, pen.ink_on(colour)), Box(left, _FRAME.y + 19.5, right - left, 9), 7)
    if points is not None:
        coin = Box(PANEL.right - 23, y - 11.5, 23, 23)
        pen.box(coin, WHITE, colour.deep, 0.6, 4)
        pen.fit(Run(str(points), True), coin.band(0.5, 15).inset(1, 0), 13, CENTRE)
        pen.text("point" if points == 1 else "points", (coin.centre[0], coin.y + 17.5), 6, QUIET, align=CENTRE)


def draw_window(pen: Pen, box: Box, motif: Motif, drawing: Art | None = None, spare: float = 0) -> None:
    """A card's picture: its drawing, or else its emblem. It keeps clear of the `spare` points on the right."""
    centre = box.centre[0] - spare / 2, box.centre[1]
    pen.sunburst(box, motif.colour.paler(0.5 if drawing else 0.3), 3, centre)
    if drawing:
        draw_portrait(pen, drawing, centre, min(box.height - 8, 48 if pen.ink_saving else 80))
    else:
        pen.medal(motif.emblem, centre, box.height * (0.42 if pen.ink_saving else 0.73), motif.colour)


def draw_reminder(pen: Pen, text: str) -> None:
    """Small print at the foot of a card."""
    foot = INSIDE.band(INSIDE.height - _REMINDER, _REMINDER)
    pen.line((foot.x, foot.y), (foot.right, foot.y), FAINT)
    pen.fit(Run(text, colour=QUIET), foot.inset(6, 1), 6.5, CENTRE)


def draw_simple_body(pen: Pen, picture: Motif, text: list[Run], reminder: str, drawing: Art | None = None) -> None:
    draw_window(pen, INSIDE.band(0, _PICTURE), picture, drawing)
    pen.fit(text, INSIDE.band(_PICTURE, INSIDE.height - _PICTURE - _REMINDER).inset(4, 3), 11, CENTRE)
    draw_reminder(pen, reminder)


def _draw_back(pen: Pen, face: Face) -> None:
    # A wide white edge, since the two sides of a sheet are seldom within a millimetre of each other.
    box, (emblem, colour), (x, y) = CARD.inset(3 * MM), face.back, CARD.centre
    pen.sunburst(box, colour, _CORNER)
    if not pen.ink_saving:
        pen.box(box.inset(5), None, WHITE, 0.8, _CORNER - 3)
    pen.medal(emblem, (x, y), 40 if pen.ink_saving else 78, colour)
    pen.text("pokemini", (x, y - 72), 22, pen.ink_on(colour), True, CENTRE)
    pen.fit(Run(face.noun.upper(), True, pen.ink_on(colour)), Box(20, y + 62, CARD.width - 40, 20), 12, CENTRE)


def _grid(sheet: Box) -> Box:
    """Centred, so that it falls in the same place on both sides of the paper."""
    return sheet.inset((sheet.width - ACROSS * CARD.width) / 2, (sheet.height - DOWN * CARD.height) / 2)


def _draw_cut_marks(pen: Pen, grid: Box, rows: int) -> None:
    xs = [grid.x + column * CARD.width for column in range(ACROSS + 1)]
    ys = [grid.y + row * CARD.height for row in range(rows + 1)]
    near, far = 1.2 * MM, 5 * MM
    for x in xs:
        pen.line((x, ys[0] - far), (x, ys[0] - near), BLACK, 0.3)
        pen.line((x, ys[-1] + near), (x, ys[-1] + far), BLACK, 0.3)
    for y in ys:
        pen.line((xs[0] - far, y), (xs[0] - near, y), BLACK, 0.3)
        pen.line((xs[-1] + near, y), (xs[-1] + far, y), BLACK, 0.3)
        for x in xs:  # the first cut takes the margin's marks away; these stay
            pen.line((x - 2.5, y), (x + 2.5, y), QUIET, 0.25)
            pen.line((x, y - 2.5), (x, y + 2.5), QUIET, 0.25)


def _draw_side(faces: Sequence[Face], front: bool, pen: Pen, sheet: Box) -> None:
    grid = _grid(sheet)
    for index, face in enumerate(faces):
        row, column = divmod(index, ACROSS)
        column = column if front else ACROSS - 1 - column
        with pen.at(grid.x + column * CARD.width, grid.y + row * CARD.height), naming(face.noun, face.name):
            face.draw(pen) if front else _draw_back(pen, face)
    if front:
        _draw_cut_marks(pen, grid, -(-len(faces) // ACROSS))


def card_pages(title: str, faces: Sequence[Face]) -> list[Page]:
    nines = (faces[start : start + ACROSS * DOWN] for start in range(0, len(faces), ACROSS * DOWN))
    return [Page(title, partial(_draw_side, nine, True), partial(_draw_side, nine, False), tall=True) for nine in nines]
