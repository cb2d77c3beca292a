"""The turn (A8, A9, A37): which commands are allowed when, and the rule that each one runs."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import chain

from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Step
from pokemini.core.seats import SEATS
from pokemini.core.text import did_you_mean, listed, quoted
from pokemini.games.arena.content.cards import STRUGGLE, Attack, HoldFoe
from pokemini.games.arena.content.enums import FOE, Moment, Phase, Seat
from pokemini.games.arena.content.teams import LARGEST_TEAM
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.attack_plan import obstacle, plan, possible
from pokemini.games.arena.rules.attacks import make_attack
from pokemini.games.arena.rules.commands import (
    END,
    PASS,
    Choose,
    Command,
    Concede,
    End,
    Move,
    Pass,
    PlayItem,
    Send,
    Struggle,
    Switch,
    UseAttack,
)
from pokemini.games.arena.rules.effects import trigger
from pokemini.games.arena.rules.end_phase import begin_next_turn, end_turn
from pokemini.games.arena.rules.events import Event
from pokemini.games.arena.rules.flags import each_target, settle
from pokemini.games.arena.rules.items import play_item, playable
from pokemini.games.arena.rules.movement import check_move, reach
from pokemini.games.arena.rules.reducer import Context, Rule, playing
from pokemini.games.arena.rules.state import Side, State, must_choose, must_send, waiting
from pokemini.grid.cells import Grid, select

MOVE_PHASES = (Phase.BEGINNING, Phase.MOVE)
ATTACK_PHASES = (Phase.BEGINNING, Phase.MOVE, Phase.ATTACK)
ITEM_PHASES = (Phase.BEGINNING, Phase.END)
_SWITCHES = [Switch(slot) for slot in range(LARGEST_TEAM)]
_NEXT_PHASE = {Phase.BEGINNING: Phase.MOVE, Phase.MOVE: Phase.ATTACK, Phase.ATTACK: Phase.END}


def command_for(attack: Attack, target: int | None = None) -> UseAttack | Struggle:
    return Struggle(target) if attack is STRUGGLE else UseAttack(attack.name, target)


def aimed(state: State, attack: Attack) -> UseAttack | Struggle:
    """The turn player's command for this attack on the figure in focus."""
    return command_for(attack, state.foe(state.turn).active if state.arena.flags and attack.on_foe else None)


def with_target(state: State, seat: Seat, command: UseAttack | Struggle) -> State:
    """F4: the position with the command's target in focus."""
    foe = state.foe(seat)
    if command.target is not None:
        if foe.cell_of(command.target) is None:
            raise Refused(f"The foe has no figure in slot {command.target + 1}; attack {_named(foe, 'on')}", "F4")
        return state.focused(FOE[seat], command.target)
    if not foe.others or not (attack := attack_of(state, seat, command)).on_foe:
        return state
    open_to_it = [there for there in each_target(state, seat) if not obstacle(there, seat, attack)]
    if len(open_to_it) > 1:
        slots = [there.foe(seat).active or 0 for there in open_to_it]
        raise Refused(f"Say which figure: {command} {_named(foe, 'on', slots)}", "F4")
    return open_to_it[0] if open_to_it else state.focused(FOE[seat], foe.nearest(state.side(seat).cell))


def _named(side: Side, word: str, among: Container[int] | None = None) -> str:
    slots = (slot for slot, _ in side.figures if among is None or slot in among)
    return listed((f"{word} {slot + 1} ({side.team[slot].name})" for slot in slots), "or")


def attack_of(state: State, seat: Seat, command: UseAttack | Struggle) -> Attack:
    if isinstance(command, Struggle):
        return STRUGGLE
    user = state.side(seat).pokemon
    for attack in user.attacks:
        if attack.name == command.name:
            return attack
    names = [attack.name for attack in user.attacks]
    hint = did_you_mean(command.name, names) or f"; it knows {listed(names)}"
    raise Refused(f"{user.name} has no attack called {quoted(command.name)}{hint}", "A15")


def switch_obstacle(state: State, seat: Seat) -> Refused | None:
    side, foe = state.side(seat), state.foe(seat)
    user = side.pokemon
    if state.phase is not Phase.BEGINNING:
        return Refused("You can switch only at the beginning of your turn, before moving", "A9")
    if user.trapped:
        return Refused(f"{user.name} is trapped and cannot be switched out", "A9")
    for slot, at in foe.figures if foe.others or HoldFoe in foe.pokemon.card.has else ():
        if HoldFoe in foe.team[slot].card.has and side.nearest(at) == side.active:
            return Refused(f"{foe.team[slot].name}'s ability keeps {user.name} from being switched out", "A9")
    return None


@lru_cache(maxsize=32)
def _moves_on(grid: Grid) -> list[Command]:
    return [Move(cell) for cell in grid.cell_at]


def _attacks(state: State, seat: Seat) -> Iterable[Command]:
    if not state.arena.flags:
        attacks = possible(state, seat)
        return dict.fromkeys(map(command_for, attacks)) if attacks[1:] else map(command_for, attacks)
    return dict.fromkeys(aimed(there, attack) for there in each_target(state, seat) for attack in possible(there, seat))


def legal(state: State) -> list[Command]:
    seat = waiting(state)
    if seat is None:
        return []
    side, phase = state.side(seat), state.phase
    if side.active is None:
        return [Send(slot) for slot in side.bench]
    if state.arena.flags and must_choose(state):
        return [Choose(slot) for slot in side.ready]
    commands: list[Command] = []
    if phase in MOVE_PHASES:
        commands += select(_moves_on(state.arena.board.grid), reach(state, seat).mask)
    if phase in ATTACK_PHASES:
        commands += _attacks(state, seat)
    if phase is Phase.BEGINNING and not switch_obstacle(state, seat):
        commands += [_SWITCHES[slot] for slot in side.bench]
    if side.items and phase in ITEM_PHASES:
        commands += playable(state, seat)
    commands += [END] if phase is Phase.END else [PASS, END]
    return commands


def decide(state: State, seat: str, command: Command, dice: Dice) -> Step[State, Event]:
    context = playing(state, dice)
    rule = _rule_for(context, SEATS[seat], command)
    return context.run(chain(rule, settle(context)) if state.arena.flags else rule)


def _rule_for(context: Context, seat: Seat, command: Command) -> Rule:
    """Every refusal comes before the first event and the first die."""
    state = context.state
    if state.winner:
        raise Refused(f"The game is over: {state.winner.title()} won", "A38")
    if isinstance(command, Concede):
        return iter([ev.Won(FOE[seat], conceded=True)])
    if seat is not (awaited := waiting(state)):
        raise Refused(f"Wait for {str(awaited).title()} to act", "A8")
    if state.side(seat).active is None and not isinstance(command, Send):
        slots = listed((f"send {slot + 1}" for slot in state.side(seat).bench), "or")
        raise Refused(f"First send in a Pokémon: {slots}", "A37")
    if state.arena.flags and must_choose(state) and not isinstance(command, Choose):
        raise Refused(f"First choose a figure: {_named(state.side(seat), 'choose', state.side(seat).ready)}", "F4")
    match command:
        case Move():
            return _move(context, seat, command)
        case End():
            return end_turn(context)
        case UseAttack() | Struggle():
            return _attack(context, seat, command)
        case Pass():
            return end_turn(context) if state.phase is Phase.END else iter([ev.PhaseBegan(_NEXT_PHASE[state.phase])])
        case Switch():
            return _switch(context, seat, command.slot)
        case Send():
            return _send(context, seat, command.slot)
        case Choose():
            return _choose(state, seat, command.slot)
        case PlayItem():
            if state.phase not in ITEM_PHASES:
                raise Refused("Items are played before moving, or in the End Phase", "A33")
            _check_slot(state, seat, command.slot)
            return iter(play_item(state, seat, command.name, command.slot))
    raise Refused(f"{quoted(command)} is not a command")


def _choose(state: State, seat: Seat, slot: int) -> Rule:
    side = state.side(seat)
    if not state.flags:
        raise Refused("You have only one figure, so there is none to choose; choose is for Flags", "F4")
    if not must_choose(state):
        raise Refused("You have already chosen a figure for this turn", "F4")
    _check_slot(state, seat, slot)
    if slot not in side.ready:
        why = "is spent until all your figures have had a turn" if slot in side.spent else "is not in the arena"
        raise Refused(f"{side.team[slot].name} {why}; {_named(side, 'choose', side.ready)}", "F4")
    yield ev.Chosen(seat, slot)


def _move(context: Context, seat: Seat, move: Move) -> Rule:
    if context.state.phase not in MOVE_PHASES:
        raise Refused("The Move Phase is over for this turn", "A12")
    check_move(context.state, seat, move.to)
    yield ev.Moved(seat, move.to)
    yield ev.PhaseBegan(Phase.ATTACK)


def _attack(context: Context, seat: Seat, command: UseAttack | Struggle) -> Rule:
    attack = attack_of(context.state, seat, command)
    if context.state.phase not in ATTACK_PHASES:
        raise Refused("The Attack Phase is over for this turn", "A15")
    if command.target is not None and not attack.on_foe:
        raise Refused(f"{attack.name} works on its user, so it takes no target", "A23")
    state = with_target(context.state, seat, command)
    if problem := obstacle(state, seat, attack):
        raise problem.refusal()
    return make_attack(context, seat, plan(state, seat, attack), aimed(state, attack).target)


def _check_slot(state: State, seat: Seat, slot: int) -> None:
    size = len(state.side(seat).team)
    if not 0 <= slot < size:
        raise Refused(f"There is no slot {slot + 1}; your team has {size} Pokémon", "A4")


def _check_benched(state: State, seat: Seat, slot: int) -> None:
    _check_slot(state, seat, slot)
    side = state.side(seat)
    if slot not in side.bench:
        why = "is already in the arena" if side.team[slot].hp else "is knocked out"
        raise Refused(f"{side.team[slot].name} {why}", "A9")


def _arrive(context: Context, seat: Seat, slot: int, spent: bool = False) -> Rule:
    yield ev.Arrived(seat, slot, context.state.landing(seat), spent)
    yield from trigger(context, seat, Moment.ARRIVES)


def _switch(context: Context, seat: Seat, slot: int) -> Rule:
    if refusal := switch_obstacle(context.state, seat):
        raise refusal
    _check_benched(context.state, seat, slot)
    yield from trigger(context, seat, Moment.LEAVES)
    yield ev.Withdrew(seat)
    yield from _arrive(context, seat, slot, spent=bool(context.state.flags))
    yield ev.PhaseBegan(Phase.END)


def _send(context: Context, seat: Seat, slot: int) -> Rule:
    if context.state.side(seat).active is not None:
        raise Refused("No Pokémon needs replacing; use switch to change Pokémon", "A37")
    _check_benched(context.state, seat, slot)
    yield from _arrive(context, seat, slot)
    yield from settle(context)
    if context.state.resolved and not must_send(context.state):
        yield from begin_next_turn(context)
