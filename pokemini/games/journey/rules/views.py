"""What a seat may know (J32). This is the one place where secrets are hidden."""

import random
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from pokemini.core.fast_copy import evolve
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.rules import battles, turn
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.commands import Command
from pokemini.games.journey.rules.events import Event
from pokemini.games.journey.rules.state import HIDDEN, Deck, Names, Offer, Piles, State, Trainer, waiting, without


@frozen
class View:
    seat: str | None  # None is a spectator
    state: State  # with HIDDEN for each chip and card that the seat may not see

    @property
    def legal(self) -> Sequence[Any]:
        """This seat's commands: none unless it is awaited."""
        commands: list[Command] = turn.legal(self.state) if self.seat and self.seat == waiting(self.state) else []
        return commands

    @property
    def me(self) -> Trainer:
        return self.state.trainers.get(self.seat or "") or self.state.mover


def _facedown(cards: Names) -> Names:
    return (HIDDEN,) * len(cards)


def _closed(offer: Offer) -> Offer:
    return evolve(offer, cards=_facedown(offer.cards))


def view(state: State, seat: str | None) -> View:
    trainers = {
        name: trainer if name == seat or not trainer.hand else evolve(trainer, hand=_facedown(trainer.hand))
        for name, trainer in state.trainers.items()
    }
    state = evolve(state, trainers=trainers, piles=state.piles.hidden)
    if state.draft and seat != state.turn:
        state = evolve(state, draft=None)
    if state.offer and seat not in (state.turn, state.offer.to):
        state = evolve(state, offer=_closed(state.offer))
    if (battle := state.battle) and not battle.shown:
        for corner in (battle.challenger, battle.defender):
            if corner.cards and corner.seat != seat:
                state = evolve(state, battle=state.fight.with_corner(evolve(corner, cards=())))
    return View(seat, state)


def seen(event: Event, seat: str | None) -> Event:
    match event:
        case ev.Shuffled(_, order):
            return evolve(event, order=_facedown(order))
        case ev.Drew(owner, cards) if owner != seat:
            return evolve(event, cards=_facedown(cards))
        case ev.Took(winner, loser, cards) if seat not in (winner, loser):
            return evolve(event, cards=_facedown(cards))
        case ev.Chose(owner) if owner != seat:
            return evolve(event, cards=())
        case ev.Drafted(owner) if owner != seat:
            return ev.Drafted(owner)
        case ev.Offered(owner, offer) if seat not in (owner, offer.to):
            return ev.Offered(owner, _closed(offer))
    return event


def unseen_chips(state: State, colour: Colour) -> list[str]:
    """What a facedown chip of that colour could be."""
    in_sight = set(state.chips_in_sight())
    return [name for name in state.kit.of_colour[colour] if name not in in_sight]


def unseen_items(state: State) -> Names:
    """What the hidden cards of a view could be."""
    known = [card for trainer in state.trainers.values() for card in trainer.hand if card != HIDDEN]
    return without(state.kit.item_deck, (*state.used_items, *known)) or ()


def imagine(shown: View, rng: random.Random) -> State:
    """A full state that fits the view."""

    def mixed(names: Sequence[str]) -> list[str]:
        return rng.sample(names, len(names))

    state, kit = shown.state, shown.state.kit
    stacks: dict[str, Names] = {}
    laid = dict(state.piles.laid)
    for colour in Colour:
        chips = mixed(unseen_chips(state, colour))
        laid |= {space: chips.pop() for space in laid if kit.board.at[space].colour is colour}
        stacks[colour] = tuple(chips)
    offered = state.offer.cards if state.offer and shown.seat == state.offer.to else ()
    cards = mixed(without(unseen_items(state), offered) or ())
    for trainer in state.trainers.values():
        if HIDDEN in trainer.hand:
            known = offered if trainer.seat == state.turn else ()
            hand = (*known, *(cards.pop() for _ in trainer.hand[len(known) :]))
            state = state.with_trainer(evolve(trainer, hand=tuple(sorted(hand))))
    stacks[Deck.ITEMS] = tuple(cards)
    stacks[Deck.EVENTS] = tuple(mixed(without(kit.event_deck, state.used_events) or ()))
    stacks[Deck.RIVALS] = tuple(mixed(list(kit.rival)))
    if state.offer and HIDDEN in state.offer.cards:
        thrown_in = tuple(sorted(rng.sample(state.mover.hand, len(state.offer.cards))))
        state = evolve(state, offer=evolve(state.offer, cards=thrown_in))
    if (battle := state.battle) and not battle.shown:
        for corner in (battle.challenger, battle.defender):
            if corner.cards is not None and corner.seat != shown.seat and corner.seat in state.trainers:
                chosen = rng.choice(battles.bonus_choices(state, state.trainers[corner.seat]))
                state = evolve(state, battle=state.fight.with_corner(evolve(corner, cards=chosen)))
    return evolve(state, piles=Piles(stacks, laid))
