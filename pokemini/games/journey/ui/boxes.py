"""A menu on screen: as a list under the map, or as a box laid over it."""

from pokemini.core.text import Line, Span, joined, line, plain
from pokemini.games.journey.ui import miniatures
from pokemini.games.journey.ui.scene import Menu
from pokemini.ui.toolkit.layout import (
    beside,
    cell_width,
    centre,
    first_that_fits,
    framed,
    quiet,
    spread,
    toned,
    wrap,
)
from pokemini.ui.toolkit.list_view import Row
from pokemini.ui.toolkit.picture_rows import captioned

BOX = 52
_MAP_IN_SIGHT = 7  # rows that no picture may take, the frame included


def _row(menu: Menu, index: int, width: int, brief: bool = False) -> Line:
    row = menu.rows[index]
    words = row.brief if brief and row.brief else first_that_fits(width - 4, row.label, *row.shorter)
    label = line(Span(f"{index + 1} " if index < 9 else "  ", "key"), words)
    return menu.list_view.row(index, label, width)


def listing(menu: Menu, width: int, height: int) -> list[Line]:
    """In two columns if one would not show every choice."""
    count = len(menu.rows)
    if count <= height:
        return [_row(menu, index, width) for index in range(count)]
    shown, half = menu.list_view.in_view(2 * height), width // 2
    rows = [_row(menu, index, half, brief=True) for index in shown]
    if shown and shown[-1] < count - 1:
        rows[-1] = spread(_row(menu, shown[-1], half - 7, brief=True), quiet("more ▾"), half)
    return beside([(rows[:height], half), (rows[height:], half)])


def _number(menu: Menu, index: int) -> Span:
    return Span(f"( {index + 1} )", "fill-warn" if index == menu.selected else menu.tone, Row(menu.list_view, index))


def _chips(menu: Menu, width: int) -> Line:
    return centre(joined("  ", (_number(menu, index) for index in menu.list_view.in_view(width // 7))), width)


def _backs(menu: Menu, width: int) -> list[Line]:
    """Facedown chips, over their numbers."""
    shown, blocks = menu.list_view.in_view(width // 7), []
    each = min(10, width // max(1, len(shown)))
    for index in shown:
        chosen = index == menu.selected
        rows = [*miniatures.facedown("warn" if chosen else "chip-starter", each - 1), line(_number(menu, index))]
        blocks.append(([toned(centre(row, each), action=Row(menu.list_view, index)) for row in rows], each))
    return [[], *(centre(row, width) for row in beside(blocks))]


def _portraits(menu: Menu, width: int, height: int) -> list[Line]:
    """A second faces the first."""
    each, entries = width // len(menu.chips), []
    for index, chip in enumerate(menu.chips):
        title = miniatures.title(chip.name)
        caption = quiet(chip.name if chip.name != plain(line(menu.title)) else title and f"Figure: {title}")
        entries.append((miniatures.picture(chip, each, height - 1, mirror=index > 0), caption))
    return captioned(entries, each, width)


def box(menu: Menu, tallest: int, pictures: bool = False) -> list[Line]:
    width = BOX - 4
    above = [row for words in menu.above for row in wrap(words, width)]
    header = [line("    ", toned(menu.header, "quiet"))] if menu.header else []
    below = wrap(toned(menu.below, "quiet"), width) if menu.below else []
    height = max(1, tallest - 2 - len(above) - len(header) - len(below))
    choices = [_chips(menu, width)] if menu.across else [_row(menu, i, width) for i in menu.list_view.in_view(height)]
    rows = [*above, *header, *(_backs(menu, width) if menu.across and pictures else choices), *below]
    spare = min(miniatures.PORTRAIT_ROWS + 1, tallest - _MAP_IN_SIGHT - len(rows))
    if pictures and menu.chips and spare > 3:
        rows = [*_portraits(menu, width, spare), *rows]
    foot = "" if menu.across else menu.list_view.position
    return framed(rows, (BOX, min(tallest, len(rows) + 2)), menu.title, menu.note, foot, menu.tone)


def _columns(row: Line, start: int, stop: int) -> Line:
    """Of a row whose every character is one cell wide."""
    parts, at = [], 0
    for span in row:
        if text := span.text[max(0, start - at) : max(0, stop - at)]:
            parts.append(span._replace(text=text))
        at += len(span.text)
    return parts


def laid_over(rows: list[Line], over: list[Line], keeping: tuple[int, int]) -> list[Line]:
    """In the corner furthest from a cell that should stay in sight."""
    width, (x, y) = cell_width(rows[0]), keeping
    left = min(
        width - BOX, max(1, (width - BOX) // 2 if width < 2 * BOX - 30 else 1 if x > width // 2 else width - BOX - 1)
    )
    top = 0 if y >= len(rows) // 2 else len(rows) - len(over)
    covered = [
        line(_columns(row, 0, left), toned(part, "on-panel"), _columns(row, left + BOX, width))
        for row, part in zip(rows[top:], over, strict=False)
    ]
    return [*rows[:top], *covered, *rows[top + len(over) :]]
