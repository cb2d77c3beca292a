"""One turn's choices, a cell and an attack, each scored as its gain less the foe's best reply.

Cells are handled in groups that score alike, so the work does not grow with a figure's Speed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.games.arena.bots.scoring import Appraisal, loss
from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.content.enums import FOE, Condition
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.end_phase import STALLING_FROM, scorching_cells
from pokemini.games.arena.rules.movement import push_path, reach
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_ground
from pokemini.games.arena.rules.turn import MOVE_PHASES
from pokemini.grid.cells import Cell, Mask

CAUTION = 1.15
HOME_GROUND = 0.3  # for the turns after the next
URGE = 0.2  # for each inch nearer to the foe, when no attack reaches
AFTER_KNOCK_OUT = 0.6  # the newcomer's reply, as a share of the fallen one's
Levels = list[tuple[float, Mask]]


class Option(NamedTuple):
    score: float
    cells: Mask
    attack: Attack | None
    gain: float
    reply: float


def _levels(zones: Levels, among: Mask) -> Levels:
    """`among` in groups by the worst zone that covers each cell."""
    levels = []
    for value, zone in sorted(zones, reverse=True):
        if zone & among and value > 0:
            levels.append((value, zone & among))
            among &= ~zone
    return [*levels, (0.0, among)] if among else levels


class Turn:
    """The choices of the turn player, in a phase in which it may still attack."""

    def __init__(self, state: State, caution: float = CAUTION) -> None:
        self.state, self.seat = state, state.turn
        self.grid = state.arena.board.grid
        self.caution = caution
        self.here = self.grid.bit(state.side(self.seat).cell)
        self.reachable = range_masks.standing_room(state, self.seat) if state.phase in MOVE_PHASES else self.here
        self._theirs = range_masks.foe_to_play(state)
        self._home = home_ground(state, self.seat)
        self._magma = scorching_cells(state, self.seat)
        self._footings = range_masks.by_situation(state, self.seat, range_masks.split([self.reachable], self._home))
        self._appraisals: dict[tuple[str, bool, Mask], Appraisal] = {}
        self._replies: dict[Cell, Levels] = {}

    def replies(self, foe_at: Cell) -> Levels:
        """The worth of the foe's best attack on each cell in reach, if its turn begins there."""
        if foe_at not in self._replies:
            self._replies[foe_at] = _levels(list(self._zones(foe_at)) if self.caution else [], self.reachable)
        return self._replies[foe_at]

    def _zones(self, foe_at: Cell) -> Iterator[tuple[float, Mask]]:
        foe = FOE[self.seat]
        side = evolve(self._theirs.side(foe), at=foe_at, began_at=foe_at)
        state, awake = self._theirs.with_side(foe, side), 1.0
        if Condition.SLEEP in side.pokemon.conditions:
            woken = evolve(side.pokemon, conditions=side.pokemon.conditions - {Condition.SLEEP})
            state, awake = state.with_pokemon(foe, side.active, woken), 0.5
        reachable = range_masks.standing_room(state, foe, through_foe=True)
        for attack in range_masks.usable(state, foe):
            if not attack.on_foe:
                continue
            push = range_masks.push_of(state, foe, attack)
            for origins in range_masks.cells_by_plan(state, foe, attack, reachable):
                covered = range_masks.covered_cells(state, foe, attack, origins) & self.reachable
                slammed = range_masks.covered_cells(state, foe, attack, origins, push) if push and covered else 0
                for footing in self._footings:
                    if covered & footing:
                        reply = self._appraise_reply(state, attack, origins, footing)
                        yield awake * reply.value(), covered & footing
                        if push and slammed & footing:
                            yield awake * reply.value(push.slam), slammed & footing

    def _appraise_reply(self, state: State, attack: Attack, origins: Mask, footing: Mask) -> Appraisal:
        foe = FOE[self.seat]
        key = (attack.name, bool(origins & self.grid.bit(state.side(foe).cell)), footing)
        if key not in self._appraisals:
            state = range_masks.placed(state, foe, range_masks.first_cell(state, origins))
            state = range_masks.placed(state, self.seat, range_masks.first_cell(state, footing))
            self._appraisals[key] = Appraisal(state, foe, attack_plan.plan(state, foe, attack), thrift=0.5)
        return self._appraisals[key]

    def _scored(self, attack: Attack | None, gain: float, reply: float, cells: Mask) -> Iterator[Option]:
        for part in range_masks.split(range_masks.split([cells], self._magma), self._home):
            score = gain - self.caution * reply + (HOME_GROUND if part & self._home and self.caution else 0)
            if part & self._magma:
                score -= 1.2 * loss(self.state, self.seat, 1)
            yield Option(score, part, attack, gain, reply)

    def _landings(self, attack: Attack, cells: Mask) -> Iterator[tuple[Mask, Cell, int]]:
        """The cells in groups, each with where a hit leaves the foe, and the slam."""
        target = self.state.foe(self.seat).cell
        push = range_masks.push_of(self.state, self.seat, attack)
        if push is None:
            yield cells, target, 0
            return
        radius = attack_plan.open_range(self.state, self.seat, attack) + 1
        for way, origins in range_masks.push_origins(self.grid, target, radius).items():
            if origins & cells:
                path, slams, _ = push_path(self.grid, target, way, push.cells)
                yield origins & cells, path[-1] if path else target, push.slam if slams else 0

    def attacks(self, margin: float = 7.0) -> list[Option]:
        """Every attack on the foe, but those whose gain is more than `margin` below the greatest."""
        state, seat = self.state, self.seat
        shots = []
        for attack in range_masks.usable(state, seat):
            cells = range_masks.firing_cells(state, seat, attack, self.reachable) if attack.on_foe else 0
            for stance in range_masks.cells_by_plan(state, seat, attack, cells):
                there = range_masks.placed(state, seat, range_masks.first_cell(state, stance))
                appraisal = Appraisal(there, seat, attack_plan.plan(there, seat, attack))
                for origins, landing, slam in self._landings(attack, stance):
                    shots.append((appraisal.value(slam), attack, appraisal, origins, landing, slam))
        floor = max((shot[0] for shot in shots), default=0) - margin
        options: list[Option] = []
        for gain, attack, appraisal, origins, landing, slam in shots:
            if gain < floor:
                continue
            hit, falls = appraisal.hit, appraisal.knocks_out(slam)
            for stays, cells in self.replies(state.foe(seat).cell):
                if not cells & origins:
                    continue
                for moved, pushed in [(AFTER_KNOCK_OUT * stays, cells)] if falls else self.replies(landing):
                    if part := cells & origins & pushed:
                        options += self._scored(attack, gain, (1 - hit) * stays + hit * moved, part)
        return options

    def waits(self) -> list[Option]:
        """Cells from which to attack nobody, each with the best attack on the user itself, if any pays."""
        state, seat = self.state, self.seat
        boosts = [
            (Appraisal(state, seat, attack_plan.plan(state, seat, attack)).value(), attack)
            for attack in range_masks.usable(state, seat)
            if not attack.on_foe
        ]
        gain, boost = max([(0.0, None), *boosts], key=lambda pair: pair[0])
        return [
            option
            for reply, cells in self.replies(state.foe(seat).cell)
            for option in self._scored(boost, gain, reply, cells)
        ]

    def approach(self, options: list[Option]) -> list[Option]:
        """Waiting is scored by how near it brings the foe, and more boldly with each quiet turn."""
        state, side = self.state, self.state.side(self.seat)
        goal = state.foe(self.seat).cell
        will_hurt = state.stalling and state.quiet >= STALLING_FROM - 4
        if will_hurt and not any(a.on_foe for a in range_masks.usable(state, self.seat)):
            goal = range_masks.first_cell(state, state.arena.board.middle)
        far = 2 * (abs(goal.x - side.cell.x) + abs(goal.y - side.cell.y)) + 12
        rings = state.landscape().far_reach(side.pokemon.card.unhindered, goal, far, 0).layers()
        urge = URGE * 1.6 ** min(state.quiet, 12)
        nearer = []
        for option in options:
            cost, ring = next((pair for pair in rings if pair[1] & option.cells), (2 * far, option.cells))
            nearer.append(option._replace(score=option.score - urge * cost / 2, cells=option.cells & ring))
        return nearer

    def nearest(self, cells: Mask) -> Mask:
        """Those of them that take the shortest walk."""
        return next(ring & cells for _, ring in reach(self.state, self.seat).layers() if ring & cells)

    def pick_cell(self, cells: Mask) -> Cell:
        """Of cells that score alike: stay put, or else keep off hindering terrain and near the middle."""
        state = self.state
        if cells & self.here:
            return state.side(self.seat).cell
        unhindered = state.side(self.seat).pokemon.card.unhindered
        for terrain, mask in state.landscape().masks.items():
            if terrain != "normal" and terrain not in unhindered and cells & ~mask:
                cells &= ~mask
        return min(self.grid.cells(cells), key=state.arena.board.from_middle)
