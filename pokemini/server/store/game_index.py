"""The index of the server's games. The logs hold the games themselves."""

import datetime
import json
import logging
import sqlite3
import time
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.core.log import Outcome, Player
from pokemini.core.text import counted
from pokemini.runtime import saves
from pokemini.server.store import labels
from pokemini.server.store.accounts import Accounts
from pokemini.server.store.database import unused_id, writing
from pokemini.server.store.labels import USUAL, Conditions, Label, Seated
from pokemini.server.store.ladder import Change, Ladder
from pokemini.server.store.movers import movers_in
from pokemini.server.users import Person

UNKNOWN_PERSON = "unknown"  # in a game of which only the log is left
_REPEAT_SECONDS = 24 * 60 * 60
_log = logging.getLogger(__name__)


class Occupant(NamedTuple):
    name: str
    person: str | None  # a Person's key, or None for a bot
    account: int | None
    gain: int | None  # of rating


class IndexedGame(NamedTuple):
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
    ladder: str  # empty until it has ended
    void: str  # why it does not count, if it was called off or its result was struck out
    conditions: Conditions
    seats: dict[str, Occupant]

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, occupant in self.seats.items() if occupant.person == person.key), None)

    def is_shown_to(self, person: Person) -> bool:
        return not self.private or self.seat_of(person) is not None

    @property
    def has_unknown_players(self) -> bool:
        return any(occupant.person == UNKNOWN_PERSON for occupant in self.seats.values())

    @property
    def has_public_result(self) -> bool:
        return self.ended is not None and (not self.private or self.rated or self.has_unknown_players)

    @property
    def lacked_a_move(self) -> bool:
        """Whether that is why it is unrated."""
        could_be_rated = self.conditions.rated and all(occupant.account for occupant in self.seats.values())
        return could_be_rated and not (self.rated or self.void)

    @property
    def is_between_people(self) -> bool:
        return sum(bool(occupant.person) for occupant in self.seats.values()) > 1

    @property
    def played_as(self) -> str:
        """The game's name, or its variant's, with which `about` begins."""
        return self.ladder or self.about.partition(",")[0].lower()

    @property
    def players(self) -> str:
        return " v ".join(occupant.name for occupant in self.seats.values())

    @property
    def _verdict(self) -> str:
        return f"{self.seats[self.winner].name} won" if self.winner in self.seats else "a draw"

    @property
    def void_notice(self) -> str:
        return f"Game {self.id} has no result: {self.void}."

    @property
    def result(self) -> str:
        return f"{self.players}, {self._verdict}"

    def __str__(self) -> str:
        day = datetime.datetime.fromtimestamp(self.ended or self.began, datetime.UTC).date()
        text = f"{self.id}  {day}  {self.played_as}  {self.players}"
        if self.ended is None:
            return text
        if self.void:
            return f"{text}  no result: {self.void}"
        return f"{text}  {self._verdict} in {counted(self.turns or 0, 'turn')}{', rated' * self.rated}"


_COLUMNS = ", ".join(IndexedGame._fields[:-1])
_HAS_RESULT = "ended IS NOT NULL AND void = ''"
_OWN = "id IN (SELECT game FROM seats WHERE person = ?)"


@lru_cache
def _conditions(text: str) -> Conditions:
    return Conditions(**json.loads(text))


class GameIndex:
    def __init__(self, database: sqlite3.Connection, folder: Path, ladder: Ladder, accounts: Accounts) -> None:
        self._database, self.folder, self._ladder, self._accounts = database, folder, ladder, accounts

    def path(self, number: int) -> Path:
        return self.folder / f"{number}.jsonl"

    def _games(self, condition: str, *values: object, most: int = -1) -> list[IndexedGame]:
        seats = """
            SELECT seat, coalesce(accounts.name, seats.name), person, account, gain
            FROM seats LEFT JOIN accounts ON accounts.id = account WHERE game = ? ORDER BY seats.rowid
        """
        rows = self._database.execute(
            f"SELECT {_COLUMNS} FROM games WHERE {condition} ORDER BY id DESC LIMIT ?", (*values, most)
        )
        games = []
        for *row, conditions in rows.fetchall():
            seated = {seat: Occupant(*rest) for seat, *rest in self._database.execute(seats, row[:1])}
            games.append(IndexedGame._make((*row, _conditions(conditions), seated)))
        return games

    def numbers(self) -> set[int]:
        return {number for (number,) in self._database.execute("SELECT id FROM games")}

    def get(self, number: int) -> IndexedGame | None:
        return next(iter(self._games("id = ?", number)), None)

    def with_code(self, code: str) -> IndexedGame | None:
        return next(iter(self._games("ended IS NULL AND code = ? AND code != ''", code)), None)

    def unfinished(self, person: Person | None = None) -> list[IndexedGame]:
        return self._games(f"ended IS NULL AND {_OWN}", person.key) if person else self._games("ended IS NULL")

    def finished(self, person: Person, most: int) -> list[IndexedGame]:
        """One's own, and every result that is public."""
        shown = f"NOT private OR rated OR {_OWN} OR {_OWN}"
        return self._games(f"ended IS NOT NULL AND ({shown})", person.key, UNKNOWN_PERSON, most=most)

    def history(self, player: Person, reader: Person, most: int) -> list[IndexedGame]:
        """The player's results that the reader may see."""
        shown = f"NOT private OR rated OR {_OWN}"
        return self._games(f"{_HAS_RESULT} AND {_OWN} AND ({shown})", player.key, reader.key, most=most)

    def head_to_head(self, person: Person, other: Person) -> tuple[int, int, int]:
        """Of the results that they share: the first one's wins, the other's, and the rest."""
        query = f"""
            SELECT count(CASE WHEN winner = one.seat THEN 1 END), count(CASE WHEN winner = other.seat THEN 1 END),
                count(*)
            FROM seats AS one JOIN games ON id = one.game JOIN seats AS other ON other.game = id
            WHERE one.person = ? AND other.person = ? AND {_HAS_RESULT}
        """
        won, lost, shared = self._database.execute(query, (person.key, other.key)).fetchone()
        return won, lost, shared - won - lost

    def rated(self, most: int) -> list[IndexedGame]:
        return self._games("ended IS NOT NULL AND rated", most=most)

    def played_by(self, person: Person) -> list[tuple[float, Path, str]]:
        """When, the log, and the seat."""
        query = """
            SELECT coalesce(ended, began), id, seat FROM games JOIN seats ON seats.game = id
            WHERE person = ? AND void = ''
        """
        return [(when, self.path(number), seat) for when, number, seat in self._database.execute(query, (person.key,))]

    def add(
        self,
        game: str,
        about: str,
        code: str,
        private: bool,
        clock: int,
        seats: Mapping[str, Person | Player],
        conditions: Conditions = USUAL,
    ) -> IndexedGame:
        seated = {
            seat: Seated(who.name, who.key, who.account) if isinstance(who, Person) else Seated(who.name)
            for seat, who in seats.items()
        }
        number = unused_id(self._database, "games", self.path)
        label = Label(labels.FORMAT, game, about, code, private, clock, time.time(), seated, conditions=conditions)
        listed = self.insert(number, label)
        self._write_label(listed)
        return listed

    def insert(self, number: int, label: Label) -> IndexedGame:
        """As an unfinished game."""
        accounts = {who.account for who in label.seats.values()} - {None}
        rated = label.conditions.rated and len(accounts) == len(label.seats)
        conditions = json.dumps(schema.unstructure(label.conditions))
        with writing(self._database):
            self._database.execute(
                "INSERT INTO games (id, game, about, code, private, clock, rated, began, conditions) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    number,
                    label.game,
                    label.about,
                    label.code,
                    label.private,
                    label.clock,
                    rated,
                    label.began,
                    conditions,
                ),
            )
            self._database.executemany(
                "INSERT INTO seats (game, seat, name, person, account) VALUES (?, ?, ?, ?, ?)",
                [(number, seat, who.name, who.person, who.account) for seat, who in label.seats.items()],
            )
        return self._games("id = ?", number)[0]

    def _write_label(self, game: IndexedGame) -> None:
        if game.has_unknown_players:  # its real label may be damaged or newer, and must not be lost
            return
        keys, is_bot = self._accounts.keys, self._accounts.is_bot
        seats = {
            seat: Seated(who.name, who.person, who.account, tuple(keys(who.account or 0)), is_bot(who.account or 0))
            for seat, who in game.seats.items()
        }
        label = Label(
            labels.FORMAT,
            game.game,
            game.about,
            game.code,
            bool(game.private),
            game.clock,
            game.began,
            seats,
            game.ended,
            game.void,
            game.conditions,
        )
        try:
            labels.write(self.path(game.id), label)
        except BadInput as error:
            _log.error("%s", error)

    def label_older_games(self) -> None:
        """Those of a release that wrote no labels."""
        for number in self.numbers():
            if not labels.path_beside(self.path(number)).exists():
                self._write_label(self._games("id = ?", number)[0])

    def remove(self, number: int) -> None:
        with writing(self._database):
            self._database.execute("DELETE FROM games WHERE id = ?", (number,))

    def finish(self, game: IndexedGame, outcome: Outcome, ended: float | None = None) -> IndexedGame:
        """The result and the ratings change together, and only the first time."""
        ended = ended or time.time()
        ladder = saves.summarise(0, self.path(game.id)).played_as or game.game
        movers = movers_in(self.path(game.id)) if game.rated else None
        rated = movers is not None and movers.people >= game.seats.keys()
        with writing(self._database):
            first = self._database.execute(
                "UPDATE games SET ended = ?, winner = ?, turns = ?, rated = ?, ladder = ? "
                "WHERE id = ? AND ended IS NULL",
                (ended, outcome.winner, outcome.turns, rated, ladder, game.id),
            ).rowcount
            if first and movers and rated:
                accounts = {seat: occupant.account for seat, occupant in game.seats.items() if occupant.account}
                weight = 0.5 ** self._earlier_meetings(game, ladder, ended)
                changes = self._ladder.rate(ladder, accounts, outcome.winner, weight, movers.stand_ins)
                self._database.executemany(
                    "UPDATE seats SET gain = ?, mu_change = ?, sigma_change = ?, helped = ? "
                    "WHERE game = ? AND seat = ?",
                    [(*change, game.id, seat) for seat, change in changes.items()],
                )
        game = self._games("id = ?", game.id)[0]
        self._write_label(game)
        return game

    def void(self, number: int, why: str, ended: float | None = None) -> IndexedGame:
        """End a game with no result, or strike its result out and give back what it did to the ratings."""
        changes = """
            SELECT ladder, account, seat, winner, gain, mu_change, sigma_change, helped
            FROM seats JOIN games ON id = seats.game WHERE id = ? AND gain IS NOT NULL
        """
        with writing(self._database):
            # First, as it takes the lock: the server and the host's command may both be at work.
            self._database.execute(
                "UPDATE games SET void = ?, rated = 0, ended = coalesce(ended, ?) WHERE id = ?",
                (why, ended or time.time(), number),
            )
            for ladder, account, seat, winner, *change in self._database.execute(changes, (number,)).fetchall():
                self._ladder.take_back(ladder, account, seat, winner, Change(*change))
            self._database.execute("UPDATE seats SET gain = NULL WHERE game = ?", (number,))
            self._database.execute("UPDATE games SET winner = NULL WHERE id = ?", (number,))
        game = self._games("id = ?", number)[0]
        self._write_label(game)
        return game

    def _earlier_meetings(self, game: IndexedGame, ladder: str, ended: float) -> int:
        """The most rated games on this ladder that any two of its players have shared in the day before."""
        query = """
            SELECT count(*) FROM seats AS one JOIN games ON id = one.game JOIN seats AS other ON other.game = id
            WHERE one.person = ? AND other.person = ? AND ladder = ? AND rated AND ended > ? AND id != ?
        """
        pairs = combinations([occupant.person for occupant in game.seats.values()], 2)
        rest = (ladder, ended - _REPEAT_SECONDS, game.id)
        return max(int(self._database.execute(query, (*pair, *rest)).fetchone()[0]) for pair in pairs)
