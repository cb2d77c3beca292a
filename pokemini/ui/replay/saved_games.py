"""The list of saved games."""

import datetime
from collections.abc import Sequence
from functools import cache

import attrs
from textual.app import ComposeResult

from pokemini.core import files, log
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.runtime import matches, plain_mode, saves
from pokemini.runtime.registry import GAMES
from pokemini.runtime.saves import Saved, SavePath
from pokemini.ui.scenery import over_scenery
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.export import export_text
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import (
    BACK,
    ENTER,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import fit, framed, quiet, strong, warn, wrap
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

_CONTINUE = key("c", "continue", "continue an unfinished game")
_EXPORT = key("w", "export", "export its log or its story")
_DELETE = key("x,delete", "delete", "delete it")


def _row(saved: Saved, width: int) -> Line:
    when = datetime.datetime.fromtimestamp(saved.played).strftime("%Y-%m-%d %H:%M") if saved.played else "An example"
    players = joined(quiet(" v "), (Span(name, seat) for seat, name in saved.players)) or line(saved.path.name)
    if saved.problem:
        result = line(Span("damaged", "bad"))
    elif saved.outcome is None:
        result = line(warn("unfinished"))
    else:
        winner = saved.outcome.winner
        result = line(
            f"{winner.title()} won" if winner else "A draw", quiet(f", {counted(saved.outcome.turns, 'turn')}")
        )
    return line(fit(quiet(when), 17), fit(saved.played_as.title(), 9), fit(players, min(44, width - 49)), " ", result)


class SavedGamesPage(FullPage):
    def __init__(self) -> None:
        super().__init__()
        self._paths = self.host.own_games()
        self._examples = [SavePath(0, path) for plugin in GAMES.values() if (path := plugin.example_log())]
        self._paths += self._examples
        self._list = ListView(lambda: len(self._paths), self.open_replay, wraps=False)
        self._damage: dict[SavePath, str] = {}  # found on opening, since the list reads two lines a file
        # Only the rows on screen are read, so that a long list opens at once.
        self._summary = cache(lambda entry: saves.summarise(*entry))

    @property
    def active_list(self) -> ListView:
        return self._list

    def _saved(self, index: int | None = None) -> Saved:
        entry = self._paths[self._list.selected if index is None else index]
        saved: Saved = self._summary(entry)
        return attrs.evolve(saved, problem=self._damage[entry]) if entry in self._damage else saved

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("REPLAYS"), quiet(counted(len(self._paths) - len(self._examples), "game"))

    @property
    def _must_wait(self) -> bool:
        """On a server, an unfinished log holds secrets and the seed."""
        return self.host.remote and self._saved().unfinished

    @property
    def _can_delete(self) -> bool:
        return self._saved().path.is_relative_to(saves.saves_folder())

    def hints(self) -> Sequence[Key]:
        hints = [ENTER.says("continue" if self._must_wait else "watch"), STEP]
        if not self._must_wait:
            hints += [_CONTINUE, _EXPORT] if self._saved().unfinished else [_EXPORT]
        return [*hints, _DELETE, BACK] if self._can_delete else [*hints, BACK]

    def _paint(self, width: int, height: int) -> list[Line]:
        inside, chosen = width - 4, self._saved()
        where = "" if self.host.remote else chosen.path
        where = where if chosen.played else "It comes with the game. Every game that you play is saved here for you."
        about = wrap(Span(self.host.without_paths(chosen.problem), "bad") if chosen.problem else quiet(where), inside)[
            :3
        ]
        rows = self._list.rows(lambda index: _row(self._saved(index), inside), inside, height - 6)
        rows = over_scenery(rows, inside, height - 6, self.host.look)
        rows += [*[[]] * (height - 2 - len(rows) - len(about)), *about]
        return framed(rows, (width, height), strong("Saved games"), self._list.position)

    @on(ENTER, "watch it; a click does too")
    def open_replay(self) -> None:
        if self._must_wait:
            self.resume()
            return
        entry = self._paths[self._list.selected]

        def read() -> Record | BadInput:
            try:
                return matches.open_record(entry.path)
            except BadInput as error:
                return error

        def show(record: Record | BadInput) -> None:
            if isinstance(record, BadInput):
                self._damage[entry] = str(record)
                self.tell("That log cannot be opened.")
                return
            if record.damage:
                self._damage[entry] = str(record.damage)
            if record.progress.over or not self.host.remote:
                self.host.open(lambda: record)

        self.host.work(read, show)

    @on(_CONTINUE)
    def resume(self) -> None:
        if self._saved().outcome:
            self.tell("That game is finished. Enter watches it.")
        else:
            self.host.resume(self._saved().path)

    @on(_EXPORT)
    def export(self) -> None:
        host, path = self.host, self._saved().path

        def as_log() -> None:
            with host.showing_errors():
                export_text(host, "The log", path.name, files.read_bytes(path, log.LARGEST_LOG))

        def as_story() -> None:
            host.work(
                lambda: "\n".join(plain_mode.story(matches.open_record(path))) + "\n",
                lambda story: export_text(host, "The story", f"{path.stem}.txt", story),
            )

        if self._must_wait:
            self.tell("A game can be exported once it is over.")
            return
        picks = [Pick("The story, as text", as_story, "Every move and roll, in words.")]
        if not host.remote:
            picks.append(Pick("The log", as_log, "One file that a friend can replay, even without your packs."))
        elif command := host.log_command(path):
            picks.append(
                Pick("The log", lambda: host.show_notices([command], "Run this at home"), "For pokemini replay.")
            )
        self.host.show(Picker("Export", picks))

    @on(_DELETE)
    def delete(self) -> None:
        entry = self._paths[self._list.selected]

        def delete() -> None:
            with self.host.showing_errors():
                saves.delete(entry.path)
                self._paths.remove(entry)

        if self._can_delete:
            above = [_row(self._saved(), 72)]
            picks = [Pick("Keep it", lambda: None), Pick("Delete it", delete)]
            self.host.show(Picker("Delete this game?", picks, lambda width: above, widest=76))
        else:
            self.tell("You cannot delete this game, because it is not just yours.")
