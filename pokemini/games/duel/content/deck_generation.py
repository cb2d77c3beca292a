"""Filling a deck: energy in proportion to its costs, and cards that go with what it has."""

import random
from collections import Counter

from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    FOSSIL,
    Card,
    Creature,
    DigitalMonster,
    Do,
    DuelMonster,
    Energy,
    Pokemon,
    Trainer,
    cheapest_cost,
)
from pokemini.games.duel.content.decks import DECK_SIZE, MOST_COPIES, Deck
from pokemini.games.duel.content.packs import Library

ENERGY = 16
_TRAINERS = 5
_CREATURES = 3


def _needs(deck: Deck) -> Counter[str]:
    return Counter(
        kind
        for card, count in deck.counts.items()
        for kind in set(cheapest_cost(card)) - {mana.ANY}
        for _ in range(count)
    )


def _missing_stage(deck: Deck, library: Library) -> Card | None:
    """A card that one in the deck evolves from, if there are too few of it."""
    counts = deck.counts
    fossils = [card for card in library.all(Trainer) if Do.FOSSIL in card.amounts]
    for card, count in counts.items():
        if isinstance(card, Pokemon) and card.line:
            earlier = fossils[0] if card.line[-1] == FOSSIL and fossils else library.named(card.line[-1])
            if earlier and counts.get(earlier, 0) < min(MOST_COPIES, count + (card.stage == 1)):
                return earlier
    return None


def _companion(deck: Deck, types: str, library: Library, rng: random.Random) -> Card:
    counts = deck.counts
    names = {card.name for card in counts} | {FOSSIL}

    def fits(card: Card) -> bool:
        if isinstance(card, Pokemon) and card.line and card.line[-1] not in names:
            return False
        if isinstance(card, Trainer) and Do.SKIP_STAGE in card.amounts:
            return card not in counts and any(isinstance(held, Pokemon) and held.stage == 2 for held in counts)
        if isinstance(card, Trainer) and Do.FOSSIL in card.amounts:
            return False
        return counts.get(card, 0) < 3 and not set(cheapest_cost(card)) - set(types + mana.ANY)

    def pick_weight(card: Card) -> float:
        grows = isinstance(card, Pokemon) and card.line and card.line[-1] != FOSSIL and card not in counts
        return 40 if grows else 15 if card in counts else 1 if cheapest_cost(card).strip(mana.ANY) else 0.5

    short = (kind for kind, most in ((Trainer, _TRAINERS), (Creature, _CREATURES)) if deck.count_of(kind) < most)
    kinds: list[type[Card]] = [*short, Pokemon, Pokemon, Pokemon]
    kinds += [DuelMonster, DigitalMonster] if deck.scale > 1 else []  # filling never changes a deck's scale
    options = [card for card in library.all(rng.choice(kinds)) if fits(card)] or library.all(Energy)
    return rng.choices(options, [pick_weight(card) for card in options])[0]


def filled(deck: Deck, library: Library, rng: random.Random) -> Deck:
    """With 40 cards, unless it has more already."""
    energies = {card.type: card for card in reversed(library.all(Energy))}
    types = "".join({*_needs(deck), *deck.types}) or "".join(rng.sample(sorted(energies), 2))
    while deck.size + max(0, ENERGY - deck.count_of(Energy)) < DECK_SIZE:
        card = _missing_stage(deck, library) or _companion(deck, types, library, rng)
        grown = deck.adding(card, 1)
        free_slots = DECK_SIZE - grown.size - max(0, ENERGY - grown.count_of(Energy))
        if free_slots < 2 and _missing_stage(grown, library) and not _missing_stage(deck, library):
            continue  # there would be no place for what it evolves from
        deck = grown
    needs = _needs(deck) or Counter(mana.tidy(types))
    while deck.size < DECK_SIZE:
        held = deck.counts
        deck = deck.adding(energies[min(sorted(needs), key=lambda k: held.get(energies[k], 0) / (needs[k] + 3))], 1)
    return deck


def random_deck(library: Library, rng: random.Random, name: str = "Random deck", scale: int = 1) -> Deck:
    """At scale 3 it has monsters."""
    monsters: list[Card] = [*library.all(DuelMonster), *library.all(DigitalMonster)] if scale > 1 else []
    return filled(Deck(name).adding(rng.choice(monsters), 1) if monsters else Deck(name), library, rng)
