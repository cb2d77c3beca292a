"""How each event changes the state."""

from collections.abc import Callable, Iterator
from typing import Any

from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible
from pokemini.core.fast_copy import copier, evolve
from pokemini.core.reducer import Play, Reducer
from pokemini.games.arena.content.cards import SetTerrain, SetWeather
from pokemini.games.arena.content.enums import FOE, STAT_INDEX, Condition, Phase, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Cause, Event
from pokemini.games.arena.rules.state import NO_COUNTERS, Pokemon, Side, State, is_over

Rule = Iterator[Event]
Context = Play[State, Event]
_reducer = Reducer[State]()
apply_event: Callable[[State, Event], State] = _reducer.apply
# For the commonest events.
_in_phase, _at, _after_quiet_turns = copier(State, "phase"), copier(Side, "at"), copier(State, "quiet")
_in_turn = copier(State, "turn", "number", "phase", "loud", "resolved", "actor")
_as_turn_begins = copier(Side, "began_at", "attacked")


def playing(state: State, dice: Dice) -> Context:
    return Play(state, dice, apply_event, is_over)


def _change(state: State, seat: Seat, slot: int | None, **changes: Any) -> State:
    """Change one Pokémon; a slot of None is the active one."""
    side = state.side(seat)
    slot = side.active if slot is None else slot
    return state.with_pokemon(seat, slot, evolve(side.team[slot], **changes))  # type: ignore[index]


def _leave(state: State, seat: Seat, conditions: frozenset[Condition]) -> State:
    """A11 and F10: counters go with it, and attraction and traps end for it and for the foe's figures."""
    side, foe = state.side(seat), state.foe(seat)
    state = _freed(state, seat, None, conditions)
    state = _change(state, seat, None, card=side.pokemon.printed, counters=NO_COUNTERS)
    for slot, _ in foe.figures:
        if foe.team[slot].trapped or Condition.ATTRACTION in foe.team[slot].conditions:
            state = _freed(state, FOE[seat], slot, foe.team[slot].conditions - {Condition.ATTRACTION})
    if state.setters:
        state = evolve(state, setters=tuple(setter for setter in state.setters if setter != (seat, side.active)))
    return state.with_side(seat, evolve(state.side(seat), active=None, at=None, spent=side.spent - {side.active}))


def _freed(state: State, seat: Seat, slot: int | None, conditions: frozenset[Condition]) -> State:
    """Out of any trap, and with only these conditions."""
    pokemon = state.side(seat).pokemon if slot is None else _slot(state, seat, slot)
    return _change(state, seat, slot, conditions=conditions, spoiled=pokemon.spoiled & conditions, trapped=False)


def _slot(state: State, seat: Seat, slot: int) -> Pokemon:
    return state.side(seat).team[slot]


@_reducer
def _terrain_played(state: State, event: ev.TerrainPlayed) -> State:
    return evolve(state, terrain=event.card)


@_reducer
def _weather_played(state: State, event: ev.WeatherPlayed) -> State:
    return evolve(state, weather=event.card)


@_reducer
def _arrived(state: State, event: ev.Arrived) -> State:
    side = evolve(state.side(event.seat).focused(None), active=event.slot, at=event.at, began_at=event.at)
    has = side.pokemon.card.has
    if SetTerrain in has or SetWeather in has:
        state = evolve(state, setters=((event.seat, event.slot), *state.setters))
    state = evolve(state.with_side(event.seat, side), last_arrival=event.seat)
    return _chosen(state, ev.Chosen(event.seat, event.slot)) if event.spent else state


@_reducer
def _chosen(state: State, event: ev.Chosen) -> State:
    side = state.side(event.seat).focused(event.slot)
    side = evolve(side, began_at=side.at, spent=side.spent | {event.slot})
    return evolve(state.with_side(event.seat, side), actor=event.slot)


@_reducer
def _focused(state: State, event: ev.Focused) -> State:
    return state.focused(event.seat, event.slot)


@_reducer
def _readied(state: State, event: ev.Readied) -> State:
    return state.with_side(event.seat, evolve(state.side(event.seat), spent=frozenset()))


@_reducer
def _scored(state: State, event: ev.Scored) -> State:
    return evolve(state.with_side(event.seat, evolve(state.side(event.seat), score=event.total)), quiet=0, loud=True)


@_reducer
def _momentum_changed(state: State, event: ev.MomentumChanged) -> State:
    return state.with_side(event.seat, evolve(state.side(event.seat), momentum=event.total))


@_reducer
def _spoiled(state: State, event: ev.Spoiled) -> State:
    return _change(state, event.seat, None, spoiled=state.side(event.seat).pokemon.spoiled | {event.condition})


@_reducer
def _withdrew(state: State, event: ev.Withdrew) -> State:
    kept = state.side(event.seat).pokemon.conditions - {Condition.CONFUSION, Condition.ATTRACTION}
    return _leave(state, event.seat, kept)


@_reducer
def _knocked_out(state: State, event: ev.KnockedOut) -> State:
    return evolve(_leave(state, event.seat, frozenset()), quiet=0, loud=True)


@_reducer
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    side = state.side(event.seat)
    state = state.with_side(event.seat, _as_turn_begins(side, began_at=side.at, attacked=False))
    return _in_turn(
        state, turn=event.seat, number=event.number, phase=Phase.BEGINNING, loud=False, resolved=False, actor=None
    )


@_reducer
def _phase_began(state: State, event: ev.PhaseBegan) -> State:
    return _in_phase(state, event.phase)


@_reducer
def _moved(state: State, event: ev.Moved) -> State:
    return state.with_side(event.seat, _at(state.side(event.seat), event.to))


@_reducer
def _pushed(state: State, event: ev.Pushed) -> State:
    return state.with_side(event.seat, _at(state.side(event.seat), event.to))


@_reducer
def _declared(state: State, event: ev.Declared) -> State:
    if event.target is not None:
        state = state.focused(FOE[event.seat], event.target)
    return state.with_side(event.seat, evolve(state.side(event.seat), attacked=event.on_foe))


@_reducer
def _paid(state: State, event: ev.Paid) -> State:
    return _change(state, event.seat, None, pp=event.pp)


@_reducer
def _damaged(state: State, event: ev.Damaged) -> State:
    took_hp = event.hp < state.side(event.seat).pokemon.hp
    state = _change(state, event.seat, None, hp=event.hp)
    if took_hp and event.cause in (Cause.HIT, Cause.SLAM):
        return evolve(state, quiet=0, loud=True)
    return state


@_reducer
def _healed(state: State, event: ev.Healed) -> State:
    return _change(state, event.seat, event.slot, hp=event.hp)


@_reducer
def _pp_changed(state: State, event: ev.PpChanged) -> State:
    return _change(state, event.seat, event.slot, pp=event.pp)


@_reducer
def _inflicted(state: State, event: ev.Inflicted) -> State:
    conditions = _slot(state, event.seat, event.slot).conditions | {event.condition}
    return _change(state, event.seat, event.slot, conditions=conditions)


@_reducer
def _cured(state: State, event: ev.Cured) -> State:
    pokemon = _slot(state, event.seat, event.slot)
    conditions = pokemon.conditions - {event.condition}
    return _change(state, event.seat, event.slot, conditions=conditions, spoiled=pokemon.spoiled & conditions)


@_reducer
def _countered(state: State, event: ev.Countered) -> State:
    counters = list(state.side(event.seat).pokemon.counters)
    counters[STAT_INDEX[event.stat]] = event.total
    return _change(state, event.seat, None, counters=tuple(counters))


@_reducer
def _trapped(state: State, event: ev.Trapped) -> State:
    return _change(state, event.seat, None, trapped=True)


@_reducer
def _taught(state: State, event: ev.Taught) -> State:
    taught = (*_slot(state, event.seat, event.slot).taught, event.attack)
    return _change(state, event.seat, event.slot, taught=taught)


@_reducer
def _transformed(state: State, event: ev.Transformed) -> State:
    return _change(state, event.seat, None, card=event.card)


@_reducer
def _item_played(state: State, event: ev.ItemPlayed) -> State:
    side = state.side(event.seat)
    names = [item.name for item in side.items]
    if event.item not in names:
        raise Impossible(f"{event.seat} holds no such item")
    at = names.index(event.item)
    return state.with_side(event.seat, evolve(side, items=side.items[:at] + side.items[at + 1 :]))


@_reducer
def _ability_acted(state: State, event: ev.AbilityActed) -> State:
    return _change(state, event.seat, None, ability_uses=event.uses)


@_reducer
def _perk_acted(state: State, event: ev.PerkActed) -> State:
    uses = state.side(event.seat).pokemon.perk_uses
    return _change(state, event.seat, None, perk_uses=(*uses, event.perk)) if event.counted else state


@_reducer
def _spread(state: State, event: ev.Spread) -> State:
    return evolve(state, arena=state.arena.covered(event.cells, event.terrain))


@_reducer
def _quiet_turn(state: State, event: ev.QuietTurn) -> State:
    return _after_quiet_turns(state, event.count)


@_reducer
def _turn_resolved(state: State, event: ev.TurnResolved) -> State:
    return evolve(state, resolved=True)


@_reducer
def _won(state: State, event: ev.Won) -> State:
    return evolve(state, winner=event.seat, conceded=event.conceded, phase=Phase.OVER)
