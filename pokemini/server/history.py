"""The index of the server's games. The logs hold the games themselves."""

import datetime
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pokemini.core.log import Outcome, Player
from pokemini.core.text import counted
from pokemini.server.database import writing
from pokemini.server.ladder import Ladder
from pokemini.server.people import Person


class Sitter(NamedTuple):
    name: str
    person: str | None  # a Person's key, or None for a bot
    account: int | None
    gain: int | None  # of rating


class Listed(NamedTuple):
    id: int
    game: str
    about: str
    code: str
    private: bool
    clock: int
    rated: bool
    began: float
    ended: float | None
    winner: str | None
    turns: int | None
    seats: dict[str, Sitter]

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, sitter in self.seats.items() if sitter.person == person.key), None)

    def is_shown_to(self, person: Person) -> bool:
        return not self.private or self.seat_of(person) is not None

    @property
    def is_between_people(self) -> bool:
        return sum(bool(sitter.person) for sitter in self.seats.values()) > 1

    @property
    def players(self) -> str:
        return " v ".join(sitter.name for sitter in self.seats.values())

    def __str__(self) -> str:
        day = datetime.datetime.fromtimestamp(self.ended or self.began, datetime.UTC).date()
        text = f"{self.id}  {day}  {self.game}  {self.players}"
        if self.ended is None:
            return text
        result = f"{self.seats[self.winner].name} won" if self.winner in self.seats else "a draw"
        return f"{text}  {result} in {counted(self.turns or 0, 'turn')}{', rated' * self.rated}"


_OWN = "id IN (SELECT game FROM seats WHERE person = ?)"


class History:
    def __init__(self, database: sqlite3.Connection, folder: Path, ladder: Ladder) -> None:
        self._database, self.folder, self._ladder = database, folder, ladder

    def path(self, number: int) -> Path:
        return self.folder / f"{number}.jsonl"

    def _games(self, condition: str, *values: object, most: int = -1) -> list[Listed]:
        seats = "SELECT seat, name, person, account, gain FROM seats WHERE game = ? ORDER BY rowid"
        rows = self._database.execute(
            f"SELECT * FROM games WHERE {condition} ORDER BY id DESC LIMIT ?", (*values, most)
        )
        return [
            Listed._make((*row, {seat: Sitter(*rest) for seat, *rest in self._database.execute(seats, row[:1])}))
            for row in rows.fetchall()
        ]

    def get(self, number: int) -> Listed | None:
        return next(iter(self._games("id = ?", number)), None)

    def with_code(self, code: str) -> Listed | None:
        return next(iter(self._games("ended IS NULL AND code = ?", code)), None)

    def unfinished(self, person: Person | None = None) -> list[Listed]:
        return self._games(f"ended IS NULL AND {_OWN}", person.key) if person else self._games("ended IS NULL")

    def finished(self, person: Person, most: int) -> list[Listed]:
        """Everyone's, apart from others' private games."""
        return self._games(f"ended IS NOT NULL AND (NOT private OR {_OWN})", person.key, most=most)

    def played_by(self, person: Person) -> list[tuple[float, Path, str]]:
        """When, the log, and the seat."""
        query = "SELECT coalesce(ended, began), id, seat FROM games JOIN seats ON seats.game = id WHERE person = ?"
        return [(when, self.path(number), seat) for when, number, seat in self._database.execute(query, (person.key,))]

    def add(
        self, game: str, about: str, code: str, private: bool, clock: int, seats: Mapping[str, Person | Player]
    ) -> Listed:
        people = {seat: who for seat, who in seats.items() if isinstance(who, Person)}
        rated = len(people) == len(seats) and all(person.account for person in people.values())
        with writing(self._database):
            number = self._database.execute(
                "INSERT INTO games (game, about, code, private, clock, rated, began) VALUES (?, ?, ?, ?, ?, ?, ?)",
                (game, about, code, private, clock, rated, time.time()),
            ).lastrowid
            for seat, who in seats.items():
                identity = (who.key, who.account) if isinstance(who, Person) else (None, None)
                self._database.execute(
                    "INSERT INTO seats VALUES (?, ?, ?, ?, ?, NULL)", (number, seat, who.name, *identity)
                )
        return self._games("id = ?", number)[0]

    def remove(self, number: int) -> None:
        with writing(self._database):
            self._database.execute("DELETE FROM games WHERE id = ?", (number,))

    def finish(self, game: Listed, outcome: Outcome) -> Listed:
        """The result and the ratings change together, and only the first time."""
        with writing(self._database):
            first = self._database.execute(
                "UPDATE games SET ended = ?, winner = ?, turns = ? WHERE id = ? AND ended IS NULL",
                (time.time(), outcome.winner, outcome.turns, game.id),
            ).rowcount
            if first and game.rated:
                accounts = {seat: sitter.account for seat, sitter in game.seats.items() if sitter.account}
                for seat, gain in self._ladder.rate(game.game, accounts, outcome.winner).items():
                    self._database.execute(
                        "UPDATE seats SET gain = ? WHERE game = ? AND seat = ?", (gain, game.id, seat)
                    )
        return self._games("id = ?", game.id)[0]
