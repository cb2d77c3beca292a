"""A builder's list of every card: searched, filtered and sorted."""

from collections.abc import Sequence
from typing import Generic

from pokemini.core.catalogue import C, Catalogue
from pokemini.core.text import Line, Span, line
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import framed, quiet, selectable, spread, toned


class CardList(Generic[C]):
    """A game draws the headings and a row. A click on row N is the action `point(0, N)`."""

    title: str
    example: str  # of a search
    orders: Sequence[str]  # the usual one first

    def __init__(self, catalogue: Catalogue[C]) -> None:
        self.catalogue = catalogue
        self.query = LineEdit(longest=60)
        self.searching = False
        self.kind: str | None = None
        self.order = self.orders[0]
        self.selected = self._top = 0
        self.found = catalogue.search("")

    def heads(self, room: int) -> Line:
        raise NotImplementedError

    def row(self, card: C, room: int) -> Line:
        """`room` is without the two columns that mark the selected row."""
        raise NotImplementedError

    @property
    def card(self) -> C | None:
        return self.found[self.selected] if self.found else None

    def refresh(self) -> None:
        self.found, self.selected = self.catalogue.search(self.query.text, self.kind, self.order), 0

    def step(self, by: int) -> None:
        self.selected = max(0, min(len(self.found) - 1, self.selected + by))

    def turn_type(self, by: int) -> None:
        held = {kind for card in self.catalogue.cards for kind in self.catalogue.kinds_of(card)}
        kinds = [None, *(kind for kind in self.catalogue.kinds if kind in held)]
        self.kind = kinds[(kinds.index(self.kind) + by) % len(kinds)]
        self.refresh()

    def sort(self, index: int | None = None) -> None:
        self.order = self.orders[(self.orders.index(self.order) + 1 if index is None else index) % len(self.orders)]
        self.refresh()

    def head(self, name: str) -> Span:
        return Span(name, "key under" if name == self.order else "quiet", f"sort({self.orders.index(name)})")

    def rows(self, room: int, height: int, focused: bool) -> list[Line]:
        inside = room - 2
        typed = self.query.line(inside - 20) if self.searching else line(self.query.text or quiet(self.example))
        kind = line(
            Span("‹", "key", "type(-1)"),
            Span(f" {self.kind or 'any type'} ", self.kind or "quiet", "type(1)"),
            Span("› ", "key", "type(1)"),
        )
        rows = [toned(spread(line(Span(" / ", "key"), typed), kind, inside), "on-bar", "search"), self.heads(inside)]
        shown = max(1, height - 4)
        self._top = max(0, min(max(self._top, self.selected - shown + 1), self.selected, len(self.found) - shown))
        for index, card in enumerate(self.found[self._top : self._top + shown], self._top):
            rows.append(selectable(self.row(card, inside - 2), inside, index == self.selected, f"point(0, {index})"))
        if not self.found:
            rows.append(line(quiet("  No card matches. Esc clears the search.")))
        title, count = (
            Span(self.title, "key" if focused else "strong"),
            f"{len(self.found)} of {len(self.catalogue.cards)}",
        )
        tone = "warn" if focused else "frame"
        return framed(rows, (room, height), title, quiet(count), quiet(f"by {self.order}"), tone, margin=0)
