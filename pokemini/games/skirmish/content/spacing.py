"""S9: how far apart the armies start, and whether a table has space for both."""

from functools import lru_cache

from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.content.footprints import Rect, inside, within
from pokemini.grid.cells import Mask

APART = 6
BLOCK = (6, 4)


@lru_cache(maxsize=4096)
def too_close(cells: Mask) -> Mask:
    return within(GRID, cells, APART * APART - 1)


@lru_cache(maxsize=4096)
def free_blocks(tall: Mask, army: Mask) -> tuple[Mask, Mask]:
    """Where an empty block for the other army could start, lying down and standing up."""
    free = GRID.all & ~tall & ~too_close(army)
    return inside(GRID, free, *BLOCK), inside(GRID, free, *reversed(BLOCK))


@lru_cache(maxsize=64)
def has_room_for_two(tall: Mask) -> bool:
    shapes = zip(free_blocks(tall, 0), (BLOCK, BLOCK[::-1]), strict=True)
    return any(
        any(free_blocks(tall, Rect(*at, *shape).mask(GRID))) for blocks, shape in shapes for at in GRID.cells(blocks)
    )
