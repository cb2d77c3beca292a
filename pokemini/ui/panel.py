"""The one widget: it draws lines of spans through the Line API and sends only what changed."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from pokemini.core.text import Line, printable
from pokemini.ui.lines import fit, width
from pokemini.ui.look import Look

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp

Painter = Callable[[int, int], Sequence[Line]]


def _changed_columns(old: Line, new: Line, room: int) -> tuple[int, int]:
    same = 0
    while same < min(len(old), len(new)) and old[same] == new[same]:
        same += 1
    tail = 0
    while tail < min(len(old), len(new)) - same and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return width(new[:same]), room - width(new[len(new) - tail :])


class Panel(Widget):
    """Text reaches the terminal as text only: nothing here reads markup or passes on a control code."""

    ALLOW_SELECT = False

    class Pointed(Message):
        """The mouse is over a span with an action, or has clicked it this many times."""

        def __init__(self, action: str, clicks: int = 0, dragging: bool = False) -> None:
            super().__init__()
            self.action = action
            self.clicks = clicks
            self.dragging = dragging

    class Wheeled(Message):
        def __init__(self, panel: "Panel", by: int) -> None:
            super().__init__()
            self.panel = panel
            self.by = by

    def __init__(
        self,
        paint: Painter,
        id: str | None = None,
        classes: str | None = None,
        depends_on: Callable[[], object] = object,
    ) -> None:
        """While `depends_on` gives an equal value, the panel is not painted again."""
        super().__init__(id=id, classes=classes)
        self._depends_on = depends_on
        self._depended_on: object = None
        self._paint = paint
        self._rows: list[Line] = []
        self._painted_for: object = None
        self._strips: dict[int, Strip] = {}  # of the rows that have been drawn as they are now
        self._hovered = ""

    @property
    def look(self) -> Look:
        return cast("PokeminiApp", self.app).look

    def _fresh_rows(self) -> list[Line]:
        room, height = self.size
        rows = self._paint(room, height)[:height]
        self._painted_for, self._depended_on = (self.size, self.look), self._depends_on()
        return [fit(row, room) for row in (*rows, *[[]] * (height - len(rows)))]

    def forget(self) -> None:
        """Paint afresh when next drawn."""
        self._painted_for = None

    def on_show(self) -> None:
        self.forget()
        self.refresh()

    def repaint(self) -> None:
        size = self.size
        if self._painted_for != (size, self.look) or not size.area:
            self.forget()
            self.refresh()
            return
        if self._depends_on() == self._depended_on:
            return
        old, self._rows = self._rows, self._fresh_rows()
        regions = []
        for y, (before, after) in enumerate(zip(old, self._rows, strict=True)):
            if before != after:
                self._strips.pop(y, None)
                left, right = _changed_columns(before, after, size.width)
                regions.append(Region(left, y, max(1, right - left), 1))
        if regions:
            self.refresh(*regions)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Past Textual's styles cache, which costs a third of a frame: a panel has no border, padding or tint."""
        self._dirty_regions.clear()
        look, size = self._made_current()
        strips = [self._strip(y, look, size.width) for y in crop.line_range]
        return strips if (crop.x, crop.width) == (0, size.width) else [s.crop(crop.x, crop.right) for s in strips]

    def render_line(self, y: int) -> Strip:
        look, size = self._made_current()
        return self._strip(y, look, size.width)

    def _made_current(self) -> tuple[Look, Size]:
        look, size = self.look, self.size
        if self._painted_for != (size, look):
            self._rows, self._strips = self._fresh_rows(), {}
        return look, size

    def _strip(self, y: int, look: Look, room: int) -> Strip:
        if y in self._strips:
            return self._strips[y]
        segments: list[Segment] = []
        for text, tone, _ in self._rows[y] if y < len(self._rows) else ():
            if not text.isprintable():
                text = printable(text).replace("\n", " ")
            text, style = look.glyphs(text), look.style(tone)
            if segments and segments[-1].style == style:
                text = segments.pop().text + text
            segments.append(Segment(text, style))
        self._strips[y] = Strip(segments).adjust_cell_length(room, look.style(""))
        return self._strips[y]

    def _action_at(self, x: int, y: int) -> str:
        for span in self._rows[y] if 0 <= y < len(self._rows) else ():
            x -= width(span)
            if x < 0:
                return span.action
        return ""

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.post_message(self.Pointed(self._action_at(event.x, event.y), event.chain))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        action = self._action_at(event.x, event.y)
        if action and action != self._hovered:
            self.post_message(self.Pointed(action, dragging=event.button == 1))
        self._hovered = action

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(self, -1))
