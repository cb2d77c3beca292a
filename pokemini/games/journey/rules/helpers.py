"""Small things that several rules do: shuffling, drawing, and checking what a command names."""

from pokemini.core.dice import shuffled
from pokemini.core.errors import Refused
from pokemini.core.text import listed
from pokemini.games.journey.content.cards import Use
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import Deck, Names, State, Step, Trainer, without

_USES = {Use.BONUS: "an Attack Bonus card", Use.BALL: "a Ball"}


def shuffle(context: Context, pile: str, more: Names = ()) -> ev.Shuffled:
    return ev.Shuffled(str(pile), shuffled(context.state.piles.stacks[pile] + more, context.roll))


def draw_items(context: Context, seat: str, count: int) -> Rule:
    """J25."""
    while count:
        if not context.state.piles.stacks[Deck.ITEMS]:
            if not context.state.used_items:
                return
            yield shuffle(context, Deck.ITEMS, context.state.used_items)
        cards = context.state.piles.stacks[Deck.ITEMS][:count]
        count -= len(cards)
        yield ev.Drew(seat, cards)


def ask(state: State, step: Step) -> ev.Asked:
    return ev.Asked(state.turn, step)


def check_held(state: State, trainer: Trainer, cards: Names, rule: str, use: Use | None = None) -> None:
    for card in cards:
        if use and state.kit.item[card].use is not use:
            raise Refused(f"{state.kit.item[card].name} is not {_USES[use]}", rule)
    if without(trainer.hand, cards) is None:
        raise Refused(f"You do not hold {listed(state.kit.item[card].name for card in cards)}", rule)


def check_owned(trainer: Trainer, chip: str, rule: str) -> None:
    if chip not in trainer.team:
        raise Refused(f"{chip} is not in {trainer.seat.upper()}'s team", rule)


def check_target(state: State, seat: str) -> None:
    """J13, J31: whether the turn's trainer may approach that one now."""
    other = state.trainers[seat]
    if seat == state.turn:
        raise Refused("Name another trainer, not yourself", "J13")
    if other.conceded:
        raise Refused(f"{seat.upper()} has conceded", "J33")
    if other.qualified:
        raise Refused(f"{seat.upper()} has qualified, and is out of reach", "J13" if state.trail else "J31")
    if state.trail and other.at != state.mover.at:
        raise Refused(f"{seat.upper()} is not on this space", "J13")
    if state.trail and seat in state.approached:
        raise Refused(f"You have already approached {seat.upper()} this turn", "J13")
