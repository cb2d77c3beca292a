"""Copying a server's folder, even while it runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.server.store import database

_LEFT_OUT = (f"{database.FILE_NAME}*", database.LOCK_NAME, "guests")


def _copy_file(source: str, copy: str) -> None:
    with suppress(FileNotFoundError):  # a player has just deleted it, or it was a draft of another file
        shutil.copy2(source, copy)


def _copy_server(folder: Path, copy: Path) -> None:
    """The database goes first, since a start can catch it up with later logs, but not the other way round."""
    source = folder / database.FILE_NAME
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy / source.name)) as kept:
            live.backup(kept)
    except sqlite3.Error as error:
        raise BadInput(f"{source}: cannot copy it: {error}") from None
    left_out = shutil.ignore_patterns(*_LEFT_OUT)

    def at_the_top(parent: str, names: list[str]) -> set[str]:
        return left_out(parent, names) if Path(parent) == folder else set()

    shutil.copytree(folder, copy, ignore=at_the_top, copy_function=_copy_file, dirs_exist_ok=True)


@contextmanager
def _whole_or_not_at_all(folder: Path, copy: Path, copied: tuple[Path, ...]) -> Iterator[Path]:
    """A draft, which gets the backup's name only when all is in it."""
    database.check_exists(folder)
    with files.reporting(copy, "make the backup there"):
        if (copy.exists() and any(copy.iterdir())) or any(copy.resolve().is_relative_to(f.resolve()) for f in copied):
            raise BadInput(f"{copy}: a backup needs a new folder, outside the server's own")
        copy.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=f"{copy.name}-unfinished-", dir=copy.parent))
        try:
            yield draft
            draft.chmod(0o700)
            draft.replace(copy)
        except shutil.Error as error:
            path, _, cause = error.args[0][0]
            raise BadInput(f"{path}: cannot copy it, so no backup was made: {cause}") from None
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def back_up(folder: Path, copy: Path) -> None:
    """The server's own folder alone."""
    with _whole_or_not_at_all(folder, copy, (folder,)) as draft:
        _copy_server(folder, draft)


def back_up_home(folder: Path, copy: Path) -> None:
    """With the host's packs, as a folder that serves as POKEMINI_HOME."""
    packs = folder.with_name("packs")
    with _whole_or_not_at_all(folder, copy, (folder, packs)) as draft:
        (draft / folder.name).mkdir(mode=0o700)
        _copy_server(folder, draft / folder.name)
        if packs.is_dir():
            shutil.copytree(packs, draft / packs.name, copy_function=_copy_file)
