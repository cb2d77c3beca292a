"""Ratings, one for each account on each ladder. A game has a ladder, and so has each of its variants."""

import sqlite3
from collections.abc import Collection, Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from pokemini.server.store.accounts import IS_BANNED

_MODEL = PlackettLuce()
_POINTS_A_MU = 40


class Standing(NamedTuple):
    name: str = ""
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0
    draws: int = 0
    is_bot: bool = False

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game tops no ladder. Everyone starts at 1000."""
        return round(1000 + _POINTS_A_MU * (self.mu - 3 * self.sigma))

    def counting(self, seat: str, winner: str | None, helped: bool, by: int = 1) -> "Standing":
        if winner is None:
            return self._replace(draws=self.draws + by)
        if seat != winner:
            return self._replace(losses=self.losses + by)
        return self if helped else self._replace(wins=self.wins + by)


class Change(NamedTuple):
    """What one game did to one standing."""

    gain: int  # of rating
    mu: float | None  # these two are not known for the first release's games
    sigma: float | None
    helped: bool  # by a bot, so that a win is not credited


_STANDINGS = (
    "SELECT name, mu, sigma, wins, losses, draws, is_bot FROM ratings JOIN accounts ON account = id WHERE ladder = ?"
)


class Ladder:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def of(self, account: int, ladder: str) -> Standing:
        return Standing(*self._database.execute(f"{_STANDINGS} AND id = ?", (ladder, account)).fetchone() or ())

    def top(self, ladder: str, most: int = 100) -> list[Standing]:
        query = f"{_STANDINGS} AND NOT {IS_BANNED} ORDER BY mu - 3 * sigma DESC, id LIMIT ?"
        return [Standing(*row) for row in self._database.execute(query, (ladder, most))]

    def rank(self, account: int, ladder: str) -> int:
        standing = self.of(account, ladder)
        query = f"SELECT count(*) FROM ({_STANDINGS} AND NOT {IS_BANNED} AND (3 * sigma - mu, id) < (?, ?))"
        ahead: int = self._database.execute(query, (ladder, 3 * standing.sigma - standing.mu, account)).fetchone()[0]
        return ahead + 1

    def standings(self, account: int) -> dict[str, Standing]:
        """By ladder."""
        names = self._database.execute("SELECT ladder FROM ratings WHERE account = ? ORDER BY ladder", (account,))
        return {name: self.of(account, name) for (name,) in names.fetchall()}

    def _keep(self, account: int, ladder: str, standing: Standing) -> None:
        self._database.execute("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", (account, ladder, *standing[1:-1]))

    def rate(
        self,
        ladder: str,
        accounts: Mapping[str, int],
        winner: str | None,
        weight: float = 1,
        helped: Collection[str] = (),
    ) -> dict[str, Change]:
        """Inside the caller's transaction. A bot played for the `helped` seats."""
        before = {seat: self.of(account, ladder) for seat, account in accounts.items()}
        sides = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in before.values()]
        rated = _MODEL.rate(sides, ranks=[float(seat != winner) for seat in before])
        changes = {}
        for (seat, old), (new,) in zip(before.items(), rated, strict=True):
            now = old._replace(
                mu=old.mu + weight * (new.mu - old.mu), sigma=old.sigma + weight * (new.sigma - old.sigma)
            )
            # Even a loss can raise a rating, by making it surer.
            if seat in helped and (now.mu >= old.mu or now.rating > old.rating):
                now = old
            self._keep(accounts[seat], ladder, now.counting(seat, winner, seat in helped))
            changes[seat] = Change(now.rating - old.rating, now.mu - old.mu, now.sigma - old.sigma, seat in helped)
        return changes

    def take_back(self, ladder: str, account: int, seat: str, winner: str | None, change: Change) -> None:
        """Inside the caller's transaction. What later games did stays as it is."""
        old = self.of(account, ladder).counting(seat, winner, change.helped, -1)
        mu = change.gain / _POINTS_A_MU if change.mu is None else change.mu
        self._keep(account, ladder, old._replace(mu=old.mu - mu, sigma=old.sigma - (change.sigma or 0)))
        if not (old.wins or old.losses or old.draws):
            self._database.execute("DELETE FROM ratings WHERE account = ? AND ladder = ?", (account, ladder))
