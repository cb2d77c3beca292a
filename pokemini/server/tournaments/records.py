"""Tournaments in the database. Each change is one transaction.

A pairing holds the code of its game and no copy of the result, so the two cannot disagree.
"""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from attrs import astuple

from pokemini.core.text import normalise
from pokemini.server.challenges import Terms
from pokemini.server.store.accounts import IS_BANNED
from pokemini.server.store.database import writing
from pokemini.server.tournaments.model import Entrant, Heading, Kind, Pairing, Result, State, Tournament
from pokemini.server.users import new_code

_HEADINGS = """
    SELECT id, name, kind, terms, state, owner, (SELECT name FROM accounts WHERE id = owner), rounds,
        (SELECT coalesce(max(round), 0) FROM pairings WHERE tournament = tournaments.id),
        (SELECT count(*) FROM entrants WHERE tournament = tournaments.id)
    FROM tournaments
"""
_ENTRANTS = f"""
    SELECT id, name, withdrawn, {IS_BANNED} FROM entrants JOIN accounts ON id = account
    WHERE tournament = ? ORDER BY seed, entrants.rowid
"""
_PAIRINGS = """
    SELECT round, place, one, other, pairings.code, one_came, other_came, forfeited, awarded_to, settled,
        games.id, ended, void, (SELECT account FROM seats WHERE game = games.id AND seat = winner)
    FROM pairings LEFT JOIN games ON games.code = pairings.code WHERE tournament = ? ORDER BY pairings.rowid
"""
_UNFINISHED = "state IN ('open', 'playing')"
_ENTERED = "id IN (SELECT tournament FROM entrants WHERE account = ? AND NOT withdrawn)"
_terms = lru_cache(Terms.from_text)


def _pairing(row: Sequence[Any]) -> Pairing:
    number, place, one, other, code, *have_come, forfeited, awarded_to, settled, game, ended, void, winner = row
    players = (one, other) if other else (one,)
    came = frozenset(player for player, has_come in zip(players, have_come, strict=False) if has_come)
    if not other:
        result, winner = Result.BYE, one
    elif forfeited:
        result, winner = Result.FORFEIT, awarded_to
    elif ended is None:
        result = Result.PLAYING
    elif void or winner is None:
        result = Result.VOID if void else Result.DRAW
    else:
        result = Result.WON if came | {winner} == set(players) else Result.FORFEIT
    return Pairing(number, place, players, result, winner, code, game, bool(game and not ended), came, bool(settled))


class Records:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def _change(self, statement: str, *values: object) -> None:
        with writing(self._database):
            self._database.execute(statement, values)

    def _headings(self, condition: str, *values: object, most: int = -1) -> list[Heading]:
        rows = self._database.execute(f"{_HEADINGS} WHERE {condition} ORDER BY id DESC LIMIT ?", (*values, most))
        return [
            Heading(number, name, Kind(kind), _terms(terms), State(state), *rest)
            for number, name, kind, terms, state, *rest in rows
        ]

    def unfinished(self) -> list[Heading]:
        return self._headings(_UNFINISHED)

    def finished(self, most: int) -> list[Heading]:
        return self._headings("state = 'finished'", most=most)

    def entered_by(self, account: int | None) -> set[int]:
        return {
            number for (number,) in self._database.execute(f"SELECT id FROM tournaments WHERE {_ENTERED}", (account,))
        }

    def named(self, name: str) -> Heading | None:
        """The latest."""
        return next(iter(self._headings("folded = ?", normalise(name), most=1)), None)

    def of_game(self, code: str) -> Heading | None:
        return next(iter(self._headings("id = (SELECT tournament FROM pairings WHERE code = ?)", code)), None)

    def with_work(self) -> list[int]:
        """Those that are being played, and any that was cancelled and still has games."""
        query = """
            SELECT id FROM tournaments WHERE state = 'playing' UNION
            SELECT tournament FROM games JOIN pairings USING (code) WHERE ended IS NULL
        """
        return [number for (number,) in self._database.execute(query)]

    def get(self, number: int) -> Tournament:
        (heading,) = self._headings("id = ?", number)
        entrants = {
            account: Entrant(account, name, seed, *map(bool, rest))
            for seed, (account, name, *rest) in enumerate(self._database.execute(_ENTRANTS, (number,)), 1)
        }
        history = [_pairing(row) for row in self._database.execute(_PAIRINGS, (number,))]
        return Tournament(*astuple(heading, recurse=False), entrants=entrants, history=history)  # type: ignore[misc]

    def team_of(self, tournament: Heading, account: int) -> Any:
        query = "SELECT team FROM entrants WHERE tournament = ? AND account = ?"
        return tournament.terms.team_from_text(self._database.execute(query, (tournament.id, account)).fetchone()[0])

    # Before it starts.

    def add(self, name: str, kind: Kind, terms: Terms, rounds: int, owner: int) -> None:
        self._change(
            "INSERT INTO tournaments (name, folded, kind, terms, rounds, owner, made) VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(name, normalise(name), kind, terms.as_text(), rounds, owner, time.time()),
        )

    def enter(self, tournament: Heading, account: int, team: Any) -> None:
        self._change(
            "INSERT INTO entrants (tournament, account, team) VALUES (?1, ?2, ?3) "
            "ON CONFLICT (tournament, account) DO UPDATE SET team = ?3",
            *(tournament.id, account, tournament.terms.team_as_text(team)),
        )

    def remove(self, number: int, account: int) -> None:
        self._change("DELETE FROM entrants WHERE tournament = ? AND account = ?", number, account)

    def cancel_forgotten(self, made_before: float) -> None:
        """Those that never started, if they are old or their organiser is banned."""
        is_banned = f"(SELECT {IS_BANNED} FROM accounts WHERE id = owner)"
        query = f"SELECT id FROM tournaments WHERE state = 'open' AND (made < ? OR {is_banned})"
        for (number,) in self._database.execute(query, (made_before,)).fetchall():
            self.end(number, State.CANCELLED)

    def start(self, number: int, seeded: Sequence[int], rounds: int) -> None:
        """Any other entrant is dropped."""
        with writing(self._database):
            self._database.executemany(
                "UPDATE entrants SET seed = ? WHERE tournament = ? AND account = ?",
                [(seed, number, account) for seed, account in enumerate(seeded, 1)],
            )
            self._database.execute("DELETE FROM entrants WHERE tournament = ? AND seed IS NULL", (number,))
            self._database.execute(
                "UPDATE tournaments SET state = 'playing', rounds = ? WHERE id = ?", (rounds, number)
            )

    # After.

    def end(self, number: int, state: State) -> None:
        self._change("UPDATE tournaments SET state = ? WHERE id = ?", state, number)

    def withdraw(self, number: int, account: int, withdrawn: bool = True) -> None:
        self._change(
            "UPDATE entrants SET withdrawn = ? WHERE tournament = ? AND account = ?", withdrawn, number, account
        )

    def pair(self, number: int, pairings: Iterable[Pairing]) -> None:
        with writing(self._database):
            self._database.executemany(
                "INSERT INTO pairings (tournament, code, round, place, one, other) VALUES (?, ?, ?, ?, ?, ?)",
                [(number, new_code(12), each.round, each.place, *(*each.players, None)[:2]) for each in pairings],
            )

    def note_coming(self, code: str, account: int) -> None:
        with writing(self._database):
            for side in ("one", "other"):
                change = f"UPDATE pairings SET {side}_came = 1 WHERE code = ? AND {side} = ? AND NOT {side}_came"
                self._database.execute(change, (code, account))

    def award(self, pairing: Pairing, winner: int | None) -> None:
        """A result that comes from no game."""
        self._change("UPDATE pairings SET forfeited = 1, awarded_to = ? WHERE code = ?", winner, pairing.code)

    def settle(self, number: int, pairing: Pairing, withdrawn: Iterable[int]) -> None:
        with writing(self._database):
            self._database.execute("UPDATE pairings SET settled = 1 WHERE code = ?", (pairing.code,))
            self._database.executemany(
                "UPDATE entrants SET withdrawn = 1 WHERE tournament = ? AND account = ?",
                [(number, account) for account in withdrawn],
            )
