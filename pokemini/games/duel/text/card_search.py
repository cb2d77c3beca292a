"""Finding Duel's cards."""

from collections.abc import Sequence

from pokemini.core.card_search import CardSearch
from pokemini.games.duel.content.cards import Card, Energy, Monster, NonPokemon, Pokemon, cheapest_cost, in_force
from pokemini.games.duel.content.mana import ANY, NAMES
from pokemini.games.duel.text import card_text


def hardest_hit(card: Card) -> int:
    if isinstance(card, Pokemon):
        return max(attack.number for attack in card.attacks)
    return card.power if isinstance(card, NonPokemon) else 0


class DuelCardSearch(CardSearch[Card]):
    spellings = {"Cost": "cost mana", "HP": "hp toughness", "Hit": "hit damage dmg power", "Stage": "stage"}
    kinds = (*NAMES.values(), "Creature", "Monster", "Trainer", "Energy")
    usual_order = "Set"

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__(cards)
        self.scale = 1  # that of the deck being built
        self.numbers = {
            "Cost": lambda card: len(cheapest_cost(card)),
            "HP": lambda card: getattr(in_force(card, True, self.scale), "toughness", 0),
            "Hit": lambda card: hardest_hit(in_force(card, True, self.scale)),
            "Stage": lambda card: card.stage if isinstance(card, Pokemon) else 0,
        }

    def kinds_of(self, card: Card) -> list[str]:
        if isinstance(card, Pokemon):
            return [NAMES[card.type]]
        needs = card.type if isinstance(card, Energy) else card.cost.replace(ANY, "")
        return [*(NAMES[kind] for kind in needs), "Monster" if isinstance(card, Monster) else type(card).__name__]

    def texts(self, card: Card) -> list[str]:
        abilities = card.abilities if isinstance(card, Pokemon | NonPokemon) else ()
        if not isinstance(card, Pokemon):
            return [card_text.kind_text(card), card_text.rules_text(card), *abilities]
        attacks = (
            f"{attack.name} {card_text.effects_text(card, attack)} {' '.join(attack.amounts)}"
            for attack in card.attacks
        )
        walk = [f"landwalk {card_text.WALKS[card.walk]}walk"] if card.walk else []
        return ["Pokémon", card_text.kind_text(card), *card.line, *attacks, *walk, *abilities]
