"""The arithmetic of one hit (D12 to D15), with no coins in it. Rules, previews and bots all ask here."""

from typing import NamedTuple

from pokemini.duel.cards import SCALE, Attack, Creature, Pokemon
from pokemini.duel.decks import Rules
from pokemini.duel.state import Unit

RESISTANCE = 3


class Blow(NamedTuple):
    amount: int
    temporary: bool
    weak: bool = False
    resisted: bool = False


def power(unit: Unit, attack: Attack | None, extra: int = 0, heads: int = 1) -> int:
    """D12. A sleeper in combat, which only `counters` allows, has none (D41)."""
    if unit.sleep:
        return 0
    if isinstance(unit.card, Creature):
        return unit.card.power + unit.boost
    return attack.damage // SCALE * heads + extra + unit.boost if attack and attack.damage else 0


def blow(rules: Rules, source: Pokemon | Creature, victim: Pokemon | Creature, amount: int) -> Blow:
    if isinstance(victim, Creature):
        return Blow(amount, True)
    plain = isinstance(source, Creature)
    temporary = plain and not victim.ex
    if not amount or (plain and not rules.colour_weakness):
        return Blow(amount, temporary)
    weak, resisted = source.type == victim.weak, source.type == victim.resists
    return Blow(max(0, amount * (1 + weak) - RESISTANCE * resisted), temporary, weak, resisted)
