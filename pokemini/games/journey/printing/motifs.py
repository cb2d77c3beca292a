"""The colours of Journey's chips and trainers, and each chip colour's emblem, which tells it in greyscale."""

from pokemini.games.journey.content.cards import Colour
from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import BLUE, RED, SLATE, rgb

CHIPS = {
    Colour.STARTER: Motif("sun", SLATE),
    Colour.PINK: Motif("heart", rgb("#f29cc4")),
    Colour.GREEN: Motif("leaf", rgb("#2f8233")),
    Colour.BLUE: Motif("drop", rgb("#1f6fc4")),
    Colour.RED: Motif("flame", RED),
    Colour.YELLOW: Motif("bolt", rgb("#f5c928")),
}
ITEM, EVENT = Motif("bag", rgb("#0f7a73")), Motif("sparkle", rgb("#84409f"))
RIVAL, DUNGEON = Motif("star", rgb("#9c2f2a")), Motif("moon", rgb("#40362f"))
CITY, CENTER = Motif("house", SLATE), Motif("cross", rgb("#b3560f"))
START = Motif("flag", rgb("#1c7f57"))
TRAINERS = (RED, BLUE, rgb("#1c7f57"), rgb("#f5c928"), rgb("#84409f"), rgb("#55606e"))
