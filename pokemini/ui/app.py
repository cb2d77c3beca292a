"""The app: it holds one player's look and settings, and hands keys to the page on top."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import attrs
from rich.color import ColorSystem
from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from pokemini.box.settings import Settings, load_settings, save_settings
from pokemini.core.errors import BadInput
from pokemini.core.text import Line
from pokemini.ui.company import Company
from pokemini.ui.lines import wrap
from pokemini.ui.look import look_for
from pokemini.ui.menu import Menu
from pokemini.ui.screen import SMALLEST, FullPage, Page

if TYPE_CHECKING:
    from pokemini.box.matches import Match
    from pokemini.box.saves import SavePath
    from pokemini.box.thinker import Thinker
    from pokemini.core.record import Record
    from pokemini.ui.table_page import TablePage

    Opening = Match | Record | Callable[["PokeminiApp"], object]


class PokeminiApp(App[None], inherit_bindings=False):
    CSS_PATH = [Path(__file__).parent / "app.tcss", *sorted(Path(__file__).parent.glob("*/*.tcss"))]
    ENABLE_COMMAND_PALETTE = False
    TITLE = "pokemini"
    remote = False  # played over SSH: the player may name no path, and is shown none
    home_name = "menu"
    behind = False  # more keys are waiting, so there is no need to paint yet

    def __init__(
        self,
        opening: "Opening | None" = None,
        environ: Mapping[str, str] | None = None,
        exit_on_signals: bool = False,
    ) -> None:
        self._environ = dict(os.environ if environ is None else environ)  # before Textual takes NO_COLOR out
        super().__init__(ansi_color=True)
        # The look has already fitted every colour to this player's terminal, which may not be the process's.
        self.console._color_system = ColorSystem.TRUECOLOR
        self._opening = opening
        self._exit_on_signals = exit_on_signals
        self.settings, self._notices = load_settings()
        self.look = look_for(self.settings, self._environ)
        self.farewell = ""  # printed once the terminal is restored
        self._told_of_packs: set[str] = set()

    @property
    def page(self) -> Page:
        return cast(Page, self.screen)

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.look = look_for(settings, self._environ)

    @property
    def fault(self) -> Exception | None:
        """The unexpected error that ended it."""
        return self._exception

    def _print_error_renderables(self) -> None:
        """Whoever runs the app reports its `fault`. Textual would print a page of locals."""
        self._exit_renderables.clear()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()

    # What the server does in its own way.

    def home(self) -> Page:
        return Menu()

    @property
    def player_name(self) -> str:
        return self.settings.name or "You"

    def rename(self, name: str) -> None:
        self.use(attrs.evolve(self.settings, name=name))
        save_settings(self.settings)

    def company(self, page: "TablePage") -> Company:
        return Company()

    def thinker(self) -> "Thinker":
        """The caller closes it."""
        from pokemini.box.thinker import Thinker

        return Thinker()

    def is_new_to(self, game: str) -> bool:
        from pokemini.box import saves

        return not saves.has_finished(self.own_games(), game)

    def own_games(self) -> "list[SavePath]":
        """The latest first."""
        from pokemini.box import saves

        return saves.save_paths()

    def resume(self, path: Path) -> "Match":
        from pokemini.box import matches

        return matches.resume(path, name=self.settings.name)

    def shortest_frame(self) -> float:
        """In seconds. An animation's briefer frames are run together; if it is infinite, none is shown."""
        return 0.0

    def log_command(self, path: Path) -> str:
        """What fetches one of a remote player's logs, if anything does."""
        return ""

    def told(self, notice: str) -> str:
        """As this player may read it."""
        return notice

    def new_game_page(self, draft: bool = False) -> Page:
        from pokemini.ui.new_game import NewGamePage

        return NewGamePage(draft)

    def daily_table(self) -> list[str]:
        """Everyone's results today, where there are others."""
        return []

    def quick_battle(self) -> None:
        from pokemini.ui import launch

        launch.start_quick_battle(self)

    def rematch(self, match: "Match", swapped: bool) -> None:
        from pokemini.ui import launch

        launch.rematch(self, match.table.finished_record(), swapped)

    def on_mount(self) -> None:
        if self._exit_on_signals and sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self.save_and_quit)
        self.push_screen(self.home())
        if callable(self._opening):
            self._opening(self)
        elif self._opening is not None:
            from pokemini.ui import launch

            launch.open_any(self, self._opening)
        self.show_notices(self._notices)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self.press(event)
        elif isinstance(event, events.Paste) and not event.is_forwarded:
            self.page.pasted(event.text)
            self.page.repaint()
        else:
            await super().on_event(event)

    async def press(self, event: events.Key) -> None:
        """Keys go to the page that is on top now, so typing ahead works across a change of screen."""
        page = self.screen
        if event.key in ("ctrl+q", "ctrl+c"):
            self.save_and_quit()
        elif isinstance(page, Page) and self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]:
            if isinstance(page, FullPage):
                page.notice = []
            if not page.intercept(event) and (bound := page.active_bindings.get(event.key)):
                await self.run_action(bound.binding.action, page)
            self.page.repaint()

    def save_and_quit(self) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page):
                try:
                    page.leaving()
                except BadInput as error:
                    self.farewell = str(error)
        self.exit()

    def back(self) -> None:
        if len(self.screen_stack) > 2:  # Textual's own blank screen lies under the first page
            self.pop_screen()

    def back_to(self, page: Screen[Any]) -> None:
        while page in self.screen_stack[:-1]:
            self.pop_screen()

    def back_to_menu(self) -> None:
        self.back_to(self.screen_stack[1])

    def show_notices(self, notices: Sequence[str], title: str = "Please note") -> None:
        def rows(room: int) -> list[Line]:
            paragraphs = (
                [row for text in self.told(notice).split("\n") for row in wrap(text, room, 2)] for notice in notices
            )
            return [row for paragraph in paragraphs for row in (*paragraph, [])][:-1]

        if notices:
            from pokemini.ui.dialogs import Reader

            self.push_screen(Reader(title, rows, widest=76))

    def show_once(self, notices: Sequence[str]) -> None:
        """For faults in the user's files, which would otherwise be told on every screen."""
        self.show_notices([notice for notice in notices if notice not in self._told_of_packs])
        self._told_of_packs.update(notices)
