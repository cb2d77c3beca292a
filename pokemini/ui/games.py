"""What a game's folder under ui/ offers, found by the game's name."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from pokemini.box.matches import Match
from pokemini.core.record import Record
from pokemini.core.text import Line
from pokemini.ui.screen import Page

if TYPE_CHECKING:
    from pokemini.ui.stage import Stage


class GameUi(Protocol):
    about: str  # what the game is, in half a line
    team: str  # what a player brings to it, such as "team" or "deck"; empty if nothing
    quick_options: Mapping[str, str]

    def stage(self) -> "Stage": ...
    def table_page(self, match: Match) -> Page: ...
    def team_page(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None) -> Page:
        """For `seat` to choose a team; with no seat, just to keep teams."""

    def preview(self, options: Mapping[str, str], room: int, height: int) -> list[Line]:
        """A picture of the set-up, for the new-game screen."""

    def result(self, record: Record, room: int) -> Sequence[Line]: ...
    def primer(self, room: int) -> list[Line]:
        """How to play, in one screen."""


def ui_of(game: str) -> GameUi:
    ui: GameUi = import_module(f"pokemini.ui.{game}.entry").UI
    return ui
