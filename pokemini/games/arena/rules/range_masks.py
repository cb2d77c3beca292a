"""The rules of range and sight asked of many cells at once, for previews and bots."""

from collections.abc import Iterator
from functools import lru_cache

from pokemini.core.fast_copy import evolve
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.board import Board
from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.content.enums import FOE, Condition, Seat
from pokemini.games.arena.rules import attack_plan
from pokemini.games.arena.rules.end_phase import next_turn
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.movement import push_direction, pushed, reach
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_cells
from pokemini.grid.cells import Cell, Grid, Mask, remembered, shift
from pokemini.grid.sight import Ray, spread


def placed(state: State, seat: Seat, cell: Cell) -> State:
    """The position if this figure stood there."""
    side = state.side(seat)
    return state if side.at == cell else state.with_side(seat, evolve(side, at=cell))


def foe_to_play(state: State) -> State:
    """The position as the next turn would begin, if the End Phase changed nothing, with the figure in focus to act."""
    return facing(apply_event(state, next_turn(state)))


def standing_room(state: State, seat: Seat, through_foe: bool = False) -> Mask:
    """Where the figure can be after its move, its own cell included."""
    return reach(state, seat, through_foe).mask | state.arena.board.grid.bit(state.side(seat).cell)


def usable(state: State, seat: Seat) -> list[Attack]:
    """The attacks that only the figures' cells could forbid."""
    if Condition.SLEEP in state.side(seat).pokemon.conditions:
        return []
    return [a for a in attack_plan.affordable(state, seat) if not a.on_foe or attack_plan.can_target(state, seat, a)]


def _by_range(state: State, seat: Seat, attack: Attack, origins: Mask) -> Iterator[tuple[Mask, int]]:
    full = attack_plan.open_range(state, seat, attack)
    halved = origins & attack_plan.halving_cells(state, seat) if full else 0
    if origins != halved:
        yield origins & ~halved, full
    if halved:
        yield halved, full // 2


def firing_cells(state: State, seat: Seat, attack: Attack, origins: Mask) -> Mask:
    """Those of `origins` from which the attack reaches the foe."""
    board = state.arena.board
    target, sighted = state.foe(seat).cell, attack_plan.needs_sight(state, seat, attack)
    mask = 0
    for cells, inches in _by_range(state, seat, attack, origins):
        mask |= cells & board.sight.around(target, inches, sighted)
    return mask


def push_of(state: State, seat: Seat, attack: Attack) -> cards.Push | None:
    """The push that a hit on the present foe would give."""
    pushes = attack.has.of(cards.Push)
    return pushes[0] if pushes and cards.Steady not in state.foe(seat).pokemon.card.has else None


@remembered(256)
def _slam_rays(board: Board, inches: int, sighted: bool, cells: int) -> list[Ray]:
    """The rays that end on a cell from which their push would slam."""
    rays = []
    for offset, (by, starts) in board.sight.rays(inches, sighted).items():
        slammed = _slam_cells(board.grid, push_direction(Cell(0, 0), Cell(*offset)), cells)
        rays.append((by, starts & shift(slammed, -by)))
    return rays


@lru_cache(maxsize=256)
def _slam_cells(grid: Grid, direction: tuple[int, int], cells: int) -> Mask:
    return grid.open & ~grid.clear_runs(direction, cells)


@remembered(4096)
def _covered(board: Board, origins: Mask, inches: int, sighted: bool, slam_cells: int) -> Mask:
    if slam_cells:
        return spread(origins, _slam_rays(board, inches, sighted, slam_cells))
    return spread(origins, board.sight.rays(inches, sighted).values())


def covered_cells(state: State, seat: Seat, attack: Attack, origins: Mask, slam: cards.Push | None = None) -> Mask:
    """Where the foe could be hit from any of `origins`; with `slam`, where that push would slam it too."""
    board, sighted = state.arena.board, attack_plan.needs_sight(state, seat, attack)
    mask = 0
    for cells, inches in _by_range(state, seat, attack, origins):
        mask |= _covered(board, cells, inches, sighted, slam.cells if slam else 0)
    return mask


def slamming_cells(state: State, seat: Seat, attack: Attack) -> Mask:
    """Where the attacker must stand, range aside, for its push to slam the foe."""
    push = push_of(state, seat, attack)
    if push is None:
        return 0
    grid, target = state.arena.board.grid, state.foe(seat).cell
    ways = push_origins(grid, target, attack_plan.open_range(state, seat, attack) + 1)
    return sum(mask for way, mask in ways.items() if pushed(state, FOE[seat], way, push.cells).slams)


def split(parts: list[Mask], by: Mask) -> list[Mask]:
    return [piece for part in parts for piece in (part & by, part & ~by) if piece]


def cells_by_plan(state: State, seat: Seat, attack: Attack, origins: Mask) -> list[Mask]:
    """`origins` in groups, within each of which the attack has one and the same plan."""
    parts, side = [origins] if origins else [], state.side(seat)
    for charge in attack.has.of(cards.Charge):
        parts = split(parts, attack_plan.charge_cells(state, seat, charge))
    if cards.Brace in attack.has and side.began_at:
        parts = split(parts, state.arena.board.grid.bit(side.began_at))
    return by_situation(state, seat, parts)


def by_situation(state: State, seat: Seat, parts: list[Mask]) -> list[Mask]:
    """Split by each terrain on which this Pokémon's ability changes its numbers."""
    has = state.side(seat).pokemon.card.has
    for kind in (cards.Boost, cards.DamageBonus, cards.Armor):
        for trait in has.get(kind, ()):
            if trait.terrain:
                parts = split(parts, state.landscape().masks[trait.terrain])
    for home in has.of(cards.HomeGround) if len(has.get(cards.HomeGround, ())) > 1 else ():  # they may overlap
        parts = split(parts, home_cells(home, state))
    return parts


@remembered(8192)
def push_origins(grid: Grid, target: Cell, radius: int) -> dict[tuple[int, int], Mask]:
    """For each way that a push can go, the cells within `radius` from which it goes that way."""
    by_direction: dict[tuple[int, int], list[Cell]] = {}
    for cell in grid.cells(grid.square(target, radius) & grid.open & ~grid.bit(target)):
        by_direction.setdefault(push_direction(cell, target), []).append(cell)
    return {direction: grid.mask(cells) for direction, cells in by_direction.items()}


def first_cell(state: State, mask: Mask) -> Cell:
    return state.arena.board.grid.cell_at[(mask & -mask).bit_length() - 1]


def threatened(state: State, among: Mask) -> dict[str, Mask]:
    """By attack, where among these cells the turn player's figure could be hit in the foe's next turn."""
    me, foe = state.turn, FOE[state.turn]
    theirs = foe_to_play(state)
    grid = state.arena.board.grid
    reachable = standing_room(theirs, foe, through_foe=True)
    attacks = [attack for attack in usable(theirs, foe) if attack.on_foe]
    zones = {
        a.name: covered_cells(theirs, foe, a, reachable) & among & ~grid.bit(theirs.side(foe).cell) for a in attacks
    }
    in_the_way = 0
    for zone in zones.values():
        in_the_way |= zone & reachable
    for cell in grid.cells(in_the_way):  # standing there may close a path
        there = placed(theirs, me, cell)
        left = standing_room(there, foe)
        if left | grid.bit(cell) != reachable:
            for attack in attacks:
                if not firing_cells(there, foe, attack, left):
                    zones[attack.name] &= ~grid.bit(cell)
    return zones
