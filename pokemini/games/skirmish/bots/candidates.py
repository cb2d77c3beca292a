"""The few actions that are worth a closer look, each with a rough gain in units."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pokemini.core.seats import FOE
from pokemini.core.sums import add_up
from pokemini.games.skirmish.bots.scoring import Outlook, pounce, safest, unit_value, urgency
from pokemini.games.skirmish.content.cards import GRID, MIDDLE, Drag, Hone, Ignite, Stick
from pokemini.games.skirmish.rules import actions, geometry
from pokemini.games.skirmish.rules.commands import DEFEND, END, READY, WAIT, Attack, Command, Prepare, UseTrick
from pokemini.games.skirmish.rules.state import ACTIONS, Phase, Unit
from pokemini.games.skirmish.rules.threats import UnitThreats, prepared_attack, prepared_chance, threat
from pokemini.games.skirmish.rules.turn_end import straggler
from pokemini.grid.cells import Cell, Mask

RISK = 0.6  # what a chance of being killed weighs against a chance to kill
_CENTRE = MIDDLE.mask(GRID)


class Candidate(NamedTuple):
    gain: float
    unit: Unit
    command: Command


@cache
def _rings(goal: Mask, side: int) -> list[Mask]:
    return [geometry.touching(cells, side) for cells in (goal, *(geometry.near(goal, gap) for gap in range(33)))]


def nearest(places: Mask, goal: Mask, side: int) -> tuple[int, Cell]:
    """One of the places, with about how many inches it is from the goal."""
    gap, found = next((gap, places & ring) for gap, ring in enumerate(_rings(goal, side)) if places & ring)
    if found & (found - 1) and goal != _CENTRE:
        return gap, nearest(found, _CENTRE, side)[1]
    cells = GRID.cells(found)
    return gap, cells[len(cells) // 2]


class _UnitCandidates:
    """One unit's candidates."""

    def __init__(self, outlook: Outlook, me: UnitThreats, left: int) -> None:
        self.outlook, self.state, self.me, self.unit, self.left = outlook, outlook.state, me, me.unit, left
        self.foes = outlook.unit_threats[FOE[me.unit.seat]]
        self.risks = outlook.risks(me.unit)
        self.here = me.unit.mask & -me.unit.mask
        self.risk = safest(self.here, self.risks)[0]
        self.side = me.unit.card.side

    def blows(self) -> Iterator[tuple[float, Command]]:
        me, unit, blocking = self.me, self.unit, self.outlook.blocking
        for foe in self.foes:
            target = foe.unit
            for weapon in me.weapons if me.zone & target.mask else ():
                if not (weapon.moved if self.left > 1 else weapon.here) & target.mask:
                    continue
                spots = geometry.vantage(blocking, unit, target, weapon.range)
                aimed = not weapon.is_trick and self.state.aim_of(unit) == target.id
                if spots & self.here and (chance := weapon.chance(target, aimed)):
                    chance *= 2 - chance if self.left > 1 else 1
                    yield (
                        0.3 + chance * unit_value(target) - (0.05 if weapon.is_trick else 0),
                        weapon.command(unit, target),
                    )
                elif self.left > 1 and (spots := spots & me.places) and (chance := weapon.chance(target)):
                    after, spots = safest(spots, self.outlook.risks(unit, target.id))
                    missed, spots = safest(spots, self.risks)
                    risk = chance * after + (1 - chance) * missed - self.risk
                    yield (
                        0.1 + chance * unit_value(target) - RISK * risk,
                        me.going(nearest(spots, _CENTRE, self.side)[1]),
                    )

    def long_shots(self) -> Iterator[tuple[float, Command]]:
        """S25: the prepared Attack, the Prepare or Ready that leads to one, and a move into range for it."""
        state, unit = self.state, self.unit
        if not unit.card.body.prepared_range:
            return
        chances = [(prepared_chance(state, unit, foe.unit), foe.unit) for foe in self.foes]
        unanswered = state.phase is Phase.MOMENT and not state.actions
        for chance, foe in sorted(chances, key=lambda pair: -pair[0] * unit_value(pair[1])):
            if chance and state.aim_of(unit) == foe.id and actions.allowed(state, unit, Attack(foe.at)):
                yield 0.3 + chance * unit_value(foe), Attack(foe.at)
            if chance and self.left == 1:
                yield chance * (1 if unanswered else 0.3 * (1 - self.risk)), Prepare(foe.at)
        if self.left > 1:
            best, second = sorted([0.0, 0.0, *(chance for chance, _ in chances)])[:-3:-1]
            yield (0.3 * best + 0.3 * second) * (1 - self.risk) - 0.02, READY
        risk, calm = safest(self.me.places, self.risks)
        if calm and not any(chance for chance, _ in chances):
            weapon = prepared_attack(unit)
            prey = min((foe for _, foe in chances), key=lambda foe: unit.base.gap_squared(foe.base))
            gap, to = nearest(calm, prey.mask, self.side)
            yield RISK * (self.risk - risk) + 0.2 * (gap <= weapon.range) * weapon.chance(prey), self.me.going(to)

    def moves(self) -> Iterator[tuple[float, Command]]:
        me, unit, side, state = self.me, self.unit, self.side, self.state
        if not me.places:
            return
        lost = straggler(state)
        hurry = urgency(state, lost, unit.seat) if lost.seat is unit.seat else 0
        risk, calm = safest(me.places, self.risks)
        saved = RISK * (self.risk - risk)
        gap, to = nearest(calm, _CENTRE, side)
        nearer = nearest(self.here, _CENTRE, side)[0] - gap
        yield saved + nearer * (0.01 + (0.06 * hurry if lost is unit else 0)), me.going(to)
        weapon = me.weapons[0]
        prey = min(
            self.foes, key=lambda foe: unit.base.gap_squared(foe.unit.base) + (0 if weapon.chance(foe.unit) else 99)
        )
        gap, to = nearest(calm, prey.unit.mask, side)
        nearer = nearest(self.here, prey.unit.mask, side)[0] - gap
        aims = gap <= unit.card.move + weapon.range and not weapon.moved & prey.unit.mask
        yield saved + 0.008 * nearer + 0.15 * aims, me.going(to)
        if hurry > 0.2 or state.phase is Phase.MOMENT:
            spots = geometry.vantage(self.outlook.blocking, unit, prey.unit, weapon.range) & me.places
            to = nearest(safest(spots, self.risks)[1] if spots else me.places, prey.unit.mask, side)[1]
            pouncing = state.phase is Phase.MOMENT and not state.actions
            yield (pounce(me, prey.unit) if pouncing else 0.4 * hurry * weapon.chance(prey.unit) - 0.1), me.going(to)
            if lost is unit:
                yield 0.3 * hurry - 0.1, me.going(nearest(me.places, _CENTRE, side)[1])

    def stances(self) -> Iterator[tuple[float, Command]]:
        me, weapon = self.me, self.me.weapons[0]
        if self.left > 1:
            yield 0.35 * max(pounce(me, foe.unit) for foe in self.foes) + 0.2 * self.risk - 0.02, READY
        elif self.risk:
            yield RISK * (1 - self.risk) * 0.6, DEFEND
        for foe in self.foes:
            if weapon.here & foe.unit.mask and (more := weapon.chance(foe.unit, 1) - weapon.chance(foe.unit)):
                yield 0.5 * more * (1 - self.risk), Prepare(foe.unit.at)
        if self.left == 1:
            yield 0.0, WAIT if self.state.phase is Phase.MOMENT else END

    def tricks(self) -> Iterator[tuple[float, Command]]:
        state, unit = self.state, self.unit
        effect, spell = unit.card.trick.effect, bool(unit.card.trick.mp)
        if not isinstance(effect, (Hone, Stick, Drag, Ignite)):
            return
        for cell in actions.trick_targets(state, unit):
            target, command = state.unit_on(cell), UseTrick(spell, (cell,))
            if target is None:
                yield self._blaze(cell), command
            elif isinstance(effect, Hone):
                yield 0.1 + 0.3 / target.atk, command
            elif isinstance(effect, Stick):
                by = next(foe for foe in self.foes if foe.unit is target)
                friends = state.living(unit.seat)
                threats = filter(None, (threat(state, by, friend, self.outlook.blocking) for friend in friends))
                yield 0.4 * max((one.chance for one in threats), default=0) - 0.01, command
            elif isinstance(effect, Drag):
                for gain, to in self._drags(target, effect):
                    yield gain, UseTrick(spell, (cell, to))

    def _blaze(self, cell: Cell) -> float:
        piece = self.state.table.terrain[self.state.piece_on(cell) or 0]
        caught = (u for u in self.state.units if u.mask and u.card.flammable and not u.base.gap_squared(piece.cells))
        return add_up(0.4 if unit.seat is not self.unit.seat else -0.6 for unit in caught) - 0.05

    def _drags(self, target: Unit, effect: Drag) -> Iterator[tuple[float, Cell]]:
        places, side = actions.drags(self.state, target, effect), target.card.side
        if target.seat is self.unit.seat:
            risks = self.outlook.risks(target)
            risk, calm = safest(places, risks)
            yield RISK * (safest(target.mask & -target.mask, risks)[0] - risk) + 0.03, nearest(calm, _CENTRE, side)[1]
            return
        weapon = self.me.weapons[0]
        spots = places & geometry.vantage(self.outlook.blocking, target, self.unit, weapon.range)
        if spots and (self.left > 1 or self.state.phase is Phase.MOMENT):
            yield 0.15 + weapon.chance(target), nearest(spots, self.unit.mask, side)[1]


def candidates(outlook: Outlook) -> list[Candidate]:
    """For whoever is awaited, the most promising first. Before a pick, they are first actions of any unit."""
    state = outlook.state
    if state.phase is Phase.PICK:
        unit_threats, left = outlook.free(state.turn), ACTIONS
    else:
        actor = state.actor
        unit_threats = [one for one in outlook.unit_threats[actor.seat] if one.unit is actor]
        left = state.actions if state.phase is Phase.ACT else 1
    found: dict[tuple[int, Command], Candidate] = {}
    for me in unit_threats:
        thought = _UnitCandidates(outlook, me, left)
        for kind in (thought.blows, thought.long_shots, thought.moves, thought.stances, thought.tricks):
            for gain, command in kind():
                known = found.get((me.unit.id, command))
                if known is None or known.gain < gain:
                    found[me.unit.id, command] = Candidate(gain, me.unit, command)
    return sorted(found.values(), key=lambda candidate: -candidate.gain)
