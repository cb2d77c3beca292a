"""Teams on disk: reading any kind of team file, and the user's own saved teams."""

import re
from pathlib import Path
from typing import Any

import attrs

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import Saved, not_found
from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import Hints, did_you_mean, listed, normalise, printable, quoted
from pokemini.games.arena.content import showdown, team_generation
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import Library, as_table
from pokemini.games.arena.content.showdown import ListedTeam
from pokemini.games.arena.content.teams import FORMATS, LARGEST_TEAM, Format, Team

SPECIES_ONLY = "only species carry over: each Pokémon plays with its own card's attacks and ability"
_IS_FILLED = "a game fills the empty slots for you"
_TOML = re.compile(r"^[ \t]*(\[\[? *team *\]\]?|(pokemon|team) *=)", re.MULTILINE)


def _as_name(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_NAME].strip() or "Imported team"


def _from_table(table: dict[str, Any], library: Library, source: str, name: str, hints: Hints) -> ListedTeam:
    table = {"name": name, **table}
    place = f"{source}, team {quoted(table['name'])}"
    names, problems = table.get("pokemon"), []
    if isinstance(names, list):
        table["pokemon"] = []
        for entry in names:
            if isinstance(entry, str) and library.find(PokemonCard, entry) is not None:
                table["pokemon"].append(entry)
            else:
                problems.append(f"there is no Pokémon called {quoted(entry)}{hints.after(str(entry))}")
    team = library.build(Team, table, place)
    most = max(form.items for form in FORMATS.values())
    if len(team.items) > most:
        problems.append(f"a team brings at most {most} items; this one has {len(team.items)}")
    return ListedTeam(team.name, list(team.pokemon), problems, entries=len(names or ()), whole=team)


def _from_toml(text: str, library: Library, source: str, name: str) -> list[ListedTeam]:
    data = files.parse_toml(text, source)
    tables = data.get("team", data)
    tables = tables if isinstance(tables, list) else [tables]
    if not all(isinstance(table, dict) for table in tables) or ("team" in data and len(data) > 1):
        raise BadInput(f"{source}: a team file holds [[team]] tables and nothing else")
    hints = Hints(library.names(PokemonCard))
    return [_from_table(table, library, source, name, hints) for table in tables]


def _without_empty(teams: list[ListedTeam]) -> list[ListedTeam]:
    """A backup holds the teams that its owner began and never filled."""
    filled, empty = [team for team in teams if team.entries], [team for team in teams if not team.entries]
    if filled and empty:
        filled[0].notes.append(f"left out, with no Pokémon: {listed(quoted(team.name) for team in empty)}")
    return filled or teams


def parse(text: str, library: Library, source: str, name: str = "Imported team") -> list[ListedTeam]:
    """The teams in a team file, a Showdown export or a list of names."""
    if _TOML.search(text):
        teams = _from_toml(text, library, source, _as_name(name))
    else:
        teams = _without_empty(showdown.parse(text, library, source, name))
        if teams and re.search(r'^[ \t]*(- |ability:)|\|\||"moves"', text, re.MULTILINE | re.IGNORECASE):
            teams[0].notes.insert(0, SPECIES_ONLY)
    if not teams:
        raise BadInput(f"{source}: there is no team in it")
    for team in teams:
        team.name = _as_name(team.name)
        if team.entries > LARGEST_TEAM:
            team.problems.append(f"a team has at most six Pokémon; this one lists {team.entries}")
        elif not team.entries:
            team.problems.append("it lists no Pokémon")
        elif len(team.pokemon) < LARGEST_TEAM:
            team.notes.append(f"it has {len(team.pokemon)} of six Pokémon; {_IS_FILLED}")
    return teams


def notes_for_a_format(entry: ListedTeam) -> list[str]:
    """Without the one on its size, which the format decides."""
    return [note for note in entry.notes if not note.endswith(_IS_FILLED)]


def read(path: Path, library: Library) -> list[ListedTeam]:
    return parse(files.read_text(path), library, str(path), path.stem)


def as_team(entry: ListedTeam, library: Library) -> Team:
    """Ready to play: what the text leaves out is neutral."""
    blank = team_generation.empty_team(library, entry.name)
    team = entry.whole or blank
    return attrs.evolve(
        team,
        pokemon=tuple(entry.pokemon),
        terrain=team.terrain or blank.terrain,
        weather=team.weather or blank.weather,
    )


def find(source: str, library: Library) -> tuple[Team, list[str]]:
    """A file's first team, or a saved or ready team by name; with notices."""
    named = {normalise(team.name): team for team in (*library.all(Team), *SavedTeams(library).teams.values())}
    notes: list[str] = []
    is_file = files.given_file(source) is not None
    if not is_file and normalise(source) in named:
        team = named[normalise(source)]
    elif not is_file:
        hint = did_you_mean(source, (team.name for team in named.values()))
        raise not_found(source, "team", hint)
    else:
        first, *others = read(Path(source), library)
        if not first.pokemon:
            raise BadInput(f"{source}: no Pokémon of its team can play: {first.problems[0]}")
        team, notes = (as_team(first, library), [*first.problems, *notes_for_a_format(first)])
        if others:
            notes.append(f"it holds {len(others) + 1} teams; the first, {quoted(first.name)}, plays")
    return team, notes


def for_game(source: str, form: Format, library: Library) -> tuple[Team, list[str]]:
    team, notes = find(source, library)
    team, changes = team_generation.fitted(team, form, library)
    if problems := form.problems(team):
        raise BadInput(f"{source}: {problems[0]}")
    return team, [f"{source}: {note}" for note in (*notes, *changes)]


class SavedTeams(Saved[Team]):
    game = "arena"
    kind = "team"

    def __init__(self, library: Library, folder: Path | None = None) -> None:
        self._library = library
        super().__init__(folder)

    def read(self, path: Path) -> Team:
        first, *others = read(path, self._library)
        if first.problems or others:
            raise BadInput(f"{path}: {first.problems[0] if first.problems else 'it holds several teams'}")
        return as_team(first, self._library)

    def as_table(self, team: Team) -> dict[str, Any]:
        return as_table(team)
