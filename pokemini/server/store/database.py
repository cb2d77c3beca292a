"""Opening the server's SQLite file, and writing to it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pokemini.core.errors import BadInput
from pokemini.core.files import reporting
from pokemini.server.store.schema import STEPS

# Each change goes on into the main file at once, so that a copy of that file alone is whole. That step syncs the
# change, so the commit before it need not.
_WRITE_THROUGH = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 1; PRAGMA wal_checkpoint;"
FILE_NAME = "club.sqlite"
LOCK_NAME = "lock"  # a running server holds it
SCHEMA = len(STEPS)


def check_exists(folder: Path) -> None:
    with reporting(folder, "read it"):
        if not (folder / FILE_NAME).is_file():
            if (folder / "games").is_dir():
                raise BadInput(f"{folder}: {FILE_NAME} is missing; pokemini serve rebuilds it from the games")
            raise BadInput(f"{folder}: no server has run here; set POKEMINI_HOME as it is set for the server")


def connect(path: Path) -> sqlite3.Connection:
    with reporting(path, "write to it"):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        database = sqlite3.connect(path)
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA:
            database.close()
            raise BadInput(f"{path}: its schema version {version} is newer than {SCHEMA}; update pokemini to serve it")
        database.executescript("PRAGMA journal_mode = WAL")  # first: set after an ALTER, it blocks the checkpoint
        if version < SCHEMA:  # every step or none, so that an update that is killed leaves the old release's file
            database.executescript(f"BEGIN; {''.join(STEPS[version:])} PRAGMA user_version = {SCHEMA}; COMMIT;")
        database.executescript(f"PRAGMA foreign_keys = ON; {_WRITE_THROUGH}")
    except sqlite3.Error as error:
        is_damaged = not isinstance(error, sqlite3.OperationalError)  # which is for a lock or a full disk
        remedy = (
            "; restore a backup, or move it away with its -wal and -shm files, and serve rebuilds it from the games"
        )
        raise BadInput(f"{path}: cannot open the server's database: {error}{remedy if is_damaged else ''}") from None
    return database


def unused_id(database: sqlite3.Connection, table: str, path_of: Callable[[int], Path]) -> int:
    """One that the table has never had, and that names no file, as it could once an old database is put back."""
    (last,) = database.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone() or (0,)
    return next(number for number in count(last + 1) if not path_of(number).exists())


@contextmanager
def in_bulk(database: sqlite3.Connection) -> Iterator[None]:
    """For many changes, which need not each wait for the disk."""
    database.execute("PRAGMA wal_autocheckpoint = 1000")
    yield
    with writing(database):
        database.executescript(_WRITE_THROUGH)


@contextmanager
def without_waiting(database: sqlite3.Connection) -> Iterator[None]:
    """For a frequent change that a kill must not lose, though a power cut may. The next ordinary one syncs it."""
    (usual,) = database.execute("PRAGMA wal_autocheckpoint").fetchone()
    database.execute("PRAGMA wal_autocheckpoint = 1000")
    try:
        yield
    finally:
        database.execute(f"PRAGMA wal_autocheckpoint = {usual}")


@contextmanager
def writing(database: sqlite3.Connection) -> Iterator[None]:
    """All of it or none."""
    try:
        with database:
            yield
    except sqlite3.OperationalError as error:
        raise BadInput(f"the server cannot write to its database: {error}") from None
