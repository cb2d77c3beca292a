"""The three roll-offs and the reveal (A6, A7)."""

from collections.abc import Generator, Mapping, Sequence

from pokemini.core.dice import Dice
from pokemini.core.game import Step
from pokemini.games.arena.content.cards import Trigger
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Moment, Seat
from pokemini.games.arena.content.teams import Setup
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.effects import trigger
from pokemini.games.arena.rules.events import Contest, Event, Reason
from pokemini.games.arena.rules.flags import HEAD_START, focus, score
from pokemini.games.arena.rules.leader_rules import head_starts
from pokemini.games.arena.rules.reducer import Context, Rule, playing
from pokemini.games.arena.rules.state import Figure, State, initial


def _roll_off(context: Context, contest: Contest) -> Generator[Event, None, Seat]:
    while True:
        red, blue = context.roll(), context.roll()
        yield ev.RolledOff(contest, red, blue)
        if red != blue:
            return RED if red > blue else BLUE


def roll_offs(context: Context, setup: Setup) -> Generator[Event, None, Seat]:
    """Returns who goes first."""
    at_a_gym = setup.terms and setup.terms.rule  # G3
    seat = BLUE if at_a_gym else (yield from _roll_off(context, Contest.TERRAIN))
    yield ev.TerrainPlayed(seat, setup.team(seat).terrain)
    seat = BLUE if at_a_gym else (yield from _roll_off(context, Contest.WEATHER))
    yield ev.WeatherPlayed(seat, setup.team(seat).weather)
    yield ev.Revealed(RED)
    yield ev.Revealed(BLUE)
    if setup.terms:
        yield ev.Announced()
    return (yield from _roll_off(context, Contest.FIRST))


def starting_figures(state: State, seat: Seat) -> list[Figure]:
    """A4 and F1."""
    return [Figure(slot, at) for slot, at in enumerate(state.arena.starts(seat)[: len(state.side(seat).team)])]


def take_places(context: Context, first: Seat, figures: Mapping[Seat, Sequence[Figure]]) -> Rule:
    """A35: the first player's Pokémon arrive first."""
    order = [(seat, figure) for seat in (first, FOE[first]) for figure in figures[seat]]
    for seat, (slot, at) in order:
        yield ev.Arrived(seat, slot, at)
    for seat, (slot, _) in order:
        if Trigger in context.state.side(seat).team[slot].card.has:
            yield from focus(context, seat, slot)
            yield from trigger(context, seat, Moment.ARRIVES)


def head_start(context: Context, first: Seat) -> Rule:
    """F6."""
    return score(context, FOE[first], HEAD_START, Reason.SECOND)


def begin(context: Context, first: Seat) -> Rule:
    yield from take_places(context, first, {seat: starting_figures(context.state, seat) for seat in FOE})
    if context.state.terms:
        yield from head_starts(context, context.state.terms)
    yield from head_start(context, first)
    yield ev.TurnBegan(first, 1)


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    def opening() -> Rule:
        first = yield from roll_offs(context, setup)
        yield from begin(context, first)

    context = playing(initial(setup), dice)
    return context.run(opening())
