"""Finding Pokémon cards, and what a team's types cover."""

import operator
import re
from collections.abc import Callable, Sequence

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
        self._words = [self._index(card) for card in cards]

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


def coverage(team: Sequence[PokemonCard], cards: Sequence[PokemonCard]) -> dict[str, tuple[int, int]]:
    """By type: how many of the team hit it for double, and how many are weak to it.

    What beats a type is read off the cards: an attack type does if most cards of that type are weak to it.
    """
    result = {}
    for kind in TYPES:
        members = [card for card in cards if kind in card.types]
        pure = [card for card in members if len(card.types) == 1]
        members = pure or members
        beats = {attack for attack in TYPES if 2 * sum(attack in card.weak for card in members) > len(members)}
        hitters = sum(any(attack.damage and attack.type in beats for attack in card.attacks) for card in team)
        result[kind] = (hitters, sum(kind in card.weak for card in team))
    return result
