"""What a game offers the box, and the driver that folds a rule's events as they come."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, get_type_hints, runtime_checkable

import attrs

from pokemini.core.dice import Dice
from pokemini.core.text import Line

Setup = TypeVar("Setup")
State = TypeVar("State")
Command = TypeVar("Command")
Event = TypeVar("Event")
View = TypeVar("View")
Fold = TypeVar("Fold", bound=Callable[..., Any])


class Progress(NamedTuple):
    turn: int
    seat: str  # whose turn it is, which need not be the awaited seat
    phase: str
    over: bool = False
    winner: str | None = None  # None in a finished game is a draw


@attrs.frozen
class Choice:
    value: str
    about: str = ""


@attrs.frozen
class Option:
    """One set-up choice, as data for the new-game screen and `--option KEY=VALUE`."""

    key: str
    label: str
    choices: tuple[Choice, ...]
    default: str | None = None  # None is drawn from the seed


@attrs.frozen
class Choices:
    """What the players chose. Whatever is left out is drawn from the seed."""

    options: Mapping[str, str] = attrs.field(factory=dict)
    teams: Mapping[str, Any] = attrs.field(factory=dict)  # by seat, in the game's own class
    round: int | None = None  # in a simulation: random teams, and each board in turn
    mirror: bool = False  # both seats bring the same team
    players: int = 2


@attrs.frozen
class Told:
    """An event in a player's words: a sentence, and a few words for a narrow log."""

    text: Line
    brief: Line
    phase: str = ""
    rule: str = ""


class Step(NamedTuple, Generic[State, Event]):
    """A command's events, and the state that folding them gives."""

    events: tuple[Event, ...]
    state: State


class Advice(NamedTuple):
    """What the strongest bot would do with the rest of a turn, and why in a line."""

    commands: Sequence[str]
    reason: str


class Bot(Protocol):
    def choose(self, view: Any, rng: random.Random) -> Any:
        """One of `view.legal`, or a command as text."""


class Game(Protocol[Setup, State, Command, Event, View]):
    """A game's rules as pure functions, and the cards and bots that go with them."""

    name: str
    title: str
    rules_version: int
    setup_type: Any
    event_type: Any
    command_help: Sequence[tuple[str, str]]
    house: Mapping[str, str]  # seats beyond the players', each with the bot that always plays it
    card_kinds: Sequence[str]  # the first is the one that is listed unasked

    def options(self) -> Sequence[Option]: ...
    def seats(self, players: int) -> Sequence[str]:
        """The seats for that many players, or else for the nearest number that can play."""

    def setup(self, choices: Choices, rng: random.Random) -> Setup: ...
    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Any, list[str]]:
        """A team from a file or by name, fitted to the options, and notices for its player."""

    def notices(self) -> Sequence[str]:
        """What is wrong with the user's own packs, which the game does without."""

    def cards(self, kind: str) -> Sequence[Any]:
        """Each has a `name`."""

    def as_table(self, card: Any) -> dict[str, Any]:
        """A card as its file would have it."""

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        """The kind of each card in a user's pack, and doubts about them. Raises BadInput if it cannot be used."""

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        """Opponents, the weakest first. Yardsticks measure the game or lead its gyms; no menu offers them."""

    def advise(self, view: View) -> Advice: ...
    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        """The cards whose strength a simulation can report."""

    def tally(self, events: Iterable[Event]) -> dict[str, int]:
        """A game's counts, for a simulation to add up."""

    def initial(self, setup: Setup) -> State: ...
    def start(self, setup: Setup, dice: Dice) -> Step[State, Event]: ...
    def waiting(self, state: State) -> str | None: ...
    def legal(self, state: State) -> Sequence[Command]: ...
    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Step[State, Event]:
        """Raises Refused, before any die is rolled, if the command is not allowed."""

    def evolve(self, state: State, event: Event) -> State: ...
    def progress(self, state: State) -> Progress: ...
    def check(self, state: State) -> None:
        """Raises Impossible if the state is out of bounds."""

    def view(self, state: State, seat: str | None) -> View:
        """What a seat may know. None is a spectator."""

    def seen(self, event: Event, seat: str | None) -> Event: ...
    def imagine(self, view: View, rng: random.Random) -> State: ...

    def parse(self, text: str, view: View) -> Command: ...
    def write(self, command: Command) -> str: ...
    def narrate(self, event: Event, view: View) -> Told | None:
        """`view` is from just before the event."""

    def prompt(self, view: View) -> str:
        """Who must act and how, or who won, in one line."""

    def describe(self, view: View) -> list[str]: ...
    def odds(self, view: View, about: str) -> list[str]: ...
    def summary(self, state: State) -> dict[str, Any]:
        """The game's own keys in `replay --json`."""


@runtime_checkable
class Answering(Protocol):
    """A game with typed questions of its own, beside `look`, `legal` and `odds`. They change nothing."""

    questions: Sequence[str]

    def answer(self, view: Any, question: str, about: str) -> list[str]: ...


@runtime_checkable
class Revealing(Protocol):
    """A game with secrets, which a replay may show."""

    def revealed(self, state: Any) -> Any:
        """A view that hides nothing."""


@runtime_checkable
class Swapping(Protocol):
    """A game whose rematch can have the teams change sides."""

    def swapped(self, setup: Any) -> Any: ...


AnyGame = Game[Any, Any, Any, Any, Any]
MOST_PLAYERS = 6


def player_counts(game: AnyGame) -> list[int]:
    return [count for count in range(2, MOST_PLAYERS + 1) if len(game.seats(count)) == count]


class Folds(Generic[State]):
    """A game's `evolve`, from one decorated function for each class of event. Other events change nothing."""

    def __init__(self) -> None:
        steps: dict[type, Callable[[State, Any], State]] = {}

        def fold(state: State, event: Any) -> State:
            step = steps.get(event.__class__)
            return step(state, event) if step else state

        self._steps, self.fold = steps, fold

    def __call__(self, step: Fold) -> Fold:
        self._steps[get_type_hints(step)["event"]] = step
        return step


class Play(Generic[State, Event]):
    """A rule yields events and reads `state`, which is always folded up to the last one."""

    __slots__ = ("_evolve", "_is_over", "roll", "state")

    def __init__(
        self, state: State, dice: Dice, evolve: Callable[[State, Event], State], is_over: Callable[[State], bool]
    ) -> None:
        self.state = state
        self.roll = dice.roll
        self._evolve = evolve
        self._is_over = is_over

    def run(self, rule: Iterator[Event]) -> Step[State, Event]:
        events = []
        evolve, is_over = self._evolve, self._is_over
        for event in rule:
            events.append(event)
            self.state = state = evolve(self.state, event)
            if is_over(state):
                break
        return Step(tuple(events), self.state)
