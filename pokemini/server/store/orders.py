"""How the host's commands reach a running server: as rows of the database, which the server answers."""

import sqlite3
import time
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from pokemini.core.errors import BadInput
from pokemini.server.store.database import writing

PATIENCE_SECONDS = 15


class Kind(StrEnum):
    WHO = "who"
    KICK = "kick"
    ANNOUNCE = "announce"
    VOID = "void"


class Order(NamedTuple):
    kind: Kind
    subject: str = ""
    words: str = ""


class Orders:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def give(self, order: Order) -> str:
        """Waits for the server's answer."""
        with writing(self._database):
            number = self._database.execute("INSERT INTO orders VALUES (NULL, ?, ?, ?, NULL)", order).lastrowid
        query, deadline = "SELECT answer FROM orders WHERE id = ?", time.monotonic() + PATIENCE_SECONDS
        try:
            while time.monotonic() < deadline:
                (answer,) = self._database.execute(query, (number,)).fetchone() or (None,)
                if answer is not None:
                    return str(answer)
                time.sleep(0.05)
        finally:
            with writing(self._database):
                self._database.execute("DELETE FROM orders WHERE id = ?", (number,))
        raise BadInput(f"the server did not answer within {PATIENCE_SECONDS} seconds; see server.log, and try again")

    def answer(self, obey: Callable[[Order], str]) -> None:
        waiting = self._database.execute("SELECT id, kind, subject, words FROM orders WHERE answer IS NULL")
        for number, kind, subject, words in waiting.fetchall():
            answer = obey(Order(Kind(kind), subject, words))
            with writing(self._database):
                self._database.execute("UPDATE orders SET answer = ? WHERE id = ?", (answer, number))

    def forget(self) -> None:
        """Those meant for an earlier run of the server."""
        with writing(self._database):
            self._database.execute("DELETE FROM orders")
