"""Boxes over a screen: text to read, a list to pick from, and a line to type."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from pokemini.core.files import LARGEST_TEXT
from pokemini.core.text import Line, Words, line
from pokemini.ui.toolkit.keys import (
    BACK,
    ENTER,
    Key,
    hint_line,
    key,
    keys,
    on,
)
from pokemini.ui.toolkit.layout import framed, quiet, strong, toned, wrap
from pokemini.ui.toolkit.line_edit import LineEdit
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import SMALLEST, Page
from pokemini.ui.toolkit.panel import Panel

Rows = Callable[[int], Sequence[Line]]
CLOSE = key("enter,space,q,question_mark,c,L")
SCROLL = keys({"up,k": -1, "down,j": 1}, "scroll")
TURN_PAGE = keys({"pageup,left": -1, "pagedown,right": 1}, "page", label="PgDn")
COMMAND = key("colon", help="type a command")
_FAR = keys({"home": -1_000_000, "end": 1_000_000})
_PASTE_GAP = 0.15


class Dialog(Page):
    """As tall as its content, within the screen."""

    widest = 76

    def __init__(self, title: Words) -> None:
        super().__init__()
        self._title = strong(title) if isinstance(title, str) else title
        self._box = Panel(self._paint, id="box")

    def compose(self) -> ComposeResult:
        yield self._box

    def rows(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def hints(self) -> Sequence[Key]:
        return [BACK]

    def note(self, height: int) -> Words:
        return ""

    def _paint(self, width: int, height: int) -> list[Line]:
        rows, foot = self.rows(width - 4, height - 2), hint_line(self.hints(), width - 5)[1:]
        return framed(rows, (width, height), self._title, self.note(height - 2), foot, "warn")

    def on_resize(self, event: events.Resize) -> None:
        self._box.display = event.size.width >= SMALLEST[0] and event.size.height >= SMALLEST[1]
        width, tallest = min(self.widest, event.size.width), max(3, event.size.height - 2)
        self._box.styles.width = width
        self._box.styles.height = min(tallest, len(self.rows(max(8, width - 4), tallest - 2)) + 2)


class Reader(Dialog):
    def __init__(self, title: Words, text: Rows, widest: int = 80, is_long: bool = False) -> None:
        super().__init__(title)
        self._is_long = is_long
        self.widest = widest
        self._text = text
        self._wrapped: tuple[int, Sequence[Line]] = (0, ())
        self.top = 0
        self._page = 1

    def whole(self, width: int | None = None) -> Sequence[Line]:
        """With no width, as it was last laid out."""
        if width is not None and self._wrapped[0] != width:
            if self._is_long and self.host.remote:
                self._wrapped = (width, self._wrapped[1])
                self.host.work(
                    lambda: (width, self._text(width)) if self._wrapped[0] == width else None, self._laid_out
                )
            else:
                self._wrapped = (width, self._text(width))
        return self._wrapped[1]

    def _laid_out(self, wrapped: tuple[int, Sequence[Line]] | None) -> None:
        if wrapped and wrapped[0] == self._wrapped[0] and self.is_attached:
            self._wrapped = wrapped
            self.on_resize(events.Resize(self.size, self.size))

    def read_again(self) -> None:
        self._wrapped, self.top = (0, ()), 0

    def rows(self, width: int, height: int) -> Sequence[Line]:
        self.whole(width)
        self._page = height
        self.top = max(0, min(self.top, len(self._wrapped[1]) - height))
        return self._wrapped[1][self.top : self.top + height]

    def note(self, height: int) -> Words:
        count = len(self._wrapped[1])
        return quiet(f"lines {self.top + 1}-{self.top + height} of {count}" if count > height else "")

    def hints(self) -> Sequence[Key]:
        return [*([SCROLL, TURN_PAGE] if len(self._wrapped[1]) > self._page else []), BACK.says("close")]

    def wheeled(self, by: int) -> None:
        self.roll(3 * by)

    @on(CLOSE)
    def close(self) -> None:
        self.back()

    @on(SCROLL)
    @on(_FAR)
    def roll(self, by: int) -> None:
        self.top = max(0, self.top + by)

    @on(TURN_PAGE)
    def turn_page(self, by: int) -> None:
        self.roll(by * max(1, self._page - 1))

    @on(COMMAND)
    def pass_on(self) -> None:
        self.back()
        self.host.press(events.Key("colon", None))


class Pick(NamedTuple):
    label: Words
    act: Callable[[], object]
    about: Words = ""
    key: str = ""


class Picker(Dialog):
    def __init__(
        self, title: Words, picks: Sequence[Pick], above: Rows | None = None, selected: int = 0, widest: int = 64
    ) -> None:
        super().__init__(title)
        self.widest = widest
        self._picks = picks
        self._above = above
        self._list = ListView(lambda: len(picks), self._pick, selected)

    @property
    def active_list(self) -> ListView:
        return self._list

    def rows(self, width: int, height: int) -> Sequence[Line]:
        above = [*self._above(width), []] if self._above else []
        abouts = [wrap(toned(pick.about, "quiet"), width) if pick.about else [] for pick in self._picks]
        tallest = max(map(len, abouts))
        about = abouts[self._list.selected]
        below = [[], *about, *[[]] * (tallest - len(about))] if tallest else []
        rows = self._list.rows(lambda index: self._picks[index].label, width, max(1, height - len(above) - len(below)))
        return [*above, *rows, *below]

    def note(self, height: int) -> Words:
        return self._list.position

    def hints(self) -> Sequence[Key]:
        return [STEP, ENTER.says("do it"), BACK]

    def intercept(self, event: events.Key) -> bool:
        index = next((index for index, pick in enumerate(self._picks) if pick.key == event.key), None)
        if index is not None:
            self._list.choose(index)
        return index is not None

    def _pick(self) -> None:
        self.back()
        self._picks[self._list.selected].act()


class Prompt(Dialog):
    """With `many_lines`, a pasted text is taken whole, whether or not the terminal marks it as a paste."""

    widest = 70

    def __init__(
        self, title: Words, about: str, done: Callable[[str], object], text: str = "", many_lines: bool = False
    ) -> None:
        super().__init__(title)
        self._about = about
        self._done = done
        self._edit = LineEdit(text, LARGEST_TEXT if many_lines else 80)
        self._many_lines = many_lines
        self._entered: list[str] = []
        self._waiting: Timer | None = None

    def rows(self, width: int, height: int) -> Sequence[Line]:
        return [*wrap(quiet(self._about), width), [], line("> ", self._edit.line(width - 2))]

    def hints(self) -> Sequence[Key]:
        return [ENTER.says("done"), BACK]

    def intercept(self, event: events.Key) -> bool:
        entered = event.key in ("enter", "ctrl+j")
        if entered and not self._many_lines:
            self._finish()
            return True
        if entered:
            self._entered.append(self._edit.text)
            self._edit = LineEdit(longest=LARGEST_TEXT)
        elif not self._edit.press(event):
            return False
        if self._entered:  # more of a paste may be on its way
            if self._waiting:
                self._waiting.stop()
            self._waiting = self.app.set_timer(_PASTE_GAP, self._finish)
        return True

    def pasted(self, text: str) -> None:
        if self._many_lines and ("\n" in text.strip() or "\r" in text.strip()):
            self._entered.append(text)
            self._finish()
        else:
            self._edit.insert(text.strip())

    def _finish(self) -> None:
        if self.is_active:
            self.back()
            self._done("\n".join([*self._entered, self._edit.text]).strip())
            self.host.repaint()
