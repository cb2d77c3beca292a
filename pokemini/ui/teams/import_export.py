"""Teams and decks into and out of a list or an editor, as text."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import Saved, file_stem
from pokemini.core.text import sentence
from pokemini.ui.teams.dropped_paths import dropped_path
from pokemini.ui.teams.team_list import TeamList
from pokemini.ui.toolkit.dialogs import Prompt
from pokemini.ui.toolkit.export import export_text
from pokemini.ui.toolkit.keys import (
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.page import FullPage

IMPORT = key("i", "import", "import a list; pasting does too")
EXPORT = key("w", "export", "export it as text")


class Imported(NamedTuple):
    team: Any  # None, if nothing of it could be read
    summary: str
    problems: Sequence[str]
    notes: Sequence[str]


class Arrival(NamedTuple):
    teams: Sequence[Any]
    paths: Sequence[Path]  # if they were saved
    report: Sequence[str]


def _report(found: Sequence[Imported]) -> list[str]:
    return [
        "\n".join([f"{summary}.", *(f"! {sentence(p)}" for p in problems), *(f"- {sentence(n)}" for n in notes)])
        for _, summary, problems, notes in found
    ]


class ImportExport:
    """A game says how to read and write its own text."""

    kind: str
    asking: str

    def parse(self, text: str, source: str, name: str) -> Iterable[Imported]:
        """Raises BadInput."""
        raise NotImplementedError

    def as_text(self, team: Any) -> str:
        raise NotImplementedError

    def ask(self, page: FullPage, saved: Saved[Any], done: Callable[[Arrival], None], holds_one: bool = False) -> None:
        def take(text: str) -> None:
            self.take(page, text, saved, done, holds_one)

        about = self.asking + ("" if page.host.remote else " You can also give a file's path.")
        page.host.show(Prompt("Import", about, take, many_lines=True))

    def _read(self, text: str, remote: bool) -> list[Imported]:
        if len(text) > files.LARGEST_TEXT:
            raise BadInput(f"the pasted text is too long to be a {self.kind}")
        if path := None if remote else dropped_path(text):
            return list(self.parse(files.read_text(path), str(path), path.stem))
        return list(self.parse(text, "the pasted text", f"Imported {self.kind}"))

    def take(
        self, page: FullPage, text: str, saved: Saved[Any], done: Callable[[Arrival], None], holds_one: bool = False
    ) -> None:
        """Teams are added to `saved`, unless there is just one and the page `holds_one`."""

        remote = page.host.remote

        def bring_in() -> Arrival:
            found = self._read(text, remote)
            teams = [entry.team for entry in found if entry.team is not None]
            return Arrival(teams, [] if holds_one and len(teams) == 1 else saved.add_all(teams), _report(found))

        def tell(arrival: Arrival) -> None:
            done(arrival)
            page.host.show_notices(arrival.report, "Imported" if arrival.teams else "Nothing was imported")

        if text := text.replace("\r\n", "\n").replace("\r", "\n").strip():
            page.host.work(bring_in, tell)

    def export(self, page: FullPage, team: Any) -> None:
        stem = file_stem(team.name, self.kind) + ("" if self.kind == "team" else f".{self.kind}")
        export_text(page.host, f"Exported {team.name}", f"{stem}.txt", self.as_text(team))


class ImportingList(TeamList):
    import_export: ImportExport

    def more_hints(self) -> Sequence[Key]:
        return IMPORT, EXPORT

    def _show_first(self, arrival: Arrival) -> None:
        if arrival.paths:
            self.show(arrival.paths[0])

    @on(IMPORT)
    def import_text(self) -> None:
        self.import_export.ask(self, self.saved, self._show_first)

    def pasted(self, text: str) -> None:
        self.import_export.take(self, text, self.saved, self._show_first)

    @on(EXPORT)
    def export_text(self) -> None:
        self.import_export.export(self, self.current[1])
