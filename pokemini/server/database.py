"""Opening the server's SQLite file, and its schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pokemini.core.errors import BadInput
from pokemini.core.files import reporting

# Step n takes schema version n to n + 1. A released step never changes.
_MIGRATIONS = (
    """
    CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
    CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts);
    CREATE TABLE bans (fingerprint TEXT PRIMARY KEY);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, about TEXT NOT NULL, code TEXT NOT NULL,
        private INTEGER NOT NULL, clock INTEGER NOT NULL, rated INTEGER NOT NULL,
        began REAL NOT NULL, ended REAL, winner TEXT, turns INTEGER
    );
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, name TEXT NOT NULL,
        person TEXT, account INTEGER REFERENCES accounts, gain INTEGER, PRIMARY KEY (game, seat)
    );
    CREATE INDEX seats_by_person ON seats (person);
    CREATE TABLE ratings (
        account INTEGER NOT NULL REFERENCES accounts, game TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, PRIMARY KEY (account, game)
    );
    """,
)
FILE_NAME = "club.sqlite"
SCHEMA = len(_MIGRATIONS)


def connect(path: Path) -> sqlite3.Connection:
    with reporting(path, "write to it"):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        database = sqlite3.connect(path)
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA:
            database.close()
            raise BadInput(f"{path}: its schema version {version} is newer than {SCHEMA}; update pokemini to serve it")
        for number, step in enumerate(_MIGRATIONS[version:], version + 1):
            database.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT;")
        database.executescript("PRAGMA foreign_keys = ON; PRAGMA journal_mode = WAL;")
    except sqlite3.Error as error:
        raise BadInput(f"{path}: cannot open the server's database: {error}") from None
    return database


@contextmanager
def writing(database: sqlite3.Connection) -> Iterator[None]:
    """All of it or none."""
    try:
        with database:
            yield
    except sqlite3.OperationalError as error:
        raise BadInput(f"the server cannot write to its database: {error}") from None
