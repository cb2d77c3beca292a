"""What a game offers if it has a battle of the day, and a run of battles."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pokemini.runtime.listener import Listener
from pokemini.runtime.plugin import Plugin

if TYPE_CHECKING:
    from pokemini.core.record import Record
    from pokemini.runtime.matches import Match


class RunInLines(Listener, Protocol):
    """It is `done` when the player quits or a `battle` is due. After that battle, `open` it again."""

    battle: "Match | None"


class DailyPlugin(Plugin):
    def plain_run(self, say: Callable[[str], None], player: str) -> RunInLines:
        raise NotImplementedError

    def begin_daily(self, player: str) -> "Match":
        raise NotImplementedError

    def daily_result(self, record: "Record") -> str:
        """One line, to paste to friends."""
        raise NotImplementedError

    def daily_table(self, saves: Iterable[tuple[str, Path]]) -> list[str]:
        """Today's results, from each player's name and folder of logs."""
        raise NotImplementedError
