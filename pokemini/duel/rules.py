"""A command into events: whose it is to give, when, and what follows."""

from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Play, Step
from pokemini.core.seats import FOE, Seat
from pokemini.duel import commands as c
from pokemini.duel import events as ev
from pokemini.duel import plays, turns
from pokemini.duel.commands import Command, Use
from pokemini.duel.costs import pay_for
from pokemini.duel.damage import unpicked
from pokemini.duel.decks import Setup
from pokemini.duel.declaring import declaration, own_unit
from pokemini.duel.events import Event, Events, Playing
from pokemini.duel.folding import fold
from pokemini.duel.losses import bury, check_fainting, check_life, draw
from pokemini.duel.state import OPENING_HAND, Ending, Phase, State, initial, promoter, waiting

_AFTER_PASSING = {
    Phase.MAIN: Phase.END,
    Phase.BLOCK: Phase.ATTACKERS_WINDOW,
    Phase.ATTACKERS_WINDOW: Phase.DEFENDERS_WINDOW,
    Phase.DEFENDERS_WINDOW: Phase.DAMAGE,
}
_DUE: dict[Phase, tuple[tuple[type, ...], str, str]] = {
    Phase.OPENING: ((c.Keep, c.Mulligan), "First keep your hand, or take a mulligan", "D1"),
    Phase.UPKEEP: ((c.Debt,), "First settle your debt: debt ID yes, or no", "D30"),
    Phase.DAMAGE: ((c.Hit,), "First pick the blocker that your attacker hits: hit ID ID", "D9"),
}
_NOT_DUE = {
    c.Keep: ("The opening hands are settled", "D1"),
    c.Mulligan: ("The opening hands are settled", "D1"),
    c.Debt: ("No debt is due now", "D30"),
    c.Hit: ("There is no blocker to pick now", "D9"),
    c.Promote: ("You promote only when you have no free Pokémon", "D22"),
    c.Done: ("Nothing has been added", "D7"),
    c.Cancel: ("Nothing has been added", "D7"),
}


def _is_over(state: State) -> bool:
    return state.ending is not None


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    play = Play(initial(setup), dice, fold, _is_over)
    return play.run(turns.opening(play))


def _check_timing(state: State, seat: Seat, command: Command) -> None:
    if seat is not waiting(state):
        raise Refused("It is not for you to act", "D6")
    due = _DUE.get(state.phase)
    if promoter(state):
        due = ((c.Promote,), "First choose a waiting Pokémon to become free: promote ID", "D22")
    elif state.draft:
        due = ((c.Add, c.Done, c.Cancel), "First finish declaring: add, done or cancel", "D7")
    if due and not isinstance(command, due[0]):
        raise Refused(*due[1:])
    if not due and type(command) in _NOT_DUE:
        raise Refused(*_NOT_DUE[type(command)])
    if isinstance(command, c.Declare | c.Add) and state.phase not in (Phase.MAIN, Phase.BLOCK):
        raise Refused("Attackers are declared in your main step, and blocks all at once in answer", "D7")


def _declare(state: State, seat: Seat, uses: tuple[Use, ...], pay: str | None) -> Events:
    fighters, tapped = declaration(state, seat, uses, pay)
    yield ev.Reached(Phase.ATTACK if seat is state.turn else Phase.BLOCKED)
    yield from plays.paying(seat, tapped)
    yield from fighters


def _debt(play: Playing, seat: Seat, command: c.Debt) -> Events:
    unit = own_unit(play.state, seat, command.id, "D30")
    if not unit.owes:
        raise Refused(f"{unit.label} owes nothing", "D30")
    if command.paid:
        ready = play.state.side(seat).ready
        yield ev.Paid(seat, pay_for("The debt", plays.retreat_cost(unit), ready, command.pay, "D30"))
        yield ev.DebtPaid(unit.id)
    else:
        yield from bury(unit, in_debt=True)
        yield from check_life(play)


def _do(play: Playing, seat: Seat, command: Command) -> Events:
    state = play.state
    match command:
        case c.Pass():
            yield from turns.end_turn(play) if state.phase is Phase.END else [ev.Reached(_AFTER_PASSING[state.phase])]
        case c.PlayCard():
            yield from plays.play_card(play, seat, command)
        case c.Evolve():
            yield from plays.evolve_card(play, seat, command)
            yield from check_fainting(play)  # no other action can leave a creature with too much damage
        case c.Declare(uses, pay):
            yield from _declare(state, seat, uses, pay)
        case c.Add(use):
            declaration(state, seat, (*state.draft, use))
            yield ev.Drafted(seat, (*state.draft, use))
        case c.Done():
            yield from _declare(state, seat, state.draft, None)
        case c.Cancel():
            yield ev.Drafted(seat)
        case c.Direct():
            yield from plays.summon_directly(play, seat, command)
        case c.Retreat():
            yield from plays.retreat(play, seat, command)
        case c.Promote(label):
            if not own_unit(state, seat, label, "D22").wait:
                raise Refused(f"{label} is not a waiting Pokémon", "D22")
            yield ev.Promoted(label)
        case c.Debt():
            yield from _debt(play, seat, command)
        case c.Hit(attacker, blocker):
            if not any(
                f.id == attacker and any(b.id == blocker for b in state.blockers(f.id)) for f in unpicked(state)
            ):
                raise Refused(f"{blocker} is not one of several blockers that {attacker} has yet to pick from", "D9")
            yield ev.Picked(attacker, blocker)
        case c.Keep():
            yield ev.HandSettled(seat)
        case c.Mulligan():
            yield ev.HandSettled(seat, mulligan=True)
            yield from draw(play, seat, OPENING_HAND)
    yield from turns.go_on(play)


def decide(state: State, seat: Seat, command: Command, dice: Dice) -> Step[State, Event]:
    if state.ending:
        raise Refused("The game is over", "D2")
    play = Play(state, dice, fold, _is_over)
    if isinstance(command, c.Concede):
        return play.run(iter([ev.Ended(Ending.CONCEDED, FOE[seat])]))
    _check_timing(state, seat, command)
    return play.run(_do(play, seat, command))
