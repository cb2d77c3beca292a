"""Setting up (J7 to J10), reviving (J22, J23), the end of a turn (J26, J27) and of the game (J33)."""

from pokemini.core.errors import Refused
from pokemini.core.text import counted
from pokemini.games.journey.content.cards import BINS, Colour, Use
from pokemini.games.journey.rules import catching, movement
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.helpers import ask, check_held, check_owned, shuffle
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import GOAL, ITEM_LIMIT, LAST_ROUND, State, Step

REVIVES_ALL = (1, 6)


def set_up(context: Context) -> Rule:
    for pile in context.state.piles.stacks:
        yield shuffle(context, pile)
    for colour in BINS:
        spaces = [space.id for space in context.state.kit.board.spaces if space.colour is colour]
        yield ev.Laid(tuple(spaces[: len(context.state.piles.stacks[colour])]))
    yield from _next_starter(context)


def take_starter(context: Context, position: str) -> Rule:
    yield ev.StarterTaken(
        context.state.asked, catching.picked(context.state.piles.stacks[Colour.STARTER], position, "J8")
    )
    yield from _next_starter(context)


def _next_starter(context: Context) -> Rule:
    state, playing = context.state, context.state.playing()
    if lacking := [trainer.seat for trainer in playing if not trainer.team]:
        yield ev.Asked(lacking[0], Step.STARTER)
        return
    tied = tuple(trainer.seat for trainer in playing if state.pp(trainer) == min(map(state.pp, playing)))
    while len(tied) > 1:
        dice = tuple(context.roll() for _ in tied)
        yield ev.RolledOff(tied, dice)
        tied = tuple(seat for seat, die in zip(tied, dice, strict=True) if die == max(dice))
    yield ev.TurnBegan(tied[0], 1)


def _check_fallen(state: State, chip: str, rule: str) -> None:
    check_owned(state.mover, chip, rule)
    if chip not in state.mover.down:
        raise Refused(f"{chip} is not knocked out", rule)


def play_potion(context: Context, chip: str) -> Rule:
    state = context.state
    if not (potions := state.held(state.mover, Use.POTION)):
        raise Refused("You hold no Potion", "J22")
    _check_fallen(state, chip, "J22")
    yield ev.Discarded(state.turn, potions[:1], ev.Why.POTION)
    yield ev.Revived((chip,))


def revive(context: Context, chip: str) -> Rule:
    _check_fallen(context.state, chip, "J23")
    yield ev.Revived((chip,))
    yield ask(context.state, Step.END)


def dice_challenge(context: Context) -> Rule:
    fallen = context.state.mover.fallen
    if len(fallen) < 2:
        raise Refused("The Dice Challenge needs two knocked-out chips; revive the one instead", "J23")
    yield (rolled := ev.DiceChallenge(context.roll()))
    if rolled.die in REVIVES_ALL:
        yield ev.Revived(fallen)
    yield ask(context.state, Step.END)


def excess(state: State) -> int:
    return max(0, len(state.mover.hand) - ITEM_LIMIT)


def discard(context: Context, *cards: str) -> Rule:
    check_held(context.state, context.state.mover, cards, "J26")
    if len(cards) > excess(context.state):
        raise Refused("You may not discard below seven cards", "J26")
    yield ev.Discarded(context.state.turn, cards, ev.Why.LIMIT)


def end_turn(context: Context) -> Rule:
    if over := excess(context.state):
        raise Refused(f"The limit is seven Item Cards: first discard {counted(over, 'card')}", "J26")
    return _next_turn(context)


def _next_turn(context: Context) -> Rule:
    for trainer in context.state.playing():
        if not trainer.qualified and context.state.pp(trainer) >= GOAL:
            yield ev.Qualified(trainer.seat)
    state, order = context.state, context.state.turn_order()
    playing = [trainer for trainer in order if not trainer.conceded]
    if later := [trainer for trainer in order[order.index(state.mover) + 1 :] if not trainer.conceded]:
        yield ev.TurnBegan(later[0].seat, state.round)
    elif state.round < LAST_ROUND:
        yield ev.TurnBegan(playing[0].seat, state.round + 1)
    else:
        yield ev.Won(max(reversed(playing), key=lambda t: (state.pp(t), len(t.team))).seat, ev.Victory.TIME)


def concede(context: Context, seat: str) -> Rule:
    """Whatever the trainer was part of is called off, and play goes on without them."""
    yield ev.Conceded(seat)
    state = context.state
    if len(state.playing()) == 1:
        yield ev.Won(state.playing()[0].seat, ev.Victory.ALONE)
    if state.draft and seat in (state.turn, state.draft.to):
        yield ev.Drafted(state.turn)
    partner = state.offer.to if state.offer else state.battle.defender.seat if state.battle else None
    if partner and seat in (state.turn, partner):
        yield ev.CalledOff(ev.Why.CONCEDED)
    if state.step is Step.STARTER:
        yield from _next_starter(context)
    elif seat == state.turn:
        yield from catching.put_back(context)
        yield from _next_turn(context)
    elif seat == partner or (state.step is Step.MEET and not state.met_on(state.mover.at)):
        yield from movement.carry_on(context)
