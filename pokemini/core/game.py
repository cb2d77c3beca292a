"""What a game offers the rest of the program."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

import attrs

from pokemini.core.dice import Dice
from pokemini.core.text import Line

State = TypeVar("State")
Event = TypeVar("Event")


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
    endless: bool = False  # with it a game may go on for ever, so it needs a person who can concede


@attrs.frozen
class Option:
    """One set-up choice, as data for the new-game screen and `--option KEY=VALUE`."""

    key: str
    label: str
    choices: tuple[Choice, ...]
    default: str | None = None  # None is drawn from the seed
    suggested: str | None = None  # what a form starts at, if not the default


@attrs.frozen
class Choices:
    """What the players chose. Whatever is left out is drawn from the seed."""

    options: Mapping[str, str] = attrs.field(factory=dict)
    teams: Mapping[str, Any] = attrs.field(factory=dict)  # by seat, in the game's own class
    round: int | None = None  # in a simulation: random teams, and each board in turn
    mirror: bool = False  # both seats bring the same team
    players: int = 2


@attrs.frozen
class Narration:
    """An event in a player's words: a sentence, and a few words for a narrow log."""

    text: Line
    brief: Line
    phase: str = ""
    rule: str = ""


class Step(NamedTuple, Generic[State, Event]):
    """A command's events, and the state after them."""

    events: tuple[Event, ...]
    state: State


class Advice(NamedTuple):
    """What the strongest bot would do with the rest of a turn, and why in a line."""

    commands: Sequence[str]
    reason: str


class Alternative(NamedTuple):
    """One line of `choices`: what to type, and the facts about it."""

    commands: Sequence[str]
    facts: str


class Bot(Protocol):
    def choose(self, view: Any, rng: random.Random) -> Any:
        """One of `view.legal`, or a command as text."""


class Rules(Protocol):
    """Pure functions that play a game and replay its log. Each game has its own set-up, state, command and view."""

    name: str
    title: str
    rules_version: int
    house: Mapping[str, str]  # seats beyond the players', each with the bot that always plays it

    @property
    def setup_type(self) -> Any: ...
    @property
    def event_type(self) -> Any: ...
    def seats(self, players: int, /) -> Sequence[str]:
        """The seats for that many players, or else for the nearest number that can play."""

    def initial(self, setup: Any, /) -> Any: ...
    def start(self, setup: Any, dice: Dice, /) -> Step[Any, Any]: ...
    def waiting(self, state: Any, /) -> str | None: ...
    def legal(self, state: Any, /) -> Sequence[Any]: ...
    def parse(self, text: str, view: Any, /) -> Any:
        """A command from its text. `str(command)` gives the text back."""

    def decide(self, state: Any, seat: str, command: Any, dice: Dice, /) -> Step[Any, Any]:
        """Raises Refused, before any die is rolled, if the command is not allowed."""

    def evolve(self, state: Any, event: Any, /) -> Any: ...
    def progress(self, state: Any, /) -> Progress: ...
    def check(self, state: Any, /) -> None:
        """Raises Impossible if the state is out of bounds."""

    def view(self, state: Any, seat: str | None, /) -> Any:
        """What a seat may know. None is a spectator."""

    def seen(self, event: Any, seat: str | None, /) -> Any: ...


class Text(Protocol):
    """A game in a player's words."""

    command_help: Sequence[tuple[str, str]]

    def narrate(self, event: Any, view: Any, /) -> Narration | None:
        """`view` is from just before the event."""

    def prompt(self, view: Any, /) -> str:
        """Who must act and how, or who won, in one line."""

    def describe(self, view: Any, /) -> list[str]: ...
    def odds(self, view: Any, about: str, /) -> list[str]: ...
    def summary(self, state: Any, /) -> dict[str, Any]:
        """The game's own keys in `replay --json`."""


class Content(Protocol):
    """A game's cards, teams and options, and the set-up that is made from them."""

    name: str
    title: str
    card_kinds: Sequence[str]  # the first is listed when no kind is asked for
    team_type: Any  # the class that `load_team` gives

    def options(self) -> Sequence[Option]: ...
    def setup(self, choices: Choices, rng: random.Random, /) -> Any: ...
    def load_team(self, source: str, options: Mapping[str, str], /) -> tuple[Any, list[str]]:
        """A team from a file or by name, fitted to the options, and notices for its player."""

    def notices(self) -> Sequence[str]:
        """What is wrong with the user's own packs. The game leaves those packs out."""

    def cards(self, kind: str, /) -> Sequence[Any]:
        """Each has a `name`."""

    def as_table(self, card: Any, /) -> dict[str, Any]:
        """A card as its file would have it."""

    def check_pack(self, path: Path, /) -> tuple[list[str], list[str]]:
        """The kind of each card in a user's pack, and warnings. Raises BadInput if it cannot be used."""


class Bots(Protocol):
    """A game's computer players, and what a simulation of them counts."""

    house: Mapping[str, str]

    def bots(self, baselines: bool = False) -> Mapping[str, Callable[[], Bot]]:
        """Opponents, the weakest first. Baselines measure the game or lead its gyms; no menu offers them."""

    def advise(self, view: Any, /) -> Advice: ...
    def imagine(self, view: Any, rng: random.Random, /) -> Any:
        """A full state that fits the view, with its secrets drawn at random."""

    def brought(self, setup: Any, seat: str, /) -> Sequence[str]:
        """The cards whose strength a simulation can report."""

    def tally(self, events: Iterable[Any], /) -> dict[str, int]:
        """A game's counts, for a simulation to add up."""


class Game(Rules, Text, Content, Bots, Protocol):
    """A whole game."""


@runtime_checkable
class Answering(Protocol):
    """A game with typed questions of its own, beside `look`, `legal` and `odds`. They change nothing.

    If `look` is among them, it is asked only with something to look at.
    """

    questions: Sequence[str]

    def answer(self, view: Any, question: str, about: str) -> list[str]: ...


@runtime_checkable
class Spoken(Protocol):
    """A game that can be played by ear, from `status` and `choices`."""

    def status(self, view: Any, /) -> str:
        """How the game stands, in one line."""

    def choices(self, view: Any, about: str, /) -> Sequence[Alternative]:
        """The few distinct things worth doing. It is asked only of the awaited seat's view, maybe on a thread.

        It is open where hints are not, so it gives facts in an order that no bot has chosen.
        """


@runtime_checkable
class Cautioning(Protocol):
    """A game whose screen shows dangers that a listener must be told of."""

    def cautions(self, view: Any, /) -> list[str]:
        """For the awaited seat, before its prompt."""


@runtime_checkable
class Revealing(Protocol):
    """A game with secrets, which a replay may show."""

    def revealed(self, state: Any) -> Any:
        """A view that hides nothing."""


@runtime_checkable
class Swapping(Protocol):
    """A game whose rematch can have the teams change sides."""

    def swapped(self, setup: Any) -> Any: ...


@runtime_checkable
class Sharing(Protocol):
    """A game whose views can go to a bot on another machine, as JSON."""

    def view_as_json(self, view: Any) -> dict[str, Any]:
        """In a form that the manual promises."""

    def pack_view(self, view: Any) -> dict[str, Any]: ...
    def unpack_view(self, data: Any) -> Any:
        """The view that was packed. Raises BadInput."""


AnyGame = Game
MOST_PLAYERS = 6


def player_counts(game: Rules) -> list[int]:
    return [count for count in range(2, MOST_PLAYERS + 1) if len(game.seats(count)) == count]
