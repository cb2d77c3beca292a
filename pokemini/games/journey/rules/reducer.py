"""How each event changes the state. An event without a seat is about the turn's trainer."""

from collections.abc import Callable, Iterator
from typing import Any

from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible
from pokemini.core.fast_copy import evolve
from pokemini.core.reducer import Play, Reducer
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.events import Event
from pokemini.games.journey.rules.state import (
    Battle,
    ChipToCatch,
    Corner,
    Deck,
    Names,
    Piles,
    State,
    Step,
    Trainer,
    is_over,
    without,
)

Rule = Iterator[Event]
Context = Play[State, Event]
_reducer = Reducer[State]()
apply_event: Callable[[State, Any], State] = _reducer.apply


def playing(state: State, dice: Dice) -> Context:
    return Play(state, dice, apply_event, is_over)


def _less(cards: Names, taken: Names) -> Names:
    rest = without(cards, taken)
    if rest is None:
        raise Impossible("it takes a chip or a card from where there is none")
    return rest


def _off_pile(state: State, pile: str, taken: Names) -> State:
    return evolve(state, piles=state.piles.with_stack(pile, _less(state.piles.stacks[pile], taken)))


def _gains(state: State, seat: str, cards: Names) -> State:
    trainer = state.trainers[seat]
    return state.with_trainer(evolve(trainer, hand=tuple(sorted(trainer.hand + cards))))


def _loses(state: State, seat: str, cards: Names) -> State:
    trainer = state.trainers[seat]
    return state.with_trainer(evolve(trainer, hand=_less(trainer.hand, cards)))


def _discards(state: State, seat: str, cards: Names) -> State:
    return evolve(_loses(state, seat, cards), used_items=state.used_items + cards) if cards else state


def _joins(state: State, seat: str, chip: str) -> State:
    trainer = state.trainers[seat]
    return state.with_trainer(evolve(trainer, team=(*trainer.team, chip)))


def swapped(trainer: Trainer, give: str, take: str, taken_is_down: bool) -> Trainer:
    """J17: a knocked-out chip stays knocked out."""
    down = trainer.down - {give} | ({take} if taken_is_down else set())
    return evolve(trainer, team=(*_less(trainer.team, (give,)), take), down=down)


@_reducer
def _shuffled(state: State, event: ev.Shuffled) -> State:
    if event.pile not in state.piles.stacks:
        raise Impossible("there is no such pile")
    state = evolve(state, piles=state.piles.with_stack(event.pile, event.order))
    if event.pile == Deck.ITEMS:
        return evolve(state, used_items=())
    return evolve(state, used_events=()) if event.pile == Deck.EVENTS else state


@_reducer
def _laid(state: State, event: ev.Laid) -> State:
    stacks, laid = dict(state.piles.stacks), dict(state.piles.laid)
    for space in event.spaces:
        colour = state.kit.board.at[space].colour or ""
        laid[space], stacks[colour] = stacks[colour][0], stacks[colour][1:]
    return evolve(state, piles=Piles(stacks, laid))


@_reducer
def _starter_taken(state: State, event: ev.StarterTaken) -> State:
    state = _off_pile(state, state.kit.chip[event.chip].colour, (event.chip,))
    return evolve(_joins(state, event.seat, event.chip), step=Step.BUSY)


@_reducer
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    seat, first = event.seat, state.first if state.number else event.seat
    state = evolve(state, first=first, turn=seat, number=state.number + 1, round=event.round)
    return evolve(state, step=Step.ROLL, asked=seat, trail=(), left=0, approached=(), draft=None)


@_reducer
def _asked(state: State, event: ev.Asked) -> State:
    return evolve(state, step=event.step, asked=event.seat, draft=None)


@_reducer
def _rolled(state: State, event: ev.Rolled) -> State:
    return evolve(state, trail=(state.mover.at,), left=event.die, step=Step.BUSY)


@_reducer
def _walked(state: State, event: ev.Walked) -> State:
    state = state.with_trainer(evolve(state.mover, at=event.path[-1]))
    return evolve(state, trail=state.trail + event.path, left=state.left - len(event.path), step=Step.BUSY)


@_reducer
def _landed(state: State, event: ev.Landed) -> State:
    return evolve(state, trail=(), left=0, step=Step.BUSY)


@_reducer
def _flew(state: State, event: ev.Flew) -> State:
    return state.with_trainer(evolve(state.mover, at=event.to))


@_reducer
def _turned_up(state: State, event: ev.TurnedUp) -> State:
    if event.space is None:
        state = _off_pile(state, state.kit.chip[event.chip].colour, (event.chip,))
    elif event.space not in state.faceup:
        laid = dict(state.piles.laid)
        del laid[event.space]
        state = evolve(state, piles=Piles(state.piles.stacks, laid), faceup={**state.faceup, event.space: event.chip})
    return evolve(state, quarry=ChipToCatch(event.chip, event.space), step=Step.CATCH, asked=state.turn)


def _released(state: State, caught: bool) -> State:
    quarry = state.quarry
    assert quarry is not None
    state = evolve(state, quarry=None, step=Step.BUSY)
    if caught:
        faceup = {space: chip for space, chip in state.faceup.items() if space != quarry.space}
        return evolve(_joins(state, state.turn, quarry.chip), faceup=faceup)
    if quarry.space:
        return state
    colour = state.kit.chip[quarry.chip].colour
    return evolve(state, piles=state.piles.with_stack(colour, (*state.piles.stacks[colour], quarry.chip)))


@_reducer
def _threw(state: State, event: ev.Threw) -> State:
    return _released(_discards(state, state.turn, (event.ball,) if event.ball else ()), event.caught)


@_reducer
def _put_back(state: State, event: ev.PutBack) -> State:
    return _released(state, caught=False)


@_reducer
def _drew(state: State, event: ev.Drew) -> State:
    return _gains(_off_pile(state, Deck.ITEMS, event.cards), event.seat, event.cards)


@_reducer
def _discarded(state: State, event: ev.Discarded) -> State:
    return _discards(state, event.seat, event.cards)


@_reducer
def _took(state: State, event: ev.Took) -> State:
    return _gains(_loses(state, event.loser, event.cards), event.seat, event.cards)


@_reducer
def _event_drawn(state: State, event: ev.EventDrawn) -> State:
    return evolve(_off_pile(state, Deck.EVENTS, (event.card,)), used_events=(*state.used_events, event.card))


@_reducer
def _revived(state: State, event: ev.Revived) -> State:
    return state.with_trainer(evolve(state.mover, down=state.mover.down.difference(event.chips)))


@_reducer
def _drafted(state: State, event: ev.Drafted) -> State:
    return evolve(state, draft=event.offer)


@_reducer
def _offered(state: State, event: ev.Offered) -> State:
    to = event.offer.to
    return evolve(state, offer=event.offer, draft=None, approached=(*state.approached, to), step=Step.ANSWER, asked=to)


@_reducer
def _traded(state: State, event: ev.Traded) -> State:
    offer = state.offer
    assert offer is not None
    mover, other = state.mover, state.trainers[offer.to]
    state = state.with_trainer(swapped(mover, offer.give, offer.take, offer.take in other.down))
    state = state.with_trainer(swapped(other, offer.take, offer.give, offer.give in mover.down))
    state = _gains(_loses(state, state.turn, offer.cards), offer.to, offer.cards)
    return evolve(state, offer=None, trail=(), left=0, step=Step.BUSY)


@_reducer
def _called_off(state: State, event: ev.CalledOff) -> State:
    return evolve(state, offer=None, battle=None, step=Step.BUSY)


@_reducer
def _challenged(state: State, event: ev.Challenged) -> State:
    defender = Corner(event.seat)
    if event.rival:
        defender = Corner(RIVAL, state.kit.rival[event.rival].team[: event.size], ())
    battle = Battle(Corner(state.turn), defender, event.size, event.rival)
    return evolve(state, battle=battle, approached=(*state.approached, event.seat), draft=None, step=Step.BUSY)


@_reducer
def _sent(state: State, event: ev.Sent) -> State:
    corner = state.fight.corner(event.seat)
    battle = state.fight.with_corner(evolve(corner, chips=(*corner.chips, event.chip)))
    return evolve(state, battle=battle, step=Step.BUSY)


@_reducer
def _chose(state: State, event: ev.Chose) -> State:
    battle = state.fight.with_corner(evolve(state.fight.corner(event.seat), cards=event.cards))
    return evolve(state, battle=battle, step=Step.BUSY)


@_reducer
def _shown(state: State, event: ev.Shown) -> State:
    battle = state.fight
    assert (event.challenger, event.defender) == (battle.challenger.cards, battle.defender.cards)
    state = _discards(_discards(state, state.turn, event.challenger), battle.defender.seat, event.defender)
    return evolve(state, battle=evolve(battle, shown=True))


@_reducer
def _battle_won(state: State, event: ev.BattleWon) -> State:
    beaten = state.fight.facing(event.seat)
    if beaten.seat != RIVAL:
        loser = state.trainers[beaten.seat]
        state = state.with_trainer(evolve(loser, down=loser.down | {beaten.chips[0]}))
    return evolve(state, battle=None, trail=(), left=0, step=Step.BUSY)


@_reducer
def _qualified(state: State, event: ev.Qualified) -> State:
    state = state.with_trainer(evolve(state.trainers[event.seat], at=state.kit.board.island, qualified=True))
    return evolve(state, step=Step.BUSY)


@_reducer
def _sent_back(state: State, event: ev.SentBack) -> State:
    mover = state.mover
    return state.with_trainer(evolve(mover, at=state.kit.board.island, qualified=False, defeats=mover.defeats + 1))


@_reducer
def _conceded(state: State, event: ev.Conceded) -> State:
    return state.with_trainer(evolve(state.trainers[event.seat], conceded=True))


@_reducer
def _won(state: State, event: ev.Won) -> State:
    return evolve(state, winner=event.seat, step=Step.OVER)
