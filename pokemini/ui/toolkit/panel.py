"""The one widget: it draws lines of spans through the Line API and sends only what changed."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import cast

from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from pokemini.core.text import Line
from pokemini.ui.toolkit.drawn_row import DrawnRow
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.layout import warn
from pokemini.ui.toolkit.styles import Look
from pokemini.ui.toolkit.textual_private import SelfDrawn, Stretch, mark_clean

Painter = Callable[[int, int], Sequence[Line]]


class Panel(SelfDrawn):
    """Text reaches the terminal as text only: nothing here reads markup or passes on a control code."""

    ALLOW_SELECT = False

    class Pointed(Message):
        """The mouse is over a span with an action, or has clicked it this many times."""

        def __init__(self, action: object, clicks: int = 0, dragging: bool = False) -> None:
            super().__init__()
            self.action = action
            self.clicks = clicks
            self.dragging = dragging

    class Failed(Message):
        """It could not be drawn."""

    class Wheeled(Message):
        def __init__(self, by: int) -> None:
            super().__init__()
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
        self._rows: list[DrawnRow] = []
        self._painted_for: tuple[Size, Look] | None = None
        self._hovered: object = None

    @property
    def look(self) -> Look:
        return cast(Host, self.app).look

    def _paint_afresh(self, size: Size, look: Look) -> None:
        width, height = size
        old = self._rows if self._painted_for == (size, look) else []

        def drawn(painted: Sequence[Line]) -> list[DrawnRow]:
            rows = [*painted[:height], *[Line()] * (height - len(painted))]
            return [old[y] if old and old[y].painted == row else DrawnRow(row, width) for y, row in enumerate(rows)]

        try:
            self._rows = drawn(self._paint(width, height))
            self._depended_on = self._depends_on()
        except Exception as error:
            self._depended_on = None
            cast(Host, self.app).drawing_failed(error)
            self.post_message(self.Failed())
            self._rows = drawn([[warn("This part cannot be drawn.")]])
        self._painted_for = size, look

    def forget(self) -> None:
        """Paint afresh when next drawn."""
        self._painted_for = None

    def on_show(self) -> None:
        self.forget()
        self.refresh()

    def repaint(self) -> list[Stretch]:
        """Returns what has changed, for its page to draw."""
        size, look = self.size, self.look
        if self._painted_for != (size, look) or not size.area:
            self.forget()
            self.refresh()
            return []
        with suppress(Exception):  # painting meets the same fault, and reports it
            if self._depends_on() == self._depended_on:
                return []
        old = self._rows
        self._paint_afresh(size, look)
        return [
            (y, left, right)
            for y, (before, after) in enumerate(zip(old, self._rows, strict=True))
            if before is not after
            for left, right in after.changes_from(before)
        ]

    def _made_current(self) -> tuple[Size, Look]:
        mark_clean(self)
        wanted = self.size, self.look
        if self._painted_for != wanted:
            self._paint_afresh(*wanted)
        return wanted

    def rows(self) -> Sequence[DrawnRow]:
        self._made_current()
        return self._rows

    def codes(self, stretches: Iterable[Stretch], corner: Offset) -> str:
        _, look = self._made_current()
        parts = []
        for y, left, right in stretches:
            start, codes = self._rows[y].codes(look, left, right)
            parts.append(f"\x1b[{corner.y + y + 1};{corner.x + start + 1}H{codes}")
        return "".join(parts)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Past Textual's styles cache, which costs a third of a frame: a panel has no border, padding or tint."""
        size, look = self._made_current()
        rows = (self._rows[y] if y < size.height else DrawnRow([], size.width) for y in crop.line_range)
        return [row.strip(look).crop(crop.x, crop.right) for row in rows]

    def render_line(self, y: int) -> Strip:
        return self.render_lines(Region(0, y, self.size.width, 1))[0]

    def _action_at(self, x: int, y: int) -> object:
        return self._rows[y].action_at(x) if 0 <= y < len(self._rows) else None

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.post_message(self.Pointed(self._action_at(event.x, event.y), event.chain))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        action = self._action_at(event.x, event.y)
        if action is not None and action != self._hovered:
            self.post_message(self.Pointed(action, dragging=event.button == 1))
        self._hovered = action

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Wheeled(1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(-1))
