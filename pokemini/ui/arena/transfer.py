"""Teams into and out of the builder, as text or for a printer."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs

from pokemini.arena import showdown, team_files
from pokemini.arena.game import GAME
from pokemini.arena.library import Library
from pokemini.arena.teams import LARGEST_TEAM, Team
from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import file_stem
from pokemini.core.text import listed, sentence
from pokemini.ui.dialogs import Prompt
from pokemini.ui.launch import telling_faults
from pokemini.ui.print_kit import PrintPage
from pokemini.ui.screen import FullPage

Keep = Callable[[Sequence[Team]], None]


def ask_for_teams(page: FullPage, library: Library, keep: Keep) -> None:
    about = "Paste a Pokémon Showdown export, or type names with commas between."
    about += "" if page.pokemini.remote else " A file's path will do too."
    page.app.push_screen(Prompt("Import", about, lambda text: take_text(page, text, library, keep), many_lines=True))


def _as_path(text: str) -> Path | None:
    """A dragged file arrives in quotes, or with its spaces escaped."""
    if "\n" in text or "|" in text or len(text) > 1000:
        return None
    name = text.strip("'\"").removeprefix("file://").replace("\\ ", " ")
    if re.search(r"^[~/.]|[/\\].*\.\w+$|\.(txt|toml)$", name):
        return Path(os.path.expanduser(name))  # noqa: PTH111  (Path.expanduser raises for an unknown user)
    return Path(name) if os.path.isfile(name) else None  # noqa: PTH113  (Path.is_file raises for a long name)


def take_text(page: FullPage, text: str, library: Library, keep: Keep) -> None:
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    if not text:
        return
    with telling_faults(page.pokemini):
        if len(text) > files.LARGEST_TEXT:
            raise BadInput("the pasted text is too long to be a team")
        path = None if page.pokemini.remote else _as_path(text)
        found = team_files.read(path, library) if path else team_files.parse(text, library, "the pasted text")
        teams, report = [], []
        for entry in found:
            team = team_files.as_team(entry, library)
            if extra := [card.name for card in team.pokemon[LARGEST_TEAM:]]:
                entry.problems.append(f"left out: {listed(extra)}")
            if team.pokemon:
                teams.append(attrs.evolve(team, pokemon=team.pokemon[:LARGEST_TEAM]))
            head = f"{team.name}: {listed(card.name for card in team.pokemon[:LARGEST_TEAM])}."
            problems = [f"! {sentence(problem)}" for problem in entry.problems]
            report.append("\n".join([head, *problems, *(f"- {sentence(note)}" for note in entry.notes)]))
        keep(teams)
        page.pokemini.show_notices(report, "Imported" if teams else "Nothing was imported")


def export(page: FullPage, team: Team) -> None:
    text = showdown.export(team)
    page.app.copy_to_clipboard(text)
    copied = "It is on the clipboard too, if your terminal allows that."
    if page.pokemini.remote:
        page.pokemini.show_notices([text.strip(), copied], f"Exported {team.name}")
        return
    path = folders.user_folder() / "exports" / f"{file_stem(team.name)}.txt"
    with telling_faults(page.pokemini):
        files.write_atomically(path, text)
        page.pokemini.show_notices([f"Written to {path}", copied], f"Exported {team.name}")


def offer_kit(page: FullPage, team: Team) -> None:
    arenas = next(option.choices for option in GAME.options() if option.key == "arena")
    page.app.push_screen(PrintPage(GAME, team, file_stem(team.name), arenas))
