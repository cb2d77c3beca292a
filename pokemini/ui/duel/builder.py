"""The deck builder."""

import random
from collections.abc import Sequence
from pathlib import Path

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.text import Line, Span, Words, line, sentence
from pokemini.duel import decks, drafting
from pokemini.duel.cards import Card, Creature, Energy, Pokemon, Trainer, cheapest_cost
from pokemini.duel.decks import DECK_SIZE, Deck, most_of
from pokemini.duel.library import library
from pokemini.duel.search import DuelCatalogue
from pokemini.duel.wording import rules_text
from pokemini.ui.card_list import CardList
from pokemini.ui.dialogs import Reader
from pokemini.ui.duel import deck_panels
from pokemini.ui.duel.cards import card_box, symbols, tone_of
from pokemini.ui.editor import Editor
from pokemini.ui.lines import beside, fit, framed, position, quiet, right, selectable, window
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, action_arguments, key
from pokemini.ui.transfer import TransferShelf

_CURVE_ROWS = 4


def deck_cards(deck: Deck) -> Reader:
    def rows(room: int) -> list[Line]:
        across = 2 if room >= 110 else 1
        each = room // across
        boxes = [card_box(card, each, foot=f"{count} in the deck") for card, count in deck.counts.items()]
        bands = (boxes[start : start + across] for start in range(0, len(boxes), across))
        return [
            *deck_panels.verdict(deck, room),
            *(row for band in bands for row in beside((box, each) for box in band)),
        ]

    return Reader(deck.name, rows, widest=116)


class DeckCards(CardList[Card]):
    title = "Cards"
    example = "name, effect, hp>7"
    orders = ("Set", "Name", "Cost", "HP", "Hit")
    deck = Deck("None")

    def heads(self, room: int) -> Line:
        numbers = [span for name in ("HP", "Hit") for span in right(self.head(name), 4)]
        name = fit(line(self.head("Name"), "  ", self.head("Set")), 16)
        return line("    ", name, fit(quiet("Kind"), room - 35), fit(self.head("Cost"), 7), numbers)

    def row(self, card: Card, room: int) -> Line:
        count = self.deck.counts.get(card, 0)
        kind = type(card).__name__.lower()
        if isinstance(card, Pokemon):
            kind = f"stage {card.stage}" if card.stage else "basic"
        elif isinstance(card, Trainer) and card.instant:
            kind = "instant"
        if room >= 60 and not isinstance(card, Energy):
            about = ", ".join(a.name for a in card.attacks) if isinstance(card, Pokemon) else rules_text(card)
            kind = f"{kind:<10}{'' if isinstance(card, Creature) else about}"
        numbers = [span for name in ("HP", "Hit") for span in right(str(self.catalogue.numbers[name](card) or ""), 4)]
        name = line(fit(Span(str(count or ""), "good strong"), 2), fit(Span(card.name, tone_of(card)), 16))
        return line(name, fit(quiet(kind), room - 34), " ", fit(symbols(cheapest_cost(card)), 7), numbers)


class DeckBuilder(Editor[Deck]):
    BINDINGS = [
        key("tab,shift+tab", "part", "between the cards and the deck"),
        key("left", "turn(-1)"),
        key("right", "turn(1)", "filter by type or kind; in the deck, one fewer or one more"),
        key("enter,space,plus,equals_sign", "enter", "add a copy"),
        key("x,minus,delete,backspace", "remove", "remove a copy"),
        key("f", "fill", "fill the rest for me, energy included"),
        key("r", "random", "a random deck"),
        key("c", "cards", "every card of the deck in full, and all that is wrong with it"),
    ]
    cards: DeckCards
    needs = "Add a card first."

    def __init__(self, deck: Deck, path: Path | None, shelf: TransferShelf, changed: bool = False) -> None:
        super().__init__(deck, path, shelf, DeckCards(DuelCatalogue(library().playable())), changed)
        self._in_deck = False
        self._row = 0

    @property
    def is_empty(self) -> bool:
        return not self.team.cards

    @property
    def _card(self) -> Card | None:
        return self.team.cards[self._row].card if self._in_deck else self.cards.card

    def imported(self, team: Deck) -> Deck:
        return attrs.evolve(self.team, cards=team.cards, text="")

    def body(self) -> ComposeResult:
        with Horizontal(classes="deck-builder"):
            with Vertical():
                yield Panel(self._paint_list, id="catalogue")
                yield Panel(self._paint_card, classes="deck-card")
            yield Panel(self._paint_deck, classes="deck")

    def heading(self, room: int) -> tuple[Words, Words]:
        return self.named(), deck_panels.make_up(self.team)

    def own_hints(self) -> Sequence[Hint]:
        searching = [] if self._in_deck else [Hint("/", "search", "slash")]
        tab = Hint("Tab", "cards" if self._in_deck else "deck", "tab")
        return [Hint("Enter", "add", "enter"), Hint("x", "remove", "x"), *searching, tab]

    def _paint_list(self, room: int, height: int) -> list[Line]:
        self.cards.deck = self.team
        return self.cards.rows(room, height, not self._in_deck)

    def _paint_card(self, room: int, height: int) -> list[Line]:
        return card_box(self._card, room, height) if self._card else framed([], (room, height))

    def _paint_deck(self, room: int, height: int) -> list[Line]:
        deck, inside, focused = self.team, room - 2, self._in_deck
        verdict = [line(" ", row) for row in deck_panels.verdict(deck, inside - 2)]
        most = max(2, height // 7)
        verdict = verdict if len(verdict) <= most + 1 else [*verdict[:most], line(quiet(" c shows more"))]
        below = [*(line(" ", row) for row in deck_panels.curve(deck, _CURVE_ROWS + 3 * (height > 30))), *verdict]
        shown = height - 2 - len(below)
        names = [copies.card for copies in deck.cards]
        at = self._row if focused else names.index(self._card) if self._card in names else 0
        rows = [
            selectable(
                deck_panels.copies_row(names[i], deck.cards[i].count, inside - 3),
                inside,
                focused and i == at,
                f"point(1, {i})",
            )
            for i in window(len(names), at, shown)
        ] or [line(quiet(" Enter adds a card; f fills."))]
        count = Span(f"{deck.size} of {DECK_SIZE}", "good" if deck.size == DECK_SIZE else "warn")
        rows = [*rows, *[[]] * (shown - len(rows)), *below]
        title, foot = Span("Deck", "key" if focused else "strong"), position(at, len(names), shown)
        return framed(rows, (room, height), title, count, foot, "warn" if focused else "frame", margin=0)

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        if clicks > 1 and action_arguments(action)[0] == "point":
            self.action_remove() if self._in_deck else self.action_enter()

    def wheeled(self, panel: Panel, by: int) -> None:
        self._in_deck = panel.has_class("deck")
        self.action_step(by if self._in_deck else 3 * by)

    def action_point(self, part: int, row: int) -> None:
        self._in_deck = bool(part)
        self._row, self.cards.selected = (row, self.cards.selected) if part else (self._row, row)
        self.action_step(0)

    def action_part(self) -> None:
        self._in_deck = not self._in_deck
        self.action_step(0)

    def action_search(self) -> None:
        self._in_deck = False
        super().action_search()

    def action_step(self, by: int) -> None:
        self._in_deck = self._in_deck and not self.is_empty
        self._row = max(0, min(len(self.team.cards) - 1, self._row + by * self._in_deck))
        self.cards.step(by * (not self._in_deck))

    def action_turn(self, by: int) -> None:
        if not self._in_deck:
            self.action_type(by)
        else:
            self.action_enter() if by > 0 else self.action_remove()

    def _add(self, card: Card, count: int) -> None:
        self.replace(attrs.evolve(self.team.adding(card, count), text=""))

    def action_enter(self) -> None:
        card = self._card
        if card and self.team.counts.get(card, 0) >= most_of(card):
            self.tell(
                f"A deck has at most {most_of(card)} {'cards' if isinstance(card, Energy) else 'of a name'} (rule D1)."
            )
        elif card:
            self._add(card, 1)

    def action_remove(self) -> None:
        if (card := self._card) and card in self.team.counts:
            self._add(card, -1)
        elif card:
            self.tell(f"There is no {card.name} in the deck.")

    def action_fill(self) -> None:
        if self.team.size >= DECK_SIZE:
            self.tell("There is nothing left to fill.")
        self.replace(drafting.filled(self.team, library(), random.Random()))

    def action_random(self) -> None:
        self.replace(drafting.random_deck(library(), random.Random(), self.team.name))

    def action_cards(self) -> None:
        self.app.push_screen(deck_cards(self.team))

    def action_battle(self) -> None:
        if problems := decks.problems(self.team):
            self.tell(sentence(problems[0]) + " Press f to fill it." * (self.team.size < DECK_SIZE))
        else:
            self.battle_with(self.team)
