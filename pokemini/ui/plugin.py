"""What a game offers the screens. Importing this loads no screen."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pokemini.runtime.plugin import Plugin

if TYPE_CHECKING:
    from pokemini.core.record import Record
    from pokemini.core.text import Line
    from pokemini.runtime.learning.exercise import Exercise
    from pokemini.runtime.matches import Match
    from pokemini.runtime.plugin import Draft
    from pokemini.ui.table.game_view import GameView
    from pokemini.ui.teams.team_list import TeamList
    from pokemini.ui.toolkit.dialogs import Pick
    from pokemini.ui.toolkit.host import Host
    from pokemini.ui.toolkit.page import Page
    from pokemini.ui.toolkit.styles import Look


class Entry(NamedTuple):
    """A row of a menu, with the letter that opens it."""

    letter: str
    name: str
    about: str
    open: "Callable[[Host], object]"
    is_suggested: Callable[[], bool] = lambda: False  # then the cursor starts on it


class AfterGame(NamedTuple):
    """What the result offers in place of a rematch."""

    note: str
    entries: Sequence[Entry]


class Screens(Protocol):
    def game_view(self) -> "GameView": ...
    def game_page(self, match: "Match") -> "Page": ...
    def preview(self, options: Mapping[str, str], width: int, height: int, look: "Look") -> "list[Line]":
        """A picture of the set-up, for the new-game screen."""

    def result(self, record: "Record", width: int, look: "Look") -> "Sequence[Line]": ...
    def how_to_play(self, width: int) -> "list[Line]":
        """In one screen."""


class CardView(Protocol):
    """For `pokemini cards`."""

    def card_list(self, cards: Sequence[Any], /) -> Sequence[str]: ...
    def any_card(self, card: Any, width: int, /) -> "list[Line]": ...


class ScreenPlugin(Plugin):
    menu: Sequence[Entry] = ()  # for the main menu and the server's lobby

    def screens(self) -> Screens:
        raise NotImplementedError

    def card_view(self) -> CardView:
        raise NotImplementedError

    def layouts(self) -> Sequence[Path]:
        return sorted(Path(inspect.getfile(type(self))).parent.glob("ui/*.tcss"))

    def team_page(
        self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None
    ) -> "TeamList":
        """For `seat` to choose a team; with no seat, just to keep teams. Asked only of a game with a `team`."""
        raise NotImplementedError

    def draft_page(
        self, draft: "Draft", seats: Sequence[str], names: Mapping[str, str], done: Callable[[], None]
    ) -> "Page":
        """For the people in `seats` to pick. Asked only of a game that `has_draft`."""
        raise NotImplementedError

    def after_game(self, host: "Host", record: "Record") -> AfterGame:
        """Asked only of a game that was played for an occasion."""
        return AfterGame("", ())


class ExercisePages(Protocol):
    """A game's subclass of `ExercisePage`."""

    def __call__(self, exercise: Any, label: str, next_step: "Pick", /) -> "Page": ...
    def preview(self, exercise: Any, width: int, height: int, look: "Look", /) -> "list[Line]": ...
    def figures(self, exercise: Any, width: int, height: int, /) -> "list[Line]": ...


class TeachingPlugin(ScreenPlugin):
    def exercise_type(self) -> "type[Exercise]":
        raise NotImplementedError

    def exercise_page(self) -> ExercisePages:
        raise NotImplementedError
