"""What creatures, hits and life are worth to a bot, in one currency: a point of life at a comfortable total."""

from functools import lru_cache
from math import comb

from pokemini.duel import mana
from pokemini.duel.cards import SCALE, Attack, Condition, Creature, Do, Effect, Pokemon
from pokemini.duel.conditions import EXCLUSIVE
from pokemini.duel.costs import extra_count, use_cost
from pokemini.duel.declaring import walks
from pokemini.duel.losses import EX_LIFE, is_ex
from pokemini.duel.state import State, Unit
from pokemini.duel.strikes import blow, power

_BODY = 0.8
_PUNCH = 1.5
_HEALTH = 0.4
_TAPPING = 0.22  # of a point of damage, for each mana that an attack takes at every use
_CHIPPING = 0.65  # of a creature's worth, for damage that would just fail to fell it
_PER_WAIT = 0.08
_LASTING = {
    Condition.POISON: 0.45,
    Condition.BURN: 0.45,
    Condition.CONFUSION: 0.55,
    Condition.PARALYSIS: 0.42,
    Condition.SLEEP: 0.3,
}
_PER_COUNTER = {
    Condition.POISON: 0.04,
    Condition.BURN: 0.12,
    Condition.CONFUSION: 0.13,
    Condition.PARALYSIS: 0.1,
    Condition.SLEEP: 0.17,
}


def life_worth(life: int) -> float:
    """The last points count for the most."""
    return 0.55 * life + 4.5 * life**0.5 if life > 0 else -60.0


def mean_heads(attack: Attack | None) -> float:
    return attack.amounts[Do.COINS] / 2 if attack and Do.COINS in attack.amounts else 1


@lru_cache(maxsize=1 << 14)
def punch(card: Pokemon | Creature, paid: str, energy: str) -> float:
    """Its damage in a usual turn, less something for the mana that this ties up."""
    if isinstance(card, Creature):
        return card.power
    best = 0.0
    for attack in card.attacks:
        cost = use_cost(card, paid, attack)
        tapped = mana.payment(cost, energy)
        value = (attack.damage or 0) / SCALE * mean_heads(attack) + extra_count(card, paid, attack, tapped or "")
        value += sum(0.3 if effect.coin else 0.9 for effect in attack.inflicts)
        value += 0.2 * attack.amounts.get(Do.HEAL, 0) - 0.4 * attack.amounts.get(Do.RECOIL, 0)
        best = max(best, (value - _TAPPING * len(cost)) * 0.6 ** len(mana.missing(cost, energy)))
    return best


def card_worth(card: Pokemon | Creature, paid: str, energy: str, damage: int = 0) -> float:
    whole = _BODY + _PUNCH * punch(card, paid, energy) + _HEALTH * card.toughness
    return whole * (1 - _CHIPPING * damage / card.toughness)


def _hindrance(counters: bool, condition: Condition, count: int) -> float:
    return min(0.6, _PER_COUNTER[condition] * count) if counters else _LASTING[condition]


def worth(state: State, unit: Unit) -> float:
    value = card_worth(unit.card, unit.paid, state.side(unit.seat).mana, unit.damage) * (1 - _PER_WAIT * unit.wait)
    for condition, count in unit.conditions.items():
        value *= 1 - _hindrance(state.rules.counters, condition, count)
    return value * (1.15 if walks(state, unit) else 1)


def _sting(state: State, victim: Unit, effect: Effect) -> float:
    """The share of its worth that a condition takes."""
    condition, counters = effect.condition, state.rules.counters
    assert condition is not None
    rivals = EXCLUSIVE if condition in EXCLUSIVE and not counters else (condition,)
    if any(victim.level(rival) for rival in rivals) and not (counters and condition in EXCLUSIVE):
        return 0.0
    return _hindrance(counters, condition, effect.amount) * (0.5 if effect.coin else 1)


def reliability(state: State, unit: Unit) -> float:
    """The chance that its conditions let it attack."""
    return 0.5 ** (bool(unit.paralysis) + bool(unit.confusion))


def mean_power(unit: Unit, attack: Attack | None, extra: int) -> float:
    none, one = power(unit, attack, extra, 0), power(unit, attack, extra, 1)
    return none + (one - none) * mean_heads(attack)


def harm(state: State, source: Unit, attack: Attack | None, extra: int, victim: Unit, besides: float = 0) -> float:
    """The worth that a hit takes from its victim, who is also taking `besides`."""
    if source.attacks and attack is None:
        return 0.0
    coins = attack.amounts.get(Do.COINS, 0) if attack else 0
    health, whole, share = state.health(victim) - besides, worth(state, victim), 0.0
    if health <= 0:
        return 0.0
    sting = sum(_sting(state, victim, effect) for effect in attack.inflicts) if attack else 0.0
    for heads in range(coins + 1) if coins else (1,):
        hit = blow(state.rules, source.card, victim.card, power(source, attack, extra, heads))
        chipped = 0 if hit.temporary else _CHIPPING * hit.amount / (victim.card.toughness - _CHIPPING * victim.damage)
        lost = 1 + EX_LIFE * is_ex(victim) / whole if hit.amount >= health else chipped + (1 - chipped) * sting
        share += lost * (comb(coins, heads) / 2**coins if coins else 1)
    return share * whole


def side_effects(state: State, unit: Unit, attack: Attack | None) -> float:
    """What an attack's `heal`, `recoil` and `bench` are worth to its user."""
    if attack is None or not attack.effects:
        return 0.0

    def wound(victim: Unit, amount: int) -> float:
        lasting = _CHIPPING * amount / victim.card.toughness if victim.attacks else 0
        return worth(state, victim) * (1 if amount >= state.health(victim) else lasting)

    amounts, value = attack.amounts, 0.0
    if Do.HEAL in amounts:
        value += 0.6 * min(unit.damage, amounts[Do.HEAL])
    if Do.RECOIL in amounts:
        value -= 0.8 * wound(unit, amounts[Do.RECOIL])
    if Do.BENCH in amounts:
        benched = filter(state.benched, state.units)
        value += sum(wound(other, amounts[Do.BENCH]) * (-1 if other.seat is unit.seat else 1) for other in benched)
    return value
