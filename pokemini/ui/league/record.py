"""My record, and my mistakes as puzzles. Both are read from the logs while the page is already up."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from textual.app import ComposeResult

from pokemini.box import progress
from pokemini.core.errors import BadInput
from pokemini.core.text import Line, Span, Words, counted, line, percent
from pokemini.league import daily, record, run_files
from pokemini.league.record import DRAWN, LOST, WON, Missed, Tally
from pokemini.ui.arena.exercise import ExercisePage
from pokemini.ui.dialogs import Pick
from pokemini.ui.league.run import badges
from pokemini.ui.lines import beside, fit, framed, position, quiet, right, selectable, spread, strong, window
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, key

_SLICE_SECONDS = 0.03
_GAMES_SEARCHED = 10


def _results(name: Words, results: Counter[str], room: int) -> Line:
    drawn = f"-{results[DRAWN]}" * bool(results[DRAWN])
    share = right(quiet(percent(results[WON] / results.total())), 5)
    return spread(name, line(Span(str(results[WON]), "good"), f"-{results[LOST]}{drawn}", share), room)


class RecordPage(FullPage):
    BINDINGS = [key("up,k", "roll(-1)", "scroll the opponents"), key("down,j", "roll(1)")]

    def __init__(self) -> None:
        super().__init__()
        self._unread = self.pokemini.own_games()[::-1]
        self._tally, self._top = Tally(), 0
        self._runs = [file.settled() for file in run_files.all_runs().files]
        self._streak = daily.streak(daily.today())
        self._read_some()

    def _read_some(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        while self._unread and time.monotonic() < until:
            self._tally.add(self._unread.pop())

    async def _read_the_rest(self) -> None:
        while self._unread:
            await asyncio.sleep(0.001)
            self._read_some()
            self.repaint()

    def on_mount(self) -> None:
        self.call_after_refresh(self.run_worker, self._read_the_rest)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        tally = self._tally
        played = counted(sum(results.total() for results in tally.by_game.values()), "game")
        note = (
            f"reading {len(self._unread)} more"
            if self._unread
            else played + f", {tally.damaged} damaged" * bool(tally.damaged)
        )
        return line(page_title("MY RECORD"), f" {self.pokemini.player_name}"), quiet(note)

    def hints(self) -> Sequence[Hint]:
        return [Hint("Up/Down", "scroll"), Hint("Esc", "back", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        half, tally, games = room // 2, self._tally, list[Line]()
        for game, results in sorted(tally.by_game.items()):
            rivals = sorted(
                ((name, found) for (of, name), found in tally.by_opponent.items() if of == game),
                key=lambda entry: -entry[1].total(),
            )
            games += [
                _results(strong(game.title()), results, half - 4),
                *(_results(f"  {name}", found, half - 4) for name, found in rivals),
            ]
        self._top = max(0, min(self._top, len(games) - height + 2))
        left = framed(
            games[self._top :] or [line(quiet("No finished game yet."))], (half, height), strong("Wins and losses")
        )
        best_run = max(self._runs, key=lambda run: run.badges, default=None)
        league = [
            line(quiet("Best run     "), badges(best_run) if best_run else "none yet"),
            line(
                quiet("Badges       "), f"{sum(run.badges for run in self._runs)} in {counted(len(self._runs), 'run')}"
            ),
            line(quiet("Champion     "), counted(sum(run.is_won for run in self._runs), "time")),
            line(quiet("Daily streak "), counted(self._streak, "day")),
        ]
        pokemon = [_results(name, results, room - half - 4) for name, results in tally.best_pokemon()[: height - 8]]
        far = [
            *framed(league, (room - half, 6), strong("League")),
            *framed(pokemon, (room - half, height - 6), strong("Best Pokémon"), quiet("games in the team")),
        ]
        return beside([(left, half), (far, room - half)])

    def action_roll(self, by: int) -> None:
        self._top += by


class MistakesPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous one"),
        key("down,j", "step(1)", "next one"),
        key("enter,space", "open", "try that turn again"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = list(islice(record.analysable(self.pokemini.own_games()), _GAMES_SEARCHED))
        self._searched, self._selected = 0, 0
        self._found: list[Missed] = []  # by game, the latest first, so that rows stay put as more come
        self._done = progress.load_done()[0]
        self._thinker = self.pokemini.thinker()

    def on_mount(self) -> None:
        self.run_worker(self._search())

    def on_unmount(self) -> None:
        self._thinker.close()

    def on_screen_resume(self) -> None:
        self._done = progress.load_done()[0]
        self.repaint()

    async def _search(self) -> None:
        for path, seat in self._games:
            try:
                self._found += await self._thinker.ask(record.worst_mistakes, path, seat)
            except BadInput as error:
                self.tell(self.pokemini.told(str(error)))
            self._searched += 1
            self.repaint()
        self._thinker.close()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        busy = self._searched < len(self._games)
        note = (
            Span(f"analysing game {self._searched + 1} of {len(self._games)}", "warn")
            if busy
            else quiet(f"from {counted(len(self._games), 'game')}")
        )
        return page_title("MY MISTAKES"), note

    def hints(self) -> Sequence[Hint]:
        return [
            *[Hint("Enter", "try it again", "enter"), Hint("Up/Down", "choose")] * bool(self._found),
            Hint("Esc", "back", "escape"),
        ]

    def _paint(self, room: int, height: int) -> list[Line]:
        rows = []
        for index in window(len(self._found), self._selected, height - 2):
            loss, exercise = self._found[index]
            state = exercise.state
            duel = f"{state.side(state.turn).pokemon.name} v {state.foe(state.turn).pokemon.name}"
            row = line(right(Span(f"-{round(100 * loss)}", "bad"), 3), "  ", fit(exercise.task.title, 32), quiet(duel))
            row = spread(row, Span("done" * (exercise.key in self._done), "good"), room - 6)
            rows.append(selectable(row, room - 4, index == self._selected, f"open({index})"))
        if not rows and self._searched == len(self._games):
            rows = [
                line(
                    quiet(
                        "No great mistake was found."
                        if self._games
                        else "Finish an Arena game, and its worst turns come back here."
                    )
                )
            ]
        return framed(
            rows,
            (room, height),
            strong("The worst turns of your latest games"),
            position(self._selected, len(self._found), height - 2),
        )

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % max(1, len(self._found))

    def action_open(self, index: int | None = None) -> None:
        self._selected = index = self._selected if index is None else index
        if self._found:
            onward = (
                Pick("Next one", lambda: self.action_open(index + 1))
                if self._found[index + 1 :]
                else Pick("Back to the list", lambda: None)
            )
            self.app.push_screen(ExercisePage(self._found[index].exercise, "your game", onward))
