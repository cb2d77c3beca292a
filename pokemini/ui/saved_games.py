"""The list of saved games."""

import datetime
from collections.abc import Sequence
from functools import cache

from textual.app import ComposeResult

from pokemini.box import saves
from pokemini.box.saves import Saved
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.ui import launch
from pokemini.ui.lines import fit, framed, position, quiet, selectable, strong, warn, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import FullPage, Hint, key


def _row(saved: Saved, room: int) -> Line:
    when = datetime.datetime.fromtimestamp(saved.played).strftime("%Y-%m-%d %H:%M")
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
    return line(quiet(f"{when}  "), fit(players, min(44, room - 42)), " ", result)


class SavedGamesPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous game"),
        key("down,j", "step(1)", "next game"),
        key("pageup", "step(-15)"),
        key("pagedown", "step(15)"),
        key("enter", "watch", "watch it; a click does too"),
        key("c", "resume", "continue an unfinished game"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._paths = self.pokemini.own_games()
        self._selected = 0
        # Only the rows on screen are read, so that a long list opens at once.
        self._saved = cache(lambda index: saves.summarise(*self._paths[index]))

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return line(strong("pokemini  "), Span(" REPLAYS ", "fill-warn")), quiet(counted(len(self._paths), "game"))

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("Enter", "watch", "enter"), Hint("Up/Down", "choose")] if self._paths else []
        if self._paths and self._saved(self._selected).unfinished:
            hints.append(Hint("c", "continue", "c"))
        return [*hints, Hint("Esc", "back", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        inside = room - 4
        if not self._paths:
            rows = [[], line("No games yet. Every game that you play is kept here by itself.")]
            return framed(rows, (room, height), strong("Saved games"))
        chosen = self._saved(self._selected)
        about = wrap(Span(chosen.problem, "bad") if chosen.problem else quiet(chosen.path), inside)[:3]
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
        if self._paths:
            launch.watch(self.pokemini, self._paths[self._selected][1])

    def action_resume(self) -> None:
        if self._paths and self._saved(self._selected).outcome:
            self.tell("That game is finished. Enter watches it.")
        elif self._paths:
            launch.resume(self.pokemini, self._paths[self._selected][1])
