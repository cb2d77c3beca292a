"""Which commands are allowed, and the order of a game: the toss, deploying, picks, actions and moments."""

from collections.abc import Sequence
from functools import cache

from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Step
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.grid.cells import Cell, select
from pokemini.skirmish import actions, deployment
from pokemini.skirmish import events as ev
from pokemini.skirmish.cards import GRID, Setup
from pokemini.skirmish.commands import (
    CANCEL,
    CONCEDE,
    DEFEND,
    DONE,
    END,
    READY,
    WAIT,
    Attack,
    Command,
    Deploy,
    Move,
    Pick,
    Place,
    Prepare,
    Put,
    UseTrick,
)
from pokemini.skirmish.events import Event
from pokemini.skirmish.folding import Now, Rule, playing
from pokemini.skirmish.geometry import walk
from pokemini.skirmish.state import Phase, State, Unit, initial, waiting
from pokemini.skirmish.turn_end import end_turn

_DUE = {
    Phase.ORDER: ("First choose: deploy first, or deploy second", "S7"),
    Phase.DEPLOY: ("First place your army", "S8"),
    Phase.PICK: ("First pick a unit to be active", "S10"),
    Phase.ACT: ("Your active unit must act, or you may end the turn", "S11"),
    Phase.MOMENT: ("Your ready unit must act or wait", "S18"),
}


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    now = playing(initial(setup), dice)
    return now.run(iter([ev.Tossed(RED if actions.flip(now, 1) == "H" else BLUE)]))


def pickable(state: State, seat: Seat) -> list[Unit]:
    units = state.living(seat)
    return [unit for unit in units if not unit.stuck] or units


@cache
def _moves() -> list[Move]:
    return list(map(Move, GRID.cell_at))


def legal(state: State) -> Sequence[Command]:
    phase = state.phase
    if phase is Phase.PICK:
        return [Pick(unit.at) for unit in pickable(state, state.turn)]
    if phase is Phase.ORDER:
        return [Deploy(True), Deploy(False)]
    if phase is Phase.DEPLOY:
        closing = [DONE, CANCEL] if state.draft and deployment.gathered(state, state.draft) else [CANCEL]
        return [*map(Put, deployment.next_places(state, state.draft)), *(closing if state.draft else ())]
    if phase is Phase.OVER:
        return []
    unit = state.actor
    return [
        *select(_moves(), walk(state, unit).mask),
        *actions.attacks(state, unit),
        *actions.tricks(state, unit),
        *(Prepare(foe.at) for foe in state.living(FOE[unit.seat])),
        DEFEND,
        *[READY] * actions.may_ready(state),
        WAIT if phase is Phase.MOMENT else END,
    ]


def _deploy(now: Now, cells: Sequence[Cell]) -> Rule:
    yield ev.Deployed(now.state.deploying, tuple(cells))
    if all(unit.mask for unit in now.state.units):
        yield ev.TurnBegan(now.state.turn)


def _placing(now: Now, command: Command) -> Rule:
    state = now.state
    if isinstance(command, Place):
        deployment.check_places(state, command.cells)
        return _deploy(now, command.cells)
    if isinstance(command, Put):
        if len(state.draft) == len(state.army(state.deploying)):
            raise Refused("Every unit has a place; say done, or cancel", "S8")
        deployment.check_places(state, (*state.draft, command.cell), whole=False)
        return iter([ev.Drafted((*state.draft, command.cell))])
    if not state.draft:
        raise Refused("First put a unit on the table", "S8")
    if command == CANCEL:
        return iter([ev.Drafted(())])
    if (cells := deployment.gathered(state, state.draft)) is None:
        raise Refused("No places were found for the rest; put more, or cancel", "S8")
    return _deploy(now, cells)


def _pick(state: State, cell: Cell) -> Event:
    unit = state.unit_on(cell)
    if unit is None or unit.seat is not state.turn:
        raise Refused(f"You have no unit on {cell}", "S10")
    friends = state.living(unit.seat)
    if unit.stuck and not all(friend.stuck for friend in friends):
        raise Refused(f"{unit.name} is stuck, so pick another unit this turn", "S23")
    return ev.Picked(unit.id, tuple([other.id for other in friends if other.card.trick.mp and other is not unit]))


def _then_carry_on(now: Now, deed: Rule) -> Rule:
    """S18: a moment follows the turn player's deeds, and never a held one."""
    held = now.state.phase is Phase.MOMENT
    yield from deed
    state = now.state
    if not held and (holder := state.holder(FOE[state.turn])):
        yield ev.Asked(holder.id)
    elif not state.actions:
        yield from end_turn(now)
    elif held:
        yield ev.Resumed()


def _rule(now: Now, seat: Seat, command: Command) -> Rule:
    state = now.state
    phase = state.phase
    if phase is Phase.ACT or phase is Phase.MOMENT:
        unit = state.actor
        if isinstance(command, (Move, Attack, UseTrick, Prepare)) or command in (DEFEND, READY):
            return _then_carry_on(now, actions.carry_out(now, unit, actions.plan(state, unit, command)))
        if command == (END if phase is Phase.ACT else WAIT):
            return _then_carry_on(now, iter([ev.Stopped() if phase is Phase.ACT else ev.Waited(unit.id)]))
    elif phase is Phase.PICK and isinstance(command, Pick):
        return iter([_pick(state, command.cell)])
    elif phase is Phase.ORDER and isinstance(command, Deploy):
        return iter([ev.OrderChosen(seat if command.first else FOE[seat])])
    elif phase is Phase.DEPLOY and (isinstance(command, Place | Put) or command in (DONE, CANCEL)):
        return _placing(now, command)
    raise Refused(*_DUE[phase])


def decide(state: State, seat: Seat, command: Command, dice: Dice) -> Step[State, Event]:
    awaited = waiting(state)
    if awaited is None:
        raise Refused("The game is over", "S22")
    now = playing(state, dice)
    if command == CONCEDE:
        return now.run(iter([ev.Won(FOE[seat], conceded=True)]))
    if seat is not awaited:
        raise Refused(f"It is for {awaited} to act", _DUE[state.phase][1])
    return now.run(_rule(now, seat, command))
