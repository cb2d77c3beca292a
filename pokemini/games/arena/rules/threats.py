"""What the foe could do next turn, on many cells at once."""

from collections.abc import Iterator
from typing import NamedTuple

from pokemini.core.seats import FOE
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.flags import next_actors
from pokemini.games.arena.rules.odds import ways_to_roll
from pokemini.games.arena.rules.state import State
from pokemini.grid.cells import Mask


class Zone(NamedTuple):
    damage: int  # of a hit
    expected: float
    cells: Mask


def zones(state: State, among: Mask, slams: bool = False) -> list[Zone]:
    """Where each attack could hit the turn player's figure, with its Charge or Brace but without home ground."""
    foe = FOE[state.turn]
    return [zone for slot in next_actors(state, foe) for zone in _of_one_figure(state.focused(foe, slot), among, slams)]


def _of_one_figure(state: State, among: Mask, slams: bool) -> Iterator[Zone]:
    foe, theirs = FOE[state.turn], range_masks.foe_to_play(state)
    hit, reachable = range_masks.threatened(state, among), range_masks.standing_room(theirs, foe, True)
    for attack in range_masks.usable(theirs, foe):
        for origins in range_masks.cells_by_plan(theirs, foe, attack, reachable) if attack.on_foe else ():
            there = range_masks.placed(theirs, foe, range_masks.first_cell(state, origins))
            plan = attack_plan.plan(there, foe, attack)
            push = range_masks.push_of(theirs, foe, attack) if slams else None
            for slam in (None, push) if push else (None,):
                damage = plan.damage() + (slam.slam if slam else 0)
                cells = range_masks.covered_cells(theirs, foe, attack, origins, slam) & hit[attack.name]
                yield Zone(damage, damage * ways_to_roll(plan.need) / 36, cells)
