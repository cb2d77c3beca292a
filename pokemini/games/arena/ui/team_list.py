"""Arena's list of teams."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pokemini.core.game import Choice
from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.team_files import SavedTeams
from pokemini.games.arena.content.teams import Team, format_of, points
from pokemini.games.arena.game import GAME
from pokemini.games.arena.text.card_search import CardSearch
from pokemini.games.arena.ui import team_panels
from pokemini.games.arena.ui.cards import labelled, type_names
from pokemini.games.arena.ui.import_export import TeamImportExport
from pokemini.games.arena.ui.line_up import Standing, filling, line_up
from pokemini.games.arena.ui.team_editor import ArenaTeamEditor, team_cards
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_list import LONGEST_ABOUT
from pokemini.ui.toolkit.layout import beside, framed, quiet, strong, wrap


class ArenaTeamList(PrintingList):
    import_export = TeamImportExport()
    saved: SavedTeams

    def __init__(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Team], None] | None) -> None:
        self._format, self._library = format_of(options), library()
        super().__init__(SavedTeams(self._library), self._library.all(Team), seat, chosen, self._format.name)
        self._card_search = CardSearch(self._library.all(PokemonCard))

    def on_mount(self) -> None:
        self.host.show_once([*self._library.problems, *self.saved.problems])

    def mats(self) -> Sequence[Choice]:
        return next(option.choices for option in GAME.options() if option.key == "arena")

    def is_illegal(self, team: Team) -> bool:
        return bool(self._format.budget_problems(team_generation.trimmed(team, self._format)))

    def paint_team(self, width: int, height: int) -> list[Line]:
        team, inside = self.current[1], width - 4
        playing = team_generation.trimmed(team, self._format)
        about = [*wrap(team.text[:LONGEST_ABOUT], inside), []] if team.text else []
        rows = [[], *labelled("Terrain", team.terrain, inside), *labelled("Weather", team.weather, inside)]
        rows += wrap(
            line(
                quiet("Items   "),
                joined(", ", (line(item.name, quiet(f" ({item.cost} pt)")) for item in playing.items)) or "none",
            ),
            inside,
            8,
        )
        verdict = team_panels.verdict(playing, self._format)
        if len(playing.pokemon) < self._format.pokemon and not self._format.budget_problems(playing):
            verdict = line(Span(f"Its empty places will be filled when a {self._format.name} game starts.", "warn"))
        rows += [[], *wrap(verdict, inside)]
        spare = height - 2 - len(about) - len(rows) - len(team.pokemon)
        coverage = [[], *team_panels.coverage_rows(playing.pokemon, self._card_search, inside, spare - 1)]
        rows += coverage if len(coverage) <= spare else []
        members = self._members(team, inside, height - 2 - len(about) - len(rows))
        return framed([*about, *members, *rows], (width, height), strong(team.name), quiet(f"{playing.cost} points"))

    def _members(self, team: Team, width: int, height: int) -> list[Line]:
        """Their miniatures; or with little room a list, with the figures beside it."""
        places = self._format.pokemon
        rows = [
            team_panels.member_row(slot, card, min(width, 46), slot < places) for slot, card in enumerate(team.pokemon)
        ]
        if not self.host.look.pictures:
            return rows
        standing = [
            Standing(
                card,
                [
                    line(quiet(f"{slot + 1} "), strong(card.name), quiet(f" {points(card)}")),
                    type_names(card.types) if slot < places else quiet("not in quick"),
                ],
                faded=slot >= places,
            )
            for slot, card in enumerate(team.pokemon)
        ]
        if line_up(standing, width, height):
            return filling(standing, width, height)
        if width < 70:  # only five figures fit across 80 columns
            figures = [one._replace(caption=()) for one in standing[: width // 8]]
            return [*line_up(figures, width, height - len(rows)), *rows]
        return beside([(rows, 46), (filling(standing, width - 46, max(height, len(rows))), width - 46)])

    def build(self, team: Team, path: Path | None = None, changed: bool = False) -> None:
        team = team if path else self.freshly_named(team)
        self.host.show(ArenaTeamEditor(team, path, self._format, self, changed))

    def battle(self) -> None:
        team, _ = team_generation.fitted(self.current[1], self._format, self._library)
        if problems := self._format.problems(team):
            self.tell(f"{sentence(problems[0])} Press e to edit it.")
        elif self.chosen:
            self.chosen(team)

    def make_new(self) -> None:
        self.build(team_generation.empty_team(self._library))

    def make_random(self) -> None:
        self.build(team_generation.random_team(self._format, self._library, random.Random()), changed=True)

    def show_cards(self) -> None:
        self.host.show(team_cards(self.current[1].name, self.current[1].pokemon, self.host.look))
