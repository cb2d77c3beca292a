"""The builder's list of every Pokémon."""

from collections.abc import Collection

from pokemini.arena.cards import PokemonCard
from pokemini.arena.search import NUMBERS, Catalogue
from pokemini.core.text import Line, Span, line
from pokemini.ui.arena.cards import type_names
from pokemini.ui.card_list import CardList
from pokemini.ui.lines import fit, quiet, right


class PokemonList(CardList[PokemonCard]):
    title = "Pokémon"
    example = "name, type, speed>7"
    orders = ("No", "Name", *list(NUMBERS)[1:])
    catalogue: Catalogue
    taken: Collection[str] = ()

    def _columns(self, room: int) -> tuple[list[str], int]:
        """The numbers that fit, and the room left for types."""
        columns = list(NUMBERS)[1:]
        if room < 60:  # room for the sorted number and few others
            columns = list(dict.fromkeys([self.order if self.order in columns[:-1] else "HP", "Pt"]))
        return columns, max(8, min(17, room - 19 - 4 * len(columns)))

    def heads(self, room: int) -> Line:
        columns, types_room = self._columns(room)
        numbers = [span for name in columns for span in right(self.head(name), 4)]
        return line(right(self.head("No"), 6), " ", fit(self.head("Name"), 11), fit(quiet("Type"), types_room), numbers)

    def row(self, card: PokemonCard, room: int) -> Line:
        (columns, types_room), mine = self._columns(room + 2), card.name in self.taken
        numbers = (right(Span(str(NUMBERS[name](card)), "strong" * (name == self.order)), 4) for name in columns)
        number = line(Span("+" if mine else " ", "good"), right(quiet(card.number or ""), 3), " ")
        types = type_names(card.types, letters=None if types_room >= 13 else 3)
        return line(number, fit(Span(card.name, "good" * mine), 11), fit(types, types_room), *numbers)
