"""Teams into and out of the builder, as text or for a printer."""

from collections.abc import Iterator

import attrs

from pokemini.core.text import listed
from pokemini.games.arena.content import showdown, team_files
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import CLASSIC, LARGEST_TEAM, Team
from pokemini.ui.teams.import_export import Imported, ImportExport


class TeamImportExport(ImportExport):
    kind = "team"
    asking = "Paste a Pokémon Showdown export, or type names with commas between."

    def parse(self, text: str, source: str, name: str) -> Iterator[Imported]:
        for entry in team_files.parse(text, library(), source, name):
            team = team_files.as_team(entry, library())
            if extra := [card.name for card in (*team.pokemon[LARGEST_TEAM:], *team.items[CLASSIC.items :])]:
                entry.problems.append(f"left out: {listed(extra)}")
            team = attrs.evolve(team, pokemon=team.pokemon[:LARGEST_TEAM], items=team.items[: CLASSIC.items])
            summary = f"{team.name}: {listed(card.name for card in team.pokemon)}"
            yield Imported(team if team.pokemon else None, summary, entry.problems, entry.notes)

    def as_text(self, team: Team) -> str:
        return showdown.export(team)
