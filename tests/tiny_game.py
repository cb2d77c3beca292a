"""A whole game in one file, to show that a plugin is all that pokemini needs. Whoever takes the last stone wins."""

import attrs

from pokemini.core import schema
from pokemini.core.errors import Refused
from pokemini.core.game import Narration, Progress, Step
from pokemini.core.random_bot import RandomBot
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import line
from pokemini.runtime.registry import register
from pokemini.ui.plugin import ScreenPlugin
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.table.game_view import Frame, GameView
from pokemini.ui.toolkit.keys import keys, on
from pokemini.ui.toolkit.panel import Panel


@attrs.frozen
class Setup:
    stones: int


@attrs.frozen
class Took:
    stones: int


@attrs.frozen
class Won:
    seat: Seat


Event = Took | Won
schema.tagged(Event, "event")


@attrs.frozen
class State:
    stones: int
    seat: Seat = RED
    turn: int = 1
    winner: Seat | None = None

    @property
    def legal(self):
        return [] if self.winner else [f"take {count}" for count in (1, 2) if count <= self.stones]


class Stones:
    name, title, rules_version, house = "stones", "Stones", 1, {}
    setup_type, event_type, team_type = Setup, Event, None
    command_help = [("take N", "take one stone or two")]

    def options(self):
        return []

    def notices(self):
        return []

    def bots(self, baselines=False):
        return {"normal": RandomBot}

    def seats(self, players):
        return RED, BLUE

    def setup(self, choices, rng):
        return Setup(4)

    def initial(self, setup):
        return State(setup.stones)

    def start(self, setup, dice):
        return Step((), self.initial(setup))

    def waiting(self, state):
        return None if state.winner else state.seat

    def legal(self, state):
        return state.legal

    def parse(self, text, view):
        return text.strip()

    def decide(self, state, seat, command, dice):
        if command not in state.legal or seat != state.seat:
            raise Refused("Take one stone or two")
        events = (Took(int(command[-1])),)
        if events[0].stones == state.stones:
            events += (Won(state.seat),)
        for event in events:
            state = self.evolve(state, event)
        return Step(events, state)

    def evolve(self, state, event):
        if isinstance(event, Won):
            return attrs.evolve(state, winner=event.seat)
        return State(state.stones - event.stones, FOE[state.seat], state.turn + 1)

    def progress(self, state):
        return Progress(state.turn, state.seat, "take", state.winner is not None, state.winner)

    def check(self, state):
        pass

    def view(self, state, seat):
        return state

    def seen(self, event, seat):
        return event

    def narrate(self, event, view):
        words = line(f"{event.seat} wins." if isinstance(event, Won) else f"{view.seat} takes {event.stones}.")
        return Narration(words, words)

    def prompt(self, view):
        return f"{view.stones} stones are left."


class StonesView(GameView):
    def compose(self):
        yield Panel(lambda width, height: [line(GAME.prompt(self.scene)), *self.event_log.latest(width, height - 1)])

    def still(self, view, shown_events=()):
        return view

    def frames(self, shown_event):
        return [Frame(0.01, shown_event.after)]

    def heading(self, width):
        return "Stones", ""


TAKE = keys({"1": 1, "2": 2}, "take", "take that many stones")


class StonesPage(GamePage):
    def choices(self):
        return [TAKE]

    @on(TAKE)
    def take(self, count):
        self.submit(f"take {count}")


class StonesPlugin(ScreenPlugin):
    name, about = "stones", "take the last stone"

    def game(self):
        return GAME

    def screens(self):
        return self

    def layouts(self):
        return []

    def game_view(self):
        return StonesView()

    def game_page(self, match):
        return StonesPage(match, StonesView())

    def preview(self, options, width, height, look):
        return []

    def result(self, record, width, look):
        return [line("No stone is left.")]


GAME, PLUGIN = Stones(), StonesPlugin()

if __name__ == "__main__":
    from pokemini.cli import main

    register(PLUGIN)
    main()
