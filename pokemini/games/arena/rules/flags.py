"""What Flags adds to a turn: scoring (F3, F5, F6), readiness (F4), and which figures are in focus."""

from pokemini.games.arena.content.board import FIGURES
from pokemini.games.arena.content.enums import FOE, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Reason
from pokemini.games.arena.rules.reducer import Context, Rule, apply_event
from pokemini.games.arena.rules.state import GOAL, State, actor_stands, must_choose

KNOCK_OUT_POINTS = 2
HEAD_START = 1


def score(context: Context, seat: Seat, points: int, reason: Reason) -> Rule:
    if points and context.state.flags:
        total = context.state.side(seat).score + points
        yield ev.Scored(seat, points, total, reason)
        if total >= GOAL:
            yield ev.Won(seat)


def ready_again(context: Context) -> Rule:
    """F4, between turns."""
    for seat in FOE:
        side = context.state.side(seat)
        if side.spent and not side.ready:
            yield ev.Readied(seat)


def focus(context: Context, seat: Seat, slot: int | None) -> Rule:
    if context.state.side(seat).active != slot:
        yield ev.Focused(seat, slot)


def face_nearest(context: Context, seat: Seat) -> Rule:
    """F10: outside an attack on it, "the foe" is the nearest of the foe's figures."""
    state = context.state
    if state.flags:
        yield from focus(context, FOE[seat], state.foe(seat).nearest(state.side(seat).cell))


def settle(context: Context) -> Rule:
    """Leave each side with no figure in focus if it owes a replacement, and otherwise with one: the actor, if any."""
    for seat in FOE if context.state.flags else ():
        state = context.state
        side = state.side(seat)
        if len(side.figures) < FIGURES and side.bench:
            yield from focus(context, seat, None)
        elif seat is state.turn and actor_stands(state):
            yield from focus(context, seat, state.actor)
        elif side.active is None:
            yield from focus(context, seat, side.others[0].slot)


def facing(state: State, actor: int | None = None, target: int | None = None) -> State:
    """The position with this figure of the turn player's acting, and that one of the foe's as its target.

    Every question about "the" two figures may be asked of the result. None keeps the figure that is in focus.
    """
    seat = state.turn
    if target is not None:
        state = state.focused(FOE[seat], target)
    actor = state.side(seat).active if actor is None else actor
    if actor is not None and state.flags and (must_choose(state) or actor != state.side(seat).active):
        return apply_event(state, ev.Chosen(seat, actor))
    return state


def each_target(state: State, seat: Seat) -> list[State]:
    """The position with each of the figures of this seat's foe in focus."""
    foe = state.foe(seat)
    return [state.focused(FOE[seat], slot) for slot, _ in foe.figures] if foe.others else [state]


def next_actors(state: State, seat: Seat) -> list[int]:
    """The slots from which this seat could choose in its next turn."""
    side = state.side(seat)
    return side.ready or [slot for slot, _ in side.figures]
