"""Arena's packs: their kinds of card, and the cards that name other cards."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pokemini.core import schema
from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.packs import CardLibrary
from pokemini.core.text import normalise
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Ability, Attack, Card, Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.teams import Team

C = TypeVar("C")
KINDS: dict[type, str] = {
    PokemonCard: "pokemon",
    Attack: "attack",
    Ability: "ability",
    Item: "item",
    TerrainCard: "terrain",
    Weather: "weather",
    Arena: "arena",
    Team: "team",
    Art: "art",
}
NOUNS = {**KINDS, PokemonCard: "Pokémon", TerrainCard: "Terrain Card", Weather: "Weather Card"}
# The keys whose values name other cards: in a card's own table, and in its effects.
_LINKS: dict[type, dict[str, type[Card]]] = {
    PokemonCard: {"attacks": Attack, "ability": Ability},
    Team: {"pokemon": PokemonCard, "items": Item, "terrain": TerrainCard, "weather": Weather},
}
_EFFECT_LINKS: dict[type, tuple[str, str, type[Card]]] = {
    Item: ("teach", "attack", Attack),
    Ability: ("set-weather", "weather", Weather),
}


class Library(CardLibrary):
    game = "arena"
    kinds = KINDS
    nouns = NOUNS

    def build(self, cls: type[C], table: Mapping[str, Any], place: str) -> C:
        """A card from its table, with the cards that it names looked up."""
        if cls is PokemonCard and "perks" in table:
            raise BadInput(f"{place}: perks belong to a league; give the card an ability")
        linked = dict(table)
        for key, kind in _LINKS.get(cls, {}).items():
            value = table.get(key)
            if key in ("attacks", "pokemon", "items"):
                if isinstance(value, list):
                    linked[key] = [self.get(kind, name, f"{place}, {key}") for name in value]
            elif value is not None:
                linked[key] = self.get(kind, value, f"{place}, {key}")
        if cls in _EFFECT_LINKS and isinstance(table.get("effects"), list):
            do, key, kind = _EFFECT_LINKS[cls]
            linked["effects"] = [
                {**effect, key: self.get(kind, effect[key], f"{place}, effects")}
                if isinstance(effect, dict) and normalise(str(effect.get("do"))) == do and key in effect
                else effect
                for effect in table["effects"]
            ]
        return schema.structure(linked, cls, place)


def as_table(card: Card) -> dict[str, Any]:
    """A card as a pack writes it: other cards appear by name."""
    table: dict[str, Any] = schema.unstructure(card)
    for key in _LINKS.get(type(card), ()):
        if key in table:
            value = table[key]
            table[key] = value["name"] if isinstance(value, dict) else [part["name"] for part in value]
    if type(card) in _EFFECT_LINKS:
        do, key, _ = _EFFECT_LINKS[type(card)]
        table["effects"] = [{**e, key: e[key]["name"]} if e["do"] == do else e for e in table["effects"]]
    return table


shipped_library = Library.shipped
library = Library.current
