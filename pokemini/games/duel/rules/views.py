"""What a seat may know: all that is on the table, its own hand, and which cards its own library holds."""

import random
from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import FOE, SEATS, Seat
from pokemini.games.duel.content.cards import Card, Energy, in_force, order
from pokemini.games.duel.content.decks import DECK_SIZE, Deck, Rules, most_of
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.commands import Command
from pokemini.games.duel.rules.events import Event
from pokemini.games.duel.rules.legal import legal
from pokemini.games.duel.rules.state import Side, State, waiting


@frozen
class View:
    seat: Seat | None  # None is a spectator
    state: State  # with each hidden hand and library reduced to its number of cards

    @property
    def legal(self) -> Sequence[Command]:
        """This seat's commands: none unless it is awaited."""
        return legal(self.state) if self.seat and self.seat is waiting(self.state) else []

    @property
    def me(self) -> Side:
        return self.state.side(self.seat or self.state.turn)

    @property
    def foe(self) -> Side:
        return self.state.foe(self.seat or self.state.turn)


def view(state: State, viewer: str | None) -> View:
    seat = SEATS.get(viewer)
    for other in FOE:
        if other is not seat:
            side = state.side(other)
            hidden = evolve(side, hand=(), library=(), hidden_hand=side.hand_size, hidden_library=side.library_size)
            state = state.with_side(other, hidden)
    return View(seat, evolve(state, draft=()) if state.draft and seat is not waiting(state) else state)


def seen(event: Event, seat: str | None) -> Event:
    if isinstance(event, ev.Drew) and event.seat != seat:
        return ev.Drew(event.seat, event.count)
    return ev.Drafted(event.seat) if isinstance(event, ev.Drafted) and event.seat != seat else event


def _likely_cards(side: Side, rules: Rules, rng: random.Random) -> list[Card]:
    """The rest of a ready deck that fits the cards shown, or else more of the same."""
    shown = Counter(side.shown)
    ready = (deck.counts for deck in shipped_library().all(Deck) if deck.scale <= rules.scale)
    decks = [Counter({in_force(card, rules.ex, rules.scale): n for card, n in counts.items()}) for counts in ready]
    if fitting := [deck for deck in decks if shown <= deck]:
        return list((rng.choice(fitting) - shown).elements())
    more = [card for card in shown for _ in range(min(8, most_of(card) - shown[card]))]
    energy = [card for card in shown if isinstance(card, Energy)] or shipped_library().all(Energy)
    return more + rng.choices(energy, k=max(0, DECK_SIZE - shown.total() - len(more)))


def imagine(seen: View, rng: random.Random) -> State:
    state = seen.state
    for seat in FOE:
        side = state.side(seat)
        if held := side.hidden_hand + side.hidden_library:
            cards = rng.sample(_likely_cards(side, state.rules, rng), held)
            hand, library = (
                tuple(sorted(part, key=order)) for part in (cards[: side.hidden_hand], cards[side.hidden_hand :])
            )
            state = state.with_side(seat, evolve(side, hand=hand, library=library, hidden_hand=0, hidden_library=0))
    return state
