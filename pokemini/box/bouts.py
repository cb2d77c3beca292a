"""J34: a Journey battle fought as a short game of Arena, a *bout*, whose events go into Journey's log."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

import attrs
from attrs import field, frozen

from pokemini.arena import events as deeds
from pokemini.arena import opening
from pokemini.arena import state as arena
from pokemini.arena.board import Arena
from pokemini.arena.cards import PokemonCard
from pokemini.arena.folding import playing
from pokemini.arena.game import GAME as ARENA
from pokemini.arena.library import library
from pokemini.arena.teams import Setup as ArenaSetup
from pokemini.arena.teams import Team
from pokemini.arena.views import View as ArenaView
from pokemini.box.journey import in_bout
from pokemini.box.plain import first_word
from pokemini.core import game, schema
from pokemini.core.dice import Dice
from pokemini.core.errors import BadInput, Impossible, Refused
from pokemini.core.frozen import evolve
from pokemini.core.game import Advice, Choices, Folds, Play, Told
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import Span, joined, line, listed, plain
from pokemini.journey import battles, events, views
from pokemini.journey.commands import Command, Verb
from pokemini.journey.folding import Now, fold
from pokemini.journey.game import JourneyGame
from pokemini.journey.library import Setup
from pokemini.journey.state import Corner, State, Step, is_over
from pokemini.journey.views import View
from pokemini.journey.wording import who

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
# Arena's `hard` thinks too long for a bot that every screen must be able to wait for.
_ARENA_BOTS = {"hard": "normal"}


@frozen
class Stadium:
    arena: Arena
    cards: tuple[PokemonCard, ...]
    rounds: int = field(validator=schema.between(1, 100))

    @cached_property
    def card(self) -> dict[str, PokemonCard]:
        return {card.name: card for card in self.cards}


def _fighters(setup: Setup) -> list[str]:
    return list(dict.fromkeys([*setup.kit.chip, *(name for rival in setup.kit.rivals for name in rival.team)]))


@frozen
class StagedSetup(Setup):
    stadium: Stadium | None = None

    def __attrs_post_init__(self) -> None:
        if self.stadium and (lacking := [name for name in _fighters(self) if name not in self.stadium.card]):
            raise ValueError(f"Arena battles need an Arena card for {listed(lacking[:3])}")


@frozen
class BoutBegan:
    """With each lead's full HP."""

    red: int = field(validator=schema.between(1))
    blue: int = field(validator=schema.between(1))


@frozen
class InBout:
    deed: deeds.Event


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


_folds = Folds[State]()


def _holding(state: State, bout: arena.State) -> State:
    return evolve(state, battle=evolve(state.fight, bout=bout), asked=corner(state, arena.waiting(bout) or RED).seat)


@_folds
def _bout_began(state: State, event: BoutBegan) -> State:
    if state.step is not Step.ARENA or not state.fight.shown or state.fight.bout:
        raise Impossible("no Arena battle is due")
    return _holding(state, arena.initial(arena_setup(state, event)))


@_folds
def _in_bout(state: State, event: InBout) -> State:
    if not in_bout(state) or isinstance(event.deed, deeds.Won):
        raise Impossible("it is no part of an Arena battle")
    return _holding(state, ARENA.evolve(state.fight.bout, event.deed))


@_folds
def _bout_ended(state: State, event: BoutEnded) -> State:
    if not in_bout(state):
        raise Impossible("there is no Arena battle to end")
    return evolve(state, battle=evolve(state.fight, bout=None), step=Step.BUSY)


def _fold(state: State, event: Any) -> State:
    return fold(_folds.fold(state, event), event)


def _begin(now: Play[State, Any], dice: Dice) -> Iterator[Any]:
    yield BoutBegan(*(lead_hp(now.state, corner(now.state, colour)) for colour in (RED, BLUE)))
    inner = playing(now.state.fight.bout, dice)
    yield from map(InBout, inner.run(opening.take_places(inner, RED, inner.state.arena.board.starts)).events)


def _finish(now: Now, yielded: Seat | None = None) -> Iterator[Any]:
    state = now.state
    red, blue = (health(state.fight.bout.side(colour), state.stadium) for colour in (RED, BLUE))
    yield BoutEnded(yielded)
    if yielded or red != blue:
        yield from battles.settle(now, corner(state, FOE[yielded] if yielded else RED if red > blue else BLUE).seat)
    else:
        yield from battles.clash(now)


def _fight_on(now: Play[State, Any], colour: Seat, command: Any, dice: Dice) -> Iterator[Any]:
    last_turn = 2 * now.state.stadium.rounds
    for deed in ARENA.decide(now.state.fight.bout, colour, command, dice).events:
        turn_over = isinstance(deed, deeds.TurnBegan | deeds.TurnResolved)
        if isinstance(deed, deeds.Won) or (turn_over and now.state.fight.bout.number >= last_turn):
            yield from _finish(now)
            return
        yield InBout(deed)


def choose(level: str, view: View, rng: random.Random) -> Any:
    return ARENA.bots()[_ARENA_BOTS.get(level, level)]().choose(arena_view(view), rng)


@frozen
class BoutView(View):
    @property
    def legal(self) -> Sequence[Any]:
        return arena_view(self).legal


def _sides(state: State) -> str:
    return listed(f"{who(corner(state, colour).seat, state).text} is {colour.title()}" for colour in FOE)


def score(bout: arena.State, stadium: Stadium) -> list[Span]:
    return joined(" v ", (Span(f"{float(health(bout.side(colour), stadium)):.0%}", colour) for colour in FOE))


def round_of(bout: arena.State) -> int:
    return max(1, (bout.number + 1) // 2)


class StagedJourney(JourneyGame):
    """Journey when its set-up has a stadium."""

    @property
    def setup_type(self) -> Any:
        return StagedSetup

    @property
    def event_type(self) -> Any:
        return Event

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        setup, cards = super().setup(choices, rng), library()
        found = ((name, cards.find(PokemonCard, name)) for name in _fighters(setup))
        named = tuple(attrs.evolve(card, name=name) for name, card in found if card)
        try:
            return StagedSetup(setup.players, setup.kit, Stadium(Arena(name="Ring", map=RING), named, ROUNDS))
        except ValueError as error:
            raise BadInput(f"battles=arena: {error}; add it in a pack of Arena's, or play with dice") from None

    def legal(self, state: State) -> Sequence[Any]:
        return ARENA.legal(state.fight.bout) if in_bout(state) else super().legal(state)

    def decide(self, state: State, seat: str, command: Any, dice: Dice) -> game.Step[State, Any]:
        now: Play[State, Any] = Play(state, dice, _fold, is_over)
        if in_bout(state) and command != Command(Verb.CONCEDE):
            colour = colour_of(state, seat)
            if colour and command == Command(Verb.YIELD):
                return now.run(_finish(now, colour))
            if not colour or seat != state.asked or isinstance(command, Command):
                raise Refused(f"It is for {who(state.asked, state).text} to act in the Arena battle", "J34")
            return now.run(_fight_on(now, colour, command, dice))
        if not isinstance(command, Command):
            raise Refused("No Arena battle is being fought", "J34")
        happened, now.state = super().decide(state, seat, command, dice)
        if now.state.step is Step.ARENA and not in_bout(now.state):
            happened += now.run(_begin(now, dice)).events
        return game.Step(happened, now.state)

    def evolve(self, state: State, event: Any) -> State:
        return _fold(state, event)

    def check(self, state: State) -> None:
        super().check(state)
        if state.battle and state.battle.bout:
            ARENA.check(state.battle.bout)
            if state.step not in (Step.ARENA, Step.OVER) or state.battle.bout.number > 2 * state.stadium.rounds:
                raise Impossible("the Arena battle should be over")

    def view(self, state: State, seat: str | None) -> View:
        shown = views.view(state, seat)
        return BoutView(seat, shown.state) if in_bout(state) else shown

    def advise(self, view: View) -> Advice:
        return ARENA.advise(arena_view(view)) if in_bout(view.state) else super().advise(view)

    def parse(self, text: str, view: View) -> Any:
        if in_bout(view.state) and first_word(text)[0] not in (Verb.YIELD, Verb.CONCEDE):
            return ARENA.parse(text, arena_view(view))
        return super().parse(text, view)

    def narrate(self, event: Any, view: View) -> Told | None:
        state = view.state
        match event:
            case BoutBegan(red, blue):
                leads = f"{corner(state, RED).chips[0]} has {red} HP and {corner(state, BLUE).chips[0]} {blue}"
                return Told(line(f"An Arena battle begins: {_sides(state)}. {leads}."), [], rule="J34")
            case InBout(deed):
                told = ARENA.narrate(deed, arena_view(view))
                return told and evolve(told, brief=[])
            case BoutEnded(yielded) if yielded:
                gives_up = line(who(corner(state, yielded).seat, state), " yields")
                return Told(line(gives_up, "."), gives_up, rule="J34")
            case BoutEnded():
                left = line("HP left ", score(state.fight.bout, state.stadium))
                return Told(line("The Arena battle ends: ", left, "."), left, rule="J34")
        return super().narrate(event, view)

    def prompt(self, view: View) -> str:
        if not in_bout(view.state):
            return super().prompt(view)
        count = f"{round_of(view.state.fight.bout)} of {view.state.stadium.rounds}"
        return f"Arena battle, round {count}; {_sides(view.state)}. {ARENA.prompt(arena_view(view))}"

    def describe(self, view: View) -> list[str]:
        if not in_bout(view.state):
            return super().describe(view)
        return [
            *ARENA.describe(arena_view(view)),
            f"HP left: {plain(score(view.state.fight.bout, view.state.stadium))}.",
        ]

    def odds(self, view: View, about: str) -> list[str]:
        return ARENA.odds(arena_view(view), about) if in_bout(view.state) else super().odds(view, about)
