"""Miniatures side by side, as large as the room allows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pokemini.core.art import Pixels
from pokemini.core.text import Line, Words
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.ui import miniatures
from pokemini.ui.toolkit.layout import cell_width, centre, toned
from pokemini.ui.toolkit.pictures import picture

_SIZES = ((48, 24), (32, 16), (16, 8), (12, 6), (8, 3))  # columns and rows


class Standing(NamedTuple):
    card: PokemonCard
    caption: Sequence[Words] = ()
    mirror: bool = False
    faded: bool = False  # knocked out, taken or left behind
    action: object = None


def named(cards: Iterable[PokemonCard], mirror: bool = False) -> list[Standing]:
    return [Standing(card, [card.name], mirror) for card in cards]


def _grey(colour: str) -> str:
    level = 64 + sum(bytes.fromhex(colour[1:])) // 9 if colour.startswith("#") else 112
    return "#" + f"{level:02x}" * 3


@lru_cache(maxsize=256)
def faded(pixels: Pixels) -> Pixels:
    return tuple(tuple(pixel and _grey(pixel) for pixel in row) for row in pixels)


def _column(one: Standing, across: int, slot: int, captions: int) -> list[Line]:
    scale = across // 16
    if scale:
        pixels = miniatures.portrait_pixels(one.card, one.mirror)
    else:
        pixels = miniatures.figure_pixels(one.card, one.mirror, large=across > 8)
    drawn = picture(faded(pixels) if one.faded else pixels, max(1, scale))
    rows = [centre(row, slot) for row in (*drawn, *one.caption, *[""] * (captions - len(one.caption)))]
    return [toned(row, action=one.action) for row in rows] if one.action else rows


def line_up(standing: Sequence[Standing], width: int, height: int, facing: int = 0) -> list[Line]:
    """In one or more ranks, or nothing if even the smallest figures do not fit. No larger than the many they face."""
    if not standing:
        return []
    captions = max(len(one.caption) for one in standing)
    words = max((cell_width(row) for one in standing for row in one.caption), default=0)
    for across, down in _SIZES:
        least = max(across, words + 1)
        if least > width:
            continue
        ranks = -(-len(standing) // (width // least))
        if max(ranks, -(-facing // (width // least))) * (down + captions) > height:
            continue
        each = -(-len(standing) // ranks)
        slot, gap = min(width // each, least + across // 2), ranks * (down + captions + 1) - 1 <= height
        rows: list[Line] = []
        for start in range(0, len(standing), each):
            columns = [_column(one, across, slot, captions) for one in standing[start : start + each]]
            rows += [[]] if start and gap else []
            rows += [centre([span for part in parts for span in part], width) for parts in zip(*columns, strict=True)]
        return rows
    return []


def filling(standing: Sequence[Standing], width: int, height: int, facing: int = 0) -> list[Line]:
    """Exactly `height` rows, with the line-up in the middle. Captions go if they leave it no room."""
    rows = line_up(standing, width, height, facing) or line_up(
        [one._replace(caption=()) for one in standing], width, height
    )
    spare = height - len(rows)
    return [*[[]] * (spare // 2), *rows, *[[]] * (spare - spare // 2)]
