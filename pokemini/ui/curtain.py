"""A curtain between two people who share a screen."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult

from pokemini.core.text import Line, line
from pokemini.ui.lines import quiet
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, cover
from pokemini.ui.screen import FullPage, Hint, key

LIFT = Hint("Enter/Space", "go on", "enter")


def curtain(seat: str, secret: str, room: int, height: int) -> list[Line]:
    rows = [
        line(badge(seat), f" only, please: {secret}"),
        [],
        line(quiet("Press Enter when nobody else is looking.")),
    ]
    return cover(rows, room, height)


class CurtainPage(FullPage):
    BINDINGS = [key("enter,space", "lift", "lift the curtain")]

    def __init__(self, seat: str, secret: str, lifted: Callable[[], None]) -> None:
        super().__init__()
        self._seat, self._secret, self._lifted = seat, secret, lifted

    def body(self) -> ComposeResult:
        yield Panel(lambda room, height: curtain(self._seat, self._secret, room, height))

    def hints(self) -> Sequence[Hint]:
        return [LIFT, Hint("Esc", "back", "escape")]

    def action_lift(self) -> None:
        self.action_back()
        self._lifted()
