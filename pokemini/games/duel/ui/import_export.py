"""Decks into and out of the builder, as lists."""

from collections.abc import Iterator

from pokemini.core.text import counted
from pokemini.games.duel.content import deck_files, deck_lists, decks
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import library
from pokemini.ui.teams.import_export import Imported, ImportExport


class DeckImportExport(ImportExport):
    kind = "deck"
    asking = "Paste a list, a card a line, or type one like 4 Pikachu, 2x Raichu."

    def parse(self, text: str, source: str, name: str) -> Iterator[Imported]:
        for deck, problems, notes in deck_files.parse(text, library(), source, name):
            faults = [*problems, *(decks.problems(deck) if deck.cards else ())]
            yield Imported(deck if deck.cards else None, f"{deck.name}: {counted(deck.size, 'card')}", faults, notes)

    def as_text(self, team: Deck) -> str:
        return deck_lists.export(team)
