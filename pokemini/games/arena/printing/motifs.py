"""The colour and emblem of Arena's terrains, conditions and kinds of card."""

from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import Condition, Seat, Terrain
from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import BLUE, RED, SLATE, rgb
from pokemini.printing.type_motifs import OTHER_TYPE, TYPE_MOTIFS, of_type

TERRAIN_MOTIFS = {
    Terrain.NORMAL: Motif("flag", TYPE_MOTIFS["Normal"].colour),
    Terrain.WATER: Motif("waves", TYPE_MOTIFS["Water"].colour),
    Terrain.GRASS: Motif("tuft", TYPE_MOTIFS["Grass"].colour),
    Terrain.ICE: TYPE_MOTIFS["Ice"],
    Terrain.MAGMA: TYPE_MOTIFS["Fire"],
    Terrain.SAND: Motif("dunes", TYPE_MOTIFS["Ground"].colour),
}
CONDITION_MOTIFS = {
    Condition.POISON: TYPE_MOTIFS["Poison"],
    Condition.PARALYSIS: TYPE_MOTIFS["Electric"],
    Condition.BURN: TYPE_MOTIFS["Fire"],
    Condition.CONFUSION: Motif("target", rgb("#86d5e3")),
    Condition.SLEEP: Motif("moon", rgb("#54467f")),
    Condition.ATTRACTION: Motif("heart", rgb("#f5a3c3")),
}
TRAP = Motif("claws", rgb("#806a3e"))
POKEMON = Motif("die", SLATE)
ITEM = Motif("cross", rgb("#0f7a73"))
TERRAIN = Motif("tree", rgb("#4d6330"))
WEATHER = Motif("cloud", rgb("#44658f"))
HP, PP = rgb("#1c7f57"), rgb("#6650b8")
SIDES = {Seat.RED: RED, Seat.BLUE: BLUE}
_ITEM_EMBLEMS = {cards.Cure: "sparkle", cards.Revive: "heart", cards.RestorePp: "flask", cards.Counters: "chevrons"}


def of_pokemon(card: cards.PokemonCard) -> list[Motif]:
    return [of_type(name) for name in card.types] or [OTHER_TYPE]


def of_item(item: cards.Item) -> Motif:
    """What it does first."""
    match item.effects:
        case (cards.Teach(attack=attack), *_):
            return Motif("disc", of_type(attack.type).colour)
        case (cards.Cure(conditions=(condition,)), *_):
            return CONDITION_MOTIFS[condition]
        case (first, *_):
            return ITEM._replace(emblem=_ITEM_EMBLEMS.get(type(first), ITEM.emblem))
    return ITEM


def of_weather(weather: cards.Weather) -> Motif:
    """The type that it favours first."""
    favoured = [bonus.type for bonus in weather.has.of(cards.DamageBonus) if bonus.type and bonus.by > 0]
    favoured += [name for weather_damage in weather.has.of(cards.Wear) for name in weather_damage.spares]
    if favoured:
        motif = of_type(favoured[0])
        return motif._replace(emblem="sun") if favoured[0] == "Fire" else motif
    return WEATHER if weather.effects else Motif("sparkle", TYPE_MOTIFS["Flying"].colour)


FLAG, MOMENTUM = rgb("#e0a100"), rgb("#7a4fc4")
