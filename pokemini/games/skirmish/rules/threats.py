"""What a unit could do to its foes if it were picked: for the threat display and for the bots."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pokemini.core.seats import FOE, Seat
from pokemini.games.skirmish.content.cards import GRID, Hop, Ignite, Strike, Sweep
from pokemini.games.skirmish.content.footprints import covered
from pokemini.games.skirmish.rules import actions, geometry
from pokemini.games.skirmish.rules.actions import kill_chance
from pokemini.games.skirmish.rules.commands import Attack, Command, Move, UseTrick
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.rules.turn_end import FIRE_COINS
from pokemini.grid.cells import Cell, Mask

FIRE = 0  # as a weapon's ATK
_CHANCES = [kill_chance(coins) for coins in range(64)]


class Weapon(NamedTuple):
    atk: int
    range: int
    is_trick: bool
    uses: int  # in one turn
    here: Mask  # the cells in range from where it stands, seen or not
    moved: Mask  # and from anywhere that one action takes it

    def chance(self, target: Unit, bonus: int = 0) -> float:
        if self.atk == FIRE:
            return _CHANCES[FIRE_COINS] if target.card.flammable and not target.lit else 0
        coins = self.atk + bonus - target.card.body.defence - target.defending
        return _CHANCES[coins] if coins > 0 else 0.0

    def command(self, unit: Unit, target: Unit) -> Command:
        trick = unit.card.trick
        if not self.is_trick:
            return Attack(target.at)
        return UseTrick(bool(trick.mp), () if isinstance(trick.effect, Sweep) else (target.at,))


class UnitThreats(NamedTuple):
    unit: Unit
    walks: Mask
    places: Mask  # where one action takes it, by a Hop if it has one
    weapons: tuple[Weapon, ...]
    zone: Mask  # every cell that it might hit
    long_shot: Weapon | None = None  # S25: its prepared Attack, if it has prepared or could as a held action

    def long_shot_at(self, state: State, target: Unit) -> Weapon | None:
        """Range and sight are not checked."""
        return self.long_shot if self.unit.holding or state.aim_of(self.unit) == target.id else None

    def going(self, to: Cell) -> Command:
        return Move(to) if GRID.has(self.walks, to) else UseTrick(bool(self.unit.card.trick.mp), (to,))


@lru_cache(maxsize=16384)
def _weapon(base: Mask, places: Mask, side: int, atk: int, reach: int, is_trick: bool, uses: int) -> Weapon:
    moved = geometry.near(covered(GRID, places, side, side) | base, reach)
    return Weapon(atk, reach, is_trick, uses, geometry.near(base, reach), moved)


def prepared_attack(unit: Unit) -> Weapon:
    """S14 and S25. No move may come before it."""
    return _weapon(unit.mask, 0, unit.card.side, unit.atk + 1, unit.card.prepared_range, False, 1)


def prepared_chance(state: State, unit: Unit, target: Unit) -> float:
    """Of that Attack, if both stay where they are. A Defend counts only if it will last."""
    weapon = prepared_attack(unit)
    if not weapon.here & target.mask or not geometry.sees(state, unit, target.base, target.mask):
        return 0.0
    return weapon.chance(target, target.defending and target.seat is not state.turn)


def best_prepared(state: State, unit: Unit, target: Unit | None = None) -> tuple[float, Unit]:
    """That chance against the target, or else against the likeliest foe."""
    foes = [target] if target else state.living(FOE[unit.seat])
    return max(((prepared_chance(state, unit, foe), foe) for foe in foes), key=lambda pair: pair[0])


def threats_by(state: State, unit: Unit, occupied: Mask, moves: int = 1) -> UnitThreats:
    card = unit.card
    trick, side = card.trick, card.side
    effect, uses = trick.effect, min(2, unit.mp // trick.mp) if trick.mp else 2
    places = walks = geometry.walk(state, unit, card.move * moves, occupied).mask
    if uses and isinstance(effect, Hop):
        places |= geometry.landings(state, unit, (card.move + effect.inches) * moves - card.move, occupied)
    attack = _weapon(unit.mask, places, side, card.atk + unit.honed, card.body.range, False, 2)
    weapons, zone, long_shot = [attack], attack.moved, None
    if uses and isinstance(effect, (Strike, Sweep, Ignite)):
        atk, uses = (FIRE, 1) if isinstance(effect, Ignite) else (effect.atk, uses)
        weapons.append(_weapon(unit.mask, places, side, atk, trick.range, True, uses))
        zone |= weapons[1].moved
    if card.body.prepared_range and (unit.holding or state.aim_of(unit) is not None):
        long_shot = prepared_attack(unit)
        zone |= long_shot.here
    return UnitThreats(unit, walks, places, tuple(weapons), zone, long_shot)


class Threat(NamedTuple):
    chance: float  # of a kill, within one turn
    by: Unit
    target: Unit
    weapon: Weapon
    spots: Mask  # where it must go first; none if it strikes from where it stands


def threat(state: State, by: UnitThreats, target: Unit, blocking: Mask) -> Threat | None:
    """Its best turn against one foe: two blows from where it stands, or a move and one."""
    best, unit = None, by.unit
    for weapon in by.weapons:
        if not weapon.moved & target.mask:
            continue
        spots = geometry.vantage(blocking, unit, target, weapon.range)
        chance = weapon.chance(target)
        if spots & unit.mask & -unit.mask:
            aimed = bool(state.aims) and not weapon.is_trick and state.aim_of(unit) == target.id
            chance, spots = 1 - (1 - weapon.chance(target, aimed)) * (1 - (chance if weapon.uses > 1 else 0)), 0
        elif not (spots := spots & by.places):
            continue
        if chance > (best.chance if best else 0):
            best = Threat(chance, unit, target, weapon, spots)
    shot = by.long_shot and by.long_shot_at(state, target)
    if shot and shot.here & target.mask and shot.chance(target) > (best.chance if best else 0):
        seen = geometry.clear_between(unit.base, target.base, blocking & ~(unit.mask | target.mask))
        return Threat(shot.chance(target), unit, target, shot, 0) if seen else best
    return best


def _likeliest(threats: Iterable[Threat | None]) -> Threat | None:
    return max(filter(None, threats), key=lambda found: found.chance, default=None)


def best_threat(state: State, unit: Unit) -> Threat | None:
    """The most that it could do to one foe, if it were picked."""
    by, blocking = threats_by(state, unit, state.occupied), geometry.blockers(state)
    return _likeliest(threat(state, by, foe, blocking) for foe in state.living(FOE[unit.seat]))


def _foes(state: State, seat: Seat, occupied: Mask) -> list[UnitThreats]:
    """One that is ready may move before its turn begins, so it reaches twice as far."""
    foes = state.living(FOE[seat])
    return [threats_by(state, foe, occupied, 1 + foe.holding) for foe in [f for f in foes if not f.stuck] or foes]


def worst_threat(state: State, target: Unit) -> Threat | None:
    """The most that one foe could do to it by the end of their next turn."""
    blocking = geometry.blockers(state)
    return _likeliest(threat(state, by, target, blocking) for by in _foes(state, target.seat, state.occupied))


def last_blow(state: State, target: Unit) -> float:
    """While a ready unit is asked: the best chance that the foe's remaining action has to kill it."""
    if not state.actions or state.active is None or not (foe := state.units[state.active]).mask:
        return 0.0
    commands: list[Attack | UseTrick] = [*actions.attacks(state, foe), *actions.tricks(state, foe)]
    blows = (blow for command in commands for blow in actions.plan(state, foe, command).blows)
    return max((kill_chance(blow.coins) for blow in blows if blow.target.id == target.id), default=0.0)


def greatest_danger(state: State, seat: Seat) -> Threat | None:
    return _likeliest(worst_threat(state, unit) for unit in state.living(seat))


def risks(state: State, unit: Unit, places: Mask) -> dict[Cell, float]:
    """`worst_threat` at each of many places, but as though the unit were in nobody's way."""
    foes = _foes(state, unit.seat, state.occupied & ~unit.mask)
    blocking, found = geometry.blockers(state) & ~unit.mask, {}
    for cell in GRID.cells(places):
        there = unit.placed(cell)
        worst = _likeliest(threat(state, by, there, blocking) for by in foes if by.zone & there.mask)
        found[cell] = worst.chance if worst else 0.0
    return found
