"""A game's rules on one page, in two columns."""

from collections.abc import Mapping, Sequence
from functools import partial

from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import FAINT, QUIET, SLATE
from pokemini.printing.lettering import Paragraph, Run, TooLong, sizes, wrapped
from pokemini.printing.pages import BLOCK_WIDTH, Page
from pokemini.printing.paper import MM
from pokemini.printing.pen import Box, Pen

Sections = Mapping[str, Sequence[Sequence[Run]]]  # paragraphs under headings
_BANNER, _GUTTER, _HEADING, _SPACE = 44.0, 18.0, 25.0, 3.0


def point(lead: str, text: str, rules: str, motif: Motif | None = None) -> list[Run]:
    """A paragraph, with the numbers of the rules that it shortens."""
    return [Run(f"{lead}.", True, badge=motif), Run(text), Run(rules, colour=QUIET)]


def _columns(sections: Sections, column_width: float, height: float) -> list[tuple[int, float, str, list[Paragraph]]]:
    """Each section's column and top, in the largest type that needs no third column."""
    for size in sizes(11):
        placed, column, y = [], 0, 0.0
        for heading, texts in sections.items():
            paragraphs = [wrapped(runs, size, column_width) for runs in texts]
            tall = _HEADING + sum(paragraph.height + _SPACE for paragraph in paragraphs)
            if y + tall > height:
                column, y = column + 1, 0
            placed.append((column, y, heading, paragraphs))
            y += tall
        if column < 2 and y <= height:
            return placed
    raise TooLong


def _draw(title: str, aim: str, sections: Sections, pen: Pen, sheet: Box) -> None:
    area = sheet.inset((sheet.width - BLOCK_WIDTH) / 2, 12 * MM)
    pen.box(area.band(0, _BANNER), pen.ground(SLATE), SLATE, radius=6)
    pen.text(title, (area.x + 12, area.y + 16), 18, pen.ink_on(SLATE), True)
    pen.fit(Run(aim, False, pen.ink_on(SLATE)), area.band(27, 13).inset(12, 0), 10)
    column_width = (area.width - _GUTTER) / 2
    for column, top, heading, paragraphs in _columns(sections, column_width, area.height - _BANNER):
        x, y = area.x + column * (column_width + _GUTTER), area.y + _BANNER + top + _HEADING
        pen.text(heading, (x, y - 11), 12, SLATE, True)
        pen.line((x, y - 3), (x + column_width, y - 3), FAINT if pen.ink_saving else QUIET, 0.6)
        for paragraph in paragraphs:
            pen.paragraph(paragraph, (x, y))
            y += paragraph.height + _SPACE


def summary_page(title: str, aim: str, sections: Sections) -> Page:
    return Page("Rules", partial(_draw, title, aim, sections))
