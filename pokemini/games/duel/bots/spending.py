"""Rules of thumb for the hand: which energy to play, and how to share out a turn's mana."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.core.sums import add_up
from pokemini.games.duel.bots.fighting import AttackOption, committed, swing_of, swings
from pokemini.games.duel.bots.scoring import card_value, life_value, unit_value, usual_damage
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import FOSSIL, Card, Do, Energy, NonPokemon, Pokemon, Trainer, cheapest_cost
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command
from pokemini.games.duel.rules.costs import direct_cost, summoning_costs
from pokemini.games.duel.rules.declaring import can_attack, cost_of
from pokemini.games.duel.rules.legal import actions
from pokemini.games.duel.rules.plays import candy_of, grows_from, in_main, retreat_cost
from pokemini.games.duel.rules.state import WAIT, Phase, Side, State, Unit

_A_CARD = 1.2  # what it is worth to keep a trainer for later
_SPARE_CARDS = 6


class Purchase(NamedTuple):
    value: float
    cost: str
    command: Command | None  # None keeps the mana for an attack
    rival: str  # at most one of those with the same rival is worth planning for


def best_energy(side: Side) -> Energy | None:
    energies = [card for card in dict.fromkeys(side.hand) if isinstance(card, Energy)]
    if len(energies) < 2:
        return next(iter(energies), None)
    wanted = [cost_of(unit, number) for unit in side.units for number in range(1, len(unit.attacks) + 1)]
    for card in side.hand:
        playable = not isinstance(card, Pokemon) or not card.stage or _has_base(side, card)
        wanted += playable * (list(summoning_costs(card)) if isinstance(card, Pokemon) else [cheapest_cost(card)])

    def use(card: Energy) -> tuple[float, int]:
        owned = mana.tidy(side.mana + card.type)
        return add_up(len(cost) * 0.4 ** len(mana.missing(cost, owned)) for cost in wanted), -owned.count(card.type)

    return max(energies, key=use)


def _has_base(side: Side, card: Pokemon, candy: bool = False) -> bool:
    return any(grows_from(card, base, candy) for base in side.bases)


def _wanted(state: State, seat: Seat, card: Card) -> float:
    """What it is worth to fetch this Pokémon."""
    side = state.side(seat)
    assert isinstance(card, Pokemon)
    paid = summoning_costs(card)[-1]
    reach = 0.7 ** len(mana.missing(cheapest_cost(card), side.mana))
    value = card_value(card, mana.payment(paid, side.mana) or cheapest_cost(card), side.mana) * reach
    if card.stage and not (_has_base(side, card) or (candy_of(state, seat) and _has_base(side, card, True))):
        value *= 0.5 if any(held.name == card.line[-1] for held in side.hand) else 0.1
    elif card.stage:
        value *= 0.7
    return 0.45 * value * (0.5 if card in side.hand else 1)


def _swap_value(state: State, free: Unit, other: Unit) -> float:
    energy = state.side(free.seat).mana

    def output(unit: Unit) -> float:
        return (
            0
            if unit.sleep
            else usual_damage(unit.card, unit.paid, energy) * 0.5 ** bool(unit.confusion or unit.paralysis)
        )

    return (output(other) - output(free)) * other.wait * 0.8


def combat_value(state: State, swing: AttackOption) -> float:
    """What a creature in the present combat stands to do."""
    fighter = state.fighter(swing.unit.id)
    assert fighter is not None
    opposed = [fighter.blocks] if fighter.blocks else [blocker.id for blocker in state.blockers(fighter.id)]
    if opposed:
        victims = filter(None, map(state.find, opposed))
        return swing.bonus + max((swing.harm_to(state, victim) for victim in victims), default=0)
    through = add_up(
        committed(state, f).damage for f in state.attackers if f is not fighter and not state.blockers(f.id)
    )
    life = state.foe(state.turn).life - round(through)
    return swing.bonus + life_value(state, life) - life_value(state, life - round(swing.damage))


def _training(state: State, seat: Seat, card: Trainer, targets: tuple[str, ...]) -> float:
    side, value = state.side(seat), 0.0
    for do, amount in card.amounts.items():
        if do is Do.DRAW:
            value += 1.1 * amount if side.library_size > _SPARE_CARDS + amount else -99
        elif do is Do.SEARCH and targets and side.library_size > _SPARE_CARDS:
            value += _wanted(state, seat, next(found for found in side.library if found.name == targets[0]))
        elif do is Do.FOSSIL:
            revivable = sum(isinstance(held, Pokemon) and held.line[:1] == (FOSSIL,) for held in side.hand)
            value += 3.0 if revivable > len(side.fossils) else 0.2
        elif do is Do.SWITCH:
            value += _swap_value(state, *map(state.unit, targets)) - 0.5
        elif do in (Do.HEAL, Do.CURE):
            unit = state.unit(targets[0])
            better = evolve(unit, damage=max(0, unit.damage - amount))
            if do is Do.CURE:
                better = evolve(unit, poison=0, burn=0, confusion=0, paralysis=0, sleep=0)
            value += unit_value(state, better) - unit_value(state, unit) - 0.6
        elif do is Do.BOOST and (fighter := state.fighter(targets[0])) and state.phase is not Phase.BLOCK:
            now = committed(state, fighter)
            boosted = now._replace(unit=evolve(now.unit, boost=now.unit.boost + amount))
            boosted = boosted._replace(damage=now.damage + (amount if now.damage > 0 else 0))
            value += combat_value(state, boosted) - combat_value(state, now) - 2 * _A_CARD
    return value


def _arrival(side: Side, card: Pokemon | NonPokemon, paid: str) -> float:
    waits = isinstance(card, Pokemon) and side.has_free
    return card_value(card, paid, side.mana) * (1 - 0.08 * WAIT * waits)


def _evolution(state: State, seat: Seat, card: Pokemon, command: c.Evolve) -> Purchase:
    side, paid, unit = state.side(seat), command.pay or "", state.find(command.use.id)
    candy = candy_of(state, seat) if command.candy else None
    cost = paid + (candy.cost if candy else "")
    if unit is None:
        return Purchase(_arrival(side, card, paid), cost, command, command.use.id)
    grown = evolve(unit, card=card, paid=paid)
    value = unit_value(state, grown) - unit_value(state, unit) - (0.3 if candy else 0)
    if fighter := state.fighter(unit.id):
        swing = swing_of(state, grown, command.use, mana.without(side.ready, cost))
        value += combat_value(state, swing) - combat_value(state, committed(state, fighter))
        cost += swing.cost
    elif in_main(state, seat) and can_attack(unit):
        value += usual_damage(card, paid, "") - usual_damage(unit.card, unit.paid, "")
    # Permanent mana cannot be topped up later, so a poor payment loses the difference for good.
    best = mana.payment(summoning_costs(card)[-1], side.mana)
    regret = card_value(card, best, side.mana) - card_value(card, paid, side.mana) if best else 0
    return Purchase(value - 0.5 * regret, cost, command, unit.id)


def purchases(state: State, seat: Seat) -> Iterator[Purchase]:
    side = state.side(seat)
    hand = {card.name: card for card in side.hand}
    for command in actions(state, seat):
        if isinstance(command, c.Retreat):
            free, other = state.unit(command.free), state.unit(command.other)
            yield Purchase(_swap_value(state, free, other) - 0.3, retreat_cost(free), command, free.id)
        elif isinstance(command, c.PlayCard | c.Evolve | c.Direct):
            card = hand[command.card]
            if isinstance(card, Pokemon) and isinstance(command, c.Evolve):
                yield _evolution(state, seat, card, command)
            elif isinstance(card, Pokemon):
                cost = command.pay or direct_cost(card)
                yield Purchase(_arrival(side, card, cost), cost, command, card.name)
            elif isinstance(card, NonPokemon):
                yield Purchase(_arrival(side, card, ""), card.cost, command, card.name)
            elif isinstance(card, Trainer) and isinstance(command, c.PlayCard):
                yield Purchase(_training(state, seat, card, command.targets), card.cost, command, card.name)


def _attack_mana(state: State, seat: Seat) -> Iterator[Purchase]:
    side = state.side(seat)
    for unit in filter(can_attack, side.units):
        if any(cost_of(unit, number) for number in range(1, len(unit.attacks) + 1)):
            options = swings(state, unit, side.ready)
            free = max((swing.value for swing in options if not swing.cost), default=0)
            yield from (Purchase(0.9 * (s.value - free), s.cost, None, unit.id) for s in options if s.cost)


def best_purchases(state: State, seat: Seat) -> list[Purchase]:
    """The best set of things that the untapped energy can pay for: a knapsack, by the amount of mana."""
    side, groups = state.side(seat), dict[str, list[Purchase]]()
    wishes = list(purchases(state, seat))
    if wishes and in_main(state, seat):
        wishes += _attack_mana(state, seat)
    for buy in wishes:
        if buy.value > 0:
            groups.setdefault(buy.rival, []).append(buy)
    copies = Counter(card.name for card in side.hand)
    best: dict[int, tuple[float, str, list[Purchase]]] = {0: (0.0, "", [])}
    for rival, group in groups.items():
        for _ in range(2 if copies[rival] > 1 else 1):
            for value, cost, basket in list(best.values()):
                for buy in group:
                    total = cost + buy.cost
                    if value + buy.value > best.get(len(total), (0,))[0] and not mana.missing(total, side.ready):
                        best[len(total)] = (value + buy.value, total, [*basket, buy])
    return max(best.values(), key=lambda entry: entry[0])[2]


def next_purchase(state: State, seat: Seat) -> Command | None:
    """Cards are drawn first, since they may change the plan; and each payment spares the types that the rest need."""
    basket, ready = best_purchases(state, seat), state.side(seat).ready
    buy = min((buy for buy in basket if buy.command), key=lambda buy: len(buy.cost), default=None)
    if buy is None or not isinstance(buy.command, c.PlayCard | c.Retreat) or len(basket) == 1:
        return buy and buy.command
    rest = mana.without("".join(other.cost for other in basket), buy.cost)
    paid = min(mana.ways(buy.cost, ready), key=lambda way: len(mana.missing(rest, mana.without(ready, way))))
    return evolve(buy.command, pay=paid) if paid else buy.command
