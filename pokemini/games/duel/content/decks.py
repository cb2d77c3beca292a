"""Decks, what makes one legal (D1), and a game's set-up."""

from collections.abc import Iterator, Mapping
from typing import Self

import attrs
from attrs import field, frozen

from pokemini.core import schema
from pokemini.core.seats import RED, Seat
from pokemini.core.text import letters_of, listed
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    CROSSOVER,
    FOSSIL,
    Card,
    Do,
    Energy,
    Monster,
    Pokemon,
    Trainer,
    cheapest_cost,
    order,
)

LIFE = 20
DECK_SIZE = 40
MOST_COPIES = 4
MOST_LISTED = 999
_USUAL_ENERGY = range(12, 21)


@frozen
class Copies:
    card: Card
    count: int = field(validator=schema.between(1, MOST_LISTED))


@frozen
class Deck:
    name: str = field(converter=schema.tidy_name)
    cards: tuple[Copies, ...] = ()
    text: str = ""

    def __attrs_post_init__(self) -> None:
        if len({letters_of(copies.card.name) for copies in self.cards}) < len(self.cards):
            raise ValueError("two of its cards have the same name")

    @property
    def counts(self) -> dict[Card, int]:
        return {copies.card: copies.count for copies in self.cards}

    @property
    def size(self) -> int:
        return sum(copies.count for copies in self.cards)

    @property
    def types(self) -> str:
        """Of its energy."""
        return mana.tidy("".join({card.type for card in self.counts if isinstance(card, Energy)}))

    @property
    def scale(self) -> int:
        """The least that it can be played at (D53)."""
        return CROSSOVER if any(isinstance(copies.card, Monster) for copies in self.cards) else 1

    def count_of(self, kind: type) -> int:
        return sum(copies.count for copies in self.cards if isinstance(copies.card, kind))

    def holding(self, counts: Mapping[Card, int]) -> Self:
        cards = (Copies(card, min(counts[card], MOST_LISTED)) for card in sorted(counts, key=order) if counts[card] > 0)
        return attrs.evolve(self, cards=tuple(cards))

    def adding(self, card: Card, count: int) -> Self:
        return self.holding({**self.counts, card: self.counts.get(card, 0) + count})


def most_of(card: Card) -> int:
    return DECK_SIZE if isinstance(card, Energy) else MOST_COPIES


def too_many(card: Card, count: int) -> str:
    return f"a deck has at most {MOST_COPIES} of a name; this one has {count} {card.name} (rule D1)"


def problems(deck: Deck) -> list[str]:
    found = [too_many(card, n) for card, n in deck.counts.items() if n > MOST_COPIES and not isinstance(card, Energy)]
    if deck.size != DECK_SIZE:
        found.append(f"a deck has exactly {DECK_SIZE} cards; this one has {deck.size} (rule D1)")
    return found


def misfit(deck: Deck, scale: int | None) -> str:
    """Why it cannot be played at the scale that was chosen, if one was."""
    if scale is None or deck.scale <= scale:
        return ""
    monster = next(card for card in deck.counts if isinstance(card, Monster))
    return f"{monster.name} is a monster, which needs scale {deck.scale}, not {scale}; choose 3 or auto (rule D53)"


def warnings(deck: Deck) -> Iterator[str]:
    """What is legal, but probably not meant."""
    cards, energy = deck.counts, deck.count_of(Energy)
    effects = {do for card in cards if isinstance(card, Trainer) for do in card.amounts}
    names = {card.name for card in cards} | ({FOSSIL} if Do.FOSSIL in effects else set())
    if unpayable := [card.name for card in cards if set(cheapest_cost(card)) - set(deck.types + mana.ANY)]:
        yield f"no energy here pays for {listed(unpayable)}"
    for card in cards:
        reach = 2 if Do.SKIP_STAGE in effects else 1
        if isinstance(card, Pokemon) and card.line and not names.intersection(card.line[-reach:]):
            yield f"{card.name} has no {card.line[-1]} to evolve from"
    if deck.size >= DECK_SIZE and energy not in _USUAL_ENERGY:
        yield f"it has {energy} energy; about 16 is usual"


@frozen
class Rules:
    """The options of D1."""

    counters: bool = False
    colour_weakness: bool = False
    ex: bool = False
    scale: int = 1

    def __attrs_post_init__(self) -> None:
        if self.scale not in (1, CROSSOVER):
            raise ValueError(f"scale must be 1 or {CROSSOVER}, not {self.scale}")

    @property
    def life(self) -> int:
        """Each player's at the start (D54)."""
        return LIFE * self.scale


@frozen
class Setup:
    rules: Rules
    red: Deck
    blue: Deck

    def __attrs_post_init__(self) -> None:
        for deck in (self.red, self.blue):
            for fault in filter(None, (*problems(deck), misfit(deck, self.rules.scale))):
                raise ValueError(f"the deck {deck.name}: {fault}")

    def deck(self, seat: Seat) -> Deck:
        return self.red if seat is RED else self.blue
