"""Where an army may stand at the start (S8, S9), and gathering one round its first units."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import counted
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.content.spacing import APART, free_blocks, too_close
from pokemini.games.skirmish.rules.geometry import distance, near, standing_fault, standing_room, touching
from pokemini.games.skirmish.rules.state import State, footprint
from pokemini.grid.cells import Cell, Mask

TOGETHER = 2
_MOST_TRIES = 150
_LOOSE = 8  # a larger army has so few formations that a search seldom finds one


def _foes(state: State) -> Mask:
    return sum(unit.mask for unit in state.army(FOE[state.deploying]))


def _leaves_room(state: State, bases: Sequence[Mask]) -> bool:
    return bool(_foes(state)) or any(free_blocks(state.land.tall, sum(bases)))


def _bases(state: State, cells: Sequence[Cell]) -> list[Mask]:
    army = state.army(state.deploying)
    return [footprint(cell, unit.card.side)[1] for unit, cell in zip(army, cells, strict=False)]


def _beside(places: Mask, base: Mask, side: int) -> Mask:
    return places & touching(near(base, TOGETHER), side) & ~touching(base, side)


def _places(state: State, bases: Sequence[Mask], side: int) -> Mask:
    places = standing_room(state.land.tall | too_close(_foes(state)), side)
    for base in bases:
        places = _beside(places, base, side)
    return places


def next_places(state: State, cells: Sequence[Cell]) -> list[Cell]:
    """Where the unit after these may go."""
    army, bases = state.army(state.deploying), _bases(state, cells)
    if len(cells) == len(army):
        return []
    side = army[len(cells)].card.side
    places = GRID.cells(_places(state, bases, side))
    return [cell for cell in places if _leaves_room(state, [*bases, footprint(cell, side)[1]])]


def check_places(state: State, cells: Sequence[Cell], whole: bool = True) -> None:
    """Raises Refused unless the army, or just its first units, may go there."""
    seat, army = state.deploying, state.army(state.deploying)
    if len(cells) > len(army) or (whole and len(cells) < len(army)):
        raise Refused(f"Your army has {counted(len(army), 'unit')}; give a cell for each", "S8")
    placing = state
    for unit, cell in zip(army, cells, strict=False):
        if fault := standing_fault(placing, unit, cell):
            raise Refused(fault, "S8")
        unit = unit.placed(cell)
        for other in (other for other in placing.units if other.mask):
            gap = unit.base.gap_squared(other.base)
            if gap > TOGETHER**2 if other.seat is seat else gap < APART**2:
                limit = f"friends start within {TOGETHER}" if other.seat is seat else f"foes start {APART} apart"
                raise Refused(f"{unit.name} at {cell} is {distance(gap)} from {other.name}; {limit}", "S8")
        placing = placing.with_unit(unit)
    if not _leaves_room(state, _bases(state, cells)):
        raise Refused("That leaves the other army no room to deploy", "S9")


def gathered(state: State, cells: Sequence[Cell]) -> tuple[Cell, ...] | None:
    """These places for the army's first units, and close ones for the rest; None if none are found."""
    crowded = len(cells) == 1 and len(state.army(state.deploying)) > _LOOSE
    return (_in_a_block(state, cells[0]) if crowded else None) or _searched(state, cells)


def _in_a_block(state: State, first: Cell) -> tuple[Cell, ...] | None:
    for upright in (False, True):
        pattern = packed(state, Cell(0, 0), upright)
        cells = tuple(Cell(x + first.x - pattern[0].x, y + first.y - pattern[0].y) for x, y in pattern)
        with suppress(Refused):
            check_places(state, cells)
            return cells
    return None


def _searched(state: State, cells: Sequence[Cell]) -> tuple[Cell, ...] | None:
    army, bases = state.army(state.deploying), _bases(state, cells)
    rest = sorted(range(len(cells), len(army)), key=lambda index: -army[index].card.side)
    tries = iter(range(_MOST_TRIES))

    def arrangements(bases: list[Mask], places: tuple[Mask, Mask], found: list[Cell]) -> Iterator[list[Cell]]:
        left = [army[index].card.side for index in rest[len(found) :]]
        if not left:
            yield found
            return
        if any(places[side - 1].bit_count() < left.count(side) for side in (1, 2)):
            return
        side = left[0]

        def afterwards(cell: Cell) -> tuple[int, tuple[Mask, Mask], Mask, Cell]:
            base = footprint(cell, side)[1]
            after = _beside(places[0], base, 1), _beside(places[1], base, 2)
            return -after[left[-1] - 1].bit_count(), after, base, cell

        for _, after, base, cell in sorted(map(afterwards, GRID.cells(places[side - 1])), key=lambda one: one[0]):
            if next(tries, None) is None:
                return
            if _leaves_room(state, [*bases, base]):
                yield from arrangements([*bases, base], after, [*found, cell])

    found = next(arrangements(bases, (_places(state, bases, 1), _places(state, bases, 2)), []), None)
    return None if found is None else (*cells, *(cell for _, cell in sorted(zip(rest, found, strict=True))))


def packed(state: State, block: Cell, upright: bool) -> tuple[Cell, ...]:
    """S9: any army fits in a block of room. Wide units take its corners, and small ones a cross in its middle."""
    wide = [(0, 0), (4, 2), (0, 2), (4, 0), (2, 0), (2, 2)]
    small = [*((x, y) for y in (3, 2, 1, 0) for x in (2, 3)), (4, 1), (1, 2), (4, 2), (1, 1)]
    offsets = [(wide if unit.card.side > 1 else small).pop(0) for unit in state.army(state.deploying)]
    return tuple(Cell(block.x + (y if upright else x), block.y + (x if upright else y)) for x, y in offsets)


def in_any_room(state: State) -> tuple[Cell, ...] | None:
    """A placement that needs no search. There is one on any table that has room for two armies."""
    for upright, blocks in enumerate(free_blocks(state.land.tall, _foes(state))):
        for block in GRID.cells(blocks):
            if _leaves_room(state, _bases(state, cells := packed(state, block, bool(upright)))):
                return cells
    return None
