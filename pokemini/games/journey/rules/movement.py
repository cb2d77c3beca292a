"""Moving and meeting (J12, J13, J28), and using the space that one lands on (J14)."""

from pokemini.core.errors import Refused
from pokemini.core.text import listed
from pokemini.games.journey.content.board import Kind
from pokemini.games.journey.rules import battles, catching, event_cards
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.helpers import ask, draw_items
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import State, Step

ITEMS_DRAWN = {Kind.ITEM: 1, Kind.CITY: 2, Kind.CENTER: 2}


def next_steps(state: State) -> tuple[str, ...]:
    return state.kit.board.next_steps(state.trail, state.mover.qualified)


def roll(context: Context) -> Rule:
    yield ev.Rolled(context.roll())
    yield from walk_on(context)


def go(context: Context, space: str) -> Rule:
    state = context.state
    if space not in next_steps(state):
        why = f"You may not turn back to {space}" if space in state.trail else f"No road leads from here to {space}"
        raise Refused(f"{why}; go {listed(next_steps(state), 'or')}", "J12")
    return walk_on(context, space)


def walk_on(context: Context, first: str | None = None) -> Rule:
    """To the next fork or trainer, or to the end of the move."""
    state, trail = context.state, context.state.trail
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
        yield from use_space(context)


def carry_on(context: Context) -> Rule:
    """After a trade or a battle that did not happen."""
    state = context.state
    if not state.trail:
        yield ask(state, Step.END)
    elif state.met_on(state.mover.at):
        yield ask(state, Step.MEET)
    else:
        yield from walk_on(context)


def fly(context: Context, town: str) -> Rule:
    if town not in context.state.kit.board.towns:
        raise Refused(f"{town} is not a city; fly to {listed(context.state.kit.board.towns, 'or')}", "J31")
    yield ev.Flew(town)
    yield from use_space(context)


def use_space(context: Context) -> Rule:
    state = context.state
    space = state.kit.board.at[state.mover.at]
    if space.kind is Kind.CATCH:
        yield from catching.on_space(state, space.id)
    elif space.kind is Kind.EVENT:
        yield from event_cards.draw(context)
    elif space.kind is Kind.FINAL:
        yield from battles.face_rival(context)
    else:
        yield from draw_items(context, state.turn, ITEMS_DRAWN[space.kind])
        yield ask(state, Step.REVIVE if space.kind is Kind.CENTER and state.mover.down else Step.END)
