"""Rules of thumb for attackers and blocks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.core.sums import add_up
from pokemini.games.duel.bots.scoring import (
    chance_to_attack,
    harm,
    life_value,
    side_effects,
    spill,
    unit_value,
    usual_damage,
)
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Ability, Attack
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.declaring import blockable, can_attack, cost_of, extra_of, guards_against, reaches, walks
from pokemini.games.duel.rules.hit_damage import blow, mean_power
from pokemini.games.duel.rules.legal import uses_of
from pokemini.games.duel.rules.state import Fighter, State, Unit

_LAST_CARDS = 4  # with so few left to draw, there is no time to be careful


class AttackOption(NamedTuple):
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
        return self.damage / self.unit.card.scale + self.bonus


def swing_of(state: State, unit: Unit, use: Use, ready: str) -> AttackOption:
    attack, cost = unit.attack(use.attack), cost_of(unit, use.attack) + use.extra
    extra, bonus = extra_of(unit, use.attack, mana.payment(cost, ready) or ""), side_effects(state, unit, attack)
    if use.target:
        victim = state.unit(use.target)
        bonus += harm(state, unit, attack, 0, victim) * (-1 if victim.seat is unit.seat else 0.8)
    return AttackOption(unit, use, attack, extra, cost, mean_power(unit, attack, extra), bonus)


def swings(state: State, unit: Unit, ready: str, owed: str = "", or_none: bool = False) -> list[AttackOption]:
    """With an aimed attack only at its best target."""
    uses = uses_of(state, unit, ready, owed, or_none)
    found = [swing_of(state, unit, use, ready) for use in uses if not use.target or use.target[0] != unit.id[0]]
    aimed = [swing for swing in found if swing.use.target]
    return [swing for swing in found if not swing.use.target] + ([max(aimed, key=lambda s: s.bonus)] if aimed else [])


def committed(state: State, fighter: Fighter) -> AttackOption:
    unit = state.unit(fighter.id)
    attack, use = unit.attack(fighter.attack), Use(unit.id, fighter.attack, target=fighter.target)
    return AttackOption(unit, use, attack, fighter.extra, "", mean_power(unit, attack, fighter.extra), 0.0)


def all_in(state: State, seat: Seat, units: Iterable[Unit] | None = None) -> list[AttackOption]:
    """Each creature that can attack, with the best attack that the mana stretches to."""
    side, owed, chosen = state.side(seat), "", {}
    able = [unit for unit in (side.units if units is None else units) if can_attack(unit)]
    for unit in sorted(able, key=lambda unit: -usual_damage(unit.card, unit.paid, side.ready)):
        if options := swings(state, unit, side.ready, owed):
            chosen[unit.id] = best = max(options, key=lambda swing: swing.value - 0.05 * len(swing.cost))
            owed += best.cost
    return [chosen[unit.id] for unit in able if unit.id in chosen]


def _gets_through(state: State, coming: Sequence[tuple[float, Unit]], guards: Sequence[Unit]) -> float:
    """Of these attackers' damage, if the strongest are blocked. Guards that could stop a flyer are used last."""
    left = sorted(guards, key=lambda guard: guard.has(Ability.FLYING) or guard.has(Ability.LOOKOUT))
    through = 0.0
    for damage, unit in sorted(coming, key=lambda pair: -pair[0]):
        at = None if walks(state, unit) else next((n for n, guard in enumerate(left) if reaches(guard, unit)), None)
        through += damage if at is None else spill(state, unit, damage, left.pop(at))
    return through


def threat(state: State, seat: Seat, away: Iterable[str] = ()) -> float:
    """The damage that the other side could put past the guards in its next turn, if these labels attack now."""
    foe, gone = state.foe(seat), set(away)
    guards = [u for u in state.side(seat).units if not u.tapped and (u.id not in gone or u.has(Ability.TIRELESS))]
    coming = [
        ((usual_damage(unit.card, unit.paid, foe.mana) + 0.5) * state.rules.scale, unit)
        for unit in foe.units
        if unit.wait <= 1
    ]
    return _gets_through(state, coming, guards)


def sure_damage(state: State, going: Sequence[AttackOption]) -> float:
    """What these attackers can expect to get past the best blocks."""
    guards = [unit for unit in state.foe(state.turn).units if not unit.tapped]
    return _gets_through(state, [(swing.damage, swing.unit) for swing in going if swing.damage], guards)


def attackers(state: State, seat: Seat, caution: float = 1.0) -> list[AttackOption]:
    side, foe = state.side(seat), state.foe(seat)
    able = all_in(state, seat)
    if not able:
        return []
    if sure_damage(state, able) >= foe.life or side.library_size <= min(_LAST_CARDS, foe.library_size):
        return able
    guards = [unit for unit in foe.units if not unit.tapped]
    answers = {g.id: max(swings(state, g, foe.ready, or_none=True), key=lambda s: s.damage) for g in guards}
    pressure = min(1.0, len(guards) / len(able)) * caution

    def taken(damage: float) -> float:
        lost = life_value(state, foe.life) - life_value(state, foe.life - round(damage))
        return min(lost, 2.5 * damage / state.rules.scale)

    def gain(swing: AttackOption) -> float:
        unit, through = swing.unit, taken(swing.damage)
        trades = (
            swing.harm_to(state, guard)
            + taken(spill(state, unit, swing.damage, guard))
            - answers[guard.id].harm_to(state, unit)
            for guard in ([] if swing.use.target else guards_against(state, unit))
        )
        value = swing.bonus + through + (min([through, *trades]) - through) * pressure
        return value - (0.35 * unit_value(state, unit) if unit.confusion else 0)

    going = [s.unit.id for value, s in sorted(((gain(s), s) for s in able), key=lambda p: -p[0]) if value > 0]
    if going and threat(state, seat) < side.life:
        while going and threat(state, seat, going) * caution >= side.life:
            going.pop()
    return [swing for swing in able if swing.unit.id in going]


def blocks(state: State, seat: Seat, fear: float = 1.0) -> list[Use]:
    """The best block, again and again, while any is worth making. `fear` weighs life against creatures."""
    side, owed = state.side(seat), ""
    coming = {fighter.id: committed(state, fighter) for fighter in state.attackers}
    open_to_blocks = [fighter.id for fighter in state.attackers if blockable(state, fighter)]
    life = side.life - add_up(swing.damage for swing in coming.values())
    guards = {unit.id: swings(state, unit, side.ready, or_none=True) for unit in side.units if not unit.tapped}
    risks = {
        (label, guard): coming[label].harm_to(state, state.unit(guard))
        for label in open_to_blocks
        for guard in guards
        if reaches(state.unit(guard), coming[label].unit)
    }
    dealt, at_risk, uses = dict.fromkeys(open_to_blocks, 0.0), dict[str, float](), list[Use]()

    def stopped(label: str, guard: Unit) -> float:
        attacker = coming[label]
        return max(0.0, attacker.damage - spill(state, attacker.unit, attacker.damage, guard))

    def value(label: str, swing: AttackOption) -> float:
        attacker, risk = coming[label], risks[label, swing.unit.id]
        saved = 0.0
        if label not in at_risk:
            # Below 0 the worth of life is flat, but every point stopped is still a step towards living.
            damage = stopped(label, swing.unit)
            saved = life_value(state, round(life + damage)) - life_value(state, round(life))
            if life <= 0:
                saved += 8 * damage / state.rules.scale
        hurt = swing.harm_to(state, attacker.unit, dealt[label]) + swing.bonus - 0.01 * len(swing.cost)
        net = fear * saved + hurt - max(0.0, risk - at_risk.get(label, 0.0))
        return net * chance_to_attack(state, swing.unit) - (
            0.8 if swing.unit.confusion and not state.rules.counters else 0
        )

    while guards and open_to_blocks:
        affordable = (s for options in guards.values() for s in options if not mana.missing(owed + s.cost, side.ready))
        pairs = ((label, swing) for swing in affordable for label in open_to_blocks if (label, swing.unit.id) in risks)
        best = max(((value(*pair), *pair) for pair in pairs), key=lambda option: option[0], default=None)
        if best is None or best[0] <= 0:
            break
        _, label, swing = best
        if label not in at_risk:
            life += stopped(label, swing.unit)
        at_risk[label] = max(at_risk.get(label, 0.0), risks[label, swing.unit.id])
        dealt[label] += blow(state.rules, swing.unit, coming[label].unit, int(swing.damage)).amount
        owed += swing.cost
        uses.append(evolve(swing.use, blocks=label))
        del guards[swing.unit.id]
    return uses
