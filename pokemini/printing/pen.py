"""Drawing on a page: in points, from the top left, y downwards."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from pokemini.printing import lettering
from pokemini.printing.colours import BLACK, WHITE, Colour
from pokemini.printing.emblems import EMBLEMS
from pokemini.printing.lettering import BADGE_WIDTH, CAP_HEIGHT, LEADING, SMALLEST, Paragraph, Run

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_EVEN_ODD, _NON_ZERO = 0, 1
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def meets(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def band(self, below_top: float, height: float) -> "Box":
        return Box(self.x, self.y + below_top, self.width, height)


@cache
def _emblem_path(name: str) -> PDFPathObject:
    path = PDFPathObject()
    verbs: dict[str, tuple[Callable[..., None], int]]
    verbs = {"M": (path.moveTo, 2), "L": (path.lineTo, 2), "C": (path.curveTo, 6), "O": (path.circle, 3)}
    for verb, text in re.findall(r"([MLCO])([^MLCO]*)", EMBLEMS[name]):
        numbers = [float(number) for number in text.split()]
        draw, count = verbs[verb]
        for start in range(0, len(numbers), count):
            draw(*numbers[start : start + count])
    return path


class Pen:
    def __init__(self, canvas: Canvas, ink_saving: bool) -> None:
        self._canvas = canvas
        self.ink_saving = ink_saving

    def ground(self, colour: Colour) -> Colour:
        """What an area of this colour is filled with: nothing, to save ink."""
        return WHITE if self.ink_saving else colour

    def ink_on(self, colour: Colour) -> Colour:
        """What reads on `ground(colour)`."""
        return colour.deep if self.ink_saving else colour.legible

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        """Move the origin, and turn anticlockwise about it."""
        self._canvas.saveState()
        self._canvas.translate(x, -y)
        if turn:
            self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    @contextmanager
    def within(self, box: Box, radius: float = 0) -> Iterator[None]:
        """Clip to a box. Write inside this only what another page completes."""
        self._canvas.saveState()
        path = self._canvas.beginPath()
        path.roundRect(box.x, -box.bottom, box.width, box.height, radius)
        self._canvas.clipPath(path, stroke=0)
        yield
        self._canvas.restoreState()

    @contextmanager
    def dashed(self) -> Iterator[None]:
        self._canvas.setDash(2, 2)
        yield
        self._canvas.setDash()

    def _inks(self, fill: Colour | None, edge: Colour | None, weight: float) -> tuple[int, int]:
        if fill:
            self._canvas.setFillColorRGB(*fill)
        if edge:
            self._canvas.setStrokeColorRGB(*edge)
            self._canvas.setLineWidth(weight)
        return int(edge is not None), int(fill is not None)

    def box(
        self, box: Box, fill: Colour | None = None, edge: Colour | None = None, weight: float = 0.4, radius: float = 0
    ) -> None:
        inks = self._inks(fill, edge, weight)
        if radius:
            self._canvas.roundRect(box.x, -box.bottom, box.width, box.height, radius, *inks)
        else:
            self._canvas.rect(box.x, -box.bottom, box.width, box.height, *inks)

    def boxes(self, boxes: Sequence[Box], fill: Colour) -> None:
        """As one shape. They may overlap."""
        path = self._canvas.beginPath()
        for box in boxes:
            path.rect(box.x, -box.bottom, box.width, box.height)
        self._canvas.drawPath(path, *self._inks(fill, None, 0), fillMode=_NON_ZERO)

    def circle(
        self, at: Point, radius: float, fill: Colour | None = None, edge: Colour | None = None, weight: float = 0.4
    ) -> None:
        self._canvas.circle(at[0], -at[1], radius, *self._inks(fill, edge, weight))

    def line(self, start: Point, end: Point, colour: Colour = BLACK, weight: float = 0.4) -> None:
        self._inks(None, colour, weight)
        self._canvas.line(start[0], -start[1], end[0], -end[1])

    def polygon(self, corners: Sequence[Point], fill: Colour) -> None:
        path = self._canvas.beginPath()
        for index, (x, y) in enumerate(corners):
            (path.lineTo if index else path.moveTo)(x, -y)
        self._canvas.drawPath(path, *self._inks(fill, None, 0))

    def sunburst(self, box: Box, colour: Colour, radius: float = 0, centre: Point | None = None) -> None:
        """A ground of rays; or to save ink, its outline alone."""
        if self.ink_saving:
            self.box(box, None, colour.deep, 0.5, radius)
            return
        (x, y), reach, rays = centre or box.centre, box.width + box.height, 18
        with self.within(box, radius):
            self.box(box, colour)
            for ray in range(rays):
                angles = (math.tau * (ray + side) / rays for side in (0.25, 0.75))
                tips = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
                self.polygon([(x, y), *tips], colour.paler(0.16 + 0.4 * colour.luminance))

    def emblem(self, name: str, at: Point, size: float, colour: Colour) -> None:
        with self.at(*at):
            self._canvas.scale(size / 100, -size / 100)
            self._canvas.drawPath(_emblem_path(name), *self._inks(colour, None, 0), fillMode=_EVEN_ODD)

    def badge(self, name: str, at: Point, size: float, colour: Colour) -> None:
        """A small emblem on a disc of its colour."""
        if not self.ink_saving:
            self.circle(at, size / 2, colour)
        self.emblem(name, at, size * (1 if self.ink_saving else 0.8), self.ink_on(colour))

    def medal(self, name: str, at: Point, size: float, colour: Colour) -> None:
        """A large emblem on a white disc, which stands out from any ground."""
        self.circle(at, size / 2, WHITE, colour.deep, 0.6 if self.ink_saving else size / 28)
        self.emblem(name, at, size * 0.74, colour if colour.contrast(WHITE) > 3 else colour.mixed(colour.deep, 0.45))

    def text(
        self, text: str, at: Point, size: float, colour: Colour = BLACK, bold: bool = False, align: float = LEFT
    ) -> None:
        """One line whose length is known, its capitals centred on `at`'s height. Users' text goes through `fit`."""
        assert size >= SMALLEST
        text = lettering.checked(text)
        self._canvas.setFont(lettering.font(bold).fontName, size)
        self._canvas.setFillColorRGB(*colour)
        x = at[0] - align * lettering.width_of(text, size, bold)
        self._canvas.drawString(x, -at[1] - CAP_HEIGHT * size / 2, text)

    def paragraph(self, paragraph: Paragraph, at: Point, align: float = LEFT) -> None:
        size = paragraph.size
        for index, line in enumerate(paragraph.lines):
            x, y = at[0] - align * lettering.line_width(line, size), at[1] + (index + 0.47) * size * LEADING
            for run in line:
                if run.badge:
                    self.badge(run.badge[0], (x + 0.58 * size, y), 1.1 * size, run.badge[1])
                self.text(run.text, (x + (BADGE_WIDTH * size if run.badge else 0), y), size, run.colour, run.bold)
                x += lettering.run_width(run, size) + lettering.width_of(" ", size)

    def fit(self, runs: Run | list[Run], box: Box, largest: float, align: float = LEFT) -> None:
        """As large as fits, centred in the box's height. Raises Unprintable if it cannot."""
        paragraph = lettering.fitted(runs if isinstance(runs, list) else [runs], box.width, box.height, largest)
        self.paragraph(paragraph, (box.x + align * box.width, box.y + (box.height - paragraph.height) / 2), align)
