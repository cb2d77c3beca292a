"""Rules of thumb for attackers and blocks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pokemini.core.frozen import evolve
from pokemini.core.seats import Seat
from pokemini.duel import mana
from pokemini.duel.bots.worth import harm, life_worth, mean_power, punch, reliability, side_effects, worth
from pokemini.duel.cards import Attack
from pokemini.duel.commands import Use
from pokemini.duel.declaring import blockable, can_attack, cost_of, extra_of, walks
from pokemini.duel.legal import uses_of
from pokemini.duel.state import Fighter, State, Unit
from pokemini.duel.strikes import blow

_LAST_CARDS = 4  # with so few left to draw, there is no time to be careful


class Swing(NamedTuple):
    """One way for a creature to fight."""

    unit: Unit
    use: Use
    attack: Attack | None
    extra: int
    cost: str
    damage: float  # to a player
    bonus: float  # all else that it does when unblocked

    def harm_to(self, state: State, victim: Unit, besides: float = 0) -> float:
        return 0.0 if self.use.target else harm(state, self.unit, self.attack, self.extra, victim, besides)

    @property
    def value(self) -> float:
        return self.damage + self.bonus


def swing_of(state: State, unit: Unit, use: Use, ready: str) -> Swing:
    attack, cost = unit.attack(use.attack), cost_of(unit, use.attack) + use.extra
    extra, bonus = extra_of(unit, use.attack, mana.payment(cost, ready) or ""), side_effects(state, unit, attack)
    if use.target:
        victim = state.unit(use.target)
        bonus += harm(state, unit, attack, 0, victim) * (-1 if victim.seat is unit.seat else 0.8)
    return Swing(unit, use, attack, extra, cost, mean_power(unit, attack, extra), bonus)


def swings(state: State, unit: Unit, ready: str, owed: str = "", or_none: bool = False) -> list[Swing]:
    """With an aimed attack only at its best target."""
    uses = uses_of(state, unit, ready, owed, or_none)
    found = [swing_of(state, unit, use, ready) for use in uses if not use.target or use.target[0] != unit.id[0]]
    aimed = [swing for swing in found if swing.use.target]
    return [swing for swing in found if not swing.use.target] + ([max(aimed, key=lambda s: s.bonus)] if aimed else [])


def committed(state: State, fighter: Fighter) -> Swing:
    unit = state.unit(fighter.id)
    attack, use = unit.attack(fighter.attack), Use(unit.id, fighter.attack, target=fighter.target)
    return Swing(unit, use, attack, fighter.extra, "", mean_power(unit, attack, fighter.extra), 0.0)


def all_in(state: State, seat: Seat, units: Iterable[Unit] | None = None) -> list[Swing]:
    """Each creature that can attack, with the best attack that the mana stretches to."""
    side, owed, chosen = state.side(seat), "", {}
    able = [unit for unit in (side.units if units is None else units) if can_attack(unit)]
    for unit in sorted(able, key=lambda unit: -punch(unit.card, unit.paid, side.ready)):
        if options := swings(state, unit, side.ready, owed):
            chosen[unit.id] = best = max(options, key=lambda swing: swing.value - 0.05 * len(swing.cost))
            owed += best.cost
    return [chosen[unit.id] for unit in able if unit.id in chosen]


def _gets_through(damages: Sequence[tuple[float, bool]], blockers: int) -> float:
    """Of attackers, each with whether it can be blocked, if the strongest are."""
    stoppable = sorted((damage for damage, can in damages if can), reverse=True)
    return sum(damage for damage, _ in damages) - sum(stoppable[:blockers])


def threat(state: State, seat: Seat, guards: int) -> float:
    """The damage that the other side could put past so many blockers in its next turn."""
    foe = state.foe(seat)
    coming = [unit for unit in foe.units if unit.wait <= 1]
    return _gets_through([(punch(u.card, u.paid, foe.mana) + 0.5, not walks(state, u)) for u in coming], guards)


def attackers(state: State, seat: Seat, caution: float = 1.0) -> list[Swing]:
    side, foe = state.side(seat), state.foe(seat)
    able = all_in(state, seat)
    if not able:
        return []
    guards = [unit for unit in foe.units if not unit.tapped]
    free = {swing.unit.id: bool(swing.use.target) or walks(state, swing.unit) for swing in able}
    lethal = _gets_through([(s.damage, not free[s.unit.id]) for s in able], len(guards)) >= foe.life
    if lethal or side.library_size <= min(_LAST_CARDS, foe.library_size):
        return able
    answers = [max(swings(state, guard, foe.ready, or_none=True), key=lambda s: s.damage) for guard in guards]
    pressure = min(1.0, len(guards) / len(able)) * caution

    def gain(swing: Swing) -> float:
        through = min(life_worth(foe.life) - life_worth(foe.life - round(swing.damage)), 2.5 * swing.damage)
        trades = (swing.harm_to(state, a.unit) - a.harm_to(state, swing.unit) for a in answers)
        blocked = through if free[swing.unit.id] else min([through, *trades])
        value = swing.bonus + through + (blocked - through) * pressure
        return value - (0.35 * worth(state, swing.unit) if swing.unit.confusion else 0)

    going = [swing for value, swing in sorted(((gain(s), s) for s in able), key=lambda p: -p[0]) if value > 0]
    home = sum(not unit.tapped for unit in side.units) - len(going)
    danger = threat(state, seat, home)
    while going and danger * caution >= side.life and threat(state, seat, home + len(going)) < side.life:
        going.pop()
        home += 1
        danger = threat(state, seat, home)
    return [swing for swing in able if any(swing is other for other in going)]


def blocks(state: State, seat: Seat, fear: float = 1.0) -> list[Use]:
    """The best block, again and again, while any is worth making. `fear` weighs life against creatures."""
    side, owed = state.side(seat), ""
    coming = {fighter.id: committed(state, fighter) for fighter in state.attackers}
    open_to_blocks = [fighter.id for fighter in state.attackers if blockable(state, fighter)]
    life = side.life - sum(swing.damage for swing in coming.values())
    guards = {unit.id: swings(state, unit, side.ready, or_none=True) for unit in side.units if not unit.tapped}
    risks = {
        (label, guard): coming[label].harm_to(state, state.unit(guard)) for label in open_to_blocks for guard in guards
    }
    dealt, at_risk, uses = dict.fromkeys(open_to_blocks, 0.0), dict[str, float](), list[Use]()

    def value(label: str, swing: Swing) -> float:
        attacker, risk = coming[label], risks[label, swing.unit.id]
        saved = 0.0
        if label not in at_risk:
            # Below 0 the worth of life is flat, but every point stopped is still a step towards living.
            saved = (
                life_worth(round(life + attacker.damage)) - life_worth(round(life)) + 8 * attacker.damage * (life <= 0)
            )
        hurt = swing.harm_to(state, attacker.unit, dealt[label]) + swing.bonus - 0.01 * len(swing.cost)
        net = fear * saved + hurt - max(0.0, risk - at_risk.get(label, 0.0))
        return net * reliability(state, swing.unit) - (0.8 if swing.unit.confusion and not state.rules.counters else 0)

    while guards and open_to_blocks:
        affordable = (s for options in guards.values() for s in options if not mana.missing(owed + s.cost, side.ready))
        options = ((value(label, swing), label, swing) for swing in affordable for label in open_to_blocks)
        best, label, swing = max(options, key=lambda option: option[0])
        if best <= 0:
            break
        life += coming[label].damage * (label not in at_risk)
        at_risk[label] = max(at_risk.get(label, 0.0), risks[label, swing.unit.id])
        dealt[label] += blow(state.rules, swing.unit.card, coming[label].unit.card, int(swing.damage)).amount
        owed += swing.cost
        uses.append(evolve(swing.use, blocks=label))
        del guards[swing.unit.id]
    return uses
