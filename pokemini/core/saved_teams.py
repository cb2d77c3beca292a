"""What a player has built to bring to a game: a team, an army or a deck."""

import re
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import fold


class Named(Protocol):
    @property
    def name(self) -> str: ...


Team = TypeVar("Team", bound=Named)


def file_stem(name: str, otherwise: str = "team") -> str:
    return re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:40] or otherwise


def unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}-{number}.toml" for number in range(1, 100_000))
    with files.reporting(folder, "write to it"):
        return next(path for path in paths if not path.exists())


def write_table(path: Path, kind: str, table: dict[str, Any]) -> None:
    import tomli_w

    # Written under its kind, so that a table inside it stays inside.
    files.write_atomically(path, tomli_w.dumps({kind: table}).replace(f"[{kind}]", f"[[{kind}]]", 1))


class Saved(Generic[Team]):
    """One file each, so that a damaged one costs no other. A game says how to read and write one."""

    game: ClassVar[str]
    kind: ClassVar[str]  # its [[table]] in a file, and what messages call it

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or folders.player_folder() / "teams" / self.game
        self.teams: dict[Path, Team] = {}
        self.problems: list[str] = []
        for path in sorted(self.folder.glob("*.toml")):
            try:
                self.teams[path] = self.read(path)
            except BadInput as error:
                self.problems.append(f"{error} (this {self.kind} is left out, and its file is kept)")

    def read(self, path: Path) -> Team:
        raise NotImplementedError

    def as_table(self, team: Team) -> dict[str, Any]:
        raise NotImplementedError

    def path_of(self, name: str) -> Path | None:
        return next((path for path, team in self.teams.items() if fold(team.name) == fold(name)), None)

    def free_name(self, name: str) -> str:
        stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 5]
        candidates = (name if number == 1 else f"{stem} {number}" for number in range(1, 10_000))
        return next(candidate for candidate in candidates if self.path_of(candidate) is None)

    def save(self, team: Team, path: Path | None = None) -> Path:
        """Into `path`, or else a new file: never over one that it was not read from."""
        path = path or unused_path(self.folder, file_stem(team.name, self.kind))
        write_table(path, self.kind, self.as_table(team))
        self.teams[path] = team
        return path

    def delete(self, path: Path) -> None:
        with files.reporting(path, "delete it"):
            path.unlink(missing_ok=True)
        del self.teams[path]
