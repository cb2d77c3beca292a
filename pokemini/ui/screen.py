"""What every screen has: a title bar, key hints, notices, help and a floor on its size."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen

from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.lines import centre, fit, quiet, spread, strong, toned, warn, width, wrap
from pokemini.ui.panel import Panel

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp

SMALLEST = (80, 24)
_SIZE_CLASSES = {"-roomy": (100, 30), "-wide": (120, 40)}


def key(keys: str, action: str, about: str = "") -> Binding:
    """With priority, so that keys act in the order typed even while a screen is changing."""
    return Binding(keys, action, about, priority=True)


def action_arguments(action: str) -> tuple[str, list[int]]:
    """`cell(3, 4)` is ("cell", [3, 4])."""
    return action.partition("(")[0], [int(number) for number in re.findall(r"-?\d+", action)]


class Hint(NamedTuple):
    label: str
    about: str
    key: str = ""  # what a click presses


def hint_line(hints: Sequence[Hint], room: int) -> Line:
    """As many as fit; the last always shows."""
    parts = [
        toned(line(Span(hint.label, "key"), " ", hint.about), action=hint.key and f"press('{hint.key}')")
        for hint in hints
    ]
    while len(parts) > 1 and sum(width(part) + 2 for part in parts) - 1 > room:
        del parts[-2]
    return [span for index, part in enumerate(parts) for span in line("  " if index else " ", part)]


def key_label(keys: str) -> str:
    names = {"escape": "Esc", "question_mark": "?", "colon": ":", "slash": "/", "comma": ",", "full_stop": "."}
    names |= {"plus": "+", "minus": "-", "pageup": "PgUp", "pagedown": "PgDn", "equals_sign": "="}
    names |= {"left_square_bracket": "[", "right_square_bracket": "]"}
    return " ".join(names.get(name, name if len(name) == 1 else name.title()) for name in keys.split(","))


class Page(Screen[None], inherit_bindings=False):
    """Anything that the app shows. Nothing on it takes the focus; the page handles every key."""

    AUTO_FOCUS = ""

    @property
    def pokemini(self) -> "PokeminiApp":
        return cast("PokeminiApp", self.app)

    def repaint(self) -> None:
        for panel in () if self.pokemini.behind else self.walk_children(Panel):
            if all(node.display for node in panel.ancestors_with_self):
                panel.repaint()
            else:
                panel.forget()

    def call_from_elsewhere(self, callback: Callable[..., object], *arguments: object) -> None:
        """Queue a call from another player's task, without the message keeping their app alive."""
        with self._context():
            self.call_next(callback, *arguments)

    def intercept(self, event: events.Key) -> bool:
        """See a key before the bindings do, and say whether it is used up."""
        return False

    def pasted(self, text: str) -> None:
        pass

    def hovered(self, action: str) -> None:
        pass

    async def dragged(self, action: str) -> None:
        self.hovered(action)

    def wheeled(self, panel: Panel, by: int) -> None:
        self.app.simulate_key("down" if by > 0 else "up")

    def leaving(self) -> None:
        """The app is about to quit."""

    async def clicked(self, action: str, clicks: int) -> None:
        if action:
            await self.run_action(action)

    async def on_panel_pointed(self, message: Panel.Pointed) -> None:
        if not self.is_active:
            return
        if message.clicks:
            await self.clicked(message.action, message.clicks)
        elif message.dragging:
            await self.dragged(message.action)
        else:
            self.hovered(message.action)
        self.repaint()

    def on_panel_wheeled(self, message: Panel.Wheeled) -> None:
        self.wheeled(message.panel, message.by)
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def action_press(self, name: str) -> None:
        self.app.simulate_key(name)

    def action_back(self) -> None:
        self.pokemini.back()


class FullPage(Page):
    BINDINGS = [key("escape", "back"), key("question_mark,f1", "help")]
    notice: Line = []  # shown in place of the hints until the next key

    def compose(self) -> ComposeResult:
        yield Panel(self._paint_bar, id="bar")
        with Container(id="body"):
            yield from self.body()
        yield Panel(self._paint_hints, id="hints")
        yield Panel(self._paint_too_small, id="too-small")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self, room: int) -> tuple[Words, Words]:
        """The title bar's two ends."""
        return strong("pokemini"), ""

    def hints(self) -> Sequence[Hint]:
        return ()

    def last_line(self, room: int) -> Line:
        if self.notice:
            return line(" ", self.notice)
        return hint_line([*self.hints(), Hint("?", "help", "question_mark")], room)

    def tell(self, text: str, tone: str = "warn") -> None:
        """A short notice takes the hints' line; a long one gets a box, so that none is cut off."""
        if len(text) <= max(SMALLEST[0], self.size.width) - 2:
            self.notice = [Span(text, tone)]
        else:
            self.pokemini.show_notices([text])

    def help(self, room: int) -> list[Line]:
        rows: list[Line] = []
        for cls in type(self).__mro__:
            for binding in vars(cls).get("BINDINGS", ()):
                listed = isinstance(binding, Binding) and binding.priority and binding.description
                if listed and self.check_action(binding.action, ()):
                    rows += wrap(line(fit(Span(key_label(binding.key), "key"), 14), binding.description), room, 14)
        rows.append(line(fit(Span("Esc", "key"), 14), "go back"))
        return [*rows, line(fit(Span("Ctrl+Q", "key"), 14), "save and quit")]

    def action_help(self) -> None:
        from pokemini.ui.dialogs import Reader

        self.app.push_screen(Reader("Help", self.help))

    def on_resize(self, event: events.Resize) -> None:
        room, height = event.size
        self.set_class(room < SMALLEST[0] or height < SMALLEST[1], "-too-small")
        for name, (least_room, least_height) in _SIZE_CLASSES.items():
            self.set_class(room >= least_room and height >= least_height, name)

    def _paint_bar(self, room: int, height: int) -> list[Line]:
        left, far = self.heading(room - 2)
        return [toned(line(" ", spread(left, far, room - 2), " "), "on-bar")]

    def _paint_hints(self, room: int, height: int) -> list[Line]:
        return [toned(fit(self.last_line(room), room), "on-bar")]

    def _paint_too_small(self, room: int, height: int) -> list[Line]:
        text = line(warn("pokemini needs 80x24."), quiet(f" This window is {room}x{height}; the game waits."))
        rows = [centre(row, room) for row in wrap(text, room)]
        return [*[[]] * ((height - len(rows)) // 2), *rows]
