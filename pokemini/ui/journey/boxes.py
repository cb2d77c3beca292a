"""A menu on screen: as a list under the map, or as a box laid over it."""

from pokemini.core.text import Line, Span, joined, line
from pokemini.ui.journey.scene import Menu
from pokemini.ui.lines import beside, centre, framed, position, quiet, selectable, spread, toned, width, window, wrap

BOX = 52


def _row(menu: Menu, index: int, room: int, brief: bool = False) -> Line:
    row = menu.rows[index]
    label = line(Span(f"{index + 1} " if index < 9 else "  ", "key"), row.brief if brief and row.brief else row.label)
    return selectable(label, room, index == menu.selected, f"choose({index})")


def listing(menu: Menu, room: int, height: int) -> list[Line]:
    """In two columns if one would not show every choice."""
    count = len(menu.rows)
    if count <= height:
        return [_row(menu, index, room) for index in range(count)]
    shown, half = window(count, menu.selected, 2 * height), room // 2
    rows = [_row(menu, index, half, brief=True) for index in shown]
    if shown and shown[-1] < count - 1:
        rows[-1] = spread(_row(menu, shown[-1], half - 7, brief=True), quiet("more ▾"), half)
    return beside([(rows[:height], half), (rows[height:], half)])


def _chips(menu: Menu, room: int) -> Line:
    chips = (
        Span(f"( {index + 1} )", "fill-warn" if index == menu.selected else menu.tone, f"choose({index})")
        for index in window(len(menu.rows), menu.selected, room // 7)
    )
    return centre(joined("  ", chips), room)


def box(menu: Menu, tallest: int) -> list[Line]:
    room = BOX - 4
    above = [row for words in menu.above for row in wrap(words, room)]
    header = [line("    ", toned(menu.header, "quiet"))] if menu.header else []
    below = wrap(toned(menu.below, "quiet"), room) if menu.below else []
    shown = window(len(menu.rows), menu.selected, max(1, tallest - 2 - len(above) - len(header) - len(below)))
    choices = [_chips(menu, room)] if menu.across else [_row(menu, index, room) for index in shown]
    rows = [*above, *header, *choices, *below]
    foot = "" if menu.across else position(menu.selected, len(menu.rows), len(shown))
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
    room, (x, y) = width(rows[0]), keeping
    left = min(room - BOX, max(1, (room - BOX) // 2 if room < 2 * BOX - 30 else 1 if x > room // 2 else room - BOX - 1))
    top = 0 if y >= len(rows) // 2 else len(rows) - len(over)
    covered = [
        line(_columns(row, 0, left), toned(part, "on-panel"), _columns(row, left + BOX, room))
        for row, part in zip(rows[top:], over, strict=False)
    ]
    return [*rows[:top], *covered, *rows[top + len(over) :]]
