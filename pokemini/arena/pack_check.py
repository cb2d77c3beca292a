"""Checking a user's pack: its faults, and things that are allowed but probably not meant."""

from collections.abc import Iterator
from pathlib import Path

from pokemini.arena import cards
from pokemini.arena.cards import Card, PokemonCard
from pokemini.arena.library import Library, shipped_library
from pokemini.arena.teams import FORMATS, Team
from pokemini.arena.terms import TYPES
from pokemini.core.text import did_you_mean, quoted


def _types_named(card: Card) -> Iterator[str]:
    for part in (card, *getattr(card, "effects", ())):
        for key in ("types", "weak", "resist", "spares"):
            yield from getattr(part, key, ())
        if kind := getattr(part, "type", None):
            yield kind


def _doubts(card: Card, library: Library) -> Iterator[str]:
    for kind in dict.fromkeys(_types_named(card)):
        if kind not in TYPES:
            yield f"{quoted(kind)} is not one of the 17 usual types{did_you_mean(kind, TYPES)}"
    for effect in getattr(card, "effects", ()):
        if isinstance(effect, cards.Situational) and effect.weather and not library.find(cards.Weather, effect.weather):
            yield f"there is no Weather Card called {quoted(effect.weather)}, so that effect never holds"
    if isinstance(card, PokemonCard):
        if card.ability is None:
            yield "it has no ability"
        if not any(attack.range and attack.damage for attack in card.attacks):
            yield "it has no damaging attack with a range above 0, so it cannot hurt a Flying Pokémon"
    if isinstance(card, Team) and all(form.problems(card) for form in FORMATS.values()):
        yield f"it is legal in no format: {FORMATS['classic'].problems(card)[0]}"
    if shipped_library().find(type(card), card.name):
        yield "it replaces the shipped card of this name"


def check_pack(path: Path) -> tuple[list[Card], list[str]]:
    """The pack's cards, and doubts about them. Raises BadInput if the game could not use it."""
    library, found = Library.trying(path)
    return [card for card, _ in found], [
        f"{place}: {doubt}" for card, place in found for doubt in _doubts(card, library)
    ]
