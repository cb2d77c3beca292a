"""Moving and meeting (J12, J13, J28), and using the space that one lands on (J14)."""

from pokemini.core.errors import Refused
from pokemini.core.text import listed
from pokemini.journey import battles, catching, event_cards
from pokemini.journey import events as ev
from pokemini.journey.board import Kind
from pokemini.journey.deeds import ask, draw_items
from pokemini.journey.folding import Now, Rule
from pokemini.journey.state import State, Step

ITEMS_DRAWN = {Kind.ITEM: 1, Kind.CITY: 2, Kind.CENTER: 2}


def next_steps(state: State) -> tuple[str, ...]:
    return state.kit.board.next_steps(state.trail, state.mover.qualified)


def roll(now: Now) -> Rule:
    yield ev.Rolled(now.roll())
    yield from walk_on(now)


def go(now: Now, space: str) -> Rule:
    state = now.state
    if space not in next_steps(state):
        why = f"You may not double back to {space}" if space in state.trail else f"No road leads from here to {space}"
        raise Refused(f"{why}; go {listed(next_steps(state), 'or')}", "J12")
    return walk_on(now, space)


def walk_on(now: Now, first: str | None = None) -> Rule:
    """To the next fork or trainer, or to the end of the move."""
    state, trail = now.state, now.state.trail
    board, qualified, pause = state.kit.board, state.mover.qualified, None
    occupied = {other.at for other in state.within_reach() if other.seat not in state.approached}
    for _ in range(state.left):
        steps = (first,) if first else board.next_steps(trail, qualified)
        if len(steps) != 1:
            pause = Step.FORK if steps else None
            break
        first, trail = None, trail + steps
        if trail[-1] in occupied:
            pause = Step.MEET
            break
    if path := trail[len(state.trail) :]:
        yield ev.Walked(path)
    if pause:
        yield ask(state, pause)
    else:
        yield ev.Landed()
        yield from use_space(now)


def carry_on(now: Now) -> Rule:
    """After a trade or a battle that did not happen."""
    state = now.state
    if not state.trail:
        yield ask(state, Step.END)
    elif state.met_on(state.mover.at):
        yield ask(state, Step.MEET)
    else:
        yield from walk_on(now)


def fly(now: Now, town: str) -> Rule:
    if town not in now.state.kit.board.towns:
        raise Refused(f"{town} is no city; fly to {listed(now.state.kit.board.towns, 'or')}", "J31")
    yield ev.Flew(town)
    yield from use_space(now)


def use_space(now: Now) -> Rule:
    state = now.state
    space = state.kit.board.at[state.mover.at]
    if space.kind is Kind.CATCH:
        yield from catching.on_space(state, space.id)
    elif space.kind is Kind.EVENT:
        yield from event_cards.draw(now)
    elif space.kind is Kind.FINAL:
        yield from battles.face_rival(now)
    else:
        yield from draw_items(now, state.turn, ITEMS_DRAWN[space.kind])
        yield ask(state, Step.REVIVE if space.kind is Kind.CENTER and state.mover.down else Step.END)
