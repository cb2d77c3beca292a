"""A card as it lies on the table or in the hand: a frame in its type's colour round a picture."""

from collections.abc import Sequence
from functools import lru_cache

from pokemini.core.art import Art, pixels_of
from pokemini.core.text import Line, Span, Words, line
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    Card,
    Colour,
    Creature,
    DigitalMonster,
    DuelMonster,
    Energy,
    Pokemon,
    Trainer,
)
from pokemini.games.duel.content.packs import library
from pokemini.ui.toolkit.layout import cell_width, fit, toned
from pokemini.ui.toolkit.picture_rows import centred_in, largest_picture
from pokemini.ui.toolkit.pictures import picture

TONES = mana.NAMES | {"F": "Ground"}  # Fighting's own is too like Fire's
_SIGN = 6  # pixels each way: x is the card's colour, and o is white
_ENERGY = {
    "G": "...xxx .xxxox xxxoxx xxoxx. .oxx.. o.....",
    "R": "..x... ..xx.x .xxxxx xxxoxx xxooxx .xoox.",
    "W": "..x... ..xx.. .xxxx. xoxxxx xoxxxx .xxxx.",
    "L": "...xx. ..xx.. .xooxx xxxox. ..xx.. .x....",
    "P": ".xxxx. x....x x.oo.x x.o..x x..xx. .x....",
    "F": "...... ..o... .oxx.. .xxxo. xxxxxx xxxxxx",
}
_SATCHEL, _HOURGLASS = "..xx.. .x..x. xxxxxx xxooxx xxxxxx xxxxxx", "xxxxxx .oooo. ..oo.. ..xx.. .xoox. xxxxxx"
_BEAST = "...x.x x..xox .xxxxx .xxxx. .x..x. .x..x."
_SIGNS = {
    DuelMonster: "x....x xxxxxx xoxxox xxxxxx .xoox. ..xx..",
    DigitalMonster: ".x..x. xxxxxx .xoox. .xoox. xxxxxx .x..x.",
}
MARKS = {DuelMonster: "◊", DigitalMonster: "■"}
_FRAMES = {DuelMonster: "╔╗╚╝═║", DigitalMonster: "┏┓┗┛┅┇"}  # the corners, the rule and the wall


def tone_of(card: Card) -> str:
    colourless = isinstance(card, Creature) and card.colour is Colour.COLOURLESS
    return "" if isinstance(card, Trainer) or colourless else TONES[card.type]


def edge_tone(card: Card) -> str:
    return tone if (tone := tone_of(card)) not in ("", mana.NAMES[mana.ANY]) else "Normal"


def picture_of(card: Card, width: int, height: int) -> Sequence[Line]:
    """As large as fits. A card that is no Pokémon has a sign, unless a pack draws it."""
    drawing = library().art(card.name)
    if drawing or isinstance(card, Pokemon):
        return largest_picture(drawing, edge_tone(card), width, height)
    sign = _ENERGY[card.type] if isinstance(card, Energy) else _SIGNS.get(type(card), _BEAST)
    if isinstance(card, Trainer):
        sign = _HOURGLASS if card.instant else _SATCHEL
    scale = min(width, 2 * height) // _SIGN
    return picture(pixels_of(sign, {"x": edge_tone(card), "o": "#ffffff"}), scale) if scale else []


def mark_of(card: Card) -> str:
    """Beside its name in a list: its stage, or its kind of monster."""
    return "▴" * card.stage if isinstance(card, Pokemon) else MARKS.get(type(card), "")


def _edge(ends: str, left: Words, far: Words, width: int, tone: str, rule: str) -> Line:
    inside = width - 2
    left = fit(left, min(inside, cell_width(left)))
    far = far if cell_width(left) + cell_width(far) < inside else ""
    between = Span(rule * (inside - cell_width(left) - cell_width(far)), tone)
    return line(Span(ends[0], tone), left, between, far, Span(ends[1], tone))


def face(
    card: Card,
    name: Words,
    rows: Sequence[Line],
    foot: tuple[Words, Words],
    size: tuple[int, int],
    tone: str,
    rule: str = "",
) -> list[Line]:
    """Each kind of monster has a frame of its own."""
    (width, height), frame = size, _FRAMES.get(type(card), "╭╮╰╯─│")
    wall, rule = Span(frame[5], tone), rule or frame[4]
    inside = (line(wall, fit(row, width - 2), wall) for row in (*rows, *[[]] * (height - 2 - len(rows))))
    return [_edge(frame[:2], name, "", width, tone, rule), *inside, _edge(frame[2:4], *foot, width, tone, rule)]


def window(card: Card, width: int, height: int) -> list[Line]:
    return list(_window(card, library().art(card.name), width, height))


@lru_cache(maxsize=128)
def _window(card: Card, _drawing: Art | None, width: int, height: int) -> Sequence[Line]:
    """The drawing is part of the key, since a pack may replace it."""
    return [toned(row, "on-bar") for row in centred_in(picture_of(card, width, height), width, height)]
