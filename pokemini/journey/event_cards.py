"""The Event deck (J31)."""

from pokemini.core.dice import shuffled
from pokemini.journey import battles, catching, trading
from pokemini.journey import events as ev
from pokemini.journey.cards import Colour, Effect
from pokemini.journey.deeds import ask, draw_items, shuffle
from pokemini.journey.folding import Now, Rule
from pokemini.journey.state import Deck, State, Step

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


def draw(now: Now) -> Rule:
    if not now.state.piles.stacks[Deck.EVENTS] and now.state.used_events:
        yield shuffle(now, Deck.EVENTS, now.state.used_events)
    state, mover, choice = now.state, now.state.mover, None
    for card in state.piles.stacks[Deck.EVENTS][:1]:
        yield ev.EventDrawn(card)
        effect = state.kit.event[card].effect
        if effect is Effect.FIND:
            yield from draw_items(now, mover.seat, LUCKY_FIND)
        elif effect is Effect.CENTER and mover.down:
            yield ev.Revived(mover.fallen)
        elif effect is Effect.ROCKET and mover.hand:
            yield ev.Discarded(mover.seat, shuffled(mover.hand, now.roll)[:1], ev.Why.ROCKET)
        elif not (choice := _choice(state, effect)):
            yield ev.Fizzled()
    yield ask(state, choice or Step.END)
