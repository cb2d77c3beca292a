"""A panel's row as the terminal gets it: where each span ends, what changed, and its escape codes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from operator import itemgetter

from rich.segment import Segment
from textual.strip import Strip

from pokemini.core.text import Line
from pokemini.ui.toolkit.layout import drawable, fit, text_width
from pokemini.ui.toolkit.styles import Look

_TEXT, _TONE = itemgetter(0), itemgetter(1)


def _edges(spans: Line) -> list[int]:
    return list(accumulate(map(text_width, map(_TEXT, spans)), initial=0))


class DrawnRow:
    def __init__(self, painted: Line, width: int) -> None:
        self.painted = self._spans = painted[:]  # the painter may change its own
        self._edges = _edges(painted)
        if self._edges[-1] != width:
            self._spans = fit(painted, width)
            self._edges = _edges(self._spans)

    def _placed(self) -> Iterator[tuple[int, str, str]]:
        return zip(self._edges, map(_TEXT, self._spans), map(_TONE, self._spans), strict=False)

    def changes_from(self, old: "DrawnRow") -> list[list[int]]:
        """Each stretch's start and end. Bytes are dear over SSH, so what lies between two changes is not sent."""
        stretches: list[list[int]] = []
        for start, text, _ in sorted(set(self._placed()).difference(old._placed())):
            if stretches and stretches[-1][1] == start:
                stretches[-1][1] += text_width(text)
            elif text:
                stretches.append([start, start + text_width(text)])
        return stretches

    def action_at(self, x: int) -> object:
        return self._spans[bisect_right(self._edges, x) - 1].action if 0 <= x < self._edges[-1] else None

    def strip(self, look: Look) -> Strip:
        segments = [
            Segment(look.glyphs("".join(map(drawable, map(_TEXT, run)))), look.style(tone))
            for tone, run in groupby(self._spans, key=_TONE)
        ]
        return Strip(segments, self._edges[-1])

    def codes(self, look: Look, left: int, right: int) -> tuple[int, str]:
        """For the whole spans that touch these columns: where they start, and what draws them."""
        first = bisect_right(self._edges, left) - 1
        parts, before, change = list[str](), None, look.change_of_tone
        for text, tone, _ in self._spans[first : bisect_left(self._edges, right)]:
            parts += change(before, tone), look.glyphs(drawable(text))
            before = tone
        return self._edges[first], "".join(parts) + "\x1b[0m"
