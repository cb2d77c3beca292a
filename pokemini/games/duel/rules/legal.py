"""The awaited seat's commands. Of the many ways to pay, only those that buy something are listed."""

from collections.abc import Iterator, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Card, Do, Energy, NonPokemon, Pokemon, Trainer
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import direct_cost, summoning_costs
from pokemini.games.duel.rules.damage import unpicked
from pokemini.games.duel.rules.declaring import attack_named, blockable, can_attack, cost_of, extra_of, reaches
from pokemini.games.duel.rules.plays import candy_of, grows_from, has_room, in_main, retreat_cost
from pokemini.games.duel.rules.state import WINDOWS, Phase, Side, State, Unit, promoter, waiting


def extras(unit: Unit, number: int, ready: str, owed: str) -> list[str]:
    """Nothing, and each amount of extra energy that adds to the attack (D26), with `owed` still to be paid."""
    attack, found = unit.attacks[number - 1], [""]
    if Do.EXTRA in attack.amounts:
        cost = cost_of(unit, number)

        def count(extra: str) -> int:
            tapped = mana.payment(cost + extra, ready)
            return -1 if tapped is None or mana.missing(owed + cost + extra, ready) else extra_of(unit, number, tapped)

        for _ in range(attack.amounts[Do.EXTRA]):
            more = max((mana.tidy(found[-1] + kind) for kind in dict.fromkeys(ready)), key=count, default="")
            if count(more) <= count(found[-1]):
                break
            found.append(more)
    return found


def uses_of(state: State, unit: Unit, ready: str, owed: str = "", or_none: bool = False) -> list[Use]:
    """Each attack that it can pay for, at each target."""
    if not unit.attacks:
        return [Use(unit.id)]
    uses = []
    for number, attack in enumerate(() if unit.sleep else unit.attacks, 1):
        if mana.missing(owed + cost_of(unit, number), ready):
            continue
        if attack.aimed:
            uses += [Use(unit.id, number, target=target.id) for target in state.units]
        else:
            uses += [Use(unit.id, number, extra) for extra in extras(unit, number, ready, owed)]
    return [*uses, Use(unit.id, 0)] if or_none else uses


def owed_by(state: State, uses: Sequence[Use]) -> str:
    units = [state.unit(use.id) for use in uses]
    return "".join(cost_of(u, attack_named(state, u, use)) + use.extra for u, use in zip(units, uses, strict=True))


def additions(state: State, unit: Unit, draft: Sequence[Use]) -> list[Use]:
    """The ways in which it could join these attackers or blockers."""
    ready, attacking = state.side(unit.seat).ready, unit.seat is state.turn
    if not (can_attack(unit) if attacking else not unit.tapped) or any(use.id == unit.id for use in draft):
        return []
    uses = uses_of(state, unit, ready, owed_by(state, draft), or_none=not attacking)
    if attacking:
        return uses
    stoppable = (f.id for f in state.attackers if blockable(state, f) and reaches(unit, state.unit(f.id)))
    return [evolve(use, blocks=label) for label in stoppable for use in uses]


def payments(card: Pokemon, ready: str, fee: str = "") -> list[str]:
    """For summoning or evolving, with enough left for `fee`."""
    ready_for_it = mana.without(ready, fee)
    affordable = (cost for cost in summoning_costs(card) if not mana.missing(cost + fee, ready))
    return list(dict.fromkeys(paid for cost in affordable if (paid := mana.payment(cost, ready_for_it))))


def _swaps(side: Side) -> Iterator[tuple[Unit, Unit]]:
    return ((unit, other) for other in side.non_free for unit in side.units if unit.free)


def _evolutions(state: State, seat: Seat, card: Pokemon) -> Iterator[Command]:
    side = state.side(seat)
    bases = side.bases if has_room(side) else side.units
    for candy in (None, *filter(None, [candy_of(state, seat) if card.stage == 2 else None])):
        fee = candy.cost if candy else ""
        for base in bases:
            fighter = state.fighter(base.id)
            for paid in payments(card, side.ready, fee) if grows_from(card, base, bool(candy)) else ():
                uses = [Use(base.id)]
                if fighter and isinstance(base, Unit):
                    uses = uses_of(state, evolve(base, card=card, paid=paid), mana.without(side.ready, paid), fee, True)
                    if fighter.target and not fighter.blocks:
                        uses = [use for use in uses if use.target or not use.attack]
                yield from (c.Evolve(use, card.name, bool(candy), paid) for use in uses)


def _trainer_targets(side: Side, card: Trainer) -> list[tuple[str, ...]]:
    if Do.SKIP_STAGE in card.amounts:
        return []
    if Do.SWITCH in card.amounts:
        return [(unit.id, other.id) for unit, other in _swaps(side)]
    if Do.SEARCH in card.amounts:
        return list(dict.fromkeys((found.name,) for found in side.library if isinstance(found, Pokemon))) or [()]
    return [(unit.id,) for unit in side.units] if card.needs_creature else [()]


def plays_of(state: State, seat: Seat, card: Card) -> Iterator[Command]:
    """In an open window."""
    side, main = state.side(seat), in_main(state, seat)
    if isinstance(card, Energy):
        if main and not state.energy_played:
            yield c.PlayCard(card.name)
    elif isinstance(card, NonPokemon):
        if main and not mana.missing(card.cost, side.ready):
            yield c.PlayCard(card.name)
    elif isinstance(card, Trainer):
        if (main or card.instant) and not mana.missing(card.cost, side.ready):
            yield from (c.PlayCard(card.name, targets) for targets in _trainer_targets(side, card))
    elif not card.stage:
        if main and has_room(side):
            yield from (c.PlayCard(card.name, (), paid) for paid in payments(card, side.ready))
    elif side.ready:
        yield from _evolutions(state, seat, card)
        if main and not mana.missing(direct_cost(card), side.ready) and has_room(side):
            yield c.Direct(card.name)


def actions(state: State, seat: Seat) -> list[Command]:
    """All that an open window allows, but declaring and passing."""
    side = state.side(seat)
    found = [command for card in dict.fromkeys(side.hand) for command in plays_of(state, seat, card)]
    if in_main(state, seat) and not state.retreated:
        swaps = _swaps(side)
        found += [c.Retreat(a.id, b.id) for a, b in swaps if not mana.missing(retreat_cost(a), side.ready)]
    return found


def legal(state: State) -> list[Command]:
    seat, phase = waiting(state), state.phase
    if seat is None:
        return []
    side = state.side(seat)
    if promoter(state):
        return [c.Promote(unit.id) for unit in side.non_free]
    if phase is Phase.OPENING:
        return [] if side.settled else [c.Keep(), c.Mulligan()]
    if phase is Phase.UPKEEP:
        debts = ((unit, paid) for unit in side.units if unit.owes for paid in (True, False))
        return [c.Debt(u.id, paid) for u, paid in debts if not (paid and mana.missing(retreat_cost(u), side.ready))]
    if phase is Phase.DAMAGE:
        return [c.Hit(fighter.id, blocker.id) for fighter in unpicked(state) for blocker in state.blockers(fighter.id)]
    if phase not in WINDOWS:
        return []
    declaring = side.units if phase in (Phase.MAIN, Phase.BLOCK) else ()
    adds = [c.Add(use) for unit in declaring for use in additions(state, unit, state.draft)]
    return [*adds, c.Done(), c.Cancel()] if state.draft else [*actions(state, seat), *adds, c.PASS]
