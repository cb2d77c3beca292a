"""Choosing what to bring to a game, from the player's own and the ready ones, and keeping that list."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal

from pokemini.core.saved_teams import Saved
from pokemini.core.text import Line, Span, Words, line, printable
from pokemini.ui.toolkit.dialogs import Pick, Picker, Prompt
from pokemini.ui.toolkit.fragments import badge, page_title
from pokemini.ui.toolkit.keys import (
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import framed, quiet, spread, strong
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

TAKE = key("enter,b", "battle", "battle with it")
EDIT = key("e", "edit", "edit it")
NEW = key("n", "new", "build a new one")
RANDOM = key("r", "random", "start from a random one")
CARDS = key("c", "cards", "its cards in full")
COPY = key("d", "copy", "make a copy")
RENAME = key("m", "rename", "rename it")
DELETE = key("x,delete", "delete", "delete it")
LONGEST_ABOUT = 1000  # characters of a team's text that are shown, since it is laid out at each key


def ask_name(page: FullPage, team: Any, path: Path | None, saved: Saved[Any], done: Callable[[Any], None]) -> None:
    def named(text: str) -> None:
        name = " ".join(printable(text).split())
        if name and saved.path_of(name) not in (None, path):
            page.tell(f"You already have {'an' if saved.kind[0] in 'aeiou' else 'a'} {saved.kind} of that name.")
        elif name:
            done(attrs.evolve(team, name=name))

    page.host.show(Prompt(f"{saved.kind.title()} name", "Ctrl+U clears the line.", named, team.name))


class TeamList(FullPage):
    """A game fills in the methods that raise NotImplementedError."""

    plural = "Teams"
    came_from, leads_to = "New game", "battle"

    def __init__(
        self, saved: Saved[Any], ready: Sequence[Any], seat: str | None, chosen: Callable[[Any], None] | None, note: str
    ) -> None:
        super().__init__()
        self.saved, self.ready, self.chosen = saved, ready, chosen
        self._seat, self._note = seat, note
        self._list = ListView(lambda: len(self.saved.teams) + len(self.ready), self.take, browsing=True)

    @property
    def active_list(self) -> ListView:
        return self._list

    def paint_team(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def build(self, team: Any, path: Path | None = None, changed: bool = False) -> None:
        """Open the editor."""
        raise NotImplementedError

    def battle(self) -> None:
        """Hand the selected team to `chosen`."""
        raise NotImplementedError

    @on(NEW)
    def make_new(self) -> None:
        raise NotImplementedError

    @on(RANDOM)
    def make_random(self) -> None:
        raise NotImplementedError

    @on(CARDS)
    def show_cards(self) -> None:
        raise NotImplementedError

    @on(TAKE)
    def take(self) -> None:
        if self.chosen:
            self.battle()
        else:
            self.edit()

    def offers(self, key: Key) -> bool:
        return key != TAKE or self.chosen is not None

    def is_illegal(self, team: Any) -> bool:
        return False

    def more_hints(self) -> Sequence[Key]:
        return ()

    @property
    def _teams(self) -> list[tuple[Path | None, Any]]:
        own = sorted(self.saved.teams.items(), key=lambda entry: entry[1].name.casefold())
        return [*own, *((None, team) for team in self.ready)]

    @property
    def current(self) -> tuple[Path | None, Any]:
        return self._teams[self._list.selected]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self._paint_list, id="team-list")
            yield Panel(self.paint_team)

    def heading(self, width: int) -> tuple[Words, Words]:
        if self._seat is None:
            return page_title(self.plural.upper()), ""
        side = badge(self._seat)
        step = Span(f" {self.saved.kind.upper()} ", "fill-warn")
        before, after = quiet(f"  {self.came_from} › "), quiet(f" › {self.leads_to.title()}")
        return line(side, before, step, after), strong(self._note)

    def hints(self) -> Sequence[Key]:
        first = [TAKE.says(self.leads_to), EDIT] if self.chosen else [TAKE.says("edit")]
        own, more = [DELETE, RENAME] if self.current[0] else [], self.more_hints()
        return [*first, NEW, RANDOM, *more[:1], COPY, *own, *more[1:], CARDS]

    def _paint_list(self, width: int, height: int) -> list[Line]:
        teams = self._teams

        def words(index: int) -> Line:
            team = teams[index][1]
            return spread(team.name, Span("!" if self.chosen and self.is_illegal(team) else "", "key"), width - 6)

        headings = {0: "Yours", len(teams) - len(self.ready): "Ready to play"}
        rows = self._list.rows(words, width - 4, height - 2, headings=headings)
        return framed(rows, (width, height), Span(self.plural, "key"), tone="warn")

    def show(self, path: Path) -> None:
        self._list.selected = [known for known, _ in self._teams].index(path)

    def freshly_named(self, team: Any) -> Any:
        return attrs.evolve(team, name=self.saved.free_name(team.name))

    def keep(self, team: Any, path: Path | None = None) -> None:
        with self.host.showing_errors():
            self.show(self.saved.save(team if path else self.freshly_named(team), path))

    def _as_own(self) -> Any:
        path, team = self.current
        return team if path else attrs.evolve(team, name=f"My {team.name}"[:70])

    @on(EDIT)
    def edit(self) -> None:
        self.build(self._as_own(), self.current[0])

    @on(COPY)
    def duplicate(self) -> None:
        self.keep(self._as_own())

    @on(RENAME)
    def rename(self) -> None:
        path, team = self.current
        if path is None:
            self.tell(f"A ready {self.saved.kind} keeps its name. Press d for a copy of your own.")
        else:
            ask_name(self, team, path, self.saved, lambda renamed: self.keep(renamed, path))

    @on(DELETE)
    def delete(self) -> None:
        path, team = self.current
        if path is None:
            self.tell(f"A ready {self.saved.kind} cannot be deleted.")
            return

        def delete() -> None:
            with self.host.showing_errors():
                self.saved.delete(path)

        self.host.show(Picker(f"Delete {team.name}?", [Pick("Keep it", lambda: None), Pick("Delete it", delete)]))
