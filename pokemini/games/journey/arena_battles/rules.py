"""J34: a Journey battle fought as a short game of Arena, a *bout*, whose events go into Journey's log."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

import attrs
from attrs import field, frozen

from pokemini.core import game, schema
from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible, Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.reducer import Play, Reducer
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import Span, joined, listed
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.teams import Setup as ArenaSetup
from pokemini.games.arena.content.teams import Team
from pokemini.games.arena.game import GAME as ARENA
from pokemini.games.arena.rules import events as arena_events
from pokemini.games.arena.rules import opening
from pokemini.games.arena.rules import state as arena
from pokemini.games.arena.rules.reducer import playing
from pokemini.games.arena.rules.views import View as ArenaView
from pokemini.games.journey.content.packs import Setup
from pokemini.games.journey.rules import battles, events, reducer, turn
from pokemini.games.journey.rules.commands import Command, Verb
from pokemini.games.journey.rules.reducer import Context
from pokemini.games.journey.rules.state import Corner, State, Step, in_bout, is_over
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text.card_text import who

ROUNDS = 6
RING = """
............
............
............
.1..........
..........2.
............
............
............
"""


@frozen
class Stadium:
    """The map, the Arena cards and the round limit that this game's Arena battles use."""

    arena: Arena
    cards: tuple[PokemonCard, ...]
    rounds: int = field(validator=schema.between(1, 100))

    @cached_property
    def card(self) -> dict[str, PokemonCard]:
        return {card.name: card for card in self.cards}


def fighters(setup: Setup) -> list[str]:
    return list(dict.fromkeys([*setup.kit.chip, *(name for rival in setup.kit.rivals for name in rival.team)]))


@frozen
class SetupWithArena(Setup):
    stadium: Stadium | None = None

    def __attrs_post_init__(self) -> None:
        if self.stadium and (lacking := [name for name in fighters(self) if name not in self.stadium.card]):
            raise ValueError(f"Arena battles need an Arena card for {listed(lacking[:3])}")


@frozen
class BoutBegan:
    """With each lead's full HP."""

    red: int = field(validator=schema.between(1))
    blue: int = field(validator=schema.between(1))


@frozen
class InBout:
    deed: arena_events.Event


@frozen
class BoutEnded:
    yielded: Seat | None = None


Event = events.Event | BoutBegan | InBout | BoutEnded
schema.tagged(Event, "event")


def corner(state: State, colour: Seat) -> Corner:
    return state.fight.challenger if colour is RED else state.fight.defender


def colour_of(state: State, seat: str | None) -> Seat | None:
    return next((colour for colour in FOE if corner(state, colour).seat == seat), None)


def arena_view(view: View) -> ArenaView:
    """A bout has no items, and so no secrets."""
    return ArenaView(colour_of(view.state, view.seat), view.state.fight.bout)


def lead_hp(state: State, side: Corner) -> int:
    return battles.lead_hp(state.stadium.card[side.chips[0]].hp, battles.edge(state, side))


def arena_setup(state: State, began: BoutBegan) -> ArenaSetup:
    def team(colour: Seat, hp: int) -> Team:
        lead, *rest = (state.stadium.card[name] for name in corner(state, colour).chips)
        return Team(name=who(corner(state, colour).seat, state).text, pokemon=(attrs.evolve(lead, hp=hp), *rest))

    return ArenaSetup("journey", state.stadium.arena, team(RED, began.red), team(BLUE, began.blue))


def health(side: arena.Side, stadium: Stadium) -> Fraction:
    """Of the printed HP, so that the lead's extra HP is a head start."""
    printed = sum(stadium.card[pokemon.printed.name].hp for pokemon in side.team)
    return Fraction(sum(pokemon.hp for pokemon in side.team), printed)


_reducer = Reducer[State]()


def _holding(state: State, bout: arena.State) -> State:
    return evolve(state, battle=evolve(state.fight, bout=bout), asked=corner(state, arena.waiting(bout) or RED).seat)


@_reducer
def _bout_began(state: State, event: BoutBegan) -> State:
    if state.step is not Step.ARENA or not state.fight.shown or state.fight.bout:
        raise Impossible("no Arena battle is due")
    return _holding(state, arena.initial(arena_setup(state, event)))


@_reducer
def _in_bout(state: State, event: InBout) -> State:
    if not in_bout(state) or isinstance(event.deed, arena_events.Won):
        raise Impossible("it is no part of an Arena battle")
    return _holding(state, ARENA.evolve(state.fight.bout, event.deed))


@_reducer
def _bout_ended(state: State, event: BoutEnded) -> State:
    if not in_bout(state):
        raise Impossible("there is no Arena battle to end")
    return evolve(state, battle=evolve(state.fight, bout=None), step=Step.BUSY)


def apply_event(state: State, event: Any) -> State:
    return reducer.apply_event(_reducer.apply(state, event), event)


def _begin(context: Play[State, Any], dice: Dice) -> Iterator[Any]:
    yield BoutBegan(*(lead_hp(context.state, corner(context.state, colour)) for colour in (RED, BLUE)))
    inner = playing(context.state.fight.bout, dice)
    yield from map(InBout, inner.run(opening.begin(inner, RED)).events)


def _finish(context: Context, yielded: Seat | None = None) -> Iterator[Any]:
    state = context.state
    red, blue = (health(state.fight.bout.side(colour), state.stadium) for colour in (RED, BLUE))
    yield BoutEnded(yielded)
    if yielded or red != blue:
        yield from battles.settle(context, corner(state, FOE[yielded] if yielded else RED if red > blue else BLUE).seat)
    else:
        yield from battles.roll_battle(context)


def _fight_on(context: Play[State, Any], colour: Seat, command: Any, dice: Dice) -> Iterator[Any]:
    last_turn = 2 * context.state.stadium.rounds
    for event in ARENA.decide(context.state.fight.bout, colour, command, dice).events:
        turn_over = isinstance(event, arena_events.TurnBegan | arena_events.TurnResolved)
        if isinstance(event, arena_events.Won) or (turn_over and context.state.fight.bout.number >= last_turn):
            yield from _finish(context)
            return
        yield InBout(event)


def decide(state: State, seat: str, command: Any, dice: Dice) -> game.Step[State, Any]:
    context: Play[State, Any] = Play(state, dice, apply_event, is_over)
    if in_bout(state) and command != Command(Verb.CONCEDE):
        colour = colour_of(state, seat)
        if colour and command == Command(Verb.YIELD):
            return context.run(_finish(context, colour))
        if not colour or seat != state.asked or isinstance(command, Command):
            raise Refused(f"Wait for {who(state.asked, state).text} to act in the Arena battle", "J34")
        return context.run(_fight_on(context, colour, command, dice))
    if not isinstance(command, Command):
        raise Refused("No Arena battle is being fought", "J34")
    happened, context.state = turn.decide(state, seat, command, dice)
    if context.state.step is Step.ARENA and not in_bout(context.state):
        happened += context.run(_begin(context, dice)).events
    return game.Step(happened, context.state)


@frozen
class BoutView(View):
    @property
    def legal(self) -> Sequence[Any]:
        return arena_view(self).legal


def score(bout: arena.State, stadium: Stadium) -> list[Span]:
    return joined(" v ", (Span(f"{float(health(bout.side(colour), stadium)):.0%}", colour) for colour in FOE))


def round_of(bout: arena.State) -> int:
    return max(1, (bout.number + 1) // 2)
