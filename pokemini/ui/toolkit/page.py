"""What every screen has: a title bar, key hints, notices, help and a floor on its size."""

from collections.abc import Callable, Sequence
from typing import cast

from attrs import frozen
from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import BACK, HELP, QUIT, Key, Press, bindings, help_lines, hint_line, on
from pokemini.ui.toolkit.layout import centre, fit, quiet, spread, strong, toned, warn, wrap
from pokemini.ui.toolkit.list_view import STEP, ListView, Row
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.textual_private import DirectScreen, SelfDrawn, Stretch, context_of

SMALLEST = (80, 24)
_SIZE_CLASSES = {"-roomy": (100, 30), "-wide": (120, 40), "-huge": (180, 45)}


@frozen
class Call:
    """A click on this calls the function."""

    function: Callable[..., object]
    arguments: tuple[object, ...] = ()


def _repaint_within(parent: Widget, shown: bool, changes: dict[SelfDrawn, list[Stretch]]) -> None:
    for child in parent.children:
        if not isinstance(child, Panel):
            _repaint_within(child, shown and child.display, changes)
        elif not (shown and child.display):
            child.forget()
        elif stretches := child.repaint():
            changes[child] = stretches


class Page(DirectScreen, inherit_bindings=False):
    """Anything that the app shows. Nothing on it takes the focus; the page handles every key."""

    AUTO_FOCUS = ""

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def active_list(self) -> ListView | None:
        """It takes the keys that the page has not bound."""
        return None

    def repaint(self) -> None:
        if not self.host.behind:
            changes: dict[SelfDrawn, list[Stretch]] = {}
            _repaint_within(self, True, changes)
            self.draw(changes)

    def call_from_elsewhere(self, callback: Callable[..., object], *arguments: object) -> None:
        """Queue a call from another player's task, without the message keeping their app alive."""
        with context_of(self):
            self.call_next(callback, *arguments)

    def press(self, event: events.Key) -> None:
        if self.intercept(event):
            return
        if bound := bindings(type(self)).get(event.key):
            getattr(self, bound.method)(*bound.key.arguments[event.key])
        elif self.active_list:
            self.active_list.press(event.key)

    def intercept(self, event: events.Key) -> bool:
        """See a key before the bindings do, and say whether it is used up."""
        return False

    def pasted(self, text: str) -> None:
        pass

    def hovered(self, action: object) -> None:
        if isinstance(action, Row):
            action.view.hover(action.index)

    def dragged(self, action: object) -> None:
        self.hovered(action)

    def clicked(self, action: object, clicks: int) -> None:
        match action:
            case Press(name):
                self.host.press(events.Key(name, None))
            case Call(function, arguments):
                function(*arguments)
            case Row(view, index):
                view.click(index, clicks)

    def wheeled(self, by: int) -> None:
        self.host.press(events.Key("down" if by > 0 else "up", None))

    def leaving(self) -> None:
        """The app is about to quit."""

    def on_panel_pointed(self, message: Panel.Pointed) -> None:
        if not self.is_active:
            return
        if message.clicks:
            self.clicked(message.action, message.clicks)
        elif message.dragging:
            self.dragged(message.action)
        else:
            self.hovered(message.action)
        self.repaint()

    def on_panel_wheeled(self, message: Panel.Wheeled) -> None:
        if self.is_active:
            self.wheeled(message.by)
            self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    @on(BACK)
    def back(self) -> None:
        self.host.back()


class FullPage(Page):
    notice: Line = []  # shown in place of the hints until the next key

    def press(self, event: events.Key) -> None:
        self.notice = []
        super().press(event)

    def compose(self) -> ComposeResult:
        self._fit(*self.app.size)  # now, or a large window would be drawn first in the small layout
        yield Panel(self._paint_bar, id="bar")
        with Container(id="body"):
            yield from self.body()
        yield Panel(self._paint_hints, id="hints")
        yield Panel(self._paint_too_small, id="too-small")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self, width: int) -> tuple[Words, Words]:
        """The title bar's two ends."""
        return strong("pokemini"), ""

    def hints(self) -> Sequence[Key]:
        return ()

    def last_line(self, width: int) -> Line:
        if self.notice:
            return line(" ", self.notice)
        return hint_line([*self.hints(), HELP], width)

    def tell(self, text: str, tone: str = "warn") -> None:
        """A short notice takes the hints' line; a long one gets a box, so that none is cut off."""
        if len(text) <= max(SMALLEST[0], self.size.width) - 2:
            self.notice = [Span(text, tone)]
        else:
            self.notice = []
            self.host.show_notices([text])

    def offers(self, key: Key) -> bool:
        """Whether the help lists it."""
        return True

    def help(self, width: int) -> list[Line]:
        bound = [binding.key for binding in bindings(type(self)).values() if self.offers(binding.key)]
        listed = [*(key for key in bound if "escape" not in key), *([STEP] if self.active_list else []), BACK, QUIT]
        return list(help_lines(listed, width))

    @on(HELP)
    def show_help(self) -> None:
        self.host.show_text("Help", self.help)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(*event.size)

    def _fit(self, width: int, height: int) -> None:
        self.set_class(width < SMALLEST[0] or height < SMALLEST[1], "-too-small")
        for name, (least_width, least_height) in _SIZE_CLASSES.items():
            self.set_class(width >= least_width and height >= least_height, name)

    def _paint_bar(self, width: int, height: int) -> list[Line]:
        left, far = self.heading(width - 2)
        return [toned(line(" ", spread(left, far, width - 2), " "), "on-bar")]

    def _paint_hints(self, width: int, height: int) -> list[Line]:
        return [toned(fit(self.last_line(width), width), "on-bar")]

    def _paint_too_small(self, width: int, height: int) -> list[Line]:
        size = f" This window is {width}x{height}; {self.host.meanwhile()}."
        text = line(warn("pokemini needs 80x24."), quiet(size))
        rows = [centre(row, width) for row in wrap(text, width)]
        return [*[[]] * ((height - len(rows)) // 2), *rows]
