"""Every kind of card as a face to print; and Item, Terrain and Weather Cards, which share a design."""

from collections.abc import Sequence
from functools import partial

from pokemini.arena.cards import Attack, Card, Counters, Item, PokemonCard, Revive, Teach, TerrainCard, Weather
from pokemini.arena.library import NOUNS
from pokemini.arena.terms import Covers
from pokemini.printing.arena import motifs
from pokemini.printing.arena.attack_rows import HEADINGS_HEIGHT, attack_row, card_text, draw_attack, draw_headings
from pokemini.printing.arena.pokemon_card import draw_pokemon
from pokemini.printing.card_sheets import PANEL, Face, Motif, draw_frame
from pokemini.printing.colours import FAINT, QUIET
from pokemini.printing.lettering import SMALLEST, Run, TooLong, fitted
from pokemini.printing.pen import CENTRE, Pen

_INSIDE = PANEL.inset(3.5, 3)
_PICTURE, _REMINDER = 104.0, 20.0
_FIELD_REMINDER = "Played if you win its roll-off. It lasts all the battle, but abilities outrank it."


def _draw_body(pen: Pen, card: Card, picture: Motif, reminder: str, taught: Sequence[Attack] = ()) -> None:
    rows = [attack_row(attack, 7 if len(taught) == 1 else SMALLEST, _INSIDE.width) for attack in taught]
    table = HEADINGS_HEIGHT + sum(row.height + 4 for row in rows) if rows else 0
    room, text = _INSIDE.height - _REMINDER - table, card_text(card)
    try:
        tall = _PICTURE
        fitted(text, _INSIDE.width - 8, room - tall - 6, 8)
    except TooLong:
        tall = 0  # the words matter more
    if tall:
        window = _INSIDE.band(0, tall)
        pen.sunburst(window, picture.colour.paler(0.3), 3)
        pen.medal(picture.emblem, window.centre, 44 if pen.ink_saving else 76, picture.colour)
    pen.fit(text, _INSIDE.band(tall, room - tall).inset(4, 3), 10.5, CENTRE)
    if rows:
        draw_headings(pen, _INSIDE.band(room, table))
    y = _INSIDE.y + room + HEADINGS_HEIGHT
    for row in rows:
        pen.line((_INSIDE.x, y), (_INSIDE.right, y), FAINT)
        draw_attack(pen, row, _INSIDE._replace(y=y + 2))
        y += row.height + 4
    foot = _INSIDE.band(_INSIDE.height - _REMINDER, _REMINDER)
    pen.line((foot.x, foot.y), (foot.right, foot.y), FAINT)
    pen.fit(Run(reminder, colour=QUIET), foot.inset(6, 1), 6.5, CENTRE)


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
