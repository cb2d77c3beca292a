"""Ratings, one for each account in each game."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Standing(NamedTuple):
    name: str = ""
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game tops no ladder. Everyone starts at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


_STANDINGS = "SELECT name, mu, sigma, wins, losses, draws FROM ratings JOIN accounts ON account = id WHERE game = ?"


class Ladder:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def of(self, account: int, game: str) -> Standing:
        return Standing(*self._database.execute(f"{_STANDINGS} AND id = ?", (game, account)).fetchone() or ())

    def top(self, game: str, most: int = 100) -> list[Standing]:
        query = f"{_STANDINGS} ORDER BY mu - 3 * sigma DESC, id LIMIT ?"
        return [Standing(*row) for row in self._database.execute(query, (game, most))]

    def rate(self, game: str, accounts: Mapping[str, int], winner: str | None) -> dict[str, int]:
        """Inside the caller's transaction. Returns each seat's gain."""
        before = {seat: self.of(account, game) for seat, account in accounts.items()}
        sides = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in before.values()]
        rated = _MODEL.rate(sides, ranks=[float(seat != winner) for seat in before])
        gains = {}
        for (seat, old), (new,) in zip(before.items(), rated, strict=True):
            won, drawn = seat == winner, winner is None
            now = Standing(
                "", new.mu, new.sigma, old.wins + won, old.losses + (not won and not drawn), old.draws + drawn
            )
            self._database.execute(
                "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", (accounts[seat], game, *now[1:])
            )
            gains[seat] = now.rating - old.rating
        return gains
