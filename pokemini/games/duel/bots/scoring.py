"""What creatures, hits and life are worth to a bot, in one currency: a comfortable point of life at scale 1."""

from functools import lru_cache
from math import comb, sqrt

from pokemini.core.sums import add_up
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Ability, Attack, Condition, Do, Effect, NonPokemon, Pokemon
from pokemini.games.duel.rules.conditions import EXCLUSIVE
from pokemini.games.duel.rules.costs import extra_count, use_cost
from pokemini.games.duel.rules.damage import VENOM
from pokemini.games.duel.rules.declaring import walks
from pokemini.games.duel.rules.hit_damage import blow, lasts, mean_heads, power, spilt
from pokemini.games.duel.rules.losses import EX_LIFE, is_ex
from pokemini.games.duel.rules.state import State, Unit

_BODY = 0.8
_PUNCH = 1.5
_HEALTH = 0.4
_TAPPING = 0.22  # of a point of damage, for each mana that an attack takes at every use
_CHIPPING = 0.65  # of a creature's worth, for damage that would just fail to fell it
_PER_WAIT = 0.08
_ABILITIES = {  # each adds this share to a creature's worth
    Ability.FLYING: 0.2,
    Ability.LOOKOUT: 0.04,
    Ability.TIRELESS: 0.1,
    Ability.EAGER: 0.04,
    Ability.CRUSHING: 0.06,
    Ability.ARMOURED: 0.15,
    Ability.VENOMOUS: 0.12,
    Ability.MENDING: 0.08,
}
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


def life_value(state: State, life: int) -> float:
    """The last points count for the most."""
    points = life / state.rules.scale
    return 0.55 * points + 4.5 * sqrt(points) if life > 0 else -60.0


@lru_cache(maxsize=1 << 14)
def usual_damage(card: Pokemon | NonPokemon, paid: str, energy: str) -> float:
    """Its damage in a usual turn, less something for the mana that this ties up."""
    if not isinstance(card, Pokemon):
        return card.power / card.scale
    best = 0.0
    for attack in card.attacks:
        cost = use_cost(card, paid, attack)
        tapped = mana.payment(cost, energy)
        value = attack.number / card.scale * mean_heads(attack) + extra_count(card, paid, attack, tapped or "")
        value += add_up(0.3 if effect.coin else 0.9 for effect in attack.inflicts)
        value += (0.2 * attack.amounts.get(Do.HEAL, 0) - 0.4 * attack.amounts.get(Do.RECOIL, 0)) / card.scale
        best = max(best, (value - _TAPPING * len(cost)) * 0.6 ** len(mana.missing(cost, energy)))
    return best


@lru_cache(maxsize=256)
def _gifts(abilities: tuple[Ability, ...]) -> float:
    return 1 + add_up(_ABILITIES[ability] for ability in abilities)


def card_value(card: Pokemon | NonPokemon, paid: str, energy: str, damage: int = 0) -> float:
    whole = _BODY + _PUNCH * usual_damage(card, paid, energy) + _HEALTH * card.toughness / card.scale
    whole *= _gifts(card.abilities)
    return whole * (1 - _CHIPPING * damage / card.toughness)


def _condition_penalty(counters: bool, condition: Condition, count: int) -> float:
    return min(0.6, _PER_COUNTER[condition] * count) if counters else _LASTING[condition]


def unit_value(state: State, unit: Unit) -> float:
    value = card_value(unit.card, unit.paid, state.side(unit.seat).mana, unit.damage) * (1 - _PER_WAIT * unit.wait)
    for condition, count in unit.conditions.items():
        value *= 1 - _condition_penalty(state.rules.counters, condition, count)
    if unit.paralysis:
        value /= _gifts(unit.card.abilities)
    return value * (1.15 if walks(state, unit) else 1)


def _condition_value(state: State, victim: Unit, effect: Effect) -> float:
    """The share of its worth that a condition takes."""
    condition, counters = effect.condition, state.rules.counters
    assert condition is not None
    rivals = EXCLUSIVE if condition in EXCLUSIVE and not counters else (condition,)
    if any(victim.level(rival) for rival in rivals) and not (counters and condition in EXCLUSIVE):
        return 0.0
    return _condition_penalty(counters, condition, effect.amount) * (0.5 if effect.coin else 1)


def chance_to_attack(state: State, unit: Unit) -> float:
    """The chance that its conditions let it attack."""
    return 0.5 ** (bool(unit.paralysis) + bool(unit.confusion))


def harm(state: State, source: Unit, attack: Attack | None, extra: int, victim: Unit, besides: float = 0) -> float:
    """The worth that a hit takes from its victim, who is also taking `besides`."""
    if source.attacks and attack is None:
        return 0.0
    coins = attack.amounts.get(Do.COINS, 0) if attack else 0
    health, whole, share = state.health(victim) - besides, unit_value(state, victim), 0.0
    if health <= 0:
        return 0.0
    sting = add_up(_condition_value(state, victim, effect) for effect in attack.inflicts) if attack else 0.0
    if source.has(Ability.VENOMOUS) and power(source, attack, extra):
        sting = min(0.9, sting + _condition_value(state, victim, VENOM))
    for heads in range(coins + 1) if coins else (1,):
        hit = blow(state.rules, source, victim, power(source, attack, extra, heads))
        chipped = 0 if hit.temporary else _CHIPPING * hit.amount / (victim.card.toughness - _CHIPPING * victim.damage)
        lost = 1 + EX_LIFE * is_ex(victim) / whole if hit.amount >= health else chipped + (1 - chipped) * sting
        share += lost * (comb(coins, heads) / 2**coins if coins else 1)
    return share * whole


def spill(state: State, attacker: Unit, damage: float, blocker: Unit) -> int:
    """About how much of its damage would reach the player past this blocker."""
    if not attacker.has(Ability.CRUSHING):
        return 0
    return spilt(attacker, blow(state.rules, attacker, blocker, int(damage)).amount, state.health(blocker))


def side_effects(state: State, unit: Unit, attack: Attack | None) -> float:
    """What an attack's `heal`, `recoil` and `bench` are worth to its user."""
    if attack is None or not attack.effects:
        return 0.0

    def hit_value(victim: Unit, amount: int) -> float:
        lasting = _CHIPPING * amount / victim.card.toughness if lasts(unit, victim) else 0
        return unit_value(state, victim) * (1 if amount >= state.health(victim) else lasting)

    amounts, value = attack.amounts, 0.0
    if Do.HEAL in amounts:
        value += 0.6 * min(unit.damage, amounts[Do.HEAL]) / state.rules.scale
    if Do.RECOIL in amounts:
        value -= 0.8 * hit_value(unit, amounts[Do.RECOIL])
    if Do.BENCH in amounts:
        benched = filter(state.benched, state.units)
        value += add_up(
            hit_value(other, amounts[Do.BENCH]) * (-1 if other.seat is unit.seat else 1) for other in benched
        )
    return value
