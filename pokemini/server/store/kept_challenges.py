"""The challenges to slow games, which outlast their challengers' visits."""

import sqlite3
from typing import NamedTuple

from pokemini.server.store.database import writing


class KeptSeat(NamedTuple):
    seat: str
    account: int
    team: str


class Kept(NamedTuple):
    code: str
    terms: str
    invited: int | None  # an account
    expires: float
    seats: list[KeptSeat]


class KeptChallenges:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> list[Kept]:
        """The oldest first."""
        seats = "SELECT seat, account, team FROM challengers WHERE code = ?"
        rows = self._database.execute("SELECT code, terms, invited, expires FROM challenges ORDER BY expires")
        return [
            Kept(code, terms, invited, expires, [KeptSeat(*row) for row in self._database.execute(seats, (code,))])
            for code, terms, invited, expires in rows.fetchall()
        ]

    def keep(self, kept: Kept) -> None:
        with writing(self._database):
            self._database.execute("DELETE FROM challenges WHERE code = ?", (kept.code,))
            self._database.execute("INSERT INTO challenges VALUES (?, ?, ?, ?)", kept[:-1])
            self._database.executemany(
                "INSERT INTO challengers VALUES (?, ?, ?, ?)", [(kept.code, *seat) for seat in kept.seats]
            )

    def drop(self, code: str) -> None:
        with writing(self._database):
            self._database.execute("DELETE FROM challenges WHERE code = ?", (code,))
