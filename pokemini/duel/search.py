"""Finding Duel's cards."""

from pokemini.core.catalogue import Catalogue
from pokemini.duel import wording
from pokemini.duel.cards import SCALE, Card, Creature, Energy, Pokemon, cheapest_cost
from pokemini.duel.mana import ANY, NAMES


def hardest_hit(card: Card) -> int:
    if isinstance(card, Pokemon):
        return max((attack.damage or 0) // SCALE for attack in card.attacks)
    return card.power if isinstance(card, Creature) else 0


class DuelCatalogue(Catalogue[Card]):
    numbers = {
        "Cost": lambda card: len(cheapest_cost(card)),
        "HP": lambda card: card.toughness if isinstance(card, Pokemon | Creature) else 0,
        "Hit": hardest_hit,
        "Stage": lambda card: card.stage if isinstance(card, Pokemon) else 0,
    }
    spellings = {"Cost": "cost mana", "HP": "hp toughness", "Hit": "hit damage dmg power", "Stage": "stage"}
    kinds = (*NAMES.values(), "Creature", "Trainer", "Energy")
    usual_order = "Set"

    def kinds_of(self, card: Card) -> list[str]:
        if isinstance(card, Pokemon):
            return [NAMES[card.type]]
        needs = card.type if isinstance(card, Energy) else card.cost.replace(ANY, "")
        return [*(NAMES[kind] for kind in needs), type(card).__name__]

    def texts(self, card: Card) -> list[str]:
        if not isinstance(card, Pokemon):
            return [wording.kind_text(card), wording.rules_text(card)]
        attacks = (
            f"{attack.name} {wording.effects_text(card, attack)} {' '.join(attack.amounts)}" for attack in card.attacks
        )
        walk = [f"landwalk {wording.WALKS[card.walk]}walk"] if card.walk else []
        return ["Pokémon", wording.kind_text(card), *card.line, *attacks, *walk]
