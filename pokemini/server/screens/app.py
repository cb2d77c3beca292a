"""The app as a visitor has it: the same pages, with the lobby for a menu and rooms for tables."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from weakref import ref

from textual import events
from textual.message import Message
from textual.screen import Screen

from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.text import Span
from pokemini.runtime import saves
from pokemini.runtime.bot_worker import BotWorker
from pokemini.runtime.matches import Match
from pokemini.runtime.registry import DEFAULT_GAME
from pokemini.server.background_work import give_way, run_in_background
from pokemini.server.challenges import Terms, minutes
from pokemini.server.rooms import Place
from pokemini.server.screens.challenge_page import ChallengePage
from pokemini.server.screens.lobby import Lobby
from pokemini.server.screens.new_challenge import NewChallengePage
from pokemini.server.screens.table_hooks import RoomHooks
from pokemini.server.screens.textual_driver import SessionDriver
from pokemini.server.screens.tournament_list import TournamentList
from pokemini.server.screens.tournament_page import TournamentPage, go_to_game
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.tournaments.model import Heading
from pokemini.server.visit import Visit
from pokemini.ui.app import PokeminiApp
from pokemini.ui.plugin import Entry
from pokemini.ui.result import ResultBox, result_page
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.toolkit.dialogs import Pick, Picker, Reader
from pokemini.ui.toolkit.page import FullPage, Page
from pokemini.ui.toolkit.remote_hooks import RemoteHooks

T = TypeVar("T")
_log = logging.getLogger(__name__)
_WEB_PAGE = "pokemini replay game.jsonl --html game.html"
_INPUT = (events.Key, events.Paste, events.MouseEvent)


class RemoteApp(PokeminiApp):
    remote = True
    home_name = "lobby"

    def __init__(self, visit: Visit) -> None:
        super().__init__(environ=visit.session.environ)
        self.visit, self.session, self.club, self.person = visit, visit.session, visit.club, visit.person
        self.driver_class = SessionDriver
        self.leave_streams_alone()
        self._unhandled = 0
        self._is_leaving = False
        self._warning = ""
        self._game_due: int | None = None
        self._read_result: Callable[[], Page | None] = lambda: None
        self._background_jobs: set[asyncio.Event] = set()  # each is set when it is done

    def on_load(self) -> None:
        asyncio.get_running_loop().set_task_factory(None)  # from Python 3.12, Textual has just set the whole loop's

    def hear_news(self, news: str) -> None:
        """It comes from another's task."""
        if self.screen_stack and isinstance(page := self.screen, Page):
            page.call_from_elsewhere(self._show_news, news)

    def _show_news(self, news: str) -> None:
        self.bell()
        if isinstance(self.screen, FullPage):
            self.screen.tell(news)
            self.page.repaint()
        elif isinstance(self.screen, ResultBox) and isinstance(table := self.screen_stack[-2], FullPage):
            table.tell(news)  # its last line is in sight, and a box would take the result's keys
            self.repaint()
        else:
            self.show_notices([news])

    def hear_of_game(self, game: IndexedGame) -> None:
        """A tournament's, that has just begun. It comes from another task."""
        if game.seat_of(self.person) and self.screen_stack and isinstance(page := self.screen, Page):
            page.call_from_elsewhere(self._take_seat, game.id)

    def _take_seat(self, number: int) -> None:
        """Only somebody who is doing nothing else is taken to the table."""
        page = self.screen
        self._game_due = number if isinstance(page, Reader) else None
        is_waiting = isinstance(page, TournamentPage | TournamentList) or page is self._read_result()
        if is_waiting or (isinstance(page, Lobby) and not page.is_typing):
            go_to_game(self, self.visit, number)

    def back(self) -> None:
        """A game that began while its player read a notice has waited for this."""
        super().back()
        number, self._game_due = self._game_due, None
        if number and (game := self.club.games.get(number)) and game.ended is None:
            self._take_seat(number)

    def hang_up(self) -> None:
        self._is_leaving = True
        self.call_later(self.save_and_quit)

    # Input.

    def receive(self, message: Message) -> None:
        if isinstance(message, _INPUT):
            self._unhandled, self._warning = self._unhandled + 1, ""  # this will clear a warning that is on its way
        self.post_message(message)

    def warn(self, text: str) -> None:
        """Once what has been typed is dealt with."""
        if text != self._warning:
            self._warning = text
            self.call_later(self._show_warning, text)

    def _show_warning(self, text: str) -> None:
        if isinstance(self.screen, FullPage):
            self.screen.notice = [Span(text, "warn")]
            self.screen.repaint()
        else:
            self.show_notices([text])
        self._warning = ""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _INPUT) or event.is_forwarded:
            await super().on_event(event)
            return
        while self._background_jobs:  # keys typed ahead are for the page that a job opens
            await next(iter(self._background_jobs)).wait()
        if self._is_leaving:  # each of the keys still waiting could start another job
            return
        self._unhandled -= 1
        began = time.perf_counter()
        was_behind, self.behind = self.behind, self._unhandled > 2
        await super().on_event(event)
        if was_behind and not self.behind:
            self.page.repaint()
        await give_way(time.perf_counter() - began if self._unhandled else 0)

    # What differs from local play.

    def report(self, error: Exception) -> str:
        _log.error("%s: part of the screen could not be drawn", self.person.name, exc_info=error)
        return "The host's log has the report."

    def work(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        earlier, done = tuple(self._background_jobs), asyncio.Event()

        async def run_job() -> None:
            try:
                for other in earlier:
                    await other.wait()
                with self.showing_errors():
                    result = await run_in_background(job)
                    if not self.is_exiting:
                        then(result)
                        self.page.repaint()
            finally:
                self._background_jobs.remove(done)
                done.set()

        self._background_jobs.add(done)
        self.run_worker(run_job())

    def _tournament_of(self, match: Match | None) -> Heading | None:
        return self.visit.tournaments.records.of_game(match.room.entry.code) if isinstance(match, Place) else None

    def _back_to_tournament(self, tournament: Heading) -> None:
        super().back_to_menu()
        self.show(TournamentPage(self.visit, tournament.id))

    def back_to_menu(self) -> None:
        """Somebody who stops watching a tournament's game is back at the tournament."""
        place = self.visit.place
        if place and not place.seat and place.table.waiting and (tournament := self._tournament_of(place)):
            self._back_to_tournament(tournament)
        else:
            super().back_to_menu()

    def show_result(self, match: Match, hooks: RemoteHooks, press_under: Callable[[str], bool]) -> None:
        onward = None
        if tournament := self._tournament_of(match):
            about = f"back to {tournament.name}"
            onward = Entry("u", "Tournament", about, lambda _: self._back_to_tournament(tournament))
        self.show(page := result_page(self, match, hooks.result, press_under, onward))
        if tournament:
            self.set_timer(self.club.limits.result_seconds, partial(self._result_was_read, ref(page), tournament))

    def _result_was_read(self, page: Callable[[], Page | None], tournament: Heading) -> None:
        """From now on its reader is only waiting for the next round."""
        self._read_result = page
        own = self.visit.tournaments.records.get(tournament.id).current(self.person.account)
        if self.screen is page() and own and own.game and own.is_live:
            self._take_seat(own.game)

    def home(self) -> Page:
        return Lobby(self.visit)

    @property
    def player_name(self) -> str:
        return self.person.name

    def rename(self, name: str) -> None:
        self.club.members.rename(self.person, name)

    def hooks(self, page: Screen[Any]) -> RemoteHooks:
        if isinstance(page, GamePage) and isinstance(page.match, Place):
            return RoomHooks(page, page.match, self.club)
        return RemoteHooks()

    def worker(self) -> BotWorker:
        return self.club.worker

    def own_games(self) -> list[saves.SavePath]:
        return sorted([*super().own_games(), *map(saves.SavePath._make, self.club.games.played_by(self.person))])[::-1]

    def _number(self, path: Path) -> int | None:
        return int(path.stem) if path.parent == self.club.games.folder else None

    def resume(self, path: Path) -> None:
        if (number := self._number(path)) is None:
            super().resume(path)
            return
        self.work(
            lambda: self.club.read_ahead(number),
            lambda ahead: self.open(lambda: self.visit.enter(number, ahead=ahead)),
        )

    def write_web_page(self, record: Record) -> None:
        fetch = f"{self.visit.ssh} log ID > game.jsonl"
        how = f"The page is made on your own machine, with pokemini installed:\n{fetch}\n{_WEB_PAGE}"
        self.show_notices([how, "My games shows that line with each finished game's ID."], "A web page")

    def shortest_frame(self) -> float:
        return self.club.load.shortest_frame()

    def log_command(self, path: Path) -> str:
        number = self._number(path)
        return "" if number is None else f"{self.visit.ssh} log {number} > game.jsonl"

    def without_paths(self, notice: str) -> str:
        return self.visit.without_paths(notice)

    def meanwhile(self) -> str:
        place = self.visit.place
        if place is None or not place.table.waiting:
            return super().meanwhile()
        if not place.is_playing:
            return "the game goes on"
        if not (place.room.clock or place.room.banks):
            return super().meanwhile()
        if place.table.waiting == place.seat and (left := place.room.seconds_left) is not None:
            return f"your clock is running, with {minutes(left)} left"
        return "your clock will still run on your turn"

    def new_game(self, draft: bool = False) -> None:
        self.show(NewChallengePage(self.visit, draft))

    def daily_table(self) -> list[str]:
        return self.club.daily_table()

    def start_against(self, bot: str, options: Mapping[str, str], remark: str, game_name: str = DEFAULT_GAME) -> None:
        challenge = self.visit.offer_game(Terms(game_name, [bot], options))

        def sit_down(_: None) -> None:
            self.visit.ready(None)
            if not (room := challenge.room):
                raise BadInput(challenge.called_off)
            place = self.visit.enter(room.entry.id, fresh=True)
            place.remark = remark
            self.open(lambda: place)

        self.work(lambda: challenge.deal_ahead(None), sit_down)

    def rematch(self, match: Match, swapped: bool) -> None:
        if not isinstance(match, Place):
            super().rematch(match, swapped)
            return
        room = match.room
        if room.rematch_asked_by and swapped != room.rematch_is_swapped:
            teams = "the teams swapped" if room.rematch_is_swapped else "the same teams"
            accept = Pick(f"Play with {teams}", partial(self.rematch, match, not swapped))
            self.show(
                Picker(f"{room.rematch_asked_by[0]} has offered {teams}", [accept, Pick("Not now", lambda: None)])
            )
            return
        with self.showing_errors():
            ChallengePage(self.visit, self.visit.rematch(match, swapped)).open()

    def show_once(self, notices: Sequence[str]) -> None:
        """Faults in the host's packs are for the host's log."""
        super().show_once([notice for notice in notices if str(self.person.folder) in notice])
