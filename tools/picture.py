"""A terminal's cells as a picture."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw, ImageFont
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import MONOKAI

CELL = (10, 20)
MARGIN = 10
INK, PAPER = (234, 235, 237), (17, 18, 21)
# Drawn as shapes, since a font's blocks leave seams between rows: the top and bottom, in eighths.
_BLOCKS = {"▀": (0, 4), **{block: (7 - index, 8) for index, block in enumerate("▁▂▃▄▅▆▇█")}}


def _fonts() -> list[ImageFont.FreeTypeFont]:
    try:
        return [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16.6) for weight in ("", "-Bold")]
    except OSError:
        raise SystemExit("The pictures need the DejaVu Sans Mono font (Debian: fonts-dejavu-core).") from None


def draw_cells(rows: Sequence[Iterable[Segment]], columns: int) -> Image.Image:
    across, down = CELL
    image = Image.new("RGB", (columns * across + 2 * MARGIN, len(rows) * down + 2 * MARGIN), PAPER)
    draw, fonts, letters = ImageDraw.Draw(image), _fonts(), []
    for y, row in enumerate(rows):
        left, top = MARGIN, MARGIN + y * down
        for text, style, _ in row:
            style = style or Style()
            ink, paper = (
                tuple(colour.get_truecolor(MONOKAI)) if colour and not colour.is_default else default
                for colour, default in ((style.color, INK), (style.bgcolor, PAPER))
            )
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            for char in text:
                draw.rectangle((left, top, left + across - 1, top + down - 1), paper)
                if char in _BLOCKS:
                    upper, lower = (top + down * eighths // 8 for eighths in _BLOCKS[char])
                    draw.rectangle((left, upper, left + across - 1, lower - 1), ink)
                elif char != " ":
                    letters.append(((left, top), char, ink, fonts[bool(style.bold)]))
                if style.underline:
                    draw.line((left, top + down - 2, left + across - 1, top + down - 2), ink)
                left += across
    for letter in letters:
        draw.text(*letter)
    return image
