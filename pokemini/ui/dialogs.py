"""Boxes over a screen: text to read, a list to pick from, and a line to type."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from pokemini.core.files import LARGEST_TEXT
from pokemini.core.text import Line, Words, line
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import framed, position, quiet, selectable, strong, toned, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import SMALLEST, Hint, Page, action_arguments, hint_line, key

Rows = Callable[[int], Sequence[Line]]
_PASTE_GAP = 0.15


class Dialog(Page):
    """As tall as its content, within the screen."""

    BINDINGS = [key("escape", "back")]
    widest = 76

    def __init__(self, title: Words) -> None:
        super().__init__()
        self._title = strong(title) if isinstance(title, str) else title
        self._box = Panel(self._paint, id="box")

    def compose(self) -> ComposeResult:
        yield self._box

    def rows(self, room: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return [Hint("Esc", "back", "escape")]

    def note(self, height: int) -> Words:
        return ""

    def _paint(self, room: int, height: int) -> list[Line]:
        rows, foot = self.rows(room - 4, height - 2), hint_line(self.hints(), room - 5)[1:]
        return framed(rows, (room, height), self._title, self.note(height - 2), foot, "warn")

    def on_resize(self, event: events.Resize) -> None:
        self._box.display = event.size.width >= SMALLEST[0] and event.size.height >= SMALLEST[1]
        room, tallest = min(self.widest, event.size.width), max(3, event.size.height - 2)
        self._box.styles.width = room
        self._box.styles.height = min(tallest, len(self.rows(max(8, room - 4), tallest - 2)) + 2)


class Reader(Dialog):
    BINDINGS = [
        key("enter,space,q,question_mark,c,L", "back"),
        key("up,k", "roll(-1)"),
        key("down,j", "roll(1)"),
        key("pageup,left", "turn_page(-1)"),
        key("pagedown,right", "turn_page(1)"),
        key("home", "roll(-1000000)"),
        key("end", "roll(1000000)"),
        key("colon", "pass_on('colon')"),
    ]

    def __init__(self, title: Words, text: Rows, widest: int = 80) -> None:
        super().__init__(title)
        self.widest = widest
        self._text = text
        self._wrapped: tuple[int, Sequence[Line]] = (0, ())
        self.top = 0
        self._page = 1

    def whole(self, room: int | None = None) -> Sequence[Line]:
        """With no room, as it was last laid out."""
        if room is not None and self._wrapped[0] != room:
            self._wrapped = (room, self._text(room))
        return self._wrapped[1]

    def read_again(self) -> None:
        self._wrapped, self.top = (0, ()), 0

    def rows(self, room: int, height: int) -> Sequence[Line]:
        self.whole(room)
        self._page = height
        self.top = max(0, min(self.top, len(self._wrapped[1]) - height))
        return self._wrapped[1][self.top : self.top + height]

    def note(self, height: int) -> Words:
        count = len(self._wrapped[1])
        return quiet(f"lines {self.top + 1}-{self.top + height} of {count}" if count > height else "")

    def hints(self) -> Sequence[Hint]:
        more = [Hint("Up/Down", "scroll"), Hint("PgDn", "page", "pagedown")] * (len(self._wrapped[1]) > self._page)
        return [*more, Hint("Esc", "close", "escape")]

    def wheeled(self, panel: Panel, by: int) -> None:
        self.action_roll(3 * by)

    def action_roll(self, by: int) -> None:
        self.top = max(0, self.top + by)

    def action_turn_page(self, by: int) -> None:
        self.action_roll(by * max(1, self._page - 1))

    async def action_pass_on(self, name: str) -> None:
        self.action_back()
        await self.pokemini.press(events.Key(name, None))


class Pick(NamedTuple):
    label: Words
    act: Callable[[], object]
    about: Words = ""
    key: str = ""


class Picker(Dialog):
    BINDINGS = [key("up,shift+tab", "step(-1)"), key("down,tab", "step(1)"), key("enter,space", "pick")]

    def __init__(
        self, title: Words, picks: Sequence[Pick], above: Rows | None = None, selected: int = 0, widest: int = 64
    ) -> None:
        super().__init__(title)
        self.widest = widest
        self._picks = picks
        self._above = above
        self._shown = len(picks)
        self._selected = selected

    def rows(self, room: int, height: int) -> Sequence[Line]:
        above = [*self._above(room), []] if self._above else []
        abouts = [wrap(toned(pick.about, "quiet"), room) if pick.about else [] for pick in self._picks]
        tallest = max(map(len, abouts))
        about = abouts[self._selected]
        below = [[], *about, *[[]] * (tallest - len(about))] if tallest else []
        shown = window(len(self._picks), self._selected, max(1, height - len(above) - len(below)))
        self._shown = len(shown)
        rows = [selectable(self._picks[i].label, room, i == self._selected, f"pick({i})") for i in shown]
        return [*above, *rows, *below]

    def note(self, height: int) -> Words:
        return position(self._selected, len(self._picks), self._shown)

    def hints(self) -> Sequence[Hint]:
        return [Hint("Up/Down", "choose"), Hint("Enter", "do it", "enter"), Hint("Esc", "back", "escape")]

    def intercept(self, event: events.Key) -> bool:
        index = next((index for index, pick in enumerate(self._picks) if pick.key == event.key), None)
        if index is not None:
            self.action_pick(index)
        return index is not None

    def hovered(self, action: str) -> None:
        # In a list that scrolls, following the mouse would move the rows under it.
        name, numbers = action_arguments(action)
        if name == "pick" and len(self._picks) < 12:
            self._selected = numbers[0]

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._picks)

    def action_pick(self, index: int | None = None) -> None:
        self.action_back()
        self._picks[self._selected if index is None else index].act()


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

    def rows(self, room: int, height: int) -> Sequence[Line]:
        return [*wrap(quiet(self._about), room), [], line("> ", self._edit.line(room - 2))]

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", "done", "enter"), Hint("Esc", "back", "escape")]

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
            self.action_back()
            self._done("\n".join([*self._entered, self._edit.text]).strip())
            self.pokemini.page.repaint()
