"""The Event deck (J31)."""

from pokemini.core.dice import shuffled
from pokemini.games.journey.content.cards import Colour, Effect
from pokemini.games.journey.rules import battles, catching, trading
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.helpers import ask, draw_items, shuffle
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import Deck, State, Step

LUCKY_FIND = 2


def _choice(state: State, effect: Effect) -> Step | None:
    """What the card has the trainer choose, if it has a legal target."""
    match effect:
        case Effect.DUNGEON if state.piles.stacks[Colour.YELLOW]:
            return Step.DUNGEON
        case Effect.WILD if catching.open_bins(state):
            return Step.WILD
        case Effect.CHALLENGE if any(battles.both_stand(state.mover, other) for other in state.within_reach()):
            return Step.CHALLENGE
        case Effect.SWAP if any(trading.swaps(state, other, forced=True) for other in state.within_reach()):
            return Step.SWAP
        case Effect.FLY if not state.mover.qualified and state.kit.board.towns:
            return Step.FLY
    return None


def draw(context: Context) -> Rule:
    if not context.state.piles.stacks[Deck.EVENTS] and context.state.used_events:
        yield shuffle(context, Deck.EVENTS, context.state.used_events)
    state, mover, choice = context.state, context.state.mover, None
    for card in state.piles.stacks[Deck.EVENTS][:1]:
        yield ev.EventDrawn(card)
        effect = state.kit.event[card].effect
        if effect is Effect.FIND:
            yield from draw_items(context, mover.seat, LUCKY_FIND)
        elif effect is Effect.CENTER and mover.down:
            yield ev.Revived(mover.fallen)
        elif effect is Effect.ROCKET and mover.hand:
            yield ev.Discarded(mover.seat, shuffled(mover.hand, context.roll)[:1], ev.Why.ROCKET)
        elif not (choice := _choice(state, effect)):
            yield ev.Fizzled()
    yield ask(state, choice or Step.END)
