"""Finding Pokémon cards, and what a team's types cover."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import cached_property

from pokemini.arena.cards import HomeGround, PokemonCard
from pokemini.arena.teams import points
from pokemini.arena.terms import TYPES
from pokemini.arena.wording import brief_text
from pokemini.core.text import letters_of

NUMBERS: dict[str, Callable[[PokemonCard], int]] = {
    "No": lambda card: card.number or 0,
    "HP": operator.attrgetter("hp"),
    "Atk": operator.attrgetter("attack"),
    "Def": operator.attrgetter("defense"),
    "SpA": operator.attrgetter("sp_attack"),
    "SpD": operator.attrgetter("sp_defense"),
    "Spd": operator.attrgetter("speed"),
    "PP": operator.attrgetter("pp"),
    "Pt": points,
}
_SPELLINGS = {
    "No": "no number",
    "HP": "hp",
    "Atk": "atk attack",
    "Def": "def defense defence",
    "SpA": "spa spatk spattack",
    "SpD": "spdef spdefense",
    "Spd": "spd spe speed",
    "PP": "pp",
    "Pt": "pt pts points",
}
_NAMED = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_COMPARE = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le, "=": operator.eq}
_TYPES = {kind.lower(): kind for kind in TYPES}


class Catalogue:
    def __init__(self, cards: Sequence[PokemonCard]) -> None:
        self.cards = cards

    @cached_property
    def _words(self) -> list[tuple[str, list[str]]]:
        return [self._index(card) for card in self.cards]

    @staticmethod
    def _index(card: PokemonCard) -> tuple[str, list[str]]:
        parts = [*card.attacks, *([card.ability] if card.ability else [])]
        texts = [
            "home ground" * (HomeGround in card.has),
            *card.types,
            *(part.name for part in parts),
            *map(brief_text, parts),
        ]
        return letters_of(card.name), [letters_of(word) for text in texts for word in text.split()]

    def search(self, query: str, kind: str | None = None, order: str = "No") -> list[PokemonCard]:
        """Every word must match a name, type, attack, ability or effect; `speed>7` compares a number.

        Cards whose own name matches come first.
        """
        tests, words = [], []
        for term in re.sub(r"\s*([<>]=?|=)\s*", r"\1", query).split():
            compared = re.fullmatch(r"([^<>=]+)([<>]=?|=)(\d{0,9})", term)
            name = compared and (compared[1] if compared[1] in NUMBERS else _NAMED.get(letters_of(compared[1])))
            if not (compared and name):
                words.append(letters_of(term))
            elif compared[3]:
                tests.append((NUMBERS[name], _COMPARE[compared[2]], int(compared[3])))

        def matches(word: str, card: PokemonCard, name: str, others: list[str]) -> bool:
            if word in _TYPES:
                return _TYPES[word] in card.types or word in name
            return word in name or word == str(card.number) or any(other.startswith(word) for other in others)

        found = [
            (card, all(word in name for word in words) + (name == "".join(words)))
            for card, (name, others) in zip(self.cards, self._words, strict=True)
            if (kind is None or kind in card.types)
            and all(compare(number(card), value) for number, compare, value in tests)
            and all(matches(word, card, name, others) for word in words)
        ]
        if order == "No":
            found.sort(key=lambda pair: (-pair[1], pair[0].number is None, pair[0].number or 0))
        else:
            found.sort(key=lambda pair: pair[0].name if order == "Name" else -NUMBERS[order](pair[0]))
        return [card for card, _ in found]

    @cached_property
    def beaten_by(self) -> dict[str, set[str]]:
        """For each type that has cards, the attack types to which most of its plainest cards are weak."""
        chart = {}
        for kind in TYPES:
            members = [card for card in self.cards if kind in card.types]
            if members := [card for card in members if len(card.types) == 1] or members:
                chart[kind] = {other for other in TYPES if 2 * sum(other in c.weak for c in members) > len(members)}
        return chart

    def coverage(self, team: Sequence[PokemonCard]) -> dict[str, tuple[int, int]]:
        """By type: how many of the team hit it for double, and how many are weak to it."""
        dealt = [{attack.type for attack in card.attacks if attack.damage} for card in team]
        return {
            kind: (
                sum(bool(types & self.beaten_by.get(kind, set())) for types in dealt),
                sum(kind in card.weak for card in team),
            )
            for kind in TYPES
        }
