"""The turn (A8, A9, A37): which commands are allowed when, and the rule that each one runs."""

from functools import lru_cache

from pokemini.arena import events as ev
from pokemini.arena.attacks import make_attack
from pokemini.arena.cards import STRUGGLE, Attack, HoldFoe
from pokemini.arena.commands import (
    END,
    PASS,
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
from pokemini.arena.deeds import trigger
from pokemini.arena.end_phase import end_turn, next_turn
from pokemini.arena.events import Event
from pokemini.arena.folding import Now, Rule, playing
from pokemini.arena.items import play_item, playable
from pokemini.arena.movement import check_move, reach
from pokemini.arena.plans import obstacle, plan, possible
from pokemini.arena.state import State, must_send, waiting
from pokemini.arena.teams import LARGEST_TEAM
from pokemini.arena.terms import FOE, Moment, Phase, Seat
from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Step
from pokemini.core.text import did_you_mean, listed, quoted
from pokemini.grid.cells import Grid, select

MOVE_PHASES = (Phase.BEGINNING, Phase.MOVE)
ATTACK_PHASES = (Phase.BEGINNING, Phase.MOVE, Phase.ATTACK)
ITEM_PHASES = (Phase.BEGINNING, Phase.END)
_SWITCHES = [Switch(slot) for slot in range(LARGEST_TEAM)]
_NEXT_PHASE = {Phase.BEGINNING: Phase.MOVE, Phase.MOVE: Phase.ATTACK, Phase.ATTACK: Phase.END}


def command_for(attack: Attack) -> Command:
    return Struggle() if attack is STRUGGLE else UseAttack(attack.name)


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
    user, foe = state.side(seat).pokemon, state.foe(seat).pokemon
    if state.phase is not Phase.BEGINNING:
        return Refused("You can switch only at the beginning of your turn, before moving", "A9")
    if user.trapped:
        return Refused(f"{user.name} is trapped and cannot be switched out", "A9")
    if HoldFoe in foe.card.has:
        return Refused(f"{foe.name}'s ability keeps {user.name} from being switched out", "A9")
    return None


@lru_cache(maxsize=32)
def _moves_on(grid: Grid) -> list[Command]:
    return [Move(cell) for cell in grid.cell_at]


def legal(state: State) -> list[Command]:
    seat = waiting(state)
    if seat is None:
        return []
    side, phase = state.side(seat), state.phase
    if side.active is None:
        return [Send(slot) for slot in side.bench]
    commands: list[Command] = []
    if phase in MOVE_PHASES:
        commands += select(_moves_on(state.arena.board.grid), reach(state, seat).mask)
    if phase in ATTACK_PHASES:
        commands += dict.fromkeys(map(command_for, possible(state, seat)))
    if phase is Phase.BEGINNING and not switch_obstacle(state, seat):
        commands += [_SWITCHES[slot] for slot in side.bench]
    if side.items and phase in ITEM_PHASES:
        commands += playable(state, seat)
    commands += [END] if phase is Phase.END else [PASS, END]
    return commands


def decide(state: State, seat: Seat, command: Command, dice: Dice) -> Step[State, Event]:
    now = playing(state, dice)
    return now.run(_rule_for(now, seat, command))


def _rule_for(now: Now, seat: Seat, command: Command) -> Rule:
    """Every refusal comes before the first event and the first die."""
    state = now.state
    if state.winner:
        raise Refused(f"The game is over: {state.winner.title()} won", "A38")
    if isinstance(command, Concede):
        return iter([ev.Won(FOE[seat], conceded=True)])
    if seat is not (awaited := waiting(state)):
        raise Refused(f"It is for {str(awaited).title()} to act", "A8")
    if state.side(seat).active is None and not isinstance(command, Send):
        slots = listed((f"send {slot + 1}" for slot in state.side(seat).bench), "or")
        raise Refused(f"First send in a Pokémon: {slots}", "A37")
    match command:
        case Move():
            return _move(now, seat, command)
        case End():
            return end_turn(now)
        case UseAttack() | Struggle():
            return _attack(now, seat, attack_of(state, seat, command))
        case Pass():
            return end_turn(now) if state.phase is Phase.END else iter([ev.PhaseBegan(_NEXT_PHASE[state.phase])])
        case Switch():
            return _switch(now, seat, command.slot)
        case Send():
            return _send(now, seat, command.slot)
        case PlayItem():
            if state.phase not in ITEM_PHASES:
                raise Refused("Items are played before moving, or in the End Phase", "A33")
            _check_slot(state, seat, command.slot)
            return iter(play_item(state, seat, command.name, command.slot))
    raise Refused(f"{quoted(command)} is not a command")


def _move(now: Now, seat: Seat, move: Move) -> Rule:
    if now.state.phase not in MOVE_PHASES:
        raise Refused("The Move Phase is over for this turn", "A12")
    check_move(now.state, seat, move.to)
    yield ev.Moved(seat, move.to)
    yield ev.PhaseBegan(Phase.ATTACK)


def _attack(now: Now, seat: Seat, attack: Attack) -> Rule:
    if now.state.phase not in ATTACK_PHASES:
        raise Refused("The Attack Phase is over for this turn", "A15")
    if problem := obstacle(now.state, seat, attack):
        raise problem.refusal()
    return make_attack(now, seat, plan(now.state, seat, attack))


def _check_slot(state: State, seat: Seat, slot: int) -> None:
    size = len(state.side(seat).team)
    if not 0 <= slot < size:
        raise Refused(f"There is no slot {slot + 1}; your team has {size} Pokémon", "A4")


def _check_benched(state: State, seat: Seat, slot: int) -> None:
    _check_slot(state, seat, slot)
    side = state.side(seat)
    if slot not in side.bench:
        why = "is already in the arena" if slot == side.active else "is knocked out"
        raise Refused(f"{side.team[slot].name} {why}", "A9")


def _arrive(now: Now, seat: Seat, slot: int) -> Rule:
    yield ev.Arrived(seat, slot, now.state.arena.board.landing(seat, now.state.foe(seat).at))
    yield from trigger(now, seat, Moment.ARRIVES)


def _switch(now: Now, seat: Seat, slot: int) -> Rule:
    if refusal := switch_obstacle(now.state, seat):
        raise refusal
    _check_benched(now.state, seat, slot)
    yield from trigger(now, seat, Moment.LEAVES)
    yield ev.Withdrew(seat)
    yield from _arrive(now, seat, slot)
    yield ev.PhaseBegan(Phase.END)


def _send(now: Now, seat: Seat, slot: int) -> Rule:
    if now.state.side(seat).active is not None:
        raise Refused("Nobody needs replacing; to change Pokémon, switch", "A37")
    _check_benched(now.state, seat, slot)
    yield from _arrive(now, seat, slot)
    if now.state.resolved and not must_send(now.state):
        yield next_turn(now.state)
