"""The time that players have left, kept so that it outlasts a room and a restart."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from pokemini.server.store.database import without_waiting, writing


class Deadline(NamedTuple):
    """For the move that a slow game awaits."""

    game: int
    seat: str
    turn: int
    due: float


_DEADLINES = "SELECT id, seat, turn, due FROM deadlines JOIN games ON id = deadlines.game WHERE ended IS NULL"


class Clocks:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def banks(self, game: int) -> dict[str, float]:
        """By seat. One that is missing is full."""
        query = "SELECT seat, bank FROM seats WHERE game = ? AND bank IS NOT NULL"
        return dict(self._database.execute(query, (game,)))

    def keep_banks(self, game: int, banks: Mapping[str, float]) -> None:
        with without_waiting(self._database), writing(self._database):
            self._database.executemany(
                "UPDATE seats SET bank = ? WHERE game = ? AND seat = ?",
                [(seconds, game, seat) for seat, seconds in banks.items()],
            )

    def deadline(self, game: int) -> Deadline | None:
        row = self._database.execute(f"{_DEADLINES} AND id = ?", (game,)).fetchone()
        return Deadline(*row) if row else None

    def due_by(self, when: float) -> list[Deadline]:
        return [Deadline(*row) for row in self._database.execute(f"{_DEADLINES} AND due <= ?", (when,))]

    def set_deadline(self, deadline: Deadline) -> None:
        with writing(self._database):
            self._database.execute("REPLACE INTO deadlines (game, seat, turn, due) VALUES (?, ?, ?, ?)", deadline)

    def put_off_once(self, passed_by: float, until: float) -> None:
        with writing(self._database):
            self._database.execute("DELETE FROM deadlines WHERE game IN (SELECT id FROM games WHERE ended IS NOT NULL)")
            self._database.execute(
                "UPDATE deadlines SET due = ?, was_put_off = 1 WHERE due <= ? AND NOT was_put_off", (until, passed_by)
            )
