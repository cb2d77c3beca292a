"""The drawing that stands for an object. One that a player made has a plain figure."""

from collections.abc import Sequence
from functools import partial

from pokemini.core.art import Pixels
from pokemini.core.text import Line
from pokemini.games.skirmish.content.cards import UnitCard, numbered_names
from pokemini.games.skirmish.content.packs import library
from pokemini.ui.toolkit.layout import beside
from pokemini.ui.toolkit.picture_rows import centred_in, in_rows, largest_picture
from pokemini.ui.toolkit.pictures import figure_of, portrait_of
from pokemini.ui.toolkit.tiles import LARGE, CellSize

_PLAIN = "#c9ced8"


def picture(card: UnitCard, width: int, height: int) -> Sequence[Line]:
    return largest_picture(library().art(card.name), _PLAIN, width, height)


def standing(card: UnitCard, size: CellSize, mirror: bool, crowded: bool) -> Pixels:
    """On the table, where a wide unit is a size larger unless that would hide another."""
    drawing, wide = library().art(card.name), card.side > 1 and not crowded
    if wide and size == LARGE:
        return portrait_of(drawing, _PLAIN, mirror)
    return figure_of(drawing, _PLAIN, mirror, large=wide or size == LARGE)


def line_up(cards: Sequence[UnitCard], width: int, height: int) -> list[Line]:
    """All of them with their names, or none."""
    fits = len(cards) <= width // 9 * (height // 4)
    named = zip(cards, numbered_names(cards), strict=True)
    return in_rows([(partial(picture, card), name) for card, name in named], width, height) if fits else []


def in_a_rank(cards: Sequence[UnitCard], width: int) -> list[Line]:
    """The smallest figures with no names, all of them or none."""
    each = min(12, width // len(cards))
    return beside((centred_in(picture(card, 8, 3), each, 3), each) for card in cards) if each > 8 else []
