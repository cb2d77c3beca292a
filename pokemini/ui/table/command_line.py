"""The `:` line of a table, which takes what plain mode does."""

from functools import partial
from typing import Any, Protocol

from textual import events

from pokemini.core.errors import Refused
from pokemini.core.table import Table
from pokemini.core.text import Line, Span, line
from pokemini.runtime.choices import LatestChoices
from pokemini.runtime.questions import SLOW, answer, first_word, questions, typed_help
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import help_entry
from pokemini.ui.toolkit.layout import quiet, spread, strong
from pokemini.ui.toolkit.line_edit import LineEdit
from pokemini.ui.toolkit.remote_hooks import RemoteHooks


class TypedAt(Protocol):
    """The page that has the line."""

    table: Table
    hooks: RemoteHooks

    @property
    def host(self) -> Host: ...
    def asker_view(self, question: str) -> Any: ...
    def typed(self, text: str) -> None: ...
    def position_changed(self) -> None: ...
    def refuse(self, refusal: Refused) -> None: ...
    def ask_hint(self) -> None: ...
    def show_help(self) -> None: ...
    def show_log(self) -> None: ...


class CommandLine:
    def __init__(self, page: TypedAt) -> None:
        self._page, self._game = page, page.table.game
        self._edit, self.is_open = LineEdit(), False
        self._choices = LatestChoices(page.table)

    def open(self) -> None:
        self._edit, self.is_open = LineEdit(), True

    def row(self, width: int) -> Line:
        example = "" if self._edit.text else quiet("type a command such as end, or help; Esc closes ")
        return spread(line(Span(" :", "key"), self._edit.line(width - 3)), example, width)

    def help(self, width: int) -> list[Line]:
        rows = (row for usage, about in typed_help(self._game) for row in help_entry(f":{usage}", about, width, 16))
        return [line(strong("Typed commands")), *rows]

    def paste(self, text: str) -> None:
        if self.is_open:
            self._edit.insert(text.strip())

    def press(self, event: events.Key) -> None:
        if event.key not in ("enter", "ctrl+j", "escape"):
            self._edit.press(event)
            return
        self.is_open = False
        text = self._edit.text.strip().removeprefix(":")
        if event.key != "escape" and text and not self._page.hooks.typed(text):
            self._obey(text)

    def _obey(self, text: str) -> None:
        page, (word, rest) = self._page, first_word(text)
        acts = {"log": page.show_log, "hint": page.ask_hint, **dict.fromkeys(("help", "?"), page.show_help)}
        acts |= dict.fromkeys(("quit", "q", "exit"), page.host.save_and_quit)
        if word in questions(self._game):
            self._answer(word, text)
        elif word in acts and not rest:
            acts[word]()
        else:
            self._play(text)

    def _play(self, text: str) -> None:
        if self._choices.is_number(text):
            self._page.position_changed()  # a choice knows nothing of a move that is only held
        try:
            for command in self._choices.commands(text):
                self._page.typed(command)
        except Refused as refusal:
            self._page.refuse(refusal)

    def _answer(self, word: str, question: str) -> None:
        page = self._page
        job = partial(answer, self._game, page.asker_view(word), question, self._choices.keeper())

        def work_out() -> list[str] | Refused:
            try:
                return job()
            except Refused as refusal:
                return refusal

        def show(lines: list[str] | Refused) -> None:
            if isinstance(lines, Refused):
                page.refuse(lines)
            else:
                page.host.show_notices(["\n".join(lines) or "There is nothing to show right now."], question)

        if word in SLOW:
            page.host.work(work_out, show)
        else:
            show(work_out())
