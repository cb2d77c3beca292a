"""Setting up (J7 to J10), reviving (J22, J23), the end of a turn (J26, J27) and of the game (J33)."""

from pokemini.core.errors import Refused
from pokemini.core.text import counted
from pokemini.journey import catching, movement
from pokemini.journey import events as ev
from pokemini.journey.cards import BINS, Colour, Use
from pokemini.journey.deeds import ask, check_held, check_owned, shuffle
from pokemini.journey.folding import Now, Rule
from pokemini.journey.state import GOAL, ITEM_LIMIT, LAST_ROUND, State, Step

REVIVES_ALL = (1, 6)


def set_up(now: Now) -> Rule:
    for pile in now.state.piles.stacks:
        yield shuffle(now, pile)
    for colour in BINS:
        spaces = [space.id for space in now.state.kit.board.spaces if space.colour is colour]
        yield ev.Laid(tuple(spaces[: len(now.state.piles.stacks[colour])]))
    yield from _next_starter(now)


def take_starter(now: Now, position: str) -> Rule:
    yield ev.StarterTaken(now.state.asked, catching.picked(now.state.piles.stacks[Colour.STARTER], position, "J8"))
    yield from _next_starter(now)


def _next_starter(now: Now) -> Rule:
    state, playing = now.state, now.state.playing()
    if lacking := [trainer.seat for trainer in playing if not trainer.team]:
        yield ev.Asked(lacking[0], Step.STARTER)
        return
    tied = tuple(trainer.seat for trainer in playing if state.pp(trainer) == min(map(state.pp, playing)))
    while len(tied) > 1:
        dice = tuple(now.roll() for _ in tied)
        yield ev.RolledOff(tied, dice)
        tied = tuple(seat for seat, die in zip(tied, dice, strict=True) if die == max(dice))
    yield ev.TurnBegan(tied[0], 1)


def _check_fallen(state: State, chip: str, rule: str) -> None:
    check_owned(state.mover, chip, rule)
    if chip not in state.mover.down:
        raise Refused(f"{chip} is not knocked out", rule)


def play_potion(now: Now, chip: str) -> Rule:
    state = now.state
    if not (potions := state.held(state.mover, Use.POTION)):
        raise Refused("You hold no Potion", "J22")
    _check_fallen(state, chip, "J22")
    yield ev.Discarded(state.turn, potions[:1], ev.Why.POTION)
    yield ev.Revived((chip,))


def revive(now: Now, chip: str) -> Rule:
    _check_fallen(now.state, chip, "J23")
    yield ev.Revived((chip,))
    yield ask(now.state, Step.END)


def dice_challenge(now: Now) -> Rule:
    fallen = now.state.mover.fallen
    if len(fallen) < 2:
        raise Refused("The Dice Challenge needs two knocked-out chips; revive the one instead", "J23")
    yield (rolled := ev.DiceChallenge(now.roll()))
    if rolled.die in REVIVES_ALL:
        yield ev.Revived(fallen)
    yield ask(now.state, Step.END)


def excess(state: State) -> int:
    return max(0, len(state.mover.hand) - ITEM_LIMIT)


def discard(now: Now, *cards: str) -> Rule:
    check_held(now.state, now.state.mover, cards, "J26")
    if len(cards) > excess(now.state):
        raise Refused("You may not discard below seven cards", "J26")
    yield ev.Discarded(now.state.turn, cards, ev.Why.LIMIT)


def end_turn(now: Now) -> Rule:
    if over := excess(now.state):
        raise Refused(f"The limit is seven Item Cards: first discard {counted(over, 'card')}", "J26")
    return _next_turn(now)


def _next_turn(now: Now) -> Rule:
    for trainer in now.state.playing():
        if not trainer.qualified and now.state.pp(trainer) >= GOAL:
            yield ev.Qualified(trainer.seat)
    state, order = now.state, now.state.turn_order()
    playing = [trainer for trainer in order if not trainer.conceded]
    if later := [trainer for trainer in order[order.index(state.mover) + 1 :] if not trainer.conceded]:
        yield ev.TurnBegan(later[0].seat, state.round)
    elif state.round < LAST_ROUND:
        yield ev.TurnBegan(playing[0].seat, state.round + 1)
    else:
        yield ev.Won(max(reversed(playing), key=lambda t: (state.pp(t), len(t.team))).seat, ev.Victory.TIME)


def concede(now: Now, seat: str) -> Rule:
    """Whatever the trainer was part of is called off, and play goes on without them."""
    yield ev.Conceded(seat)
    state = now.state
    if len(state.playing()) == 1:
        yield ev.Won(state.playing()[0].seat, ev.Victory.ALONE)
    if state.draft and seat in (state.turn, state.draft.to):
        yield ev.Drafted(state.turn)
    partner = state.offer.to if state.offer else state.battle.defender.seat if state.battle else None
    if partner and seat in (state.turn, partner):
        yield ev.CalledOff(ev.Why.CONCEDED)
    if state.step is Step.STARTER:
        yield from _next_starter(now)
    elif seat == state.turn:
        yield from catching.put_back(now)
        yield from _next_turn(now)
    elif seat == partner or (state.step is Step.MEET and not state.met_on(state.mover.at)):
        yield from movement.carry_on(now)
