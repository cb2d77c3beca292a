"""Duel's list of decks."""

import random
from collections.abc import Callable, Mapping
from pathlib import Path

from pokemini.core.text import Line, sentence
from pokemini.games.duel.content import deck_generation, decks
from pokemini.games.duel.content.cards import Monster, Pokemon
from pokemini.games.duel.content.deck_files import SavedDecks
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import library
from pokemini.games.duel.game import chosen_scale, rules_of
from pokemini.games.duel.text.card_text import options_text
from pokemini.games.duel.ui import deck_panels
from pokemini.games.duel.ui.cards import line_up
from pokemini.games.duel.ui.deck_editor import DeckBuilder, deck_cards
from pokemini.games.duel.ui.import_export import DeckImportExport
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_list import LONGEST_ABOUT
from pokemini.ui.toolkit.layout import beside, framed, quiet, strong, wrap


class DeckList(PrintingList):
    plural = "Decks"
    import_export = DeckImportExport()

    def __init__(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Deck], None] | None) -> None:
        note, self._scale = ", ".join(options_text(rules_of(options))), chosen_scale(options)
        super().__init__(SavedDecks(library()), library().all(Deck), seat, chosen, note)

    def on_mount(self) -> None:
        self.host.show_once([*library().problems, *self.saved.problems])

    def is_illegal(self, team: Deck) -> bool:
        return bool(decks.problems(team) or decks.misfit(team, self._scale))

    def paint_team(self, width: int, height: int) -> list[Line]:
        deck, inside = self.current[1], width - 4
        across = max(2, inside // 28)
        each = (inside + 2) // across - 2
        listed = [deck_panels.copies_row(card, count, each) for card, count in deck.counts.items()]
        deep = -(-len(listed) // across)
        rows = [*wrap(deck.text[:LONGEST_ABOUT], inside), *deck_panels.verdict(deck, inside)[:3], []]
        rows += beside(((listed[n * deep : (n + 1) * deep], each) for n in range(across)), gap=2)
        spare = height - 2 - len(rows)
        rows += [[], *deck_panels.curve(deck, min(7, spare - 1))] if spare > 4 else []
        if self.host.look.pictures:
            drawn = [card for kind in (Monster, Pokemon) for card in deck.counts if isinstance(card, kind)]
            rows += [[], *line_up(drawn, inside, height - 3 - len(rows))]
        foot = deck_panels.make_up(deck, inside - 2) if spare >= 0 else quiet("c shows the rest")
        return framed(rows, (width, height), strong(deck.name), quiet(f"{deck.size} cards"), foot)

    def build(self, team: Deck, path: Path | None = None, changed: bool = False) -> None:
        self.host.show(DeckBuilder(team if path else self.freshly_named(team), path, self, changed))

    def battle(self) -> None:
        deck = self.current[1]
        if problems := decks.problems(deck):
            self.tell(f"{sentence(problems[0])} Press e to edit it.")
        elif fault := decks.misfit(deck, self._scale):
            self.tell(sentence(fault))
        elif self.chosen:
            self.chosen(deck)

    def make_new(self) -> None:
        self.build(Deck("My deck"))

    def make_random(self) -> None:
        self.build(deck_generation.random_deck(library(), random.Random(), scale=self._scale or 1), changed=True)

    def show_cards(self) -> None:
        self.host.show(deck_cards(self.current[1], self.host.look.pictures))
