"""A command into events: whose it is to give, when, and what follows."""

from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.core.game import Step
from pokemini.core.reducer import Play
from pokemini.core.seats import FOE, SEATS, Seat
from pokemini.games.duel.content.decks import Setup
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules import plays, upkeep
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import pay_for
from pokemini.games.duel.rules.damage import unpicked
from pokemini.games.duel.rules.declaring import declaration, own_unit
from pokemini.games.duel.rules.events import Event, Events, Playing
from pokemini.games.duel.rules.losses import bury, check_fainting, check_life, draw
from pokemini.games.duel.rules.reducer import apply_event
from pokemini.games.duel.rules.state import OPENING_HAND, Ending, Phase, State, initial, promoter, waiting

_AFTER_PASSING = {
    Phase.MAIN: Phase.END,
    Phase.BLOCK: Phase.ATTACKERS_WINDOW,
    Phase.ATTACKERS_WINDOW: Phase.DEFENDERS_WINDOW,
    Phase.DEFENDERS_WINDOW: Phase.DAMAGE,
}
_DUE: dict[Phase, tuple[tuple[type, ...], str, str]] = {
    Phase.OPENING: ((c.Keep, c.Mulligan), "First keep your hand, or take a mulligan", "D1"),
    Phase.UPKEEP: ((c.Debt,), "First pay your debt or refuse it: debt ID yes, or debt ID no", "D30"),
    Phase.DAMAGE: ((c.Hit,), "First pick the blocker that your attacker hits: hit ID ID", "D9"),
}
_NOT_DUE = {
    c.Keep: ("Both first hands are already kept", "D1"),
    c.Mulligan: ("Both first hands are already kept", "D1"),
    c.Debt: ("No debt is due now", "D30"),
    c.Hit: ("There is no blocker to pick now", "D9"),
    c.Promote: ("You promote only when you have no free Pokémon", "D22"),
    c.Done: ("Nothing has been added", "D7"),
    c.Cancel: ("Nothing has been added", "D7"),
}


def _is_over(state: State) -> bool:
    return state.ending is not None


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    play = Play(initial(setup), dice, apply_event, _is_over)
    return play.run(upkeep.opening(play))


def _check_timing(state: State, seat: Seat, command: Command) -> None:
    if seat is not waiting(state):
        raise Refused("It is not your move", "D6")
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
        raise Refused("You can attack only in your main step, and block only when you are attacked", "D7")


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
            yield from upkeep.end_turn(play) if state.phase is Phase.END else [ev.Reached(_AFTER_PASSING[state.phase])]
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
    yield from upkeep.go_on(play)


def decide(state: State, player: str, command: Command, dice: Dice) -> Step[State, Event]:
    seat = SEATS[player]
    if state.ending:
        raise Refused("The game is over", "D2")
    play = Play(state, dice, apply_event, _is_over)
    if isinstance(command, c.Concede):
        return play.run(iter([ev.Ended(Ending.CONCEDED, FOE[seat])]))
    _check_timing(state, seat, command)
    return play.run(_do(play, seat, command))
