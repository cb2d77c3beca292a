"""Duel's shelf of decks."""

import random
from collections.abc import Callable
from pathlib import Path

from pokemini.core.text import Line, sentence
from pokemini.duel import decks, drafting
from pokemini.duel.deck_files import SavedDecks
from pokemini.duel.decks import Deck, Rules
from pokemini.duel.library import library
from pokemini.ui.duel import deck_panels
from pokemini.ui.duel.builder import DeckBuilder, deck_cards
from pokemini.ui.duel.transfer import DeckTransfer
from pokemini.ui.lines import beside, framed, quiet, strong, wrap
from pokemini.ui.transfer import TransferShelf


class DeckShelf(TransferShelf):
    plural = "Decks"
    transfer = DeckTransfer()

    def __init__(self, rules: Rules, seat: str | None, chosen: Callable[[Deck], None] | None) -> None:
        note = "counters" if rules.counters else "coins"
        super().__init__(SavedDecks(library()), library().all(Deck), seat, chosen, note)

    def on_mount(self) -> None:
        self.pokemini.show_once([*library().problems, *self.saved.problems])

    def is_illegal(self, team: Deck) -> bool:
        return bool(decks.problems(team))

    def paint_team(self, room: int, height: int) -> list[Line]:
        deck, inside = self.current[1], room - 4
        across = max(2, inside // 28)
        each = (inside + 2) // across - 2
        listed = [deck_panels.copies_row(card, count, each) for card, count in deck.counts.items()]
        deep = -(-len(listed) // across)
        rows = [*wrap(deck.text, inside), *deck_panels.verdict(deck, inside)[:3], []]
        rows += beside(((listed[n * deep : (n + 1) * deep], each) for n in range(across)), gap=2)
        spare = height - 2 - len(rows)
        rows += [[], *deck_panels.curve(deck, min(7, spare - 1))] if spare > 4 else []
        foot = deck_panels.make_up(deck) if spare >= 0 else quiet("c shows the rest")
        return framed(rows, (room, height), strong(deck.name), quiet(f"{deck.size} cards"), foot)

    def build(self, team: Deck, path: Path | None = None, changed: bool = False) -> None:
        self.app.push_screen(DeckBuilder(team if path else self.freshly_named(team), path, self, changed))

    def action_take(self) -> None:
        deck = self.current[1]
        if self.chosen is None:
            self.action_edit()
        elif problems := decks.problems(deck):
            self.tell(f"{sentence(problems[0])} Press e to edit it.")
        else:
            self.chosen(deck)

    def action_new(self) -> None:
        self.build(Deck("My deck"))

    def action_random(self) -> None:
        self.build(drafting.random_deck(library(), random.Random()), changed=True)

    def action_cards(self) -> None:
        self.app.push_screen(deck_cards(self.current[1]))
