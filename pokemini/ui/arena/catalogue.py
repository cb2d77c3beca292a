"""The builder's list of every Pokémon: searched, filtered and sorted."""

from collections.abc import Collection, Sequence

from pokemini.arena.cards import PokemonCard
from pokemini.arena.search import NUMBERS, Catalogue
from pokemini.arena.terms import TYPES
from pokemini.core.text import Line, Span, line
from pokemini.ui.arena.cards import type_names
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import fit, framed, quiet, right, selectable, spread, strong, toned

ORDERS = ("No", "Name", *list(NUMBERS)[1:])


class CardList:
    def __init__(self, cards: Sequence[PokemonCard]) -> None:
        self.catalogue = Catalogue(cards)
        self.query = LineEdit(longest=60)
        self.searching = False
        self.kind: str | None = None
        self.order = "No"
        self.selected = self._top = 0
        self.found = self.catalogue.search("")

    @property
    def card(self) -> PokemonCard | None:
        return self.found[self.selected] if self.found else None

    def refresh(self) -> None:
        self.found, self.selected = self.catalogue.search(self.query.text, self.kind, self.order), 0

    def step(self, by: int) -> None:
        self.selected = max(0, min(len(self.found) - 1, self.selected + by))

    def turn_type(self, by: int) -> None:
        kinds = [None, *(kind for kind in TYPES if any(kind in card.types for card in self.catalogue.cards))]
        self.kind = kinds[(kinds.index(self.kind) + by) % len(kinds)]
        self.refresh()

    def sort(self, index: int) -> None:
        self.order = ORDERS[index % len(ORDERS)]
        self.refresh()

    def _head(self, name: str, room: int) -> Line:
        text = Span(name, "key under" if name == self.order else "quiet", f"sort({ORDERS.index(name)})")
        return fit(text, room) if name == "Name" else right(text, room)

    def rows(self, room: int, height: int, taken: Collection[str], focused: bool) -> list[Line]:
        inside = room - 2
        columns = list(NUMBERS)[1:]
        if inside < 60:  # room for the sorted number and few others
            columns = list(dict.fromkeys([self.order if self.order in columns[:-1] else "HP", "Pt"]))
        types_room = max(8, min(17, inside - 19 - 4 * len(columns)))
        typed = (
            self.query.line(inside - 20) if self.searching else line(self.query.text or quiet("name, type, speed>7"))
        )
        kind = line(
            Span("‹", "key", "type(-1)"),
            Span(f" {self.kind or 'any type'} ", self.kind or "quiet", "type(1)"),
            Span("› ", "key", "type(1)"),
        )
        rows = [toned(spread(line(Span(" / ", "key"), typed), kind, inside), "on-bar", "search")]
        heads = [span for name in columns for span in self._head(name, 4)]
        rows.append(line(self._head("No", 6), " ", self._head("Name", 11), fit(quiet("Type"), types_room), heads))
        shown = max(1, height - 4)
        self._top = max(0, min(max(self._top, self.selected - shown + 1), self.selected, len(self.found) - shown))
        for index, card in enumerate(self.found[self._top : self._top + shown], self._top):
            mine = card.name in taken
            numbers = [
                s for name in columns for s in right(Span(str(NUMBERS[name](card)), "strong" * (name == self.order)), 4)
            ]
            name = line(
                Span("+" if mine else " ", "good"),
                right(quiet(card.number or ""), 3),
                " ",
                fit(Span(card.name, "good" * mine), 11),
            )
            types = type_names(card.types, letters=None if types_room >= 13 else 3)
            rows.append(
                selectable(
                    line(name, fit(types, types_room), numbers), inside, index == self.selected, f"point(0, {index})"
                )
            )
        if not self.found:
            rows.append(line(quiet("  No card matches. Esc clears the search.")))
        count = quiet(f"{len(self.found)} of {len(self.catalogue.cards)}")
        title = Span("Pokémon", "key") if focused else strong("Pokémon")
        return framed(
            rows, (room, height), title, count, quiet(f"by {self.order}"), "warn" if focused else "frame", margin=0
        )
