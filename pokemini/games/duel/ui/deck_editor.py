"""The deck builder."""

import random
from collections.abc import Sequence
from pathlib import Path

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.text import Line, Span, Words, line, sentence
from pokemini.games.duel.content import deck_generation, decks
from pokemini.games.duel.content.cards import Card, Energy, NonPokemon, Pokemon, Trainer, at_scale, cheapest_cost
from pokemini.games.duel.content.decks import DECK_SIZE, Deck, most_of
from pokemini.games.duel.content.packs import library
from pokemini.games.duel.text.card_search import DuelCardSearch
from pokemini.games.duel.text.card_text import rules_text
from pokemini.games.duel.ui import deck_panels
from pokemini.games.duel.ui.cards import card_box, symbols
from pokemini.games.duel.ui.faces import MARKS, tone_of
from pokemini.ui.teams.card_list import SEARCH, CardList
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_editor import FILL, TeamEditor
from pokemini.ui.teams.team_list import CARDS
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.keys import LEFT_RIGHT, TAB, Key, key, on
from pokemini.ui.toolkit.layout import beside, cell_width, fit, framed, quiet, right
from pokemini.ui.toolkit.list_view import ListView, Row
from pokemini.ui.toolkit.panel import Panel

ADD = key("enter,space,plus,equals_sign", "add", "add a copy")
REMOVE = key("x,minus,delete,backspace", "remove", "remove a copy")
_CURVE_ROWS, _UPRIGHT_ROWS = 4, 18


def deck_cards(deck: Deck, pictures: bool) -> Reader:
    def rows(width: int) -> list[Line]:
        upright = pictures and width >= 110
        across = 3 if upright else 2 if width >= 110 else 1
        each, height = width // across, _UPRIGHT_ROWS if upright else None
        boxes = [
            card_box(at_scale(card, deck.scale), each, height, foot=f"{count} in the deck", pictures=upright)
            for card, count in deck.counts.items()
        ]
        bands = (boxes[start : start + across] for start in range(0, len(boxes), across))
        return [
            *deck_panels.verdict(deck, width),
            *(row for band in bands for row in beside((box, each) for box in band)),
        ]

    return Reader(deck.name, rows, widest=116)


class DeckCards(CardList[Card]):
    title = "Cards"
    example = "name, effect, hp>7"
    orders = ("Set", "Name", "Cost", "HP", "Hit")
    deck = Deck("None")
    card_search: DuelCardSearch

    def show_for(self, deck: Deck) -> None:
        """Numbers are at its scale."""
        self.deck, self.card_search.scale = deck, deck.scale

    def heads(self, width: int) -> Line:
        numbers = [span for name in ("HP", "Hit") for span in right(self.head(name), 4)]
        name = fit(line(self.head("Name"), "  ", self.head("Set")), 16)
        return line("    ", name, fit(quiet("Kind"), width - 35), fit(self.head("Cost"), 7), numbers)

    def row(self, card: Card, width: int) -> Line:
        count = self.deck.counts.get(card, 0)
        kind = type(card).__name__.lower()
        if isinstance(card, Pokemon):
            kind = f"stage {card.stage}" if card.stage else "basic"
        elif isinstance(card, Trainer) and card.instant:
            kind = "instant"
        elif type(card) in MARKS:
            kind = f"{MARKS[type(card)]} {kind.removesuffix('monster')}"
        if width >= 60 and isinstance(card, Pokemon | NonPokemon):
            kind = f"{kind:<10}{', '.join([*card.abilities, *(a.name for a in getattr(card, 'attacks', ()))])}"
        elif width >= 60 and isinstance(trainer := at_scale(card, self.deck.scale), Trainer):
            kind = f"{kind:<10}{rules_text(trainer)}"
        numbers = [span for name in ("HP", "Hit") for span in right(str(self.card_search.numbers[name](card) or ""), 4)]
        name = line(fit(Span(str(count or ""), "good strong"), 2), fit(Span(card.name, tone_of(card)), 16))
        return line(name, fit(quiet(kind), width - 34), " ", fit(symbols(cheapest_cost(card)), 7), numbers)


class DeckBuilder(TeamEditor[Deck]):
    cards: DeckCards
    needs = "Add a card first."

    def __init__(self, deck: Deck, path: Path | None, team_list: PrintingList, changed: bool = False) -> None:
        super().__init__(deck, path, team_list, DeckCards(DuelCardSearch(library().playable())), changed)
        self._deck_list = ListView(lambda: len(self.team.cards), self.remove_card, browsing=True, wraps=False)
        self._deck_chosen = False

    @property
    def _in_deck(self) -> bool:
        return self._deck_chosen and not self.is_empty

    @property
    def active_list(self) -> ListView:
        return self._deck_list if self._in_deck else self.cards.list_view

    @property
    def is_empty(self) -> bool:
        return not self.team.cards

    @property
    def _card(self) -> Card | None:
        return self.team.cards[self._deck_list.selected].card if self._in_deck else self.cards.card

    def imported(self, team: Deck) -> Deck:
        return attrs.evolve(self.team, cards=team.cards, text="")

    def body(self) -> ComposeResult:
        with Horizontal(classes="deck-builder"):
            with Vertical():
                yield Panel(self._paint_list, id="catalogue")
                yield Panel(self._paint_card, classes="deck-card")
            yield Panel(self._paint_deck, classes="deck")

    def heading(self, width: int) -> tuple[Words, Words]:
        return self.named(), deck_panels.make_up(self.team, width - cell_width(self.named()) - 1)

    def own_hints(self) -> Sequence[Key]:
        searching = [] if self._in_deck else [SEARCH]
        tab = TAB.says("cards" if self._in_deck else "deck")
        return [ADD, REMOVE, *searching, tab]

    def _paint_list(self, width: int, height: int) -> list[Line]:
        self.cards.show_for(self.team)
        return self.cards.rows(width, height, not self._in_deck)

    def _paint_card(self, width: int, height: int) -> list[Line]:
        card = self._card
        if card is None:
            return framed([], (width, height))
        return card_box(at_scale(card, self.team.scale), width, height, pictures=self.host.look.pictures)

    def _paint_deck(self, width: int, height: int) -> list[Line]:
        deck, inside, focused = self.team, width - 2, self._in_deck
        verdict = [line(" ", row) for row in deck_panels.verdict(deck, inside - 2)]
        most = max(2, height // 7)
        verdict = verdict if len(verdict) <= most + 1 else [*verdict[:most], line(quiet(" c shows more"))]
        below = [
            *(line(" ", row) for row in deck_panels.curve(deck, _CURVE_ROWS + 3 if height > 30 else _CURVE_ROWS)),
            *verdict,
        ]
        shown = height - 2 - len(below)
        names = [copies.card for copies in deck.cards]
        if not focused and self._card in names:
            self._deck_list.selected = names.index(self._card)
        rows = self._deck_list.rows(
            lambda index: deck_panels.copies_row(names[index], deck.cards[index].count, inside - 3),
            inside,
            shown,
            focused,
        ) or [line(quiet(" Enter adds a card; f fills."))]
        count = Span(f"{deck.size} of {DECK_SIZE}", "good" if deck.size == DECK_SIZE else "warn")
        rows = [*rows, *[[]] * (shown - len(rows)), *below]
        title, foot = Span("Deck", "key" if focused else "strong"), self._deck_list.position
        return framed(rows, (width, height), title, count, foot, "warn" if focused else "frame", margin=0)

    def clicked(self, action: object, clicks: int) -> None:
        if isinstance(action, Row):
            self._deck_chosen = action.view is self._deck_list
        super().clicked(action, clicks)

    def wheeled(self, by: int) -> None:
        self._deck_chosen = self.query_one(".deck").region.contains_point(self.app.mouse_position)
        self.active_list.step(by if self._in_deck else 3 * by)

    @on(TAB, "between the cards and the deck")
    def switch_list(self, by: int) -> None:
        self._deck_chosen = not self._in_deck and not self.is_empty

    def search(self) -> None:
        self._deck_chosen = False
        super().search()

    @on(LEFT_RIGHT, "filter by type or kind; in the deck, one fewer or one more")
    def turn(self, by: int) -> None:
        if not self._in_deck:
            self.cards.turn_type(by)
        elif by > 0:
            self.add_card()
        else:
            self.remove_card()

    def _add(self, card: Card, count: int) -> None:
        self.replace(attrs.evolve(self.team.adding(card, count), text=""))
        self._deck_chosen = self._in_deck

    @on(ADD)
    def add_card(self) -> None:
        card = self._card
        if card and self.team.counts.get(card, 0) >= most_of(card):
            self.tell(
                f"A deck has at most {most_of(card)} {'cards' if isinstance(card, Energy) else 'of a name'} (rule D1)."
            )
        elif card:
            self._add(card, 1)

    @on(REMOVE)
    def remove_card(self) -> None:
        if (card := self._card) and card in self.team.counts:
            self._add(card, -1)
        elif card:
            self.tell(f"There is no {card.name} in the deck.")

    @on(FILL, "fill the rest for me, energy included")
    def fill(self) -> None:
        if self.team.size >= DECK_SIZE:
            self.tell("There is nothing left to fill.")
        self.replace(deck_generation.filled(self.team, library(), random.Random()))

    def make_random(self) -> None:
        self.replace(deck_generation.random_deck(library(), random.Random(), self.team.name, self.team.scale))

    @on(CARDS, "every card of the deck in full, and all that is wrong with it")
    def show_cards(self) -> None:
        self.host.show(deck_cards(self.team, self.host.look.pictures))

    def battle(self) -> None:
        if problems := decks.problems(self.team):
            self.tell(sentence(problems[0]) + (" Press f to fill it." if self.team.size < DECK_SIZE else ""))
        else:
            self.battle_with(self.team)
