"""Every kind of card as a face to print; and Item, Terrain and Weather Cards, which share a design."""

from collections.abc import Sequence
from functools import partial

from pokemini.games.arena.content.cards import (
    Attack,
    Card,
    Counters,
    Item,
    PokemonCard,
    Revive,
    Teach,
    TerrainCard,
    Weather,
)
from pokemini.games.arena.content.enums import Covers
from pokemini.games.arena.content.packs import NOUNS
from pokemini.games.arena.printing import motifs
from pokemini.games.arena.printing.attack_rows import HEADINGS_HEIGHT, attack_row, card_text, draw_attack, draw_headings
from pokemini.games.arena.printing.pokemon_card import draw_pokemon
from pokemini.printing.card_sheets import INSIDE, Face, Motif, draw_frame, draw_reminder, draw_window
from pokemini.printing.colours import FAINT
from pokemini.printing.lettering import SMALLEST, TooLong, fitted
from pokemini.printing.pen import CENTRE, Pen

_PICTURE, _REMINDER = 104.0, 20.0
_FIELD_REMINDER = "Played if you win its roll-off. It lasts all the battle, but abilities can change it."


def _draw_body(pen: Pen, card: Card, picture: Motif, reminder: str, taught: Sequence[Attack] = ()) -> None:
    rows = [attack_row(attack, 7 if len(taught) == 1 else SMALLEST, INSIDE.width) for attack in taught]
    table = HEADINGS_HEIGHT + sum(row.height + 4 for row in rows) if rows else 0
    free_height, text = INSIDE.height - _REMINDER - table, card_text(card)
    try:
        tall = _PICTURE
        fitted(text, INSIDE.width - 8, free_height - tall - 6, 8)
    except TooLong:
        tall = 0  # the words matter more
    if tall:
        draw_window(pen, INSIDE.band(0, tall), picture)
    pen.fit(text, INSIDE.band(tall, free_height - tall).inset(4, 3), 10.5, CENTRE)
    if rows:
        draw_headings(pen, INSIDE.band(free_height, table))
    y = INSIDE.y + free_height + HEADINGS_HEIGHT
    for row in rows:
        pen.line((INSIDE.x, y), (INSIDE.right, y), FAINT)
        draw_attack(pen, row, INSIDE._replace(y=y + 2))
        y += row.height + 4
    draw_reminder(pen, reminder)


def _item_reminder(item: Item) -> str:
    """A33."""
    kinds = {type(effect) for effect in item.effects}
    whom = "one of your Pokémon"
    if Revive in kinds:
        whom = "a knocked-out Pokémon"
    elif kinds == {Counters}:
        whom = "your active Pokémon"
    return f"Play it in your Beginning or End Phase, on {whom}. Then it is used up."


def _draw_item(item: Item, pen: Pen) -> None:
    draw_frame(pen, [motifs.ITEM], item.name, "ITEM", item.cost)
    taught = [effect.attack for effect in item.effects if isinstance(effect, Teach)]
    _draw_body(pen, item, motifs.of_item(item), _item_reminder(item), taught)


def _draw_terrain(card: TerrainCard, pen: Pen) -> None:
    draw_frame(pen, [motifs.TERRAIN], card.name, f"TERRAIN · {'whole arena' if card.covers is Covers.ALL else 'zones'}")
    _draw_body(pen, card, motifs.TERRAIN_MOTIFS[card.terrain], _FIELD_REMINDER)


def _draw_weather(card: Weather, pen: Pen) -> None:
    draw_frame(pen, [motifs.WEATHER], card.name, "WEATHER")
    _draw_body(pen, card, motifs.of_weather(card), _FIELD_REMINDER)


def face_of(card: Card) -> Face:
    noun = NOUNS[type(card)]
    match card:
        case PokemonCard():
            return Face(noun, card.name, partial(draw_pokemon, card), motifs.POKEMON)
        case Item():
            return Face(noun, card.name, partial(_draw_item, card), motifs.ITEM)
        case TerrainCard():
            return Face(noun, card.name, partial(_draw_terrain, card), motifs.TERRAIN)
    assert isinstance(card, Weather)
    return Face(noun, card.name, partial(_draw_weather, card), motifs.WEATHER)
