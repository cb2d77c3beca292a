"""The cells that Tab steps through, each with a word or two for the hint."""

import math

from pokemini.games.arena.bots.normal import ranked
from pokemini.games.arena.bots.turns import Option, Turn
from pokemini.games.arena.rules import previews, range_masks
from pokemini.games.arena.rules.flags import each_target
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import State
from pokemini.grid.cells import Cell

Stops = dict[Cell, str]
_SUGGESTIONS = 6


def _flags_in_reach(state: State) -> list[Cell]:
    reachable = range_masks.standing_room(state, state.turn)
    return [flag for flag in state.flags if state.arena.board.grid.has(reachable, flag)]


def unranked(state: State) -> Stops:
    """Flags, then the cells that allow an attack, nearest first. With none, the cell nearest to a free flag or foe."""
    seat, grid = state.turn, state.arena.board.grid
    reachable, firing = range_masks.standing_room(state, seat), 0
    for facing in each_target(state, seat):
        for attack in range_masks.usable(facing, seat):
            firing |= range_masks.firing_cells(facing, seat, attack, reachable) if attack.on_foe else 0
    if stops := {*grid.cells(firing), *_flags_in_reach(state)}:
        start = state.side(seat).cell  # the cursor is there already, so it comes last
        order = sorted(stops, key=lambda cell: (cell == start, cell not in state.flags, math.dist(cell, start), cell))
        return dict.fromkeys(order, "next cell")
    own = [at for _, at in state.side(seat).figures]
    goals = [flag for flag in state.flags if flag not in own] or [at for _, at in state.foe(seat).figures]
    return {min(grid.cells(reachable), key=lambda cell: min(math.dist(cell, goal) for goal in goals)): "closest"}


def _previewed(state: State, turn: Turn, options: list[Option]) -> list[AttackPreview]:
    """In order, and once for options that differ only in their danger."""
    found: dict[tuple[str, float], AttackPreview] = {}
    for option in options:
        if option.attack and (key := (option.attack.name, option.gain)) not in found:
            there = range_masks.placed(state, state.turn, turn.pick_cell(option.cells))
            found[key] = previews.preview_attack(there, option.attack)
    return list(found.values())


def suggested(state: State) -> Stops:
    """With Assist: flags; the best attack, from its safest cell; other good ones; then the safest cell of all."""
    turns = [(facing, Turn(facing)) for facing in each_target(state, state.turn)]
    by_gain = [
        (sorted(turn.attacks(margin=math.inf), key=lambda option: (-round(option.gain), -option.score)), facing, turn)
        for facing, turn in turns
    ]
    attacks, facing, turn = max(by_gain, key=lambda each: each[0][0].gain if each[0] else 0)
    found = dict.fromkeys(_flags_in_reach(state), "flag")
    if attacks and attacks[0].gain > 0:
        found.setdefault(previews.surest(_previewed(facing, turn, attacks)).origin, "best attack")
    for option in ranked(turn)[: 3 * _SUGGESTIONS]:
        if len(found) < _SUGGESTIONS - 1:
            on_foe = option.attack is not None and option.attack.on_foe
            found.setdefault(turn.pick_cell(option.cells), "good attack" if on_foe else "good cell")
    found.setdefault(turn.pick_cell(max(turn.waits(), key=lambda option: option.score).cells), "safest")
    return found
