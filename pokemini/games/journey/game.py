"""Journey as a `Game`. Arena is imported only by a game that has Arena battles (J34), or to read a log."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pokemini.core import schema
from pokemini.core.dice import Dice
from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Alternative, Bot, Choice, Choices, Narration, Option, Progress, Step
from pokemini.games.journey.content.board import Board
from pokemini.games.journey.content.cards import Card
from pokemini.games.journey.content.packs import KINDS, RIVAL, SEATS, Library, Setup, kit_for
from pokemini.games.journey.rules import commands, invariants, state, turn, views
from pokemini.games.journey.rules.reducer import apply_event
from pokemini.games.journey.rules.state import State, in_bout
from pokemini.games.journey.rules.statistics import tally
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import description, narration
from pokemini.games.journey.text.choices import choices, status

if TYPE_CHECKING:
    from pokemini.games.journey.arena_battles.game import ArenaBattles

BATTLES = Option(
    "battles",
    "Battles",
    (Choice("dice", "One roll each, as on the table."), Choice("arena", "Short Arena battles, up to three a side.")),
    "dice",
)


@cache
def _arena() -> "ArenaBattles":
    from pokemini.games.journey.arena_battles.game import ArenaBattles

    return ArenaBattles()


class _JourneyBot:
    """A Journey bot, which hands its Arena battles to an Arena bot."""

    def __init__(self, trainer: Bot, level: str) -> None:
        self._trainer, self._level = trainer, level

    def choose(self, view: View, rng: random.Random) -> Any:
        return _arena().choose(self._level, view, rng) if in_bout(view.state) else self._trainer.choose(view, rng)


def _bot_maker(level: str, make_trainer: Callable[[], Bot]) -> Callable[[], Bot]:
    def make() -> Bot:
        return _JourneyBot(make_trainer(), level)

    make.__doc__ = make_trainer.__doc__  # the new-game screen shows it
    return make


class JourneyGame:
    """Commands and events are of any type here, since Arena battles add Arena's to Journey's own."""

    name = "journey"
    title = "Journey"
    team_type: Any = None
    rules_version = 1
    command_help: Sequence[tuple[str, str]] = commands.HELP
    questions: Sequence[str] = description.QUESTIONS
    house: Mapping[str, str] = {RIVAL: "normal"}
    card_kinds: Sequence[str] = tuple(KINDS.values())

    initial = staticmethod(state.initial)
    start = staticmethod(turn.start)
    waiting = staticmethod(state.waiting)
    seen = staticmethod(views.seen)
    imagine = staticmethod(views.imagine)
    summary = staticmethod(description.summary)
    tally = staticmethod(tally)
    as_table = staticmethod(schema.unstructure)

    @property
    def setup_type(self) -> Any:
        return _arena().setup_type

    @property
    def event_type(self) -> Any:
        return _arena().event_type

    def options(self) -> Sequence[Option]:
        boards = Library.current().names(Board)
        return [BATTLES, Option("board", "Board", tuple(map(Choice, boards)), boards[0])] if boards[1:] else [BATTLES]

    def seats(self, players: int) -> Sequence[str]:
        return SEATS[: max(2, players)]

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        setup = Setup(choices.players, kit_for(choices.options))
        return _arena().setup(setup) if choices.options.get(BATTLES.key) == "arena" else setup

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Any, list[str]]:
        raise BadInput("--team: in Journey nobody brings a team; you catch yours on the way")

    def notices(self) -> Sequence[str]:
        return Library.current().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return Library.current().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        from pokemini.games.journey.pack_check import check_pack

        return check_pack(path)

    def bots(self, baselines: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.games.journey.bots import BOTS

        return {level: _bot_maker(level, make) for level, make in BOTS.items()}

    def advise(self, view: View) -> Advice:
        from pokemini.games.journey.bots.advice import advise

        return _arena().advise(view) if in_bout(view.state) else advise(view)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return ()

    def legal(self, state: State) -> Sequence[Any]:
        return _arena().legal(state) if in_bout(state) else turn.legal(state)

    def decide(self, state: State, seat: str, command: Any, dice: Dice) -> Step[State, Any]:
        decide = _arena().decide if state.stadium else turn.decide
        return decide(state, seat, command, dice)

    def evolve(self, state: State, event: Any) -> State:
        return _arena().evolve(state, event) if state.stadium else apply_event(state, event)

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.step, state.winner is not None, state.winner)

    def check(self, state: State) -> None:
        invariants.check(state)
        if state.battle and state.battle.bout:
            _arena().check(state)

    def view(self, state: State, seat: str | None) -> View:
        shown = views.view(state, seat)
        return _arena().view_type(seat, shown.state) if in_bout(state) else shown

    def revealed(self, state: State) -> View:
        """For a replay: every hand shows."""
        return _arena().view_type(None, state) if in_bout(state) else View(None, state)

    def parse(self, text: str, view: View) -> Any:
        return _arena().parse(text, view) if in_bout(view.state) else commands.parse(text, view.state, view.me.seat)

    def narrate(self, event: Any, view: View) -> Narration | None:
        return _arena().narrate(event, view) if view.state.stadium else narration.narrate(event, view)

    def prompt(self, view: View) -> str:
        return _arena().prompt(view) if in_bout(view.state) else description.prompt(view)

    def describe(self, view: View) -> list[str]:
        return _arena().describe(view) if in_bout(view.state) else description.describe(view)

    def answer(self, view: View, question: str, about: str) -> list[str]:
        is_for_arena = question == "look" and in_bout(view.state)
        return _arena().look(view, about) if is_for_arena else description.answer(view, question, about)

    def status(self, view: View) -> str:
        return _arena().status(view) if in_bout(view.state) else status(view)

    def choices(self, view: View, about: str) -> Sequence[Alternative]:
        return _arena().choices(view, about) if in_bout(view.state) else choices(view, about)

    def cautions(self, view: View) -> list[str]:
        return _arena().cautions(view) if in_bout(view.state) else []

    def odds(self, view: View, about: str) -> list[str]:
        return _arena().odds(view, about) if in_bout(view.state) else description.chances(view)


GAME = JourneyGame()
