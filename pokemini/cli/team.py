"""`pokemini team`."""

import sys
from pathlib import Path

import click

from pokemini.cli.choosing import json_flag
from pokemini.cli.output import give_notices, say, say_json
from pokemini.core.text import listed


def _abridged(texts: list[str], most: int = 20) -> list[str]:
    """The last is kept, since it is about the whole team."""
    return [*texts[:most], f"and {len(texts) - most - 1:,} more", texts[-1]] if len(texts) > most + 2 else texts


@click.group()
def team() -> None:
    """Check and export Arena's teams.

    \b
    Examples:
      pokemini team check showdown-export.txt --format budget
      pokemini team export "Tide Pool"
    """


@team.command()
@click.argument("path", metavar="FILE", type=Path)
@click.option("--format", "form", metavar="F", help="Also check it against classic, budget, quick or flags.")
@json_flag
def check(path: Path, form: str | None, as_json: bool) -> None:
    """Read a team file, a Showdown export or a list of names. Exits 1 if it has problems."""
    from pokemini.games.arena.content import team_files
    from pokemini.games.arena.content.packs import library
    from pokemini.games.arena.content.teams import format_of
    from pokemini.games.arena.game import GAME
    from pokemini.runtime.matches import checked_options

    give_notices(library().problems)
    teams = team_files.read(path, library())
    if form is not None:
        wanted = format_of(checked_options(GAME, {"format": form}))
        for entry in teams:
            entry.notes = team_files.notes_for_a_format(entry)
            entry.problems += wanted.problems(team_files.as_team(entry, library()))
    if as_json:
        tables = [
            {"name": t.name, "pokemon": [card.name for card in t.pokemon], "problems": t.problems, "notes": t.notes}
            for t in teams
        ]
        say_json({"teams": tables})
    else:
        for entry in teams:
            say(f"{entry.name}: {listed(card.name for card in entry.pokemon)}")
            for label, texts in (("problem", entry.problems), ("note", entry.notes)):
                for text in _abridged(texts):
                    say(f"  {label}: {path}, {text}" if text.startswith("line ") else f"  {label}: {text}")
    sys.exit(int(any(entry.problems for entry in teams)))


@team.command()
@click.argument("source", metavar="FILE|NAME")
def export(source: str) -> None:
    """Print a team as Showdown text."""
    from pokemini.games.arena.content import showdown, team_files
    from pokemini.games.arena.content.packs import library

    found, notices = team_files.find(source, library())
    give_notices(f"{source}: {notice}" for notice in notices)
    say(showdown.export(found).rstrip())
