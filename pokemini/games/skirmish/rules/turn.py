"""Which commands are allowed, and the order of a game: the toss, deploying, picks, actions and moments."""

from collections.abc import Sequence
from functools import cache

from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Step
from pokemini.core.seats import BLUE, FOE, RED, SEATS, Seat
from pokemini.games.skirmish.content.cards import GRID, Setup
from pokemini.games.skirmish.rules import actions, deployment
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.commands import (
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
from pokemini.games.skirmish.rules.events import Event
from pokemini.games.skirmish.rules.geometry import walk
from pokemini.games.skirmish.rules.reducer import Context, Rule, playing
from pokemini.games.skirmish.rules.state import Phase, State, Unit, initial, waiting
from pokemini.games.skirmish.rules.turn_end import end_turn
from pokemini.grid.cells import Cell, select

_DUE = {
    Phase.ORDER: ("First choose: deploy first, or deploy second", "S7"),
    Phase.DEPLOY: ("First place your army", "S8"),
    Phase.PICK: ("First pick a unit to be active", "S10"),
    Phase.ACT: ("Your active unit must act, or you may end the turn", "S11"),
    Phase.MOMENT: ("Your ready unit must act or wait", "S18"),
}


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    context = playing(initial(setup), dice)
    return context.run(iter([ev.Tossed(RED if actions.flip(context, 1) == "H" else BLUE)]))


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
        *([READY] if actions.may_ready(state) else []),
        WAIT if phase is Phase.MOMENT else END,
    ]


def _deploy(context: Context, cells: Sequence[Cell]) -> Rule:
    yield ev.Deployed(context.state.deploying, tuple(cells))
    if all(unit.mask for unit in context.state.units):
        yield ev.TurnBegan(context.state.turn)


def _placing(context: Context, command: Command) -> Rule:
    state = context.state
    if isinstance(command, Place):
        deployment.check_places(state, command.cells)
        return _deploy(context, command.cells)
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
        raise Refused("The other units do not fit nearby; place more yourself, or cancel", "S8")
    return _deploy(context, cells)


def _pick(state: State, cell: Cell) -> Event:
    unit = state.unit_on(cell)
    if unit is None or unit.seat is not state.turn:
        raise Refused(f"You have no unit on {cell}", "S10")
    friends = state.living(unit.seat)
    if unit.stuck and not all(friend.stuck for friend in friends):
        raise Refused(f"{unit.name} is stuck, so pick another unit this turn", "S23")
    return ev.Picked(unit.id, tuple([other.id for other in friends if other.card.trick.mp and other is not unit]))


def _then_carry_on(context: Context, action: Rule) -> Rule:
    """S18: a moment follows the turn player's actions, and never a held one."""
    held = context.state.phase is Phase.MOMENT
    yield from action
    state = context.state
    if not held and (holder := state.holder(FOE[state.turn])):
        yield ev.Asked(holder.id)
    elif not state.actions:
        yield from end_turn(context)
    elif held:
        yield ev.Resumed()


def _rule(context: Context, seat: Seat, command: Command) -> Rule:
    state = context.state
    phase = state.phase
    if phase is Phase.ACT or phase is Phase.MOMENT:
        unit = state.actor
        if isinstance(command, (Move, Attack, UseTrick, Prepare)) or command in (DEFEND, READY):
            return _then_carry_on(context, actions.carry_out(context, unit, actions.plan(state, unit, command)))
        if command == (END if phase is Phase.ACT else WAIT):
            return _then_carry_on(context, iter([ev.Stopped() if phase is Phase.ACT else ev.Waited(unit.id)]))
    elif phase is Phase.PICK and isinstance(command, Pick):
        return iter([_pick(state, command.cell)])
    elif phase is Phase.ORDER and isinstance(command, Deploy):
        return iter([ev.OrderChosen(seat if command.first else FOE[seat])])
    elif phase is Phase.DEPLOY and (isinstance(command, Place | Put) or command in (DONE, CANCEL)):
        return _placing(context, command)
    raise Refused(*_DUE[phase])


def decide(state: State, player: str, command: Command, dice: Dice) -> Step[State, Event]:
    seat = SEATS[player]
    awaited = waiting(state)
    if awaited is None:
        raise Refused("The game is over", "S22")
    context = playing(state, dice)
    if command == CONCEDE:
        return context.run(iter([ev.Won(FOE[seat], conceded=True)]))
    if seat is not awaited:
        raise Refused(f"Wait for {awaited} to act", _DUE[state.phase][1])
    return context.run(_rule(context, seat, command))
