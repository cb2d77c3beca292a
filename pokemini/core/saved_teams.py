"""What a player has built to bring to a game: a team, an army or a deck."""

import os
import re
import sys
from collections.abc import Container, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import attrs

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import normalise


class Named(Protocol):
    @property
    def name(self) -> str: ...


Team = TypeVar("Team", bound=Named)


def file_stem(name: str, otherwise: str = "team") -> str:
    storable = os.fsdecode(normalise(name).encode(sys.getfilesystemencoding(), "ignore"))
    return re.sub(r"[\W_]+", "-", storable).strip("-")[:40] or otherwise


def _unused_paths(folder: Path, stem: str) -> Iterator[Path]:
    for number in count(1):
        with files.reporting(folder, "write to it"):
            is_used = (path := folder / f"{stem}-{number}.toml").exists()
        if not is_used:
            yield path


def unused_path(folder: Path, stem: str) -> Path:
    return next(_unused_paths(folder, stem))


def _unused_names(name: str, taken: Container[str]) -> Iterator[str]:
    stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 6]
    names = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return (candidate for candidate in names if normalise(candidate) not in taken)


def write_table(path: Path, kind: str, table: dict[str, Any], counted: bool = False) -> None:
    import tomli_w

    # Written under its kind, so that a table inside it stays inside.
    files.write_atomically(path, tomli_w.dumps({kind: table}).replace(f"[{kind}]", f"[[{kind}]]", 1), counted)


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
        wanted = normalise(name)
        return next((path for path, team in self.teams.items() if normalise(team.name) == wanted), None)

    def _names(self) -> set[str]:
        return {normalise(team.name) for team in self.teams.values()}

    def free_name(self, name: str) -> str:
        return next(_unused_names(name, self._names()))

    def add_all(self, teams: Sequence[Any]) -> list[Path]:
        """Each under a name of its own, in a new file. None is added unless a visitor has room for all."""
        files.check_room(self.folder / "new", len(teams))
        taken, added = self._names(), dict[Path, Team]()
        # Each search goes on from where the last one stopped, since a backup may repeat one name throughout.
        names: dict[str, Iterator[str]] = {}
        paths: dict[str, Iterator[Path]] = {}
        try:
            for team in teams:
                name = next(names.setdefault(team.name, _unused_names(team.name, taken)))
                stem = file_stem(name, self.kind)
                path, team = (
                    next(paths.setdefault(stem, _unused_paths(self.folder, stem))),
                    attrs.evolve(team, name=name),
                )
                write_table(path, self.kind, self.as_table(team), counted=True)
                taken.add(normalise(name))
                added[path] = team
        finally:
            self.teams = self.teams | added  # in one step, since a screen may be showing them
        return list(added)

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


def not_found(source: str, kind: str, hint: str) -> BadInput:
    no_file = "" if folders.is_remote() else "no such file, and "  # a visitor can name none
    return BadInput(f"{source}: there is {no_file}no saved or ready {kind} of that name{hint}")
