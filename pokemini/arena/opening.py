"""The three roll-offs and the reveal (A6, A7)."""

from collections.abc import Generator, Mapping

from pokemini.arena import events as ev
from pokemini.arena.deeds import trigger
from pokemini.arena.events import Contest, Event
from pokemini.arena.folding import Now, Rule, playing
from pokemini.arena.state import State, initial
from pokemini.arena.teams import Setup
from pokemini.arena.terms import BLUE, FOE, RED, Moment, Seat
from pokemini.core.dice import Dice
from pokemini.core.game import Step
from pokemini.grid.cells import Cell


def _roll_off(now: Now, contest: Contest) -> Generator[Event, None, Seat]:
    while True:
        red, blue = now.roll(), now.roll()
        yield ev.RolledOff(contest, red, blue)
        if red != blue:
            return RED if red > blue else BLUE


def roll_offs(now: Now, setup: Setup) -> Generator[Event, None, Seat]:
    """Returns who goes first."""
    seat = yield from _roll_off(now, Contest.TERRAIN)
    yield ev.TerrainPlayed(seat, setup.team(seat).terrain)
    seat = yield from _roll_off(now, Contest.WEATHER)
    yield ev.WeatherPlayed(seat, setup.team(seat).weather)
    yield ev.Revealed(RED)
    yield ev.Revealed(BLUE)
    return (yield from _roll_off(now, Contest.FIRST))


def take_places(now: Now, first: Seat, cells: Mapping[Seat, Cell], slots: Mapping[Seat, int] = {}) -> Rule:
    """A35: the first player's Pokémon arrives first."""
    for seat in (first, FOE[first]):
        yield ev.Arrived(seat, slots.get(seat, 0), cells[seat])
    for seat in (first, FOE[first]):
        yield from trigger(now, seat, Moment.ARRIVES)
    yield ev.TurnBegan(first, 1)


def start(setup: Setup, dice: Dice) -> Step[State, Event]:
    def opening() -> Rule:
        first = yield from roll_offs(now, setup)
        yield from take_places(now, first, setup.arena.board.starts)

    now = playing(initial(setup), dice)
    return now.run(opening())
