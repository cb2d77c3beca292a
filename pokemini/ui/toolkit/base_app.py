"""The part of the app that knows no game: one player's look, keys in order, notices and errors."""

import asyncio
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from textual import events
from textual.filter import LineFilter
from textual.screen import Screen

from pokemini.core.errors import BadInput
from pokemini.core.text import Line
from pokemini.runtime.settings import Settings, load_settings
from pokemini.ui.toolkit.dialogs import Reader, Rows
from pokemini.ui.toolkit.keys import QUIT
from pokemini.ui.toolkit.layout import wrap
from pokemini.ui.toolkit.page import SMALLEST, Page
from pokemini.ui.toolkit.styles import look_for
from pokemini.ui.toolkit.terminal_input import usual_key
from pokemini.ui.toolkit.textual_private import QuietApp

T = TypeVar("T")


class BaseApp(QuietApp, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "pokemini"
    remote = False
    behind = False
    farewell = ""

    def __init__(self, layouts: Sequence[Path], environ: Mapping[str, str] | None) -> None:
        self._environ = dict(os.environ if environ is None else environ)  # before Textual takes NO_COLOR out
        super().__init__(ansi_color=True, css_path=[*layouts])
        self.send_colours_unchanged()  # the look fits them to this player's terminal, which may not be the process's
        self.settings, self.settings_notices = load_settings()
        self.look = look_for(self.settings, self._environ)
        self._shown_once: set[str] = set()
        self._drawing_faults: set[tuple[str, int | None]] = set()  # by the line of code that failed

    @property
    def page(self) -> Page:
        return cast(Page, self.screen)

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.look = look_for(settings, self._environ)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()

    def work(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """For what grows with a player's files. A server does `job` on a thread: it may change nothing shared."""
        with self.showing_errors():
            then(job())

    # Input.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if key := usual_key(event):
                self.press(key)
        elif isinstance(event, events.Paste) and not event.is_forwarded:
            self.page.pasted(event.text)
            self.repaint()
        else:
            await super().on_event(event)

    def press(self, event: events.Key) -> None:
        """Keys go to the page that is on top now, so typing ahead works across a change of screen."""
        if event.key in QUIT:
            self.save_and_quit()
        elif isinstance(self.screen, Page) and self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]:
            self.page.press(event)
            self.repaint()

    def repaint(self) -> None:
        self.page.repaint()

    def meanwhile(self) -> str:
        """What happens to the game while the window is too small to show it."""
        return "the game waits"

    # Coming and going.

    def show(self, page: Screen[Any]) -> None:
        self.push_screen(page)

    def back(self) -> None:
        if len(self.screen_stack) > 2:  # Textual's own blank screen lies under the first page
            self.pop_screen()

    def back_to(self, page: Screen[Any]) -> None:
        while page in self.screen_stack[:-1]:
            self.pop_screen()

    def back_to_menu(self) -> None:
        self.back_to(self.screen_stack[1])

    def save_and_quit(self) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page):
                try:
                    page.leaving()
                except BadInput as error:
                    self.farewell = str(error)
        self.exit()

    def quit_on_signals(self) -> None:
        if sys.platform == "win32":
            return

        def hung_up() -> None:
            if os.isatty(0):
                self.save_and_quit()
            else:  # there is no terminal to restore, and writing to it would never end; the log is already on disk
                signal.signal(signal.SIGHUP, signal.SIG_DFL)
                signal.raise_signal(signal.SIGHUP)

        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, self.save_and_quit)
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, hung_up)

    # Notices and errors.

    def without_paths(self, notice: str) -> str:
        """As this player may read it."""
        return notice

    def show_text(self, title: str, rows: Rows) -> None:
        self.show(Reader(title, rows))

    def show_notices(self, notices: Sequence[str], title: str = "Please note") -> None:
        def rows(width: int) -> list[Line]:
            paragraphs = (self.without_paths(notice).split("\n") for notice in notices)
            return [row for texts in paragraphs for text in (*texts, "") for row in wrap(text, width, 2)][:-1]

        if notices:
            self.show(Reader(title, rows, widest=76, is_long=sum(map(len, notices)) > 5000))

    def show_once(self, notices: Sequence[str]) -> None:
        """For faults in the user's files, which would otherwise be shown on every screen."""
        self.show_notices([notice for notice in notices if notice not in self._shown_once])
        self._shown_once.update(notices)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.show_notices([str(error)], "That did not work")

    def report(self, error: Exception) -> str:
        """Write an error down, and say where."""
        from pokemini.runtime.error_reports import write_report

        return write_report(error)

    def drawing_failed(self, error: Exception) -> None:
        """A picture that cannot be drawn is no reason to end a game. Tests and soak runs set POKEMINI_STRICT."""
        if os.environ.get("POKEMINI_STRICT"):
            raise error
        place = traceback.extract_tb(error.__traceback__)[-1]
        if (place.filename, place.lineno) not in self._drawing_faults:
            self._drawing_faults.add((place.filename, place.lineno))
            notice = f"Part of the screen could not be drawn. Your game is safe, and goes on. {self.report(error)}"
            self.call_next(self.show_notices, [notice], "Something went wrong")
