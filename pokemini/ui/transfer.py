"""Teams and decks into and out of a shelf or a builder, as text."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import file_stem
from pokemini.core.text import sentence
from pokemini.ui.dialogs import Prompt
from pokemini.ui.launch import telling_faults
from pokemini.ui.screen import FullPage, Hint, key
from pokemini.ui.shelf import Shelf

Keep = Callable[[Sequence[Any]], None]
TRANSFER_KEYS = [key("i", "bring_in", "import a list; pasting does too"), key("w", "write_out", "export it as text")]


class Imported(NamedTuple):
    team: Any  # None, if nothing of it could be read
    summary: str
    problems: Sequence[str]
    notes: Sequence[str]


def _as_path(text: str) -> Path | None:
    """A dragged file arrives in quotes, or with its spaces escaped."""
    if "\n" in text or "|" in text or len(text) > 1000:
        return None
    name = text.strip("'\"").removeprefix("file://").replace("\\ ", " ")
    if re.search(r"^[~/.]|[/\\].*\.\w+$|\.(txt|toml)$", name):
        return Path(os.path.expanduser(name))  # noqa: PTH111  (Path.expanduser raises for an unknown user)
    return Path(name) if os.path.isfile(name) else None  # noqa: PTH113  (Path.is_file raises for a long name)


class Transfer:
    """A game says how to read and write its own text."""

    kind: str
    asking: str

    def parse(self, text: str, source: str, name: str) -> Iterable[Imported]:
        """Raises BadInput."""
        raise NotImplementedError

    def as_text(self, team: Any) -> str:
        raise NotImplementedError

    def ask(self, page: FullPage, keep: Keep) -> None:
        about = self.asking + ("" if page.pokemini.remote else " A file's path will do too.")
        page.app.push_screen(Prompt("Import", about, lambda text: self.take(page, text, keep), many_lines=True))

    def take(self, page: FullPage, text: str, keep: Keep) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
        if not text:
            return
        with telling_faults(page.pokemini):
            if len(text) > files.LARGEST_TEXT:
                raise BadInput(f"the pasted text is too long to be a {self.kind}")
            if path := None if page.pokemini.remote else _as_path(text):
                found = list(self.parse(files.read_text(path), str(path), path.stem))
            else:
                found = list(self.parse(text, "the pasted text", f"Imported {self.kind}"))
            report = [
                "\n".join(
                    [f"{summary}.", *(f"! {sentence(p)}" for p in problems), *(f"- {sentence(n)}" for n in notes)]
                )
                for _, summary, problems, notes in found
            ]
            keep(teams := [entry.team for entry in found if entry.team is not None])
            page.pokemini.show_notices(report, "Imported" if teams else "Nothing was imported")

    def export(self, page: FullPage, team: Any) -> None:
        text = self.as_text(team)
        page.app.copy_to_clipboard(text)
        copied = "It is on the clipboard too, if your terminal allows that."
        if page.pokemini.remote:
            page.pokemini.show_notices([text.strip(), copied], f"Exported {team.name}")
            return
        stem = file_stem(team.name, self.kind) + ("" if self.kind == "team" else f".{self.kind}")
        path = folders.user_folder() / "exports" / f"{stem}.txt"
        with telling_faults(page.pokemini):
            files.write_atomically(path, text)
            page.pokemini.show_notices([f"Written to {path}", copied], f"Exported {team.name}")


class TransferShelf(Shelf):
    BINDINGS = [*TRANSFER_KEYS]
    transfer: Transfer

    def more_hints(self) -> Sequence[Hint]:
        return Hint("i", "import", "i"), Hint("w", "export", "w")

    def _keep_all(self, teams: Sequence[Any]) -> None:
        for team in teams[::-1]:
            self.keep(team)

    def action_bring_in(self) -> None:
        self.transfer.ask(self, self._keep_all)

    def pasted(self, text: str) -> None:
        self.transfer.take(self, text, self._keep_all)

    def action_write_out(self) -> None:
        self.transfer.export(self, self.current[1])
