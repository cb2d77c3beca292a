"""What the foe could do next turn, on every cell at once."""

from functools import cache
from typing import NamedTuple

from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.threats import zones
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import Mark

_STEPS = (0.15, 0.4)  # shares of the HP left


class Threat(NamedTuple):
    damage: int  # of a hit
    share: float  # of the figure's HP that it can expect to lose

    @property
    def tone(self) -> str:
        return f"heat-{sum(self.share >= step for step in _STEPS)}"


@cache
def threat_mark(damage: int, letters: int) -> Mark:
    return Mark("-" if not damage else str(damage) if damage < 10**letters else "!", "strong")


def threats(state: State) -> dict[Cell, Threat]:
    """The foe's best attack on each cell, with its Charge or Brace. Slams and home ground show only at the cursor."""
    grid, hp = state.arena.board.grid, state.side(state.turn).pokemon.hp
    found = sorted(zones(state, grid.open), key=lambda zone: zone.expected)
    marked = ((Threat(zone.damage, zone.expected / hp), zone.cells) for zone in found)
    return {cell: threat for threat, cells in marked for cell in grid.cells(cells)}
