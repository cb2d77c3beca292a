"""The arithmetic of one hit (D12 to D15, D55, D56), with no coins in it. Rules, previews and bots all ask here."""

from typing import NamedTuple

from pokemini.games.duel.content.cards import Ability, Attack, Creature, DigitalMonster, Do, DuelMonster, Pokemon
from pokemini.games.duel.content.decks import Rules
from pokemini.games.duel.rules.state import Unit

RESISTANCE = 3


class Blow(NamedTuple):
    amount: int
    temporary: bool
    weak: bool = False
    resisted: bool = False
    armoured: bool = False


def power(unit: Unit, attack: Attack | None, extra: int = 0, heads: int = 1) -> int:
    """D12. A sleeper in combat, which only `counters` allows, has none (D41)."""
    if unit.sleep:
        return 0
    if not isinstance(unit.card, Pokemon):
        return unit.card.power + unit.boost
    return attack.number * heads + extra * attack.scale + unit.boost if attack and attack.damage else 0


def mean_heads(attack: Attack | None) -> float:
    return attack.amounts[Do.COINS] / 2 if attack and Do.COINS in attack.amounts else 1


def mean_power(unit: Unit, attack: Attack | None, extra: int) -> float:
    none, one = power(unit, attack, extra, 0), power(unit, attack, extra, 1)
    return none + (one - none) * mean_heads(attack)


def lasts(source: Unit, victim: Unit) -> bool:
    """Whether its damage is put on as counters (D13, D32, D55)."""
    if isinstance(source.card, Pokemon):
        return isinstance(victim.card, Pokemon | DuelMonster)
    return isinstance(victim.card, Pokemon) and victim.card.ex and not isinstance(source.card, DigitalMonster)


def blow(rules: Rules, source: Unit, victim: Unit, amount: int) -> Blow:
    card, weak, resisted = victim.card, False, False
    if amount and isinstance(card, Pokemon) and (rules.colour_weakness or not isinstance(source.card, Creature)):
        weak, resisted = source.card.type == card.weak, source.card.type == card.resists
        amount = max(0, amount * (1 + weak) - RESISTANCE * rules.scale * resisted)
    armoured = amount > 0 and victim.has(Ability.ARMOURED)
    return Blow(max(0, amount - rules.scale * armoured), not lasts(source, victim), weak, resisted, armoured)


def spilt(attacker: Unit, amount: int, health: int) -> int:
    """D51: what a crushing attacker's hit has left for the player, after a blocker with this health."""
    return max(0, amount - health) if attacker.has(Ability.CRUSHING) else 0
