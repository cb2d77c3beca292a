"""The drawing that stands for a Pokémon, on a card or on the board."""

from collections.abc import Sequence

from pokemini.core.art import Pixels
from pokemini.core.text import Line
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.ui.toolkit import pictures


def portrait_pixels(card: PokemonCard, mirror: bool = False) -> Pixels:
    return pictures.portrait_of(library().art(card.name), card.types[0], mirror)


def portrait(card: PokemonCard, mirror: bool = False, scale: int = 1) -> Sequence[Line]:
    """16 columns by 8 rows, times the scale."""
    return pictures.picture(portrait_pixels(card, mirror), scale)


def figure_pixels(card: PokemonCard, mirror: bool = False, large: bool = False) -> Pixels:
    return pictures.figure_of(library().art(card.name), card.types[0], mirror, large)


def figure(card: PokemonCard, mirror: bool = False, large: bool = False) -> Sequence[Line]:
    """8 columns by 3 rows; or if large, 12 by 6."""
    return pictures.picture(figure_pixels(card, mirror, large))


def title(card: PokemonCard) -> str:
    """The miniature's own name."""
    return art.title if (art := library().art(card.name)) else ""
