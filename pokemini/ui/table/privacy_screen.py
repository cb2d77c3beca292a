"""Hiding one player's secrets from another who shares the screen."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult

from pokemini.core.text import Line, line
from pokemini.ui.scenery import centred_over_scenery
from pokemini.ui.toolkit.fragments import badge, cover
from pokemini.ui.toolkit.keys import (
    BACK,
    ENTER,
    Key,
    on,
)
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.styles import Look

SHOW = ENTER.says("go on")


def privacy_screen(seat: str, secret: str, look: Look, width: int, height: int) -> list[Line]:
    rows = [
        line(badge(seat), f" only, please: {secret}"),
        [],
        line(quiet("Press Enter when nobody else is looking.")),
    ]
    return cover(centred_over_scenery(rows, width, height, look), width, height)


class PrivacyPage(FullPage):
    def __init__(self, seat: str, secret: str, lifted: Callable[[], None]) -> None:
        super().__init__()
        self._seat, self._secret, self._lifted = seat, secret, lifted

    def body(self) -> ComposeResult:
        yield Panel(lambda width, height: privacy_screen(self._seat, self._secret, self.host.look, width, height))

    def hints(self) -> Sequence[Key]:
        return [SHOW, BACK]

    @on(SHOW, "go on, once nobody else is looking")
    def lift(self) -> None:
        self.back()
        self._lifted()
