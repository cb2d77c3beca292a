"""Laying out lines of spans: fitting, wrapping, frames and bars."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from pokemini.core.text import Line, Span, Words, line


def quiet(text: object) -> Span:
    return Span(str(text), "quiet")


def strong(text: object) -> Span:
    return Span(str(text), "strong")


def warn(text: object) -> Span:
    return Span(str(text), "warn")


_cells = lru_cache(maxsize=4096)(cell_len)


def width(words: Words) -> int:
    return sum([_cells(span[0]) for span in (words if isinstance(words, list) else line(words))])


def fit(words: Words, room: int) -> Line:
    """Exactly `room` columns: padded, or cut with dots to show it."""
    spans = words if isinstance(words, list) else line(words)
    spare = room - width(spans)
    if spare >= 0:
        return [*spans, Span(" " * spare)] if spare else spans[:]
    fitted: Line = []
    room, dots = max(0, room), "..." if room > 30 else "."
    for span in spans:
        size = _cells(span.text)
        if size >= room:
            dots = dots[:room]
            return [*fitted, span._replace(text=set_cell_size(span.text, room - len(dots)) + dots)]
        fitted.append(span)
        room -= size
    return fitted


def right(words: Words, room: int) -> Line:
    return fit(line(" " * (room - width(words)), words), room)


def centre(words: Words, room: int) -> Line:
    return fit(line(" " * ((room - width(words)) // 2), words), room)


def spread(left: Words, far: Words, room: int) -> Line:
    """One part at each end. The left gives way first."""
    size = min(width(far), room)
    return line(fit(left, room - size - 1), " ", far) if 0 < size < room else fit(left, room)


def first_that_fits(room: int, *choices: Words) -> Line:
    return line(next((words for words in choices if width(words) <= room), choices[-1]))


def toned(words: Words, tone: str = "", action: str = "") -> Line:
    """Put a tone under each span's own, and an action on those that have none."""
    return [
        Span(span.text, f"{tone} {span.tone}" if tone else span.tone, span.action or action) for span in line(words)
    ]


def wrap(words: Words, room: int, indent: int = 0) -> list[Line]:
    """Break at spaces; lines after the first are indented."""
    room = max(room, indent + 2)
    chunks: list[Line] = [[]]
    for span in line(words):
        for piece in re.findall(r"[^ ]+| +", span.text):
            if piece[0] != " " and chunks[-1] and chunks[-1][-1].text[0] == " ":
                chunks.append([])
            # A word longer than a whole line, like a path, is broken anywhere.
            for start in range(0, len(piece), room - indent):
                chunks += [[]] if start else []
                chunks[-1].append(span._replace(text=piece[start : start + room - indent]))
    rows: list[Line] = [[]]
    used = 0
    for chunk in chunks:
        size = width(chunk)
        if used and used + size - (len(chunk[-1].text) if chunk[-1].text[0] == " " else 0) > room:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1] += chunk
        used += size
    return [row[:-1] if row and row[-1].text.isspace() else row for row in rows]


def _edge(ends: str, title: Words, note: Words, room: int, tone: str) -> Line:
    left = line(" ", title, " ") if width(title) else []
    far = line(" ", note, " ", Span("─", tone)) if width(note) else []
    if width(left) + width(far) > room - 2:
        far = []
    if width(left) > room - 2:
        left = fit(left, room - 2)
    rule = Span("─" * (room - 2 - width(left) - width(far)), tone)
    return line(Span(ends[0], tone), left, rule, far, Span(ends[1], tone))


def framed(
    rows: Sequence[Line],
    size: tuple[int, int],
    title: Words = "",
    note: Words = "",
    foot: Words = "",
    tone: str = "frame",
    margin: int = 1,
) -> list[Line]:
    """A box whose inside is `size` less 2 rows, and less 2 columns and the margins."""
    room, height = size
    left, far = Span("│" + " " * margin, tone), Span(" " * margin + "│", tone)
    inside = [*rows[: height - 2], *[[]] * (height - 2 - len(rows))]
    body = [[left, *fit(row, room - 2 - 2 * margin), far] for row in inside]
    return [_edge("╭╮", title, note, room, tone), *body, _edge("╰╯", "", foot, room, tone)]


def bar(left: int, most: int, room: int, tone: str, at_stake: int = 0) -> Line:
    """What is left, of which some may be at stake, and what is gone. Above 0 never looks empty."""

    def cells(amount: int) -> int:
        return min(room, max(amount > 0, round(room * amount / most))) if most > 0 else 0

    full = cells(left)
    safe = min(cells(max(0, left - at_stake)), max(0, full - (at_stake > 0)))
    return [Span("━" * safe, tone), Span("╍" * (full - safe), "warn"), Span("─" * (room - full), "frame")]


def beside(columns: Iterable[tuple[Sequence[Line], int]], gap: int = 0) -> list[Line]:
    """Blocks of rows side by side, each with its width."""
    blocks = list(columns)
    height = max(len(rows) for rows, _ in blocks)
    return [
        [span for rows, room in blocks for span in line(fit(rows[y] if y < len(rows) else [], room), " " * gap)][:-1]
        for y in range(height)
    ]


def selectable(words: Words, room: int, selected: bool, action: str = "") -> Line:
    """A list's row, which shows that it is selected without colour too."""
    row = fit(line(Span("► " if selected else "  ", "key"), words), room)
    return toned(row, "on-row" if selected else "", action)


def window(count: int, selected: int, room: int) -> range:
    """The rows of a long list to show, keeping the selected one in the middle."""
    top = max(0, min(selected - room // 2, count - room))
    return range(top, min(count, top + max(0, room)))


def position(selected: int, count: int, room: int) -> Span:
    """For a frame's foot: where one is in a list that does not fit."""
    return quiet(f"{selected + 1} of {count}" if count > room else "")
