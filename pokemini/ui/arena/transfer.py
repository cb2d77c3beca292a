"""Teams into and out of the builder, as text or for a printer."""

from collections.abc import Iterator

import attrs

from pokemini.arena import showdown, team_files
from pokemini.arena.game import GAME
from pokemini.arena.library import library
from pokemini.arena.teams import LARGEST_TEAM, Team
from pokemini.core.saved_teams import file_stem
from pokemini.core.text import listed
from pokemini.ui.print_kit import PrintPage
from pokemini.ui.screen import FullPage
from pokemini.ui.transfer import Imported, Transfer


class TeamTransfer(Transfer):
    kind = "team"
    asking = "Paste a Pokémon Showdown export, or type names with commas between."

    def parse(self, text: str, source: str, name: str) -> Iterator[Imported]:
        for entry in team_files.parse(text, library(), source, name):
            team = team_files.as_team(entry, library())
            if extra := [card.name for card in team.pokemon[LARGEST_TEAM:]]:
                entry.problems.append(f"left out: {listed(extra)}")
            team = attrs.evolve(team, pokemon=team.pokemon[:LARGEST_TEAM])
            summary = f"{team.name}: {listed(card.name for card in team.pokemon)}"
            yield Imported(team if team.pokemon else None, summary, entry.problems, entry.notes)

    def as_text(self, team: Team) -> str:
        return showdown.export(team)


def offer_kit(page: FullPage, team: Team) -> None:
    arenas = next(option.choices for option in GAME.options() if option.key == "arena")
    page.app.push_screen(PrintPage(GAME, team, file_stem(team.name), arenas))
