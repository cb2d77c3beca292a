"""Choosing what to bring to a game, from the player's own and the ready ones, and keeping that shelf."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal

from pokemini.core.saved_teams import Saved
from pokemini.core.text import Line, Span, Words, line, printable
from pokemini.ui.dialogs import Pick, Picker, Prompt
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import framed, quiet, selectable, spread, strong, window
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge
from pokemini.ui.screen import FullPage, Hint, action_arguments, key


def ask_name(page: FullPage, team: Any, path: Path | None, saved: Saved[Any], done: Callable[[Any], None]) -> None:
    def named(text: str) -> None:
        name = " ".join(printable(text).split())
        if name and saved.path_of(name) not in (None, path):
            page.tell(f"You already have {'an' if saved.kind[0] in 'aeiou' else 'a'} {saved.kind} of that name.")
        elif name:
            done(attrs.evolve(team, name=name))

    page.app.push_screen(Prompt(f"{saved.kind.title()} name", "Ctrl+U clears the line.", named, team.name))


class Shelf(FullPage):
    """A game draws a team, and has `action_take`, `action_new`, `action_random`, `action_cards` and `build`."""

    BINDINGS = [
        key("up,k", "step(-1)", "the one above"),
        key("down,j", "step(1)", "the one below"),
        key("enter,b", "take", "battle with it (or, from the menu, edit it)"),
        key("e", "edit", "edit it"),
        key("n", "new", "build a new one"),
        key("r", "random", "start from a random one"),
        key("c", "cards", "its cards in full"),
        key("d", "duplicate", "make a copy"),
        key("m", "rename", "rename it"),
        key("x,delete", "delete", "delete it"),
    ]
    plural = "Teams"

    def __init__(
        self, saved: Saved[Any], ready: Sequence[Any], seat: str | None, chosen: Callable[[Any], None] | None, note: str
    ) -> None:
        super().__init__()
        self.saved, self.ready, self.chosen = saved, ready, chosen
        self._seat, self._note = seat, note
        self._selected = 0

    def paint_team(self, room: int, height: int) -> list[Line]:
        raise NotImplementedError

    def build(self, team: Any, path: Path | None = None, changed: bool = False) -> None:
        """Open the editor."""
        raise NotImplementedError

    def action_take(self) -> None:
        raise NotImplementedError

    def is_illegal(self, team: Any) -> bool:
        return False

    def more_hints(self) -> Sequence[Hint]:
        return ()

    @property
    def _teams(self) -> list[tuple[Path | None, Any]]:
        own = sorted(self.saved.teams.items(), key=lambda entry: entry[1].name.casefold())
        return [*own, *((None, team) for team in self.ready)]

    @property
    def current(self) -> tuple[Path | None, Any]:
        return self._teams[min(self._selected, len(self._teams) - 1)]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self._paint_list, id="shelf")
            yield Panel(self.paint_team)

    def heading(self, room: int) -> tuple[Words, Words]:
        if self._seat is None:
            return line(strong("pokemini  "), Span(f" {self.plural.upper()} ", "fill-warn")), ""
        side = badge(self._seat)
        step = Span(f" {self.saved.kind.upper()} ", "fill-warn")
        return line(side, quiet("  New game › "), step, quiet(" › Battle")), strong(self._note)

    def hints(self) -> Sequence[Hint]:
        first = [Hint("Enter", "battle", "enter"), Hint("e", "edit", "e")]
        own = [Hint("x", "delete", "x"), Hint("m", "rename", "m")] if self.current[0] else []
        return [
            *(first if self.chosen else [Hint("Enter", "edit", "enter")]),
            *(Hint("n", "new", "n"), Hint("r", "random", "r"), *self.more_hints()[:1], Hint("d", "copy", "d")),
            *(*own, *self.more_hints()[1:], Hint("c", "cards", "c")),
        ]

    def _paint_list(self, room: int, height: int) -> list[Line]:
        rows: list[Line] = []
        teams, at = self._teams, 0
        for index, (path, team) in enumerate(teams):
            if index == 0 or bool(path) != bool(teams[index - 1][0]):
                rows += [*[[]] * bool(rows), line(quiet("Yours" if path else "Ready to play"))]
            at = len(rows) if index == self._selected else at
            row = spread(team.name, Span("!" if self.chosen and self.is_illegal(team) else "", "key"), room - 6)
            rows.append(selectable(row, room - 4, index == self._selected, f"point({index})"))
        shown = [rows[i] for i in window(len(rows), at, height - 2)]
        return framed(shown, (room, height), Span(self.plural, "key"), tone="warn")

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        if clicks == 2 and action_arguments(action)[0] == "point":
            self.action_take()

    def action_point(self, index: int) -> None:
        self._selected = index

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._teams)

    def show(self, path: Path) -> None:
        self._selected = [known for known, _ in self._teams].index(path)

    def freshly_named(self, team: Any) -> Any:
        return attrs.evolve(team, name=self.saved.free_name(team.name))

    def keep(self, team: Any, path: Path | None = None) -> None:
        with telling_faults(self.pokemini):
            self.show(self.saved.save(team if path else self.freshly_named(team), path))

    def _as_own(self) -> Any:
        path, team = self.current
        return team if path else attrs.evolve(team, name=f"My {team.name}"[:70])

    def action_edit(self) -> None:
        self.build(self._as_own(), self.current[0])

    def action_duplicate(self) -> None:
        self.keep(self._as_own())

    def action_rename(self) -> None:
        path, team = self.current
        if path is None:
            self.tell(f"A ready {self.saved.kind} keeps its name. Press d for a copy of your own.")
        else:
            ask_name(self, team, path, self.saved, lambda renamed: self.keep(renamed, path))

    def action_delete(self) -> None:
        path, team = self.current
        if path is None:
            self.tell(f"A ready {self.saved.kind} cannot be deleted.")
            return

        def delete() -> None:
            with telling_faults(self.pokemini):
                self.saved.delete(path)

        self.app.push_screen(Picker(f"Delete {team.name}?", [Pick("Keep it", lambda: None), Pick("Delete it", delete)]))
