"""What a table needs besides cards: standees, counters, markers, tracks and a ruler."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pokemini.core.art import Art
from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import BLACK, FAINT, QUIET, WHITE, Colour
from pokemini.printing.drawings import draw_portrait
from pokemini.printing.lettering import SMALLEST, Run, naming, wrapped
from pokemini.printing.pages import BLOCK_WIDTH, Block
from pokemini.printing.paper import INCH, MM
from pokemini.printing.pen import CENTRE, LEFT, RIGHT, Box, Pen

COUNTER = 7.5 * MM  # a counter's side, and that of every place where one is put
COUNTERS_ACROSS = int(BLOCK_WIDTH // COUNTER)
TRACK_ACROSS = COUNTERS_ACROSS - 1
STANDEES_ACROSS = 6
_FACE, _TAB = 1.4 * INCH, 0.3 * INCH
_FOOT = Box(0, 83, INCH, _FACE - 83)
_SIDE = _FOOT.inset(2, 1)
_MARKER = Box(0, 0, 30 * MM, 11 * MM)
_RULER_PIECE, _RULER_HEIGHT = 6, 0.5 * INCH


class Standee(NamedTuple):
    name: str
    motifs: Sequence[Motif]
    number: int  # tells two of a kind apart
    side: str
    side_colour: Colour
    drawing: Art | None = None


def fits_a_standee(side: str) -> bool:
    return wrapped([Run(side, True)], SMALLEST, _SIDE.width).height <= _SIDE.height


def _draw_standee_face(pen: Pen, standee: Standee) -> None:
    face, (first, *others) = Box(0, 0, INCH, _FACE), standee.motifs
    if not pen.ink_saving:
        pen.sunburst(face.band(0, 62), first.colour.paler(0.55 if standee.drawing else 0))
    if standee.drawing:
        draw_portrait(pen, standee.drawing, (INCH / 2, 33), 52)
        for index, (emblem, colour) in enumerate(standee.motifs[:2]):
            pen.medal(emblem, (INCH - 8, 9 + 13 * index), 12, colour)
    else:
        pen.medal(first.emblem, (INCH / 2, 32), 44, first.colour)
        for other in others[:1]:
            pen.medal(other.emblem, (INCH - 14, 49), 20, other.colour)
    pen.circle((9, 9), 6, WHITE, BLACK)
    pen.text(str(standee.number), (9, 9), 8 if standee.number < 100 else SMALLEST, bold=True, align=CENTRE)
    pen.fit(Run(standee.name, True), face.band(62, 21).inset(2, 0), 11, CENTRE)
    pen.box(_FOOT.inset(0.6), pen.ground(standee.side_colour), standee.side_colour, 1.2)
    pen.fit(Run(standee.side, True, pen.ink_on(standee.side_colour)), _SIDE, 8, CENTRE)


def standees(row: Sequence[Standee]) -> Block:
    """Each is a strip that folds into a tent on a one-inch square: a tab, two faces, and the base."""
    strip = Box(0, 0, INCH, _TAB + 2 * _FACE + INCH)
    ridge = _TAB + _FACE

    def draw(pen: Pen) -> None:
        for index, standee in enumerate(row):
            with pen.at(index * (INCH + 12), 0), naming("standee of", standee.name):
                with pen.at(INCH, ridge, 180):
                    _draw_standee_face(pen, standee)
                with pen.at(0, ridge):
                    _draw_standee_face(pen, standee)
                pen.text("glue to the base", (INCH / 2, _TAB / 2), SMALLEST, QUIET, align=CENTRE)
                pen.text("base: 1 inch", (INCH / 2, strip.bottom - INCH / 2), SMALLEST, QUIET, align=CENTRE)
                with pen.dashed():
                    for y in (_TAB, ridge, ridge + _FACE):
                        pen.line((-4, y), (INCH + 4, y), BLACK, 0.6)
                pen.box(strip, None, BLACK)

    return Block(strip.height, draw)


def counters(labels: Sequence[tuple[str, Colour]]) -> Block:
    """Squares that share their cuts."""

    def draw(pen: Pen) -> None:
        for index, (label, colour) in enumerate(labels):
            row, column = divmod(index, COUNTERS_ACROSS)
            square = Box(column * COUNTER, row * COUNTER, COUNTER, COUNTER)
            pen.box(square, None, FAINT, 0.3)
            pen.circle(square.centre, COUNTER / 2 - 1.5, pen.ground(colour), colour.deep)
            pen.fit(Run(label, True, pen.ink_on(colour)), square.inset(3.5), 10, CENTRE)

    return Block(-(-len(labels) // COUNTERS_ACROSS) * COUNTER, draw)


def cut_outs(drawers: Sequence[Callable[[Pen, Box], None]], width: float, height: float) -> Block:
    """Pieces of one size that share their cuts."""
    across = int(BLOCK_WIDTH // width)

    def draw(pen: Pen) -> None:
        for index, drawer in enumerate(drawers):
            row, column = divmod(index, across)
            drawer(pen, box := Box(column * width, row * height, width, height))
            pen.box(box, None, QUIET, 0.3)

    return Block(-(-len(drawers) // across) * height, draw)


class Marker(NamedTuple):
    name: str
    note: str
    motif: Motif


def markers(all_markers: Sequence[Marker]) -> Block:
    across = int(BLOCK_WIDTH // _MARKER.width)

    def draw(pen: Pen) -> None:
        for index, (name, note, (emblem, colour)) in enumerate(all_markers):
            row, column = divmod(index, across)
            with pen.at(column * _MARKER.width, row * _MARKER.height):
                pen.box(_MARKER, None, FAINT, 0.3)
                pen.box(_MARKER.inset(1.8), pen.ground(colour), colour.deep, radius=4)
                pen.medal(emblem, (13.5, _MARKER.height / 2), 18, colour)
                ink = pen.ground(colour).legible
                pen.fit(Run(name, True, ink), Box(25, 2.5, _MARKER.width - 28, 11), 9)
                pen.fit(Run(note, False, ink), Box(25, 13.5, _MARKER.width - 28, 14.5), 6.25)

    return Block(-(-len(all_markers) // across) * _MARKER.height, draw)


class Track(NamedTuple):
    label: str
    numbers: Sequence[int]
    colour: Colour
    stressed: Sequence[int] = ()


def countdown(label: str, most: int, colour: Colour) -> list[Track]:
    """From 0 to `most`. Past 99 that would fill pages, so each digit gets a track and a marker."""
    if most < 100:
        return [Track(label, range(most + 1), colour, (most,))]
    places = [10**power for power in reversed(range(len(str(most))))]
    return [Track(f"{label} ×{place}", range(10), colour, (most // place % 10,)) for place in places]


def tracks(rows: Sequence[Track]) -> Block:
    heights = [-(-len(track.numbers) // TRACK_ACROSS) * COUNTER for track in rows]

    def draw(pen: Pen) -> None:
        for order, (label, numbers, colour, stressed) in enumerate(rows):
            top = sum(heights[:order])
            pen.fit(Run(label, True, colour.deep), Box(0, top, COUNTER + 6, COUNTER), 9)
            for index, number in enumerate(numbers):
                row, column = divmod(index, TRACK_ACROSS)
                square = Box(8 + (column + 1) * COUNTER, top + row * COUNTER, COUNTER, COUNTER)
                fill = pen.ground(colour if number in stressed else colour.paler(0.93 if number % 5 else 0.78))
                pen.box(square, fill, colour.deep)
                if number in stressed and pen.ink_saving:
                    pen.box(square.inset(1.5), None, colour.deep)
                pen.text(str(number), square.centre, 9, fill.legible, number in stressed or not number % 5, CENTRE)

    return Block(sum(heights), draw)


def _draw_ruler_piece(pen: Pen, first: int, last: int) -> None:
    for inch in range(first, last):
        if inch % 2 and not pen.ink_saving:
            pen.box(Box((inch - first) * INCH, 0, INCH, _RULER_HEIGHT), FAINT.paler(0.6))
    for quarter in range(4 * (last - first) + 1):
        x = quarter * INCH / 4
        pen.line((x, 0), (x, (16, 6, 11, 6)[quarter % 4]), BLACK, 0.5)
    for inch in range(first, last + 1):
        align, nudge = (LEFT, 2) if inch == first else (RIGHT, -2) if inch == last else (CENTRE, 0)
        pen.text(str(inch), ((inch - first) * INCH + nudge, 25), 11, bold=True, align=align)
    pen.text("inches", (INCH / 2, 26), 7, QUIET, align=CENTRE)
    pen.box(Box(0, 0, (last - first) * INCH, _RULER_HEIGHT), None, BLACK, 0.5)


def ruler(inches: int) -> Block:
    """In pieces of six inches, each with a tab for the next. It starts at its very edge."""
    firsts = range(0, inches, _RULER_PIECE)

    def draw(pen: Pen) -> None:
        for index, first in enumerate(firsts):
            with pen.at(0, index * (_RULER_HEIGHT + 5)):
                if first + _RULER_PIECE < inches:
                    tab = Box(_RULER_PIECE * INCH, 0, 0.75 * INCH, _RULER_HEIGHT)
                    pen.box(tab, None, BLACK, 0.5)
                    pen.fit(Run("glue under the next piece", colour=QUIET), tab.inset(5), SMALLEST, CENTRE)
                _draw_ruler_piece(pen, first, min(inches, first + _RULER_PIECE))

    return Block(len(firsts) * (_RULER_HEIGHT + 5) - 5, draw)
