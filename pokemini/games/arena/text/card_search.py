"""Finding Pokémon cards, and what a team's types cover."""

import operator
from collections.abc import Callable, Sequence
from functools import cached_property

from pokemini.core import card_search
from pokemini.games.arena.content.cards import HomeGround, PokemonCard
from pokemini.games.arena.content.enums import TYPES
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.text.card_text import brief_text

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


class CardSearch(card_search.CardSearch[PokemonCard]):
    numbers = NUMBERS
    spellings = _SPELLINGS
    kinds = TYPES
    usual_order = "No"

    def kinds_of(self, card: PokemonCard) -> Sequence[str]:
        return card.types

    def number_of(self, card: PokemonCard) -> int | None:
        return card.number

    def texts(self, card: PokemonCard) -> list[str]:
        parts = [*card.attacks, *([card.ability] if card.ability else [])]
        return [
            "home ground" if HomeGround in card.has else "",
            *(part.name for part in parts),
            *map(brief_text, parts),
        ]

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
