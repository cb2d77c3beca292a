"""Arena's shelf of teams."""

import random
from collections.abc import Callable
from pathlib import Path

from pokemini.arena import drafting
from pokemini.arena.cards import PokemonCard
from pokemini.arena.library import library
from pokemini.arena.search import Catalogue
from pokemini.arena.team_files import SavedTeams
from pokemini.arena.teams import Format, Team
from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.ui.arena import team_panels
from pokemini.ui.arena.builder import BuilderPage, team_cards
from pokemini.ui.arena.cards import labelled
from pokemini.ui.arena.transfer import TeamTransfer
from pokemini.ui.lines import framed, quiet, strong, wrap
from pokemini.ui.transfer import TransferShelf


class ShelfPage(TransferShelf):
    transfer = TeamTransfer()
    saved: SavedTeams

    def __init__(self, form: Format, seat: str | None, chosen: Callable[[Team], None] | None) -> None:
        self._form, self._library = form, library()
        super().__init__(SavedTeams(self._library), self._library.all(Team), seat, chosen, form.name)
        self._catalogue = Catalogue(self._library.all(PokemonCard))

    def on_mount(self) -> None:
        self.pokemini.show_once([*self._library.problems, *self.saved.problems])

    def is_illegal(self, team: Team) -> bool:
        return bool(self._form.budget_problems(drafting.trimmed(team, self._form)))

    def paint_team(self, room: int, height: int) -> list[Line]:
        team, inside = self.current[1], room - 4
        playing = drafting.trimmed(team, self._form)
        rows = [*wrap(team.text, inside), []] if team.text else []
        rows += [
            team_panels.member_row(slot, card, min(inside, 46), slot < self._form.pokemon)
            for slot, card in enumerate(team.pokemon)
        ]
        rows += [[], *labelled("Terrain", team.terrain, inside), *labelled("Weather", team.weather, inside)]
        rows += wrap(
            line(
                quiet("Items   "),
                joined(", ", (line(item.name, quiet(f" {item.cost}")) for item in playing.items)) or "none",
            ),
            inside,
            8,
        )
        verdict = team_panels.verdict(playing, self._form)
        if len(playing.pokemon) < self._form.pokemon and not self._form.budget_problems(playing):
            verdict = line(Span(f"A {self._form.name} game fills its empty slots, unless you do.", "warn"))
        rows += [[], *wrap(verdict, inside)]
        coverage = [[], *team_panels.coverage_rows(playing.pokemon, self._catalogue, inside)]
        rows += coverage if len(rows) + len(coverage) <= height - 2 else []
        return framed(rows, (room, height), strong(team.name), quiet(f"{playing.cost} points"))

    def build(self, team: Team, path: Path | None = None, changed: bool = False) -> None:
        team = team if path else self.freshly_named(team)
        self.app.push_screen(BuilderPage(team, path, self._form, self, changed))

    def action_take(self) -> None:
        team, _ = drafting.fitted(self.current[1], self._form, self._library)
        if self.chosen is None:
            self.action_edit()
        elif problems := self._form.problems(team):
            self.tell(f"{sentence(problems[0])} Press e to edit it.")
        else:
            self.chosen(team)

    def action_new(self) -> None:
        self.build(drafting.empty_team(self._library))

    def action_random(self) -> None:
        self.build(drafting.random_team(self._form, self._library, random.Random()), changed=True)

    def action_cards(self) -> None:
        self.app.push_screen(team_cards(self.current[1].name, self.current[1].pokemon))
