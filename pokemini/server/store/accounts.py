"""Accounts, their names and keys, whom they block, and the keys that are banned."""

import difflib
import re
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, normalise, quoted
from pokemini.server.lookalikes import looks
from pokemini.server.store.database import unused_id, writing
from pokemini.server.users import checked_name, free_name, new_code

LINK_MINUTES = 10
_SEEN_SECONDS = 600  # a visit is noted only this long after the last note, since each waits for the disk
_FORMER_NAMES = 20  # kept for one account
# In SQL: an account whose keys are all banned.
IS_BANNED = """(
    SELECT min(fingerprint IN (SELECT fingerprint FROM bans)) FROM keys WHERE keys.account = accounts.id
) IS 1"""
_FINGERPRINT = re.compile(r"SHA256:[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]")  # 32 bytes in base64


def is_fingerprint(who: str) -> bool:
    """As against a name. It may still be malformed."""
    return who.strip().startswith("SHA256:")


class Member(NamedTuple):
    id: int
    name: str
    seen: float | None
    is_banned: bool
    former_names: list[str]  # the latest first
    is_bot: bool


class Accounts:
    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self._database, self._folder = database, folder
        self._links: dict[int, tuple[str, float]] = {}  # an account's code, and until when it holds

    def _column(self, query: str, *values: object) -> list[str]:
        return [row[0] for row in self._database.execute(query, values)]

    def folder_of(self, account: int) -> Path:
        return self._folder / str(account)

    def of_key(self, fingerprint: str) -> tuple[int, str] | None:
        query = "SELECT id, name FROM accounts JOIN keys ON account = id WHERE fingerprint = ?"
        found: tuple[int, str] | None = self._database.execute(query, (fingerprint,)).fetchone()
        return found

    def names(self) -> list[tuple[int, str]]:
        return self._database.execute("SELECT id, name FROM accounts").fetchall()

    def named(self, name: str) -> int | None:
        found = self._database.execute("SELECT id FROM accounts WHERE folded = ?", (normalise(name),)).fetchone()
        return found[0] if found else None

    def members(self, only: int | None = None) -> list[Member]:
        query = f"SELECT id, name, seen, {IS_BANNED}, is_bot FROM accounts WHERE ?1 IS NULL OR id = ?1 ORDER BY folded"
        former = "SELECT name FROM former_names WHERE account = ? ORDER BY until DESC"
        return [
            Member(number, name, seen, bool(is_banned), self._column(former, number), bool(is_bot))
            for number, name, seen, is_banned, is_bot in self._database.execute(query, (only,)).fetchall()
        ]

    def once_named(self, name: str) -> list[tuple[int, float]]:
        """The accounts that have given up this name, and when; the latest first."""
        query = "SELECT account, until FROM former_names WHERE folded = ? ORDER BY until DESC"
        return self._database.execute(query, (normalise(name),)).fetchall()

    def find(self, name: str, otherwise: str = "") -> int:
        """The account that has this name, or else the last that had it."""
        if (account := self.named(name)) is not None:
            return account
        if former := self.once_named(name):
            return former[0][0]
        hint = did_you_mean(name[:100], self._column("SELECT name FROM accounts")) or otherwise
        raise BadInput(f"there is no account called {quoted(name)}{hint}")

    def note_visit(self, account: int) -> None:
        change, now = "UPDATE accounts SET seen = ? WHERE id = ? AND coalesce(seen, 0) < ?", time.time()
        with suppress(BadInput), writing(self._database):  # a full disk must not keep players out
            self._database.execute(change, (now, account, now - _SEEN_SECONDS))

    def is_bot(self, account: int) -> bool:
        return bool(self._column("SELECT 1 FROM accounts WHERE id = ? AND is_bot", account))

    def has_played(self, account: int) -> bool:
        query = "SELECT 1 FROM seats WHERE account = ?1 UNION SELECT 1 FROM entrants WHERE account = ?1"
        return bool(self._column(query, account))

    def mark_as_bot(self, account: int) -> None:
        with writing(self._database):
            self._database.execute("UPDATE accounts SET is_bot = 1 WHERE id = ?", (account,))

    def blocked_by(self, account: int) -> set[str]:
        """People's keys."""
        return set(self._column("SELECT person FROM blocks WHERE account = ?", account))

    def block(self, account: int, person: str, blocked: bool) -> None:
        change = (
            "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
            if blocked
            else "DELETE FROM blocks WHERE account = ? AND person = ?"
        )
        with writing(self._database):
            self._database.execute(change, (account, person))

    def create(self, fingerprint: str, user: str, number: int | None = None) -> tuple[int, str]:
        """A new account never inherits the folder of one that the database has lost."""
        name = free_name(user, self._column("SELECT name FROM accounts"))
        number = number or unused_id(self._database, "accounts", self.folder_of)
        with writing(self._database):
            self._database.execute(
                "INSERT INTO accounts (id, name, folded) VALUES (?, ?, ?)", (number, name, normalise(name))
            )
            self._database.execute("INSERT INTO keys VALUES (?, ?)", (fingerprint, number))
        return number, name

    def restore(self, number: int, name: str, keys: Sequence[str], is_bot: bool = False) -> int:
        """The account that has any of these keys, which is made again if the database has lost it."""
        if found := next(filter(None, map(self.of_key, keys)), None):
            number = found[0]
        else:
            is_taken = self._column("SELECT name FROM accounts WHERE id = ?", number)
            number, _ = self.create(keys[0], name, None if is_taken else number)
        with writing(self._database):
            self._database.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?)", [(key, number) for key in keys])
        if is_bot:
            self.mark_as_bot(number)
        return number

    def checked_name(self, account: int, text: str) -> str:
        """The name, if this account may take it."""
        name = checked_name(text)
        if (owner := self.named(name)) not in (None, account):
            raise BadInput(f"the name {quoted(name)} belongs to another key")
        seen = set(looks(name))
        twins = (other for number, other in self.names() if number != account and seen.intersection(looks(other)))
        if owner is None and (twin := next(twins, None)):
            raise BadInput(f"the name {quoted(name)} looks too like {quoted(twin)}, which belongs to another key")
        return name

    def rename(self, account: int, text: str) -> str:
        name = self.checked_name(account, text)
        with writing(self._database):
            self._database.execute(
                "REPLACE INTO former_names SELECT id, name, folded, ? FROM accounts WHERE id = ?",
                (time.time(), account),
            )
            self._database.execute(
                "DELETE FROM former_names WHERE account = ?1 AND (folded = ?2 OR folded NOT IN "
                "(SELECT folded FROM former_names WHERE account = ?1 ORDER BY until DESC LIMIT ?3))",
                (account, normalise(name), _FORMER_NAMES),
            )
            self._database.execute(
                "UPDATE accounts SET name = ?, folded = ? WHERE id = ?", (name, normalise(name), account)
            )
        return name

    def keys(self, account: int) -> list[str]:
        return self._column("SELECT fingerprint FROM keys WHERE account = ? ORDER BY rowid", account)

    def link_code(self, account: int) -> str:
        if self._links.get(account, ("", 0.0))[1] < time.monotonic():
            self._links[account] = (new_code(10), time.monotonic() + 60 * LINK_MINUTES)
        return self._links[account][0]

    def _games_of(self, account: int) -> int:
        """Daily battles and runs are in no index."""
        own = (self.folder_of(account) / "saves").glob("*.jsonl")
        return len(self._column("SELECT game FROM seats WHERE account = ?", account)) + len(list(own))

    def link(self, fingerprint: str, code: str) -> str:
        """Move a key to the account that gave out the code, and return that account's name."""
        live = {code: account for account, (code, until) in self._links.items() if until > time.monotonic()}
        if (account := live.get(normalise(code))) is None:
            raise BadInput(f"no account has the code {quoted(code)}; a code works once, within {LINK_MINUTES} minutes")
        before = self.of_key(fingerprint)
        if before is None or before[0] == account:
            raise BadInput("give the code from the other key's connection; a guest has no key to add")
        if self.is_bot(before[0]) and not self.is_bot(account):
            raise BadInput("this key is a bot's, so it cannot join a person's account")
        if len(self.keys(before[0])) == 1 and self._games_of(before[0]) > self._games_of(account):
            raise BadInput(
                f"{before[1]} has played more than that account, and would be lost with its only key; "
                "run link with this key, and give its code from the other"
            )
        with writing(self._database):
            self._database.execute("UPDATE keys SET account = ? WHERE fingerprint = ?", (account, fingerprint))
            # An account that was made by accident gives its name back.
            self._database.execute(
                "DELETE FROM accounts WHERE id = ? AND NOT EXISTS (SELECT 1 FROM keys WHERE account = accounts.id) "
                "AND NOT EXISTS (SELECT 1 FROM seats WHERE account = accounts.id) "
                "AND id NOT IN (SELECT account FROM entrants UNION SELECT owner FROM tournaments)",
                (before[0],),
            )
        del self._links[account]
        self._links.pop(before[0], None)
        return self._column("SELECT name FROM accounts WHERE id = ?", account)[0]

    def banned(self) -> set[str]:
        return set(self._column("SELECT fingerprint FROM bans"))

    def _checked_fingerprint(self, text: str, banned: bool) -> str:
        """A key may be banned before it first connects, but not one that is a slip away from a known key."""
        known = self.banned().union(self._column("SELECT fingerprint FROM keys") if banned else ())
        if text in known and not banned:
            return text
        text = text.rstrip("=")
        if _FINGERPRINT.fullmatch(text) and text in known:
            return text
        by_lower = {key.lower(): key for key in known if _FINGERPRINT.fullmatch(key)}
        if near := difflib.get_close_matches(text.lower(), by_lower, 1, 0.8):
            raise BadInput(f"no key here has the fingerprint {quoted(text, 60)}; did you mean {by_lower[near[0]]}?")
        if not _FINGERPRINT.fullmatch(text):
            raise BadInput(
                f"{quoted(text, 60)} is not a fingerprint, which has 43 characters after SHA256:; "
                "copy one from server.log, or give the account's name"
            )
        return text

    def ban(self, who: str, banned: bool = True) -> list[str]:
        """One key by its fingerprint, or every key of an account by its name. Returns the fingerprints."""
        if is_fingerprint(who):
            fingerprints = [self._checked_fingerprint(who.strip(), banned)]
        else:
            fingerprints = self.keys(self.find(who, "; a fingerprint starts with SHA256:"))
        change = "INSERT OR IGNORE INTO bans VALUES (?)" if banned else "DELETE FROM bans WHERE fingerprint = ?"
        with writing(self._database):
            self._database.executemany(change, [(fingerprint,) for fingerprint in fingerprints])
        return fingerprints
