"""A guess at a side's chance of winning, for a position in which a unit is about to be picked."""

from math import exp, sqrt

from pokemini.core.seats import FOE, Seat
from pokemini.core.sums import add_up
from pokemini.games.skirmish.content.cards import MIDDLE
from pokemini.games.skirmish.rules import geometry
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.rules.threats import Threat, UnitThreats, Weapon, threat, threats_by
from pokemini.games.skirmish.rules.turn_end import straggler
from pokemini.grid.cells import Mask

HONED = 0.15  # each in units
CHARGED = 0.15
BURNING = 0.3
REPLY = 0.75  # how much of a reply's chance counts, since it can be answered in turn
DODGED = 0.25  # and of a threat's, when its target may move first
FORKED = 0.35
POUNCE = 0.7
FRESH = 0.08  # of the straggler, when the count has just begun
LAST_STAND, WAITED_OUT = 0.9, 0.5
OUT_OF_TIME = 10  # quiet turns, which leaves a slow unit turns to spare
STEP_OUT = 0.003  # of the chance of winning, for each inch that an army is from the middle
HURRY = 3.0  # and how many times more for a straggler whose time is up


def unit_value(unit: Unit) -> float:
    cost = unit.card.trick.mp
    value = 1 + HONED * unit.honed + (CHARGED * min(1.0, unit.mp / cost) if cost else CHARGED * 0.7)
    return value * BURNING if unit.lit else value


def race(mine: float, theirs: float) -> float:
    """Near the chance of making `theirs` kills before `mine`, if each is a toss-up."""
    if mine < 0.01 or theirs < 0.01:
        return float(mine > theirs)
    return 1 / (1 + exp(1.5 * (theirs - mine) / sqrt(mine + theirs)))


def urgency(state: State, lost: Unit, seat: Seat) -> float:
    """How much of the straggler is already lost, as `seat` sees it.

    Its owner hurries early. Its foe must not count on waiting it out, least of all if it is a last unit.
    """
    is_own, is_last = lost.seat is seat, len(state.living(lost.seat)) == 1
    least = LAST_STAND if is_own and is_last else FRESH
    most = 0.97 if is_own else WAITED_OUT if is_last else 0.6
    spent = min(1.0, (state.number - state.quiet_since) / OUT_OF_TIME)
    return least + (most - least) * (sqrt(spent) if is_own else spent * spent)


class Outlook:
    """Who threatens whom in one position."""

    def __init__(self, state: State) -> None:
        self.state = state
        occupied = state.occupied
        self.blocking = geometry.blockers(state)
        self.unit_threats: dict[Seat, list[UnitThreats]] = {seat: [] for seat in FOE}
        for unit in state.units:
            if unit.mask:
                self.unit_threats[unit.seat].append(threats_by(state, unit, occupied))

    def free(self, seat: Seat) -> list[UnitThreats]:
        unit_threats = self.unit_threats[seat]
        return [one for one in unit_threats if not one.unit.stuck] or unit_threats

    def threats(self, seat: Seat) -> list[Threat]:
        """The likeliest first."""
        state, blocking, found = self.state, self.blocking, []
        targets = [one.unit for one in self.unit_threats[FOE[seat]]]
        for by in self.free(seat):
            zone = by.zone
            for target in targets:
                if zone & target.mask and (one := threat(state, by, target, blocking)):
                    found.append(one)
        found.sort(key=_chance, reverse=True)
        return found

    def risks(self, unit: Unit, but: int | None = None) -> list[tuple[float, Mask]]:
        """Chances of being killed, the worst first, each with the places where it holds. Sight is ignored."""
        side, found = unit.card.side, []
        for by in self.free(FOE[unit.seat]):
            if by.unit.id != but:
                for weapon in by.weapons:
                    if chance := weapon.chance(unit):
                        found.append((chance, geometry.touching(weapon.moved, side)))
                        found.append((chance * (2 - chance), geometry.touching(weapon.here, side)))
                if (shot := by.long_shot and by.long_shot_at(self.state, unit)) and (chance := shot.chance(unit)):
                    found.append((chance, geometry.touching(shot.here, side)))
        found.sort(reverse=True)
        return found


def _chance(one: Threat) -> float:
    return one.chance


def safest(places: Mask, risks: list[tuple[float, Mask]]) -> tuple[float, Mask]:
    """The least risk among these places, and those that have it."""
    for chance, where in risks:
        if not places & ~where:
            return chance, places
        places &= ~where
    return 0.0, places


def _ambush(holder: UnitThreats, attack: Threat) -> tuple[float, float]:
    """What a held action does to an attacker that must move first: its chance to kill, and how much it spoils."""
    unit, chance = attack.by, 0.0
    for weapon in holder.weapons:
        if not attack.spots & ~geometry.touching(weapon.here, unit.card.side):
            chance = max(chance, weapon.chance(unit))
    return chance, max(chance, 0.8 if holder.unit is attack.target else 0.0)


def pounce(holder: UnitThreats, target: Unit) -> float:
    """A held move and then a whole turn reach twice as far, with nothing between them."""
    unit, weapon = holder.unit, holder.weapons[0]
    if weapon.moved & target.mask:
        return weapon.chance(target) * (2 - weapon.chance(target))
    return weapon.chance(target) if _twice_as_far(weapon, unit.card.move) & target.mask else 0.0


def _twice_as_far(weapon: Weapon, move: int) -> Mask:
    return geometry.near(weapon.moved, max(0, move - 2))


def _for_the_mover(state: State, seat: Seat) -> float:
    outlook, mover = Outlook(state), state.turn
    other = FOE[mover]
    mine = add_up([unit_value(one.unit) for one in outlook.unit_threats[mover]])
    theirs = add_up([unit_value(one.unit) for one in outlook.unit_threats[other]])
    attacks, replies = outlook.threats(mover), outlook.threats(other)
    holder = next((one for one in outlook.unit_threats[other] if one.unit.holding), None)
    lost = straggler(state)
    hurry = urgency(state, lost, seat)
    tidied = race(mine - unit_value(lost), theirs) if lost.seat is mover else race(mine, theirs - unit_value(lost))
    even = race(mine, theirs)
    quiet = even + hurry * (tidied - even)
    fought = even + FRESH * (tidied - even) if state.attacks_delay_tidying else quiet
    hit = race(mine - 1.1, theirs) if mine > 1.5 else 0.0

    pounces = sorted([POUNCE * pounce(holder, one.unit) for one in outlook.unit_threats[mover]]) if holder else [0.0]
    standing = DODGED * replies[0].chance if replies else 0.0
    standing += next((FORKED * one.chance for one in replies if one.target is not replies[0].target), 0.0)
    standing = max(standing, DODGED * pounces[-1] + FORKED * add_up(pounces[-2:-1]))
    best = quiet + standing * min(0.0, hit - quiet)

    for attack in attacks[:4]:
        unit, target, chance = attack.by, attack.target, attack.chance
        places = attack.spots or unit.mask & -unit.mask
        elsewhere = [one for one in replies if one.target is not unit]
        revenge = max(
            safest(places, outlook.risks(unit, target.id))[0] * (1 if attack.spots else 0.4),
            next((one.chance for one in elsewhere if one.by is not target), 0.0),
        )
        payback = max(safest(places, outlook.risks(unit))[0], elsewhere[0].chance if elsewhere else 0.0)
        shot, spoiled = _ambush(holder, attack) if holder and attack.spots else (0.0, 0.0)
        chance *= 1 - spoiled
        left, fewer = theirs - unit_value(target), mine - unit_value(unit)
        won = race(mine, left)
        won += REPLY * revenge * (race(fewer, left) - won) if left > 0.01 else 0.0
        missed = fought + max(shot, REPLY * payback) * (race(fewer, theirs) - fought)
        best = max(best, chance * won + (1 - chance) * missed)

    steps = {
        seat: add_up([_step_out(one.unit) for one in side]) / len(side) for seat, side in outlook.unit_threats.items()
    }
    steps[lost.seat] += HURRY * hurry * _step_out(lost)
    return best + STEP_OUT * (steps[other] - steps[mover])


def _step_out(unit: Unit) -> float:
    return sqrt(MIDDLE.gap_squared(unit.base))


def value(state: State, seat: Seat) -> float:
    if state.winner:
        return 1.1 if state.winner is seat else -0.1
    chance = _for_the_mover(state, seat)
    return chance if seat is state.turn else 1 - chance
