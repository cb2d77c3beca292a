"""A page that keeps up with the club for as long as it is on top."""

from textual.app import ComposeResult

from pokemini.core.text import Line
from pokemini.server.visit import Visit
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel


class FollowingPage(FullPage):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def read_again(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Panel(self.paint)

    def on_screen_resume(self) -> None:
        self.visit.club.updates.follow(self._queue_updates)
        self._take_updates()

    def on_screen_suspend(self) -> None:
        self.visit.club.updates.forget(self._queue_updates)

    def on_unmount(self) -> None:
        self.visit.club.updates.forget(self._queue_updates)

    def _queue_updates(self) -> None:
        self.call_from_elsewhere(self._take_updates)

    def _take_updates(self) -> None:
        self.read_again()
        self.repaint()
