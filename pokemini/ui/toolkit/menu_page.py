"""A page that is a list of entries, each with a letter that opens it."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult

from pokemini.core.text import Line
from pokemini.ui.toolkit.keys import ENTER, on
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel


class MenuPage(FullPage):
    def __init__(self, letters: Sequence[str], selected: int = 0) -> None:
        super().__init__()
        self._letters = letters
        self.list_view = ListView(self.count, self.open_selected, selected)

    def count(self) -> int:
        return len(self._letters)

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def open_entry(self, index: int) -> None:
        raise NotImplementedError

    @property
    def active_list(self) -> ListView:
        return self.list_view

    def body(self) -> ComposeResult:
        yield Panel(self.paint)

    def intercept(self, event: events.Key) -> bool:
        if event.key in self._letters:
            self.list_view.choose(self._letters.index(event.key))
        return event.key in self._letters

    @on(ENTER, "open the entry; its letter or a click does too")
    def open_selected(self) -> None:
        self.repaint()  # a box may open over the list, whose cursor a letter has just moved
        with self.host.showing_errors():
            self.open_entry(self.list_view.selected)
