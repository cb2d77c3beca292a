"""A builder's list of every card: searched, filtered and sorted."""

from collections.abc import Sequence
from typing import Generic

from pokemini.core.card_search import C, CardSearch
from pokemini.core.text import Line, Span, line
from pokemini.ui.toolkit.keys import (
    key,
)
from pokemini.ui.toolkit.layout import framed, quiet, spread, toned
from pokemini.ui.toolkit.line_edit import LineEdit
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.page import Call

SEARCH = key("slash", "search", "search by name, type, attack or effect, or compare a number: hp>7")


class CardList(Generic[C]):
    """A game draws the headings and a row."""

    title: str
    example: str  # of a search
    any_kind = "any type"
    orders: Sequence[str]  # the usual one first

    def __init__(self, card_search: CardSearch[C]) -> None:
        self.card_search = card_search
        self.query = LineEdit(longest=60)
        self.searching = False
        self.kind: str | None = None
        self.order = self.orders[0]
        self.found = card_search.search("")
        self.list_view = ListView(lambda: len(self.found), browsing=True, wraps=False)

    def heads(self, width: int) -> Line:
        raise NotImplementedError

    def row(self, card: C, width: int) -> Line:
        """`width` is without the two columns that mark the selected row."""
        raise NotImplementedError

    @property
    def card(self) -> C | None:
        return self.found[self.list_view.selected] if self.found else None

    def refresh(self) -> None:
        self.found, self.list_view.selected = self.card_search.search(self.query.text, self.kind, self.order), 0

    def turn_type(self, by: int) -> None:
        held = {kind for card in self.card_search.cards for kind in self.card_search.kinds_of(card)}
        kinds = [None, *(kind for kind in self.card_search.kinds if kind in held)]
        self.kind = kinds[(kinds.index(self.kind) + by) % len(kinds)]
        self.refresh()

    def sort(self, index: int | None = None) -> None:
        self.order = self.orders[(self.orders.index(self.order) + 1 if index is None else index) % len(self.orders)]
        self.refresh()

    def head(self, name: str) -> Span:
        return Span(name, "key under" if name == self.order else "quiet", Call(self.sort, (self.orders.index(name),)))

    def rows(self, width: int, height: int, focused: bool) -> list[Line]:
        inside = width - 2
        typed = self.query.line(inside - 20) if self.searching else line(self.query.text or quiet(self.example))
        kind = line(
            Span("‹", "key", Call(self.turn_type, (-1,))),
            Span(f" {self.kind or self.any_kind} ", self.kind or "quiet", Call(self.turn_type, (1,))),
            Span("› ", "key", Call(self.turn_type, (1,))),
        )
        rows = [
            toned(spread(line(Span(" / ", "key"), typed), kind, inside), "on-bar", SEARCH.click),
            self.heads(inside),
        ]
        rows += self.list_view.rows(lambda index: self.row(self.found[index], inside - 2), inside, max(1, height - 4))
        if not self.found:
            rows.append(line(quiet("  No card matches. Esc clears the search.")))
        title, count = (
            Span(self.title, "key" if focused else "strong"),
            f"{len(self.found)} of {len(self.card_search.cards)}",
        )
        tone = "warn" if focused else "frame"
        return framed(rows, (width, height), title, quiet(count), quiet(f"by {self.order}"), tone, margin=0)
