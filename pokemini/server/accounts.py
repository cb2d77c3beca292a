"""Accounts, their keys, and the keys that are banned."""

import sqlite3
import time

from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, fold, quoted
from pokemini.server.database import writing
from pokemini.server.people import checked_name, free_name, new_code

LINK_MINUTES = 10


class Accounts:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._links: dict[int, tuple[str, float]] = {}  # an account's code, and until when it holds

    def _column(self, query: str, *values: object) -> list[str]:
        return [row[0] for row in self._database.execute(query, values)]

    def of_key(self, fingerprint: str) -> tuple[int, str] | None:
        query = "SELECT id, name FROM accounts JOIN keys ON account = id WHERE fingerprint = ?"
        found: tuple[int, str] | None = self._database.execute(query, (fingerprint,)).fetchone()
        return found

    def names(self) -> list[tuple[int, str]]:
        return self._database.execute("SELECT id, name FROM accounts").fetchall()

    def named(self, name: str) -> int | None:
        found = self._database.execute("SELECT id FROM accounts WHERE folded = ?", (fold(name),)).fetchone()
        return found[0] if found else None

    def create(self, fingerprint: str, user: str) -> tuple[int, str]:
        name = free_name(user, lambda name: self.named(name) is not None)
        with writing(self._database):
            added = self._database.execute("INSERT INTO accounts (name, folded) VALUES (?, ?)", (name, fold(name)))
            assert added.lastrowid is not None
            self._database.execute("INSERT INTO keys VALUES (?, ?)", (fingerprint, added.lastrowid))
        return added.lastrowid, name

    def rename(self, account: int, text: str) -> str:
        name = checked_name(text)
        if self.named(name) not in (None, account):
            raise BadInput(f"the name {quoted(name)} belongs to another key")
        with writing(self._database):
            self._database.execute("UPDATE accounts SET name = ?, folded = ? WHERE id = ?", (name, fold(name), account))
        return name

    def keys(self, account: int) -> list[str]:
        return self._column("SELECT fingerprint FROM keys WHERE account = ? ORDER BY rowid", account)

    def link_code(self, account: int) -> str:
        if self._links.get(account, ("", 0.0))[1] < time.monotonic():
            self._links[account] = (new_code(10), time.monotonic() + 60 * LINK_MINUTES)
        return self._links[account][0]

    def link(self, fingerprint: str, code: str) -> str:
        """Move a key to the account that gave out the code, and return that account's name."""
        live = {code: account for account, (code, until) in self._links.items() if until > time.monotonic()}
        if (account := live.get(fold(code))) is None:
            raise BadInput(f"no account has the code {quoted(code)}; a code works once, within {LINK_MINUTES} minutes")
        before = self.of_key(fingerprint)
        if before is None or before[0] == account:
            raise BadInput("give the code from the other key's connection; a guest has no key to add")
        with writing(self._database):
            self._database.execute("UPDATE keys SET account = ? WHERE fingerprint = ?", (account, fingerprint))
            # An account that was made by accident gives its name back.
            self._database.execute(
                "DELETE FROM accounts WHERE id = ? AND NOT EXISTS (SELECT 1 FROM keys WHERE account = accounts.id) "
                "AND NOT EXISTS (SELECT 1 FROM seats WHERE account = accounts.id)",
                (before[0],),
            )
        del self._links[account]
        self._links.pop(before[0], None)
        return self._column("SELECT name FROM accounts WHERE id = ?", account)[0]

    def banned(self) -> set[str]:
        return set(self._column("SELECT fingerprint FROM bans"))

    def ban(self, who: str, banned: bool = True) -> list[str]:
        """One key by its fingerprint, or every key of an account by its name. Returns the fingerprints."""
        if who.strip().startswith("SHA256:"):
            fingerprints = [who.strip()]
        elif (account := self.named(who)) is not None:
            fingerprints = self.keys(account)
        else:
            hint = did_you_mean(who, self._column("SELECT name FROM accounts")) or "; a fingerprint starts with SHA256:"
            raise BadInput(f"there is no account called {quoted(who)}{hint}")
        change = "INSERT OR IGNORE INTO bans VALUES (?)" if banned else "DELETE FROM bans WHERE fingerprint = ?"
        with writing(self._database):
            self._database.executemany(change, [(fingerprint,) for fingerprint in fingerprints])
        return fingerprints
