"""How each event changes the state. An event that does not fit the position raises LookupError or AssertionError."""

from bisect import bisect
from collections.abc import Callable
from typing import Any

from pokemini.core.fast_copy import evolve
from pokemini.core.reducer import Reducer
from pokemini.core.seats import FOE
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Ability, Card, Condition, Energy, NonPokemon, Pokemon, Trainer, order
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.events import Event
from pokemini.games.duel.rules.state import LETTER, Fighter, Fossil, Phase, Side, State, Unit, seat_of

_reducer = Reducer[State]()
apply_event: Callable[[State, Event], State] = _reducer.apply


def _taken(cards: tuple[Card, ...], name: str) -> tuple[Card, tuple[Card, ...]]:
    for index, card in enumerate(cards):
        if card.name == name:
            return card, cards[:index] + cards[index + 1 :]
    raise KeyError(name)


def _to_hand(side: Side, name: str) -> Side:
    card, library = _taken(side.library, name)
    at = bisect(side.hand, order(card), key=order)
    return evolve(side, library=library, hand=(*side.hand[:at], card, *side.hand[at:]))


def _with(state: State, unit: Unit) -> State:
    seat = unit.seat
    side = state.side(seat)
    return state.with_side(seat, evolve(side, units=tuple([unit if u.id == unit.id else u for u in side.units])))


def _with_fighter(state: State, fighter: Fighter) -> State:
    return evolve(state, combat=tuple([fighter if f.id == fighter.id else f for f in state.combat]))


def _out_of_combat(state: State, label: str) -> State:
    return evolve(state, combat=tuple([f for f in state.combat if f.id != label])) if state.combat else state


def _waiting(state: State, unit: Unit, wait: int) -> State:
    return _with(state, evolve(unit, wait=wait, tapped=bool(wait) or state.held_asleep(unit)))


@_reducer
def _tossed(state: State, event: ev.Tossed) -> State:
    return evolve(state, turn=event.seat)


@_reducer
def _drew(state: State, event: ev.Drew) -> State:
    assert len(event.cards) == event.count
    side = state.side(event.seat)
    for name in event.cards:
        side = _to_hand(side, name)
    return state.with_side(event.seat, side)


@_reducer
def _hand_settled(state: State, event: ev.HandSettled) -> State:
    side = state.side(event.seat)
    if event.mulligan:
        side = evolve(side, hand=(), library=tuple(sorted(side.library + side.hand, key=order)))
    return state.with_side(event.seat, evolve(side, settled=True))


@_reducer
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    for unit in state.side(event.seat).units:
        if unit.fresh:
            state = _with(state, evolve(unit, fresh=()))
    return evolve(
        state, turn=event.seat, number=state.number + 1, phase=Phase.UNTAP, energy_played=False, retreated=False
    )


@_reducer
def _reached(state: State, event: ev.Reached) -> State:
    return evolve(state, phase=event.phase, draft=(), combat=() if event.phase is Phase.END else state.combat)


@_reducer
def _waited(state: State, event: ev.Waited) -> State:
    return _waiting(state, state.unit(event.id), event.left)


@_reducer
def _untapped(state: State, event: ev.Untapped) -> State:
    side = state.side(state.turn)
    units = [
        evolve(unit, tapped=bool(unit.wait) or state.held_asleep(unit), sick=False)
        if unit.tapped or unit.sick
        else unit
        for unit in side.units
    ]
    return state.with_side(state.turn, evolve(side, ready=side.mana, units=tuple(units)))


@_reducer
def _paid(state: State, event: ev.Paid) -> State:
    side = state.side(event.seat)
    ready = mana.without(side.ready, event.mana)
    assert len(ready) + len(event.mana) == len(side.ready)
    return state.with_side(event.seat, evolve(side, ready=ready))


@_reducer
def _energy_played(state: State, event: ev.EnergyPlayed) -> State:
    side = state.side(event.seat)
    card, hand = _taken(side.hand, event.card)
    assert isinstance(card, Energy)
    side = evolve(side, hand=hand, energy=(*side.energy, card), ready=mana.tidy(side.ready + card.type))
    return evolve(state.with_side(event.seat, side), energy_played=True)


@_reducer
def _entered(state: State, event: ev.Entered) -> State:
    seat = seat_of(event.id)
    side = state.side(seat)
    card, hand = _taken(side.hand, event.card)
    beneath = tuple(fossil.card for fossil in side.fossils if fossil.id == event.id)
    assert beneath or event.id == f"{LETTER[seat]}{side.labels + 1}"
    fossils = tuple(fossil for fossil in side.fossils if fossil.id != event.id)
    side = evolve(side, hand=hand, fossils=fossils, labels=side.labels + (not beneath))
    if isinstance(card, Trainer):
        assert not beneath
        return state.with_side(seat, evolve(side, fossils=(*fossils, Fossil(event.id, card))))
    assert isinstance(card, Pokemon | NonPokemon)
    owes = event.direct and isinstance(card, Pokemon) and card.retreat > 0
    sick = isinstance(card, NonPokemon)
    unit = Unit(event.id, card, beneath, event.paid, bool(event.wait), event.wait, sick, event.direct, owes)
    return state.with_side(seat, evolve(side, units=(*side.units, unit)))


@_reducer
def _evolved(state: State, event: ev.Evolved) -> State:
    unit = state.unit(event.id)
    side = state.side(unit.seat)
    card, hand = _taken(side.hand, event.card)
    assert isinstance(card, Pokemon)
    if fighter := state.fighter(unit.id):
        state = _with_fighter(state, evolve(fighter, attack=0, extra=0, target=""))
    unit = evolve(unit, card=card, beneath=(*unit.beneath, unit.card), paid=event.paid)
    return _with(state.with_side(unit.seat, evolve(side, hand=hand)), unit)


@_reducer
def _trainer_played(state: State, event: ev.TrainerPlayed) -> State:
    side = state.side(event.seat)
    card, hand = _taken(side.hand, event.card)
    return state.with_side(event.seat, evolve(side, hand=hand, graveyard=(*side.graveyard, card)))


@_reducer
def _found(state: State, event: ev.Found) -> State:
    return state.with_side(event.seat, _to_hand(state.side(event.seat), event.card))


@_reducer
def _swapped(state: State, event: ev.Swapped) -> State:
    free, other = state.unit(event.free), state.unit(event.other)
    state = _waiting(_waiting(_out_of_combat(state, free.id), free, other.wait), other, 0)
    return evolve(state, retreated=state.retreated or event.retreat)


@_reducer
def _promoted(state: State, event: ev.Promoted) -> State:
    return _waiting(state, state.unit(event.id), 0)


@_reducer
def _debt_paid(state: State, event: ev.DebtPaid) -> State:
    return _with(state, evolve(state.unit(event.id), owes=False))


@_reducer
def _drafted(state: State, event: ev.Drafted) -> State:
    return evolve(state, draft=event.uses)


@_reducer
def _declared(state: State, event: ev.Declared) -> State:
    if fighter := state.fighter(event.id):
        return _with_fighter(state, evolve(fighter, attack=event.attack, extra=event.extra, target=event.target))
    if not event.blocks and not state.unit(event.id).has(Ability.TIRELESS):
        state = _with(state, evolve(state.unit(event.id), tapped=True))
    fighter = Fighter(event.id, event.attack, event.extra, event.target, event.blocks)
    return evolve(state, combat=(*state.combat, fighter))


@_reducer
def _tested(state: State, event: ev.Tested) -> State:
    fighter = state.fighter(event.id)
    return _with_fighter(state, evolve(fighter, flipped=True)) if fighter else state


@_reducer
def _left_combat(state: State, event: ev.LeftCombat) -> State:
    return _out_of_combat(state, event.id)


@_reducer
def _picked(state: State, event: ev.Picked) -> State:
    fighter = state.fighter(event.attacker)
    assert fighter and any(blocker.id == event.blocker for blocker in state.blockers(fighter.id))
    return _with_fighter(state, evolve(fighter, hits=event.blocker))


@_reducer
def _damaged(state: State, event: ev.Damaged) -> State:
    unit = state.unit(event.id)
    if event.temporary:
        return _with(state, evolve(unit, temporary=unit.temporary + event.amount))
    return _with(state, evolve(unit, damage=unit.damage + event.amount))


@_reducer
def _life_lost(state: State, event: ev.LifeLost) -> State:
    side = state.side(event.seat)
    return state.with_side(event.seat, evolve(side, life=side.life - event.amount))


@_reducer
def _healed(state: State, event: ev.Healed) -> State:
    unit = state.unit(event.id)
    return _with(state, evolve(unit, damage=unit.damage - event.amount))


@_reducer
def _boosted(state: State, event: ev.Boosted) -> State:
    unit = state.unit(event.id)
    return _with(state, evolve(unit, boost=unit.boost + event.amount))


@_reducer
def _condition_changed(state: State, event: ev.Afflicted) -> State:
    old, condition = state.unit(event.id), event.condition
    changes: dict[str, Any] = {condition.value: event.count}
    unit = evolve(old, **changes)
    if state.rules.counters and not old.level(condition) and condition not in old.fresh:
        unit = evolve(unit, fresh=(*old.fresh, condition))
    if condition is Condition.SLEEP and state.held_asleep(unit):
        unit = evolve(unit, tapped=True)
    return _with(state, unit)


@_reducer
def _fainted(state: State, event: ev.Fainted) -> State:
    unit = state.unit(event.id)
    side = state.side(unit.seat)
    units = tuple([other for other in side.units if other is not unit])
    side = evolve(side, units=units, graveyard=(*side.graveyard, *unit.beneath, unit.card))
    return _out_of_combat(state.with_side(unit.seat, side), unit.id)


@_reducer
def _wore_off(state: State, event: ev.WoreOff) -> State:
    for seat in FOE:
        side = state.side(seat)
        units = [evolve(unit, temporary=0, boost=0) if unit.temporary or unit.boost else unit for unit in side.units]
        state = state.with_side(seat, evolve(side, units=tuple(units)))
    return state


@_reducer
def _ended(state: State, event: ev.Ended) -> State:
    return evolve(state, ending=event.ending, winner=event.winner, draft=())
