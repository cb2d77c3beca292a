"""The app as a visitor has it: the same pages, with the lobby for a menu and rooms for tables."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from textual import events
from textual.message import Message

from pokemini.box import saves
from pokemini.box.matches import Match
from pokemini.box.thinker import Thinker
from pokemini.core.errors import BadInput
from pokemini.core.text import Span
from pokemini.server.club import QUICK_MATCH
from pokemini.server.company import RoomCompany
from pokemini.server.driver import WireDriver
from pokemini.server.gathering_page import ChallengePage, GatheringPage
from pokemini.server.gatherings import Terms
from pokemini.server.lobby import Lobby
from pokemini.server.rooms import Place
from pokemini.server.visit import Visit
from pokemini.ui import launch
from pokemini.ui.app import PokeminiApp
from pokemini.ui.company import Company
from pokemini.ui.screen import FullPage, Page
from pokemini.ui.table_page import TablePage

_log = logging.getLogger(__name__)
_INPUT = (events.Key, events.Paste, events.MouseEvent)


class RemoteApp(PokeminiApp):
    remote = True
    home_name = "lobby"

    def __init__(self, visit: Visit) -> None:
        super().__init__(environ=visit.wire.environ)
        self.visit, self.wire, self.club, self.person = visit, visit.wire, visit.club, visit.person
        self.driver_class = WireDriver
        # Each app swaps the process's streams for these, and overlapping apps would put them back wrongly.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        self._unhandled = 0
        self._warning = ""

    def on_load(self) -> None:
        asyncio.get_running_loop().set_task_factory(None)  # from Python 3.12, Textual has just set the whole loop's

    def _handle_exception(self, error: Exception) -> None:
        _log.error("%s: the screen failed", self.person.name, exc_info=error)
        self._return_code = 1
        self._close_messages_no_wait()

    def hang_up(self) -> None:
        self.call_later(self.save_and_quit)

    # Input.

    def receive(self, message: Message) -> None:
        self._unhandled += isinstance(message, _INPUT)
        self.post_message(message)

    def warn(self, text: str) -> None:
        """Once what has been typed is dealt with."""
        if text != self._warning:
            self._warning = text
            self.call_later(self._show_warning)

    def _show_warning(self) -> None:
        if isinstance(self.screen, FullPage):
            self.screen.notice = [Span(self._warning, "warn")]
            self.screen.repaint()
        elif self._warning:
            self.show_notices([self._warning])
        self._warning = ""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _INPUT) or event.is_forwarded:
            await super().on_event(event)
            return
        self._unhandled -= 1
        was_behind, self.behind = self.behind, self._unhandled > 2
        await super().on_event(event)
        if was_behind and not self.behind:
            self.page.repaint()
        await asyncio.sleep(0)  # a long run of one player's keys must not hold up the others

    # What differs from local play.

    def home(self) -> Page:
        return Lobby(self.visit)

    @property
    def player_name(self) -> str:
        return self.person.name

    def rename(self, name: str) -> None:
        self.club.rename(self.person, name)

    def company(self, page: TablePage) -> Company:
        return RoomCompany(page, page.match, self.club) if isinstance(page.match, Place) else Company()

    def thinker(self) -> Thinker:
        return self.club.thinker

    def own_games(self) -> list[saves.SavePath]:
        return sorted([*super().own_games(), *map(saves.SavePath._make, self.club.history.played_by(self.person))])[
            ::-1
        ]

    def _number(self, path: Path) -> int | None:
        return int(path.stem) if path.parent == self.club.history.folder else None

    def resume(self, path: Path) -> Match:
        number = self._number(path)
        return super().resume(path) if number is None else self.visit.enter(number)

    def shortest_frame(self) -> float:
        return self.club.load.shortest_frame()

    def log_command(self, path: Path) -> str:
        number = self._number(path)
        return "" if number is None else f"{self.visit.ssh} log {number} > game.jsonl"

    def told(self, notice: str) -> str:
        return self.visit.without_paths(notice)

    def new_game_page(self, draft: bool = False) -> Page:
        return ChallengePage(self.visit, draft)

    def daily_table(self) -> list[str]:
        return self.club.daily_table()

    def quick_battle(self) -> None:
        gathering = self.visit.gather(Terms(QUICK_MATCH.game, [launch.quick_opponent(self)], QUICK_MATCH.options))
        self.visit.ready(None)
        if not (room := gathering.room):
            raise BadInput(gathering.called_off)
        launch.open_with_notices(self, lambda: self.visit.enter(room.listed.id, fresh=True))

    def rematch(self, match: Match, swapped: bool) -> None:
        if not isinstance(match, Place):
            super().rematch(match, swapped)
            return
        with launch.telling_faults(self):
            GatheringPage(self.visit, self.visit.rematch(match, swapped)).open()

    def show_once(self, notices: Sequence[str]) -> None:
        """Faults in the host's packs are for the host's log."""
        super().show_once([notice for notice in notices if str(self.person.folder) in notice])
