"""Events into state."""

from collections.abc import Callable, Iterator
from typing import Any

from pokemini.arena import events as ev
from pokemini.arena.events import Cause, Event
from pokemini.arena.state import NO_COUNTERS, Pokemon, State, is_over
from pokemini.arena.terms import FOE, STAT_INDEX, Condition, Phase, Seat
from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible
from pokemini.core.frozen import evolve
from pokemini.core.game import Folds, Play

Rule = Iterator[Event]
Now = Play[State, Event]
_folds_its_event = Folds[State]()
fold: Callable[[State, Event], State] = _folds_its_event.fold


def playing(state: State, dice: Dice) -> Now:
    return Play(state, dice, fold, is_over)


def _change(state: State, seat: Seat, slot: int | None, **changes: Any) -> State:
    """Change one Pokémon; a slot of None is the active one."""
    side = state.side(seat)
    slot = side.active if slot is None else slot
    return state.with_pokemon(seat, slot, evolve(side.team[slot], **changes))  # type: ignore[index]


def _leave(state: State, seat: Seat, conditions: frozenset[Condition]) -> State:
    """A11: counters go with it, and attraction and traps end for both."""
    printed = state.side(seat).pokemon.printed
    state = _change(state, seat, None, card=printed, conditions=conditions, counters=NO_COUNTERS, trapped=False)
    foe = state.foe(seat)
    if foe.active is not None and (foe.pokemon.trapped or Condition.ATTRACTION in foe.pokemon.conditions):
        freed = foe.pokemon.conditions - {Condition.ATTRACTION}
        state = _change(state, FOE[seat], None, conditions=freed, trapped=False)
    return state.with_side(seat, evolve(state.side(seat), active=None, at=None))


def _slot(state: State, seat: Seat, slot: int) -> Pokemon:
    return state.side(seat).team[slot]


@_folds_its_event
def _terrain_played(state: State, event: ev.TerrainPlayed) -> State:
    return evolve(state, terrain=event.card)


@_folds_its_event
def _weather_played(state: State, event: ev.WeatherPlayed) -> State:
    return evolve(state, weather=event.card)


@_folds_its_event
def _arrived(state: State, event: ev.Arrived) -> State:
    side = evolve(state.side(event.seat), active=event.slot, at=event.at, began_at=event.at)
    return evolve(state.with_side(event.seat, side), last_arrival=event.seat)


@_folds_its_event
def _withdrew(state: State, event: ev.Withdrew) -> State:
    kept = state.side(event.seat).pokemon.conditions - {Condition.CONFUSION, Condition.ATTRACTION}
    return _leave(state, event.seat, kept)


@_folds_its_event
def _knocked_out(state: State, event: ev.KnockedOut) -> State:
    return evolve(_leave(state, event.seat, frozenset()), quiet=0, loud=True)


@_folds_its_event
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    side = state.side(event.seat)
    state = state.with_side(event.seat, evolve(side, began_at=side.at, attacked=False))
    return evolve(state, turn=event.seat, number=event.number, phase=Phase.BEGINNING, loud=False, resolved=False)


@_folds_its_event
def _phase_began(state: State, event: ev.PhaseBegan) -> State:
    return evolve(state, phase=event.phase)


@_folds_its_event
def _moved(state: State, event: ev.Moved) -> State:
    return state.with_side(event.seat, evolve(state.side(event.seat), at=event.to))


@_folds_its_event
def _pushed(state: State, event: ev.Pushed) -> State:
    return state.with_side(event.seat, evolve(state.side(event.seat), at=event.to))


@_folds_its_event
def _declared(state: State, event: ev.Declared) -> State:
    return state.with_side(event.seat, evolve(state.side(event.seat), attacked=event.on_foe))


@_folds_its_event
def _paid(state: State, event: ev.Paid) -> State:
    return _change(state, event.seat, None, pp=event.pp)


@_folds_its_event
def _damaged(state: State, event: ev.Damaged) -> State:
    took_hp = event.hp < state.side(event.seat).pokemon.hp
    state = _change(state, event.seat, None, hp=event.hp)
    if took_hp and event.cause in (Cause.HIT, Cause.SLAM):
        return evolve(state, quiet=0, loud=True)
    return state


@_folds_its_event
def _healed(state: State, event: ev.Healed) -> State:
    return _change(state, event.seat, event.slot, hp=event.hp)


@_folds_its_event
def _pp_changed(state: State, event: ev.PpChanged) -> State:
    return _change(state, event.seat, event.slot, pp=event.pp)


@_folds_its_event
def _inflicted(state: State, event: ev.Inflicted) -> State:
    conditions = _slot(state, event.seat, event.slot).conditions | {event.condition}
    return _change(state, event.seat, event.slot, conditions=conditions)


@_folds_its_event
def _cured(state: State, event: ev.Cured) -> State:
    conditions = _slot(state, event.seat, event.slot).conditions - {event.condition}
    return _change(state, event.seat, event.slot, conditions=conditions)


@_folds_its_event
def _countered(state: State, event: ev.Countered) -> State:
    counters = list(state.side(event.seat).pokemon.counters)
    counters[STAT_INDEX[event.stat]] = event.total
    return _change(state, event.seat, None, counters=tuple(counters))


@_folds_its_event
def _trapped(state: State, event: ev.Trapped) -> State:
    return _change(state, event.seat, None, trapped=True)


@_folds_its_event
def _taught(state: State, event: ev.Taught) -> State:
    taught = (*_slot(state, event.seat, event.slot).taught, event.attack)
    return _change(state, event.seat, event.slot, taught=taught)


@_folds_its_event
def _transformed(state: State, event: ev.Transformed) -> State:
    return _change(state, event.seat, None, card=event.card)


@_folds_its_event
def _item_played(state: State, event: ev.ItemPlayed) -> State:
    side = state.side(event.seat)
    names = [item.name for item in side.items]
    if event.item not in names:
        raise Impossible(f"{event.seat} holds no such item")
    at = names.index(event.item)
    return state.with_side(event.seat, evolve(side, items=side.items[:at] + side.items[at + 1 :]))


@_folds_its_event
def _ability_acted(state: State, event: ev.AbilityActed) -> State:
    return _change(state, event.seat, None, ability_uses=event.uses)


@_folds_its_event
def _quiet_turn(state: State, event: ev.QuietTurn) -> State:
    return evolve(state, quiet=event.count)


@_folds_its_event
def _turn_resolved(state: State, event: ev.TurnResolved) -> State:
    return evolve(state, resolved=True)


@_folds_its_event
def _won(state: State, event: ev.Won) -> State:
    return evolve(state, winner=event.seat, conceded=event.conceded, phase=Phase.OVER)
