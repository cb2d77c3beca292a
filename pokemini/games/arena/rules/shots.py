"""Every attack that the turn player could make after any move, without trying each cell."""

from collections.abc import Iterator
from typing import NamedTuple

from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.commands import Struggle, UseAttack
from pokemini.games.arena.rules.flags import each_target
from pokemini.games.arena.rules.odds import PASS_CHANCE, ways_to_roll
from pokemini.games.arena.rules.state import State, must_choose, must_send
from pokemini.games.arena.rules.turn import ATTACK_PHASES, MOVE_PHASES, aimed
from pokemini.grid.cells import Cell, Mask

_PASSES = float(PASS_CHANCE)


class Shot(NamedTuple):
    command: UseAttack | Struggle
    cells: tuple[Cell, ...]  # from which it has this chance and damage
    chance: float  # that it hits; or works, if it is for its user
    damage: int  # of an ordinary hit, with any slam


def shots(state: State) -> list[Shot]:
    if state.phase not in ATTACK_PHASES or must_send(state) or must_choose(state):
        return []
    seat, grid = state.turn, state.arena.board.grid
    room = range_masks.standing_room(state, seat) if state.phase in MOVE_PHASES else grid.bit(state.side(seat).cell)
    found = (
        shot
        for there in each_target(state, seat)
        for attack in range_masks.usable(there, seat)
        for shot in _shots_with(there, attack, room)
    )
    return list(dict.fromkeys(found) if state.flags else found)  # an attack on its user is found with each target


def _shots_with(state: State, attack: Attack, room: Mask) -> Iterator[Shot]:
    seat, grid = state.turn, state.arena.board.grid
    if not attack.on_foe:
        checks = attack_plan.plan(state, seat, attack).checks
        yield Shot(aimed(state, attack), tuple(grid.cells(room)), _PASSES ** len(checks), 0)
        return
    firing = range_masks.firing_cells(state, seat, attack, room)
    if not firing:
        return
    push, slamming = range_masks.push_of(state, seat, attack), range_masks.slamming_cells(state, seat, attack)
    for alike in range_masks.split(range_masks.cells_by_plan(state, seat, attack, firing), slamming):
        cells = tuple(grid.cells(alike))
        plan = attack_plan.plan(range_masks.placed(state, seat, cells[0]), seat, attack)
        slam = push.slam if push and alike & slamming else 0
        chance = _PASSES ** len(plan.checks) * ways_to_roll(plan.need) / 36
        yield Shot(aimed(state, attack), cells, chance, plan.damage() + slam)
