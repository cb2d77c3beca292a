"""Which lessons and puzzles a player has done, kept in progress.toml."""

from pathlib import Path

from attrs import frozen

from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput


@frozen
class _Progress:
    done: tuple[str, ...] = ()


def progress_path() -> Path:
    return folders.player_folder() / "progress.toml"


def load_done() -> tuple[set[str], list[str]]:
    """With a notice if the file cannot be read."""
    path = progress_path()
    try:
        with files.reporting(path, "read it"):
            return set(schema.structure(files.read_toml(path) if path.exists() else {}, _Progress, path).done), []
    except BadInput as error:
        return set(), [f"{error} (progress starts again, and a copy of the file is kept)"]


def mark_done(key: str) -> None:
    import tomli_w

    done, notices = load_done()
    if notices:
        files.keep_a_copy(progress_path())
    files.write_atomically(progress_path(), tomli_w.dumps({"done": sorted({*done, key})}))
