"""The builder's list of every Pokémon."""

from collections.abc import Collection
from functools import lru_cache

from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.text.card_search import NUMBERS, CardSearch
from pokemini.games.arena.ui.cards import type_names
from pokemini.ui.teams.card_list import CardList
from pokemini.ui.toolkit.layout import first_that_fits, fit, quiet, right


@lru_cache(maxsize=256)
def _row(card: PokemonCard, columns: tuple[str, ...], types_width: int, order: str, mine: bool) -> Line:
    numbers = [Span(f"{NUMBERS[name](card):>4}", "strong" if name == order else "") for name in columns]
    number = line(Span("+" if mine else " ", "good"), quiet(f"{card.number or '':>3} "))
    types = first_that_fits(types_width, type_names(card.types), type_names(card.types, letters=3))
    return line(fit(number, 5), fit(Span(card.name, "good" if mine else ""), 11), fit(types, types_width), numbers)


class PokemonList(CardList[PokemonCard]):
    title = "Pokémon"
    example = "name, type, speed>7"
    orders = ("No", "Name", *list(NUMBERS)[1:])
    card_search: CardSearch
    taken: Collection[str] = ()

    def _columns(self, width: int) -> tuple[list[str], int]:
        """The numbers that fit, and the width left for types."""
        columns = list(NUMBERS)[1:]
        if width < 60:  # only the sorted number and the points fit
            columns = list(dict.fromkeys([self.order if self.order in columns[:-1] else "HP", "Pt"]))
        return columns, max(8, min(17, width - 19 - 4 * len(columns)))

    def heads(self, width: int) -> Line:
        columns, types_width = self._columns(width)
        numbers = [span for name in columns for span in right(self.head(name), 4)]
        return line(
            right(self.head("No"), 6), " ", fit(self.head("Name"), 11), fit(quiet("Type"), types_width), numbers
        )

    def row(self, card: PokemonCard, width: int) -> Line:
        columns, types_width = self._columns(width + 2)
        return _row(card, tuple(columns), types_width, self.order, card.name in self.taken)
