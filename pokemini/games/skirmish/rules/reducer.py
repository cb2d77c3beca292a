"""How each event changes the state."""

from collections.abc import Iterator
from typing import Any

from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible
from pokemini.core.fast_copy import evolve
from pokemini.core.reducer import Play, Reducer
from pokemini.core.seats import FOE
from pokemini.games.skirmish.content.cards import MOST_ATK
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.events import Event
from pokemini.games.skirmish.rules.state import ACTIONS, GONE, Aim, Phase, State, Unit, is_over, land_of

Rule = Iterator[Event]
Context = Play[State, Event]
_MOST_COINS = 2 * MOST_ATK + 2
_reducer = Reducer[State]()
apply_event = _reducer.apply


def playing(state: State, dice: Dice) -> Context:
    return Play(state, dice, apply_event, is_over)


def _living(state: State, id: int) -> Unit:
    if id < 0 or not state.units[id].mask:
        raise Impossible("that unit is not on the table")
    return state.units[id]


def _change(state: State, id: int, **changes: Any) -> State:
    return state.with_unit(evolve(_living(state, id), **changes))


def _with_fire(state: State, piece: int, fire: int) -> State:
    fires = list(state.fires)
    fires[piece] = fire
    return evolve(state, fires=tuple(fires), land=land_of(state.table, fires))


def _check_coins(coins: str) -> None:
    if not 0 < len(coins) <= _MOST_COINS or coins.strip("HT"):
        raise Impossible("those are not coins")


def _no_more_actions(state: State) -> State:
    """A held action leaves the other player's alone."""
    return state if state.phase is Phase.MOMENT else evolve(state, actions=0)


@_reducer
def _tossed(state: State, event: ev.Tossed) -> State:
    return evolve(state, turn=event.first)


@_reducer
def _order_chosen(state: State, event: ev.OrderChosen) -> State:
    return evolve(state, phase=Phase.DEPLOY, deploying=event.deploys_first)


@_reducer
def _drafted(state: State, event: ev.Drafted) -> State:
    return evolve(state, draft=event.cells)


@_reducer
def _deployed(state: State, event: ev.Deployed) -> State:
    army = state.army(event.seat)
    if len(army) != len(event.cells) or state.phase is not Phase.DEPLOY or army[0].mask:
        raise Impossible("an army is placed once, and whole")
    for unit, cell in zip(army, event.cells, strict=True):
        state = state.with_unit(unit.placed(cell))
    return evolve(state, draft=(), deploying=FOE[event.seat])


@_reducer
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    if len({unit.seat for unit in state.units if unit.mask}) < 2:
        raise Impossible("a side has no units")
    for unit in state.units:
        if unit.defending and unit.seat is event.seat:
            state = state.with_unit(evolve(unit, defending=False))
    aims = state.aims and tuple(
        a for a in state.aims if a.turn == state.number or state.units[a.unit].seat is event.seat
    )
    return evolve(state, phase=Phase.PICK, turn=event.seat, number=state.number + 1, active=None, actions=0, aims=aims)


@_reducer
def _picked(state: State, event: ev.Picked) -> State:
    units = [evolve(unit, stuck=False) if unit.stuck and unit.seat is state.turn else unit for unit in state.units]
    for id in event.charged:
        units[id] = evolve(units[id], mp=units[id].mp + 1)
    return evolve(state, units=tuple(units), phase=Phase.ACT, active=_living(state, event.unit).id, actions=ACTIONS)


@_reducer
def _acted(state: State, event: ev.Acted) -> State:
    unit = _living(state, event.unit)
    if unit.defending or unit.holding:
        state = state.with_unit(evolve(unit, defending=False, holding=False))
    aims = state.aims and tuple(aim for aim in state.aims if state.units[aim.unit].seat is not unit.seat)
    return evolve(state, aims=aims, actions=state.actions - (state.phase is Phase.ACT))


@_reducer
def _trick_used(state: State, event: ev.TrickUsed) -> State:
    return _change(state, event.unit, mp=event.mp)


@_reducer
def _moved(state: State, event: ev.Moved) -> State:
    return state.with_unit(_living(state, event.unit).placed(event.to))


@_reducer
def _attacked(state: State, event: ev.Attacked) -> State:
    _check_coins(event.coins)
    _living(state, event.unit)
    if event.atk - _living(state, event.target).defence != len(event.coins):
        raise Impossible("the coins are not ATK minus DEF")
    return evolve(state, quiet_since=state.number) if state.attacks_delay_tidying else state


@_reducer
def _died(state: State, event: ev.Died) -> State:
    state = _change(state, event.unit, mask=0, lit=0, defending=False, holding=False, stuck=False)
    aims = state.aims and tuple(aim for aim in state.aims if event.unit not in (aim.unit, aim.target))
    return evolve(
        state, quiet_since=state.number, aims=aims, actions=state.actions if state.active != event.unit else 0
    )


@_reducer
def _prepared(state: State, event: ev.Prepared) -> State:
    aim = Aim(_living(state, event.unit).id, _living(state, event.target).id, state.number)
    return _no_more_actions(evolve(state, aims=(*state.aims[-1:], aim)))


@_reducer
def _defended(state: State, event: ev.Defended) -> State:
    return _change(state, event.unit, defending=True)


@_reducer
def _readied(state: State, event: ev.Readied) -> State:
    return _no_more_actions(_change(state, event.unit, holding=True))


@_reducer
def _stuck(state: State, event: ev.Stuck) -> State:
    return _change(state, event.unit, stuck=True)


@_reducer
def _honed(state: State, event: ev.Honed) -> State:
    return _change(state, event.unit, honed=event.atk)


@_reducer
def _unit_lit(state: State, event: ev.UnitLit) -> State:
    return _change(state, event.unit, lit=state.number)


@_reducer
def _piece_lit(state: State, event: ev.PieceLit) -> State:
    return _with_fire(state, event.piece, state.number)


@_reducer
def _burned(state: State, event: ev.Burned) -> State:
    _check_coins(event.coins)
    return _change(state, event.unit, lit=0)


@_reducer
def _burned_away(state: State, event: ev.BurnedAway) -> State:
    return _with_fire(state, event.piece, GONE)


@_reducer
def _stopped(state: State, event: ev.Stopped) -> State:
    return evolve(state, actions=0)


@_reducer
def _asked(state: State, event: ev.Asked) -> State:
    return evolve(state, phase=Phase.MOMENT)


@_reducer
def _waited(state: State, event: ev.Waited) -> State:
    return _change(state, event.unit, holding=state.actions > 0)


@_reducer
def _resumed(state: State, event: ev.Resumed) -> State:
    return evolve(state, phase=Phase.ACT)


@_reducer
def _won(state: State, event: ev.Won) -> State:
    return evolve(state, phase=Phase.OVER, winner=event.seat, conceded=event.conceded)
