"""Laying out lines of spans: fitting, wrapping, frames and bars."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import zip_longest
from operator import itemgetter

from rich.cells import cell_len, set_cell_size

from pokemini.core.text import Line, Span, Words, line, printable

_TEXT = itemgetter(0)
_span = partial(tuple.__new__, Span)  # at a third of the cost of Span(...)


def quiet(text: object) -> Span:
    return Span(str(text), "quiet")


def strong(text: object) -> Span:
    return Span(str(text), "strong")


def warn(text: object) -> Span:
    return Span(str(text), "warn")


# Terminals disagree on the width of whatever these join or change: variation selectors, joiners, keycaps,
# skin tones and flags' tags. A flag's two halves become its letters.
_UNSTEADY = {
    **dict.fromkeys((*range(0xFE00, 0xFE10), 0x200D, 0x20E3, *range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE01F0)), ""),
    **{0x1F1E6 + index: chr(ord("A") + index) for index in range(26)},
}


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """One line with no control codes, that is equally wide in every terminal."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_UNSTEADY)
    return printable(text).replace("\n", " ")


@lru_cache(maxsize=4096)
def text_width(text: str) -> int:
    return cell_len(drawable(text))


def cell_width(words: Words) -> int:
    return sum(map(text_width, map(_TEXT, words if isinstance(words, list) else line(words))))


def fit(words: Words, width: int) -> Line:
    """Exactly `width` columns: padded, or cut with dots to show it."""
    spans = words if isinstance(words, list) else line(words)
    spare = width - cell_width(spans)
    if spare >= 0:
        return [*spans, Span(" " * spare)] if spare else spans[:]
    fitted: Line = []
    width, dots = max(0, width), "..." if width > 30 else "."
    for span in spans:
        size = text_width(span.text)
        if size >= width:
            dots = dots[:width]
            return [*fitted, span._replace(text=set_cell_size(drawable(span.text), width - len(dots)) + dots)]
        fitted.append(span)
        width -= size
    return fitted


def right(words: Words, width: int) -> Line:
    return fit(line(" " * (width - cell_width(words)), words), width)


def centre(words: Words, width: int) -> Line:
    return fit(line(" " * ((width - cell_width(words)) // 2), words), width)


def spread(left: Words, far: Words, width: int) -> Line:
    """One part at each end. The left gives way first."""
    size = min(cell_width(far), width)
    return line(fit(left, width - size - 1), " ", far) if 0 < size < width else fit(left, width)


def first_that_fits(width: int, *choices: Words) -> Line:
    return line(next((words for words in choices if cell_width(words) <= width), choices[-1]))


def toned(words: Words, tone: str = "", action: object = None) -> Line:
    """Put a tone under each span's own, and an action on those that have none."""
    under = f"{tone} " if tone else ""
    return [_span((text, under + own, action if its is None else its)) for text, own, its in line(words)]


def wrap(words: Words, width: int, indent: int = 0) -> list[Line]:
    """Break at spaces; lines after the first are indented."""
    width = max(width, indent + 2)
    chunks: list[Line] = [[]]
    for span in line(words):
        for piece in re.findall(r"[^ ]+| +", span.text):
            if piece[0] != " " and chunks[-1] and chunks[-1][-1].text[0] == " ":
                chunks.append([])
            # A word longer than a whole line, like a path, is broken anywhere.
            for start in range(0, len(piece), width - indent):
                chunks += [[]] if start else []
                chunks[-1].append(span._replace(text=piece[start : start + width - indent]))
    rows: list[Line] = [[]]
    used = 0
    for chunk in chunks:
        size = cell_width(chunk)
        if used and used + size - (len(chunk[-1].text) if chunk[-1].text[0] == " " else 0) > width:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1] += chunk
        used += size
    return [row[:-1] if row and row[-1].text.isspace() else row for row in rows]


def _edge(ends: str, title: Words, note: Words, width: int, tone: str) -> Line:
    left = line(" ", title, " ") if cell_width(title) else []
    far = line(" ", note, " ", Span("─", tone)) if cell_width(note) else []
    if cell_width(left) + cell_width(far) > width - 2:
        far = []
    if cell_width(left) > width - 2:
        left = fit(left, width - 2)
    rule = Span("─" * (width - 2 - cell_width(left) - cell_width(far)), tone)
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
    width, height = size
    left, far = Span("│" + " " * margin, tone), Span(" " * margin + "│", tone)
    inside = [*rows[: height - 2], *[[]] * (height - 2 - len(rows))]
    body = [[left, *fit(row, width - 2 - 2 * margin), far] for row in inside]
    return [_edge("╭╮", title, note, width, tone), *body, _edge("╰╯", "", foot, width, tone)]


def bar(left: int, most: int, width: int, tone: str, at_stake: int = 0) -> Line:
    """What is left, of which some may be at stake, and what is gone. Above 0 never looks empty."""

    def cells(amount: int) -> int:
        return min(width, max(amount > 0, round(width * amount / most))) if most > 0 else 0

    full = cells(left)
    safe = min(cells(max(0, left - at_stake)), max(0, full - (at_stake > 0)))
    return [Span("━" * safe, tone), Span("╍" * (full - safe), "warn"), Span("─" * (width - full), "frame")]


def beside(columns: Iterable[tuple[Sequence[Line], int]], gap: int = 0) -> list[Line]:
    """Blocks of rows side by side, each with its width."""
    blocks = list(columns)
    height = max(len(rows) for rows, _ in blocks)
    joined: list[Line] = [[] for _ in range(height)]
    for index, (rows, width) in enumerate(blocks):
        between = [Span(" " * gap)] if index and gap else []
        for whole, row in zip_longest(joined, rows, fillvalue=Line()):
            whole += between
            whole += fit(row, width)
    return joined
