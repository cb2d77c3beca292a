"""The few actions that are worth a closer look, each with a rough gain in units."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pokemini.core.seats import FOE
from pokemini.grid.cells import Cell, Mask
from pokemini.skirmish import actions, geometry
from pokemini.skirmish.bots.worth import Outlook, pounce, safest, urgency, worth
from pokemini.skirmish.cards import GRID, MIDDLE, Drag, Hone, Ignite, Stick
from pokemini.skirmish.commands import DEFEND, END, READY, WAIT, Command, Prepare, UseTrick
from pokemini.skirmish.menace import Menace, threat
from pokemini.skirmish.state import ACTIONS, Phase, Unit
from pokemini.skirmish.turn_end import straggler

RISK = 0.6  # what a chance of being killed weighs against a chance to kill
_CENTRE = MIDDLE.mask(GRID)


class Idea(NamedTuple):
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


class _Thought:
    """One unit's ideas."""

    def __init__(self, outlook: Outlook, me: Menace, left: int) -> None:
        self.outlook, self.state, self.me, self.unit, self.left = outlook, outlook.state, me, me.unit, left
        self.foes = outlook.menaces[FOE[me.unit.seat]]
        self.perils = outlook.perils(me.unit)
        self.here = me.unit.mask & -me.unit.mask
        self.risk = safest(self.here, self.perils)[0]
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
                    yield 0.3 + chance * worth(target) - 0.05 * weapon.is_trick, weapon.command(unit, target)
                elif self.left > 1 and (spots := spots & me.places) and (chance := weapon.chance(target)):
                    after, spots = safest(spots, self.outlook.perils(unit, target.id))
                    missed, spots = safest(spots, self.perils)
                    risk = chance * after + (1 - chance) * missed - self.risk
                    yield 0.1 + chance * worth(target) - RISK * risk, me.going(nearest(spots, _CENTRE, self.side)[1])

    def moves(self) -> Iterator[tuple[float, Command]]:
        me, unit, side, state = self.me, self.unit, self.side, self.state
        if not me.places:
            return
        lost = straggler(state)
        hurry = urgency(state, lost, unit.seat) * (lost.seat is unit.seat)
        risk, calm = safest(me.places, self.perils)
        saved = RISK * (self.risk - risk)
        gap, to = nearest(calm, _CENTRE, side)
        nearer = nearest(self.here, _CENTRE, side)[0] - gap
        yield saved + nearer * (0.01 + 0.06 * hurry * (lost is unit)), me.going(to)
        weapon = me.weapons[0]
        prey = min(self.foes, key=lambda foe: unit.base.gap_squared(foe.unit.base) + 99 * (not weapon.chance(foe.unit)))
        gap, to = nearest(calm, prey.unit.mask, side)
        nearer = nearest(self.here, prey.unit.mask, side)[0] - gap
        aims = gap <= unit.card.move + weapon.range and not weapon.moved & prey.unit.mask
        yield saved + 0.008 * nearer + 0.15 * aims, me.going(to)
        if hurry > 0.2 or state.phase is Phase.MOMENT:
            spots = geometry.vantage(self.outlook.blocking, unit, prey.unit, weapon.range) & me.places
            to = nearest(safest(spots, self.perils)[1] if spots else me.places, prey.unit.mask, side)[1]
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
        return sum(0.4 if unit.seat is not self.unit.seat else -0.6 for unit in caught) - 0.05

    def _drags(self, target: Unit, effect: Drag) -> Iterator[tuple[float, Cell]]:
        places, side = actions.drags(self.state, target, effect), target.card.side
        if target.seat is self.unit.seat:
            perils = self.outlook.perils(target)
            risk, calm = safest(places, perils)
            yield RISK * (safest(target.mask & -target.mask, perils)[0] - risk) + 0.03, nearest(calm, _CENTRE, side)[1]
            return
        weapon = self.me.weapons[0]
        spots = places & geometry.vantage(self.outlook.blocking, target, self.unit, weapon.range)
        if spots and (self.left > 1 or self.state.phase is Phase.MOMENT):
            yield 0.15 + weapon.chance(target), nearest(spots, self.unit.mask, side)[1]


def ideas(outlook: Outlook) -> list[Idea]:
    """For whoever is awaited, the most promising first. Before a pick, they are first actions of any unit."""
    state = outlook.state
    if state.phase is Phase.PICK:
        menaces, left = outlook.free(state.turn), ACTIONS
    else:
        actor = state.actor
        menaces = [one for one in outlook.menaces[actor.seat] if one.unit is actor]
        left = state.actions if state.phase is Phase.ACT else 1
    found: dict[tuple[int, Command], Idea] = {}
    for me in menaces:
        thought = _Thought(outlook, me, left)
        for kind in (thought.blows, thought.moves, thought.stances, thought.tricks):
            for gain, command in kind():
                known = found.get((me.unit.id, command))
                if known is None or known.gain < gain:
                    found[me.unit.id, command] = Idea(gain, me.unit, command)
    return sorted(found.values(), key=lambda idea: -idea.gain)
