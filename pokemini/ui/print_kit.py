"""Printing one team's kit: the choices of `pokemini print` as a form."""

import asyncio
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from textual.app import ComposeResult

from pokemini.core import files, folders
from pokemini.core.game import AnyGame, Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.printing.orders import Order, Paper, printer_of
from pokemini.ui.form import FormPage
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import bar, framed, quiet, strong, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, key

_NO_MAT = Choice("no mat", "for a table and a ruler")
_OPTIONS = (
    Option("paper", "Paper", (Choice("A4", "210 by 297 mm"), Choice("Letter", "8.5 by 11 inches"))),
    Option("style", "Style", (Choice("colour", "frames in each type's colour"), Choice("ink-saving", "outlines only"))),
    Option("backs", "Backs", (Choice("no", "one side of the paper"), Choice("yes", "for printing on both sides"))),
)
_ABOUT = "A PDF of its cards and pieces, with a ruler and the rules on one page."


class _Abandoned(Exception):
    pass


class PrintPage(FormPage):
    """It writes a file on this machine, so it is not for remote players."""

    BINDINGS = [key("enter,p", "print", "write the PDF")]

    def __init__(self, game: AnyGame, team: Any, stem: str, mats: Sequence[Choice] = ()) -> None:
        options = [*_OPTIONS, *([Option("mat", "Mat", (_NO_MAT, *mats))] if mats else [])]
        super().__init__(options, {option.key: option.choices[0].value for option in options})
        self._game, self._team = game, team
        self._path: Path = folders.user_folder() / "exports" / f"{stem}.pdf"
        self._sheets: tuple[int, int] | None = None  # drawn, and in all; None when idle
        self._outcome = ""

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return line(Span(" PRINT ", "fill-warn"), " ", strong(self._team.name)), ""

    def hints(self) -> Sequence[Hint]:
        if self._sheets:
            return [Hint("Esc", "stop", "escape")]
        choosing = Hint("Up/Down", "choose"), Hint("Left/Right", "change", "right")
        return [Hint("Enter", "write the PDF", "enter"), *choosing, Hint("Esc", "back", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        def told(words: Words) -> list[Line]:
            return [line("  ", row) for row in wrap(words, room - 8)]

        if self._sheets:
            status = told(line("Drawing ", bar(*self._sheets, 30, "good")))
        elif self._outcome:
            status = [*told(line(Span("Written to ", "good"), str(self._path))), *told(self._outcome)]
        else:
            status = told(quiet(f"It goes to {self._path}"))
        rows = [[], *told(_ABOUT), [], *self.form(room - 4), [], *status]
        return framed(rows, (room, height), strong("Print and play"))

    def changed(self) -> None:
        self._outcome = ""

    def action_print(self) -> None:
        if not self._sheets:
            self._sheets, self._outcome = (0, 1), ""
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
            with telling_faults(self.pokemini):
                self._outcome = await asyncio.to_thread(self._write, order, stopped)
        finally:
            stopped.set()  # leaving the page cancels this task, but not its thread
            ticking.stop()
            self._sheets = None
        self.repaint()

    def _write(self, order: Order, stopped: threading.Event) -> str:
        from pokemini.printing import document

        pages = printer_of(self._game).pages(order)

        def drawn(count: int) -> None:
            if stopped.is_set():
                raise _Abandoned
            self._sheets = (count, len(pages))

        with files.reporting(self._path.parent, "write to it"):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        document.write(self._path, self._game.title, pages, order, drawn)
        return document.advice(pages, order)
