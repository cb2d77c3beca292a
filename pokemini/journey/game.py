"""Journey as the box sees it: the Game protocol over the rules. `box/journey.py` adds Arena battles (J34)."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pokemini.core import schema
from pokemini.core.dice import Dice
from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress, Step, Told
from pokemini.journey import bounds, commands, description, narration, rules, state, views
from pokemini.journey.board import Board
from pokemini.journey.cards import Card
from pokemini.journey.events import Event
from pokemini.journey.folding import fold
from pokemini.journey.library import KINDS, SEATS, Library, Setup, kit_for
from pokemini.journey.state import State
from pokemini.journey.tally import tally
from pokemini.journey.views import View


class JourneyGame:
    """Commands and events are of any type here, since the box adds Arena's to Journey's own."""

    name = "journey"
    title = "Journey"
    rules_version = 1
    command_help: Sequence[tuple[str, str]] = commands.HELP
    questions: Sequence[str] = description.QUESTIONS
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())

    waiting = staticmethod(state.waiting)
    seen = staticmethod(views.seen)
    imagine = staticmethod(views.imagine)
    answer = staticmethod(description.answer)
    summary = staticmethod(description.summary)
    tally = staticmethod(tally)
    as_table = staticmethod(schema.unstructure)

    @property
    def setup_type(self) -> Any:
        return Setup

    @property
    def event_type(self) -> Any:
        return Event

    def options(self) -> Sequence[Option]:
        boards = Library.current().names(Board)
        return [Option("board", "Board", tuple(map(Choice, boards)), boards[0])] if boards[1:] else []

    def seats(self, players: int) -> Sequence[str]:
        return SEATS[: max(2, players)]

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        return Setup(choices.players, kit_for(choices.options))

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Any, list[str]]:
        raise BadInput("--team: in Journey nobody brings a team; you catch yours on the way")

    def notices(self) -> Sequence[str]:
        return Library.current().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return Library.current().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        return [KINDS[type(card)] for card, _ in Library.trying(path)[1]], []

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.journey.bots import BOTS

        return BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.journey.bots.advice import advise

        return advise(view)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return ()

    def initial(self, setup: Setup) -> State:
        return state.initial(setup)

    def start(self, setup: Setup, dice: Dice) -> Step[State, Any]:
        return rules.start(self.initial(setup), dice)

    def legal(self, state: State) -> Sequence[Any]:
        return rules.legal(state)

    def decide(self, state: State, seat: str, command: Any, dice: Dice) -> Step[State, Any]:
        return rules.decide(state, seat, command, dice)

    def evolve(self, state: State, event: Any) -> State:
        return fold(state, event)

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.step, state.winner is not None, state.winner)

    def check(self, state: State) -> None:
        bounds.check(state)

    def view(self, state: State, seat: str | None) -> View:
        return views.view(state, seat)

    def revealed(self, state: State) -> View:
        """For a replay: every hand shows."""
        return View(None, state)

    def parse(self, text: str, view: View) -> Any:
        return commands.parse(text, view.state, view.me.seat)

    def write(self, command: Any) -> str:
        return str(command)

    def narrate(self, event: Any, view: View) -> Told | None:
        return narration.narrate(event, view.state)

    def prompt(self, view: View) -> str:
        return description.prompt(view)

    def describe(self, view: View) -> list[str]:
        return description.describe(view)

    def odds(self, view: View, about: str) -> list[str]:
        return description.chances(view)
