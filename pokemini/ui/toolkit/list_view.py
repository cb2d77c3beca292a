"""The one list: its cursor, scrolling, hover and clicks.

Textual's lists take keys only once they have the focus, so they lose keys that are typed ahead.
"""

from collections.abc import Callable, Mapping, Sequence

from attrs import Factory, frozen

from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.toolkit.keys import ENTER, keys
from pokemini.ui.toolkit.layout import fit, framed, quiet, spread, toned, wrap

STEP = keys({"up,k,shift+tab": -1, "down,j,tab": 1}, "choose", "move through the list")
_PAGE = keys({"pageup": -1, "pagedown": 1})
_END = keys({"home": -1, "end": 1})


class ListView:
    """Pointing selects a row and a click chooses it. In a list that is for `browsing`, that takes a second click."""

    def __init__(
        self,
        count: Callable[[], int],
        choose: Callable[[], object] = lambda: None,
        selected: int = 0,
        moved: Callable[[], object] = lambda: None,
        browsing: bool = False,
        wraps: bool = True,
    ) -> None:
        self._count, self.on_choose, self.on_move = count, choose, moved
        self._browsing, self._wraps = browsing, wraps
        self._selected = selected
        self._top = 0
        self._height = 10
        self._scrolls = False
        self._margin = 1  # rows kept in view beyond the cursor; none under the mouse, or they would slide away

    @property
    def selected(self) -> int:
        return max(0, min(self._selected, self._count() - 1))

    @selected.setter
    def selected(self, index: int) -> None:
        self._selected, self._margin = index, 1

    def step(self, by: int) -> None:
        self.selected = (self.selected + by) % max(1, self._count()) if self._wraps else self.selected + by
        self.on_move()

    def press(self, name: str) -> bool:
        """Whether the key was one for a list."""
        if name in STEP:
            self.step(1 if STEP.arguments[name] == (1,) else -1)
        elif name in _PAGE or name in _END:
            distance = self._count() if name in _END else max(1, self._height - 1)
            self.selected += distance if name in ("pagedown", "end") else -distance
            self.on_move()
        elif name in ENTER:
            self.choose()
        else:
            return False
        return True

    def choose(self, index: int | None = None) -> None:
        if index is not None:
            self.selected = index
        if self._count():
            self.on_choose()

    def _point_at(self, index: int) -> None:
        self._selected, self._margin = index, 0
        self.on_move()

    def hover(self, index: int) -> None:
        if not self._browsing and index < self._count():
            self._point_at(index)

    def click(self, index: int, clicks: int) -> None:
        if index < self._count():
            self._point_at(index)
            if clicks == 2 or not self._browsing:
                self.on_choose()

    def row(self, index: int, words: Words, width: int, marked: bool = True) -> Line:
        """It shows that it is selected without colour too. The mark takes two of the columns."""
        is_selected = marked and index == self.selected
        row = fit(line(Span("► " if is_selected else "  ", "key"), words), width)
        return toned(row, "on-row" if is_selected else "", Row(self, index))

    def rows(
        self,
        words: Callable[[int], Words],
        width: int,
        height: int,
        marked: bool = True,
        headings: Mapping[int, str] | None = None,
        first: int = 0,
    ) -> list[Line]:
        """Only the rows in view are asked for. `headings` stand above the rows of those numbers."""
        places: Sequence[int | str] = range(first, self._count())
        if headings:
            places = [
                at for i in range(first, self._count()) for at in (("", headings[i], i) if i in headings else (i,))
            ]
            places = places[1:] if first in headings else places
        here = places.index(self.selected) if self.selected in places else self._top
        shown = self._scroll(here, len(places), height)
        return [
            line(quiet(at)) if isinstance(at, str) else self.row(at, words(at), width, marked)
            for at in places[shown.start : shown.stop]
        ]

    def in_view(self, height: int) -> range:
        """For a list that draws its own rows."""
        return self._scroll(self.selected, self._count(), height)

    def _scroll(self, cursor: int, count: int, height: int) -> range:
        margin = self._margin if height > 2 else 0
        top = min(max(self._top, cursor + margin + 1 - height), cursor - margin)
        self._top, self._height, self._scrolls = max(0, min(top, count - height)), height, count > height
        return range(self._top, min(count, self._top + height))

    @property
    def position(self) -> Span:
        """For a frame's edge, once `rows` has found that they do not all fit."""
        return quiet(f"{self.selected + 1} of {self._count()}" if self._scrolls else "")


@frozen
class Row:
    """What the mouse points at."""

    view: ListView
    index: int


@frozen
class Listing:
    """A list as a game's scene holds it."""

    title: str
    rows: Sequence[Line]
    view: ListView
    about: Words = ""
    marked: bool = True
    selected: int = Factory(lambda self: self.view.selected, takes_self=True)  # so that scenes differ by it

    def lines(self, width: int, height: int) -> list[Line]:
        rows = self.view.rows(self.rows.__getitem__, width, height, self.marked)
        last = rows[-1][0].action if rows else None
        if isinstance(last, Row) and last.index < len(self.rows) - 1:
            more = spread(self.rows[last.index], quiet("more ▾"), width - 2)
            rows[-1] = self.view.row(last.index, more, width, self.marked)
        return rows

    def box(self, width: int, height: int) -> list[Line]:
        about = wrap(toned(self.about, "quiet"), width - 4)[:2] if self.about else []
        shown = self.lines(width - 4, height - 2 - len(about))
        rows = [*shown, *[[]] * (height - 2 - len(shown) - len(about)), *about]
        return framed(rows, (width, height), Span(self.title, "key"), self.view.position, tone="warn")
