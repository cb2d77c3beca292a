"""Printing one team's kit: the choices of `pokemini print` as a form."""

import asyncio
import threading
from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from pokemini.core import files
from pokemini.core.game import AnyGame, Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.printing.orders import Order
from pokemini.printing.paper import Paper
from pokemini.printing.plugin import PrintPlugin
from pokemini.runtime.registry import plugin_of
from pokemini.ui.scenery import over_scenery
from pokemini.ui.toolkit.export import export_path
from pokemini.ui.toolkit.form import FormPage
from pokemini.ui.toolkit.keys import (
    BACK,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import bar, framed, quiet, strong, wrap
from pokemini.ui.toolkit.panel import Panel

_PRINT = key("enter,p", "write the PDF", "write the PDF")
_NO_MAT = Choice("no mat", "for a table and a ruler")
_OPTIONS = (
    Option("paper", "Paper", (Choice("A4", "210 by 297 mm"), Choice("Letter", "8.5 by 11 inches"))),
    Option("style", "Style", (Choice("colour", "frames in each type's colour"), Choice("ink-saving", "outlines only"))),
    Option("backs", "Backs", (Choice("no", "one side of the paper"), Choice("yes", "for printing on both sides"))),
)
_ABOUT = "A PDF of its cards and pieces, with the rules on one page."


class _Abandoned(Exception):
    pass


class PrintPage(FormPage):
    """It writes a file on this machine, so it is not for remote players."""

    def __init__(self, game: AnyGame, team: Any, stem: str, mats: Sequence[Choice] = ()) -> None:
        options = [*_OPTIONS, *([Option("mat", "Mat", (_NO_MAT, *mats))] if mats else [])]
        super().__init__(options, {option.key: option.choices[0].value for option in options})
        self._game, self._team = game, team
        self._file_name = f"{stem}.pdf"
        self._path = export_path(self._file_name)
        self._sheets: tuple[int, int] | None = None  # drawn, and in all; None when idle
        self._outcome = ""

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        return line(Span(" PRINT ", "fill-warn"), " ", strong(self._team.name)), ""

    def hints(self) -> Sequence[Key]:
        return [BACK.says("stop")] if self._sheets else [_PRINT, *super().hints()]

    def _paint(self, width: int, height: int) -> list[Line]:
        def indented(words: Words) -> list[Line]:
            return [line("  ", row) for row in wrap(words, width - 8)]

        if self._sheets:
            status = indented(line("Drawing ", bar(*self._sheets, 30, "good")))
        elif self._outcome:
            status = [*indented(line(Span("Written to ", "good"), str(self._path))), *indented(self._outcome)]
        else:
            status = indented(quiet(f"It goes to {self._path}"))
        rows = [[], *indented(_ABOUT), [], *self.form(width - 4), [], *status]
        rows += [[]] * (4 - len(status))  # so that the picture stays put
        return framed(
            over_scenery(rows, width - 4, height - 2, self.host.look), (width, height), strong("Print and play")
        )

    def changed(self) -> None:
        if not self._sheets:
            self._path, self._outcome = export_path(self._file_name), ""

    @on(_PRINT)
    def print_it(self) -> None:
        if not self._sheets:
            self.changed()
            self._sheets = (0, 1)
            self.run_worker(self._print())

    async def _print(self) -> None:
        mat = self.values.get("mat", _NO_MAT.value)
        order = Order(
            teams=(self._team,),
            arena=None if mat == _NO_MAT.value else mat,
            paper=Paper(self.values["paper"].lower()),
            ink_saving=self.values["style"] == "ink-saving",
            backs=self.values["backs"] == "yes",
        )
        stopped, ticking = threading.Event(), self.set_interval(0.1, self.repaint)
        try:
            with self.host.showing_errors():
                self._outcome = await asyncio.to_thread(self._write, order, stopped)
        finally:
            stopped.set()  # leaving the page cancels this task, but not its thread
            ticking.stop()
            self._sheets = None
        self.repaint()

    def _write(self, order: Order, stopped: threading.Event) -> str:
        from pokemini.printing import document

        pages = plugin_of(self._game.name, PrintPlugin, "cards to print").printer().pages(order)

        def drawn(count: int) -> None:
            if stopped.is_set():
                raise _Abandoned
            self._sheets = (count, len(pages))

        with files.reporting(self._path.parent, "write to it"):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        document.write(self._path, self._game.title, pages, order, drawn)
        return document.advice(pages, order)
