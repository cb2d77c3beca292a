"""The list of saved games."""

import datetime
from collections.abc import Sequence
from functools import cache

import attrs
from textual.app import ComposeResult

from pokemini.box import matches, plain, saves
from pokemini.box.saves import Saved, SavePath
from pokemini.core import files, log
from pokemini.core.errors import BadInput
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.exporting import export_text
from pokemini.ui.lines import fit, framed, position, quiet, selectable, strong, warn, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, key


def _row(saved: Saved, room: int) -> Line:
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
    return line(fit(quiet(when), 17), fit(saved.game.title(), 9), fit(players, min(44, room - 49)), " ", result)


class SavedGamesPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous game"),
        key("down,j", "step(1)", "next game"),
        key("pageup", "step(-15)"),
        key("pagedown", "step(15)"),
        key("home", "step(-1000000)"),
        key("end", "step(1000000)"),
        key("enter", "watch", "watch it; a click does too"),
        key("c", "resume", "continue an unfinished game"),
        key("w", "export", "export its log or its story"),
        key("x,delete", "delete", "delete it"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._paths = [*self.pokemini.own_games(), SavePath(0, saves.example_path())]
        self._selected = 0
        self._damage: dict[SavePath, str] = {}  # found on opening, since the list reads two lines a file
        # Only the rows on screen are read, so that a long list opens at once.
        self._summary = cache(lambda entry: saves.summarise(*entry))

    def _saved(self, index: int | None = None) -> Saved:
        entry = self._paths[self._selected if index is None else index]
        saved: Saved = self._summary(entry)
        return attrs.evolve(saved, problem=self._damage[entry]) if entry in self._damage else saved

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("REPLAYS"), quiet(counted(len(self._paths) - 1, "game"))

    @property
    def _must_wait(self) -> bool:
        """On a server, an unfinished log holds secrets and the seed."""
        return self.pokemini.remote and self._saved().unfinished

    @property
    def _can_delete(self) -> bool:
        return self._saved().path.is_relative_to(saves.saves_folder())

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("Enter", "continue" if self._must_wait else "watch", "enter"), Hint("Up/Down", "choose")]
        hints += [Hint("c", "continue", "c")] * (self._saved().unfinished and not self._must_wait)
        hints += [Hint("w", "export", "w")] * (not self._must_wait) + [Hint("x", "delete", "x")] * self._can_delete
        return [*hints, Hint("Esc", "back", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        inside, chosen = room - 4, self._saved()
        where = "" if self.pokemini.remote else chosen.path
        where = where if chosen.played else "It comes with the game. Every game that you play is kept here by itself."
        about = wrap(Span(self.pokemini.told(chosen.problem), "bad") if chosen.problem else quiet(where), inside)[:3]
        shown = window(len(self._paths), self._selected, height - 6)
        rows = [selectable(_row(self._saved(i), inside), inside, i == self._selected, f"watch({i})") for i in shown]
        rows += [*[[]] * (height - 2 - len(rows) - len(about)), *about]
        return framed(
            rows, (room, height), strong("Saved games"), position(self._selected, len(self._paths), height - 6)
        )

    def action_step(self, by: int) -> None:
        self._selected = max(0, min(len(self._paths) - 1, self._selected + by))

    def action_watch(self, index: int | None = None) -> None:
        self._selected = self._selected if index is None else index
        if self._must_wait:
            self.action_resume()
            return
        entry = self._paths[self._selected]
        try:
            record = matches.open_record(entry.path)
        except BadInput as error:
            self._damage[entry] = str(error)
            self.tell("That log cannot be opened.")
            return
        if record.damage:
            self._damage[entry] = str(record.damage)
        if record.progress.over or not self.pokemini.remote:
            launch.open_with_notices(self.pokemini, lambda: record)

    def action_resume(self) -> None:
        if self._saved().outcome:
            self.tell("That game is finished. Enter watches it.")
        else:
            launch.resume(self.pokemini, self._saved().path)

    def action_export(self) -> None:
        app, path = self.pokemini, self._saved().path

        def as_log() -> None:
            with launch.telling_faults(app):
                export_text(app, "The log", path.name, files.read_bytes(path, log.LARGEST_LOG))

        def as_story() -> None:
            with launch.telling_faults(app):
                export_text(
                    app, "The story", f"{path.stem}.txt", "\n".join(plain.story(matches.open_record(path))) + "\n"
                )

        if self._must_wait:
            self.tell("A game can be exported once it is over.")
            return
        picks = [Pick("The story, as text", as_story, "Every move and roll, in words.")]
        if not app.remote:
            picks.append(Pick("The log", as_log, "One file that any pokemini replays, with no need of your packs."))
        elif command := app.log_command(path):
            picks.append(
                Pick("The log", lambda: app.show_notices([command], "Run this at home"), "For pokemini replay.")
            )
        self.app.push_screen(Picker("Export", picks))

    def action_delete(self) -> None:
        entry = self._paths[self._selected]

        def delete() -> None:
            with launch.telling_faults(self.pokemini):
                saves.delete(entry.path)
                self._paths.remove(entry)

        if self._can_delete:
            above = [_row(self._saved(), 72)]
            picks = [Pick("Keep it", lambda: None), Pick("Delete it", delete)]
            self.app.push_screen(Picker("Delete this game?", picks, lambda room: above, widest=76))
        else:
            self.tell("That game is not yours alone to delete.")
