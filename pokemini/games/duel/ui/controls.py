"""Duel's own keys, and what the mouse can point at."""

from attrs import frozen

from pokemini.ui.toolkit.keys import key, keys

USE_ATTACK = keys({"1": 1, "2": 2}, help="attack or block with its first or second attack")
ALL_ATTACK = key("a", "all attack", "choose every creature that can attack, or none")
DROP = key("x,backspace,delete", help="take it out of the attackers or blocks")
RETREAT = key("s", "retreat", "retreat: swap a free Pokémon with a waiting one")
GO_ON = key("e", help="confirm the attackers or blocks, end the turn, or go on")
MULLIGAN = key("m", "mulligan", "redraw the opening hand")


@frozen
class Tile:
    """A card in play, or the button between the fields."""

    spot: str


@frozen
class ScrollTo:
    """The arrow at the end of a field that does not fit."""

    spot: str
