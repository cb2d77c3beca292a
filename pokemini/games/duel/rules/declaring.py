"""Declaring attackers and blocks (D7, D8): who may, with which attack, and what it costs."""

from collections.abc import Sequence
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.seats import Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Ability, Do, Pokemon
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.costs import extra_count, pay_for, use_cost
from pokemini.games.duel.rules.state import Fighter, State, Unit, seat_of


class Declaration(NamedTuple):
    fighters: list[ev.Declared]
    tapped: str


def own_unit(state: State, seat: Seat, label: str, rule: str) -> Unit:
    unit = state.find(label)
    if unit is None or unit.seat is not seat:
        raise Refused(f"You have no creature {label} in play", rule)
    return unit


def why_not_attack(unit: Unit) -> Refused | None:
    if unit.wait:
        return Refused(f"{unit.label} is still waiting", "D19")
    if unit.sleep:
        return Refused(f"{unit.label} is asleep", "D36" if unit.tapped else "D41")
    if unit.tapped:
        return Refused(f"{unit.label} is tapped", "D7")
    return Refused(f"{unit.label} has only just arrived", "D7") if unit.settling else None


def can_attack(unit: Unit) -> bool:
    return not (unit.tapped or unit.settling or unit.sleep)


def walks(state: State, unit: Unit) -> bool:
    """D31, but for D29 and D37."""
    if not isinstance(unit.card, Pokemon) or unit.card.walk is None or unit.direct:
        return False
    return unit.card.walk in state.foe(unit.seat).mana and not (unit.paralysis and not state.rules.counters)


def blockable(state: State, attacker: Fighter) -> bool:
    return not attacker.target and not walks(state, state.unit(attacker.id))


def reaches(guard: Unit, attacker: Unit) -> bool:
    """D51: whether flying lets it block."""
    return not attacker.has(Ability.FLYING) or guard.has(Ability.FLYING) or guard.has(Ability.LOOKOUT)


def guards_against(state: State, attacker: Unit) -> list[Unit]:
    """Those that could block it now, unless it aims its attack."""
    units = () if walks(state, attacker) else state.foe(attacker.seat).units
    return [guard for guard in units if not guard.tapped and reaches(guard, attacker)]


def _check_block(state: State, unit: Unit, label: str) -> None:
    attacker = state.fighter(label)
    if unit.tapped:
        raise Refused(f"{unit.label} is {'still waiting' if unit.wait else 'tapped'}, so it cannot block", "D8")
    if attacker is None or seat_of(label) is unit.seat:
        raise Refused(f"{label or 'Nothing named'} is not attacking; write a block like {unit.id}=ID", "D8")
    if not blockable(state, attacker):
        cause, rule = ("aims its attack", "D27") if attacker.target else ("has landwalk", "D31")
        raise Refused(f"{state.unit(label).label} {cause}, so it cannot be blocked", rule)
    if not reaches(unit, state.unit(label)):
        raise Refused(f"{state.unit(label).label} is flying, so only a flyer or a lookout can block it", "D51")


def attack_named(state: State, unit: Unit, use: Use) -> int:
    """The number of the attack that `use` names, or 0. Raises Refused if the rest of it does not fit that attack."""
    usable = 0 if unit.sleep else len(unit.attacks)
    number = min(1, usable) if use.attack is None or (use.attack == 1 and not unit.attacks) else use.attack
    if not 0 <= number <= usable:
        if unit.sleep:
            raise Refused(f"{unit.label} is asleep, so it uses no attack", "D41")
        raise Refused(f"{unit.label} has no attack {number}", "D7")
    attack = unit.attack(number)
    if use.extra and not (attack and Do.EXTRA in attack.amounts):
        raise Refused(f"{attack.name if attack else unit.label} has no use for extra energy", "D26")
    if attack and attack.aimed:
        if state.find(use.target) is None:
            raise Refused(f"Aim {attack.name} at a creature in play: {unit.id}:{number}@ID", "D27")
    elif use.target:
        raise Refused("Only an attack with no damage number can be aimed", "D27")
    return number


def cost_of(unit: Unit, number: int | None) -> str:
    attack = unit.attack(number)
    return use_cost(unit.card, unit.paid, attack) if attack and isinstance(unit.card, Pokemon) else ""


def extra_of(unit: Unit, number: int | None, tapped: str) -> int:
    attack = unit.attack(number)
    return extra_count(unit.card, unit.paid, attack, tapped) if attack and isinstance(unit.card, Pokemon) else 0


def priced(state: State, entries: Sequence[tuple[Unit, Use]], ready: str, named: str | None = None) -> Declaration:
    """All typed symbols are set aside before any C is paid (D4), so the order of naming never starves an attack."""
    numbers = [attack_named(state, unit, use) for unit, use in entries]
    costs = [cost_of(unit, number) + use.extra for (unit, use), number in zip(entries, numbers, strict=True)]
    total = mana.tidy("".join(costs))
    extras = "".join(use.extra for _, use in entries)
    if named is not None and len(named + extras) == len(total):
        named += extras  # it may be named with the cost, or left to its `+`
    attack = entries[0][0].attack(numbers[0]) if len(entries) == 1 else None
    rule = "D25" if attack and Do.DISCARD in attack.amounts else "D24"
    tapped = pay_for(attack.name if attack else "All that", total, ready, named, rule)
    spare, fighters = mana.without(tapped, total), []
    for (unit, use), number, cost in zip(entries, numbers, costs, strict=True):
        filling = mana.payment(mana.ANY * cost.count(mana.ANY), spare) or ""
        spare = mana.without(spare, filling)
        extra = extra_of(unit, number, cost.replace(mana.ANY, "") + filling)
        fighters.append(ev.Declared(unit.id, number, extra, use.target, use.blocks))
    return Declaration(fighters, tapped)


def declaration(state: State, seat: Seat, uses: Sequence[Use], named: str | None = None) -> Declaration:
    """Attackers in the main step, or else blocks. Raises Refused."""
    attacking, entries = seat is state.turn, list[tuple[Unit, Use]]()
    rule = "D7" if attacking else "D8"
    if not uses:
        raise Refused("You have chosen no creature; choose one, or pass", rule)
    for use in uses:
        unit = own_unit(state, seat, use.id, rule)
        if any(unit is other for other, _ in entries):
            raise Refused(f"{unit.label} is named twice", rule)
        if not attacking:
            _check_block(state, unit, use.blocks)
        elif use.blocks:
            raise Refused("It is your turn, so there is nothing to block", "D8")
        elif refusal := why_not_attack(unit):
            raise refusal
        elif use.attack == 0 and unit.attacks:
            raise Refused(f"{unit.label} must name an attack", rule)
        entries.append((unit, use))
    return priced(state, entries, state.side(seat).ready, named)
