"""Choosing a team from the player's own and the ready ones, and keeping that shelf."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal

from pokemini.arena import drafting
from pokemini.arena.cards import PokemonCard
from pokemini.arena.library import library
from pokemini.arena.search import Catalogue
from pokemini.arena.team_files import SavedTeams
from pokemini.arena.teams import Format, Team
from pokemini.core.text import Line, Span, Words, joined, line, sentence
from pokemini.ui.arena import team_panels, transfer
from pokemini.ui.arena.builder import BuilderPage, ask_name, team_cards
from pokemini.ui.arena.cards import labelled
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import framed, quiet, selectable, spread, strong, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import FullPage, Hint, action_arguments, key


class ShelfPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous team"),
        key("down,j", "step(1)", "next team"),
        key("enter,b", "take", "battle with this team (or, from the menu, edit it)"),
        key("e", "edit", "edit it: Pokémon, lead, terrain, weather and items"),
        key("n", "new", "build a new team"),
        key("r", "random", "start from a random team"),
        key("c", "cards", "its cards in full"),
        key("d", "duplicate", "make a copy"),
        key("m", "rename", "rename it"),
        key("x,delete", "delete", "delete it"),
        key("i", "bring_in", "import a Showdown export or a list of names; pasting does too"),
        key("w", "write_out", "export it as Showdown text"),
    ]

    def __init__(self, form: Format, seat: str | None, chosen: Callable[[Team], None] | None) -> None:
        super().__init__()
        self._form, self._seat, self._chosen = form, seat, chosen
        self._library = library()
        self._saved = SavedTeams(self._library)
        self._catalogue = Catalogue(self._library.all(PokemonCard))
        self._selected = 0

    def on_mount(self) -> None:
        self.pokemini.show_once([*self._library.problems, *self._saved.problems])

    @property
    def _teams(self) -> list[tuple[Path | None, Team]]:
        own = sorted(self._saved.teams.items(), key=lambda entry: entry[1].name.casefold())
        return [*own, *((None, team) for team in self._library.all(Team))]

    @property
    def _current(self) -> tuple[Path | None, Team]:
        return self._teams[min(self._selected, len(self._teams) - 1)]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self._paint_list, id="shelf")
            yield Panel(self._paint_team)

    def heading(self, room: int) -> tuple[Words, Words]:
        if self._seat is None:
            return line(strong("pokemini  "), Span(" TEAMS ", "fill-warn")), ""
        side = Span(f" {self._seat.upper()} ", f"fill-{self._seat}")
        return line(side, quiet("  New game › "), Span(" TEAM ", "fill-warn"), quiet(" › Battle")), strong(
            self._form.name
        )

    def hints(self) -> Sequence[Hint]:
        first = (
            [Hint("Enter", "battle", "enter"), Hint("e", "edit", "e")]
            if self._chosen
            else [Hint("Enter", "edit", "enter")]
        )
        own = [Hint("x", "delete", "x"), Hint("m", "rename", "m")] if self._current[0] else []
        names = (("n", "new"), ("r", "random"), ("i", "import"), ("d", "copy"))
        return [
            *first,
            *(Hint(k, name, k) for k, name in names),
            *own,
            Hint("w", "export", "w"),
            Hint("c", "cards", "c"),
        ]

    def _paint_list(self, room: int, height: int) -> list[Line]:
        rows: list[Line] = []
        teams, at = self._teams, 0
        for index, (path, team) in enumerate(teams):
            if index == 0 or bool(path) != bool(teams[index - 1][0]):
                rows += [*[[]] * bool(rows), line(quiet("Yours" if path else "Ready to play"))]
            illegal = self._chosen and self._form.budget_problems(drafting.trimmed(team, self._form))
            at = len(rows) if index == self._selected else at
            row = spread(team.name, Span("!" if illegal else "", "key"), room - 6)
            rows.append(selectable(row, room - 4, index == self._selected, f"point({index})"))
        return framed(
            [rows[i] for i in window(len(rows), at, height - 2)], (room, height), Span("Teams", "key"), tone="warn"
        )

    def _paint_team(self, room: int, height: int) -> list[Line]:
        team, inside = self._current[1], room - 4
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

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        if clicks == 2 and action_arguments(action)[0] == "point":
            self.action_take()

    def action_point(self, index: int) -> None:
        self._selected = index

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._teams)

    def _show(self, path: Path) -> None:
        self._selected = [known for known, _ in self._teams].index(path)

    def _build(self, team: Team, path: Path | None = None, changed: bool = False) -> None:
        if path is None:
            team = attrs.evolve(team, name=self._saved.free_name(team.name))
        self.app.push_screen(BuilderPage(team, path, self._form, self._saved, self._show, self._chosen, changed))

    def action_take(self) -> None:
        team, _ = drafting.fitted(self._current[1], self._form, self._library)
        if self._chosen is None:
            self.action_edit()
        elif problems := self._form.problems(team):
            self.tell(f"{sentence(problems[0])} Press e to edit it.")
        else:
            self._chosen(team)

    def action_edit(self) -> None:
        path, team = self._current
        self._build(team if path else attrs.evolve(team, name=f"My {team.name}"[:70]), path)

    def action_new(self) -> None:
        self._build(drafting.empty_team(self._library))

    def action_random(self) -> None:
        self._build(drafting.random_team(self._form, self._library, random.Random()), changed=True)

    def action_cards(self) -> None:
        self.app.push_screen(team_cards(self._current[1].name, self._current[1].pokemon))

    def _keep(self, team: Team, path: Path | None = None) -> None:
        with telling_faults(self.pokemini):
            named = team if path else attrs.evolve(team, name=self._saved.free_name(team.name))
            self._show(self._saved.save(named, path))

    def action_duplicate(self) -> None:
        path, team = self._current
        self._keep(team if path else attrs.evolve(team, name=f"My {team.name}"[:70]))

    def action_rename(self) -> None:
        path, team = self._current
        if path is None:
            self.tell("A ready team keeps its name. Press d for a copy of your own.")
        else:
            ask_name(self, team, path, self._saved, lambda renamed: self._keep(renamed, path))

    def action_delete(self) -> None:
        path, team = self._current
        if path is None:
            self.tell("A ready team cannot be deleted.")
            return

        def delete() -> None:
            with telling_faults(self.pokemini):
                self._saved.delete(path)

        self.app.push_screen(Picker(f"Delete {team.name}?", [Pick("Keep it", lambda: None), Pick("Delete it", delete)]))

    def action_bring_in(self) -> None:
        transfer.ask_for_teams(self, self._library, self._keep_all)

    def pasted(self, text: str) -> None:
        transfer.take_text(self, text, self._library, self._keep_all)

    def _keep_all(self, teams: Sequence[Team]) -> None:
        for team in teams[::-1]:
            self._keep(team)

    def action_write_out(self) -> None:
        transfer.export(self, self._current[1])
