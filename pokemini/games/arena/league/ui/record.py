"""My record, and my mistakes as puzzles. Both are read from the logs while the page is already up."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from pokemini.core.errors import BadInput
from pokemini.core.text import Line, Span, Words, counted, line, percent
from pokemini.games.arena.league import daily, rating, record
from pokemini.games.arena.league.record import DRAWN, LOST, WON, Missed, Tally
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.league.ui.rating_graph import rating_box
from pokemini.games.arena.league.ui.run_parts import badges, known_cards
from pokemini.games.arena.ui.exercise import ArenaExercisePage
from pokemini.games.arena.ui.exercise_preview import LEAST_HEIGHT, exercise_preview, rivals
from pokemini.games.arena.ui.line_up import filling, named
from pokemini.runtime.learning import progress
from pokemini.ui.scenery import over_scenery, table_scene
from pokemini.ui.toolkit.dialogs import Pick
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import BACK, ENTER, Key
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, right, spread, strong
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

_SLICE_SECONDS = 0.03


def _results(name: Words, results: Counter[str], width: int) -> Line:
    drawn = f"-{results[DRAWN]}" if results[DRAWN] else ""
    share = right(quiet(percent(results[WON] / results.total())), 5)
    return spread(name, line(Span(str(results[WON]), "good"), f"-{results[LOST]}{drawn}", share), width)


class RecordPage(FullPage):
    def __init__(self, settled_runs: Sequence[Run]) -> None:
        super().__init__()
        self._unread = self.host.own_games()[::-1]
        self._tally = Tally()
        self._list = ListView(
            lambda: len(self._tally.by_game) + len(self._tally.by_opponent), browsing=True, wraps=False
        )
        self._runs = settled_runs
        self._ratings: dict[str, list[int]] = {}
        self._streak = daily.streak(daily.today())
        self._read_some()

    @property
    def active_list(self) -> ListView:
        return self._list

    def _read_some(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        while self._unread and time.monotonic() < until:
            self._tally.add(self._unread.pop())

    async def _read_the_rest(self) -> None:
        while self._unread:
            await asyncio.sleep(0.001)
            self._read_some()
            self.repaint()
        self.host.work(self._rate, self._show_ratings)

    def _rate(self) -> dict[str, list[int]]:
        return {game: rating.ratings(results) for game, results in sorted(self._tally.rated.items())}

    def _show_ratings(self, ratings: dict[str, list[int]]) -> None:
        self._ratings = ratings or {"arena": [rating.START]}
        self.repaint()

    def on_mount(self) -> None:
        self.call_after_refresh(self.run_worker, self._read_the_rest)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        tally = self._tally
        played = counted(sum(results.total() for results in tally.by_game.values()), "game")
        damaged = f", {tally.damaged} damaged" if tally.damaged else ""
        note = f"reading {len(self._unread)} more" if self._unread else played + damaged
        return line(page_title("MY RECORD"), f" {self.host.player_name}"), quiet(note)

    def hints(self) -> Sequence[Key]:
        return [STEP.says("scroll"), BACK]

    def _paint(self, width: int, height: int) -> list[Line]:
        half, tally, games = width // 2, self._tally, list[Line]()
        for game, results in sorted(tally.by_game.items()):
            opponents = sorted(
                ((name, found) for (of, name), found in tally.by_opponent.items() if of == game),
                key=lambda entry: -entry[1].total(),
            )
            games += [
                _results(strong(game.title()), results, half - 6),
                *(_results(f"  {name}", found, half - 6) for name, found in opponents),
            ]
        above = self._graphs(width, max(8, height // 4))
        height -= len(above)
        below = self._picture(width, height)
        height -= len(below)
        rows = self._list.rows(games.__getitem__, half - 4, height - 2) or [line(quiet("No finished game yet."))]
        left = framed(rows, (half, height), strong("Wins and losses"), self._list.position)
        best_run = max(self._runs, key=lambda run: run.badges, default=None)
        league = [
            line(quiet("Best run     "), badges(best_run) if best_run else "none yet"),
            line(
                quiet("Badges       "), f"{sum(run.badges for run in self._runs)} in {counted(len(self._runs), 'run')}"
            ),
            line(quiet("Champion     "), counted(sum(run.is_won for run in self._runs), "time")),
            line(quiet("Daily streak "), counted(self._streak, "day")),
        ]
        pokemon = [_results(name, results, width - half - 4) for name, results in tally.best_pokemon()[: height - 8]]
        pokemon = pokemon or [line(quiet("Finish an Arena game to see them."))]
        far = [
            *framed(league, (width - half, 6), strong("League")),
            *framed(pokemon, (width - half, height - 6), strong("Best Pokémon"), quiet("games in the team")),
        ]
        return [*above, *beside([(left, half), (far, width - half)]), *below]

    def _graphs(self, width: int, height: int) -> list[Line]:
        """Side by side, if Flags has been played too."""
        if not self._ratings:
            return framed([], (width, height), strong("Rating"))
        widths = [width // 2, width - width // 2] if len(self._ratings) > 1 else [width]
        return beside(
            (rating_box(game.title(), ratings, (wide, height)), wide)
            for (game, ratings), wide in zip(self._ratings.items(), widths, strict=True)
        )

    def _picture(self, width: int, height: int) -> Sequence[Line]:
        """The best Pokémon's miniatures, under the lists."""
        if not self.host.look.pictures or height < 20:
            return []
        if best := known_cards(name for name, _ in self._tally.best_pokemon()[:6]):
            return filling(named(best), width, min(height // 2, height - 16))
        return table_scene(width, min(height // 2, height - 12))


class MistakesPage(FullPage):
    def __init__(self, games: Sequence[tuple[Path, str]]) -> None:
        super().__init__()
        self._games = games
        self._searched = 0
        self._found: list[Missed] = []  # by game, the latest first, so that rows stay put as more come
        self._done = progress.load_done()[0]
        self._worker = self.host.worker()
        self._list = ListView(lambda: len(self._found), self.play)

    @property
    def active_list(self) -> ListView:
        return self._list

    def on_mount(self) -> None:
        self.run_worker(self._search())

    def on_unmount(self) -> None:
        self._worker.close()

    def on_screen_resume(self) -> None:
        self._done = progress.load_done()[0]
        self.repaint()

    async def _search(self) -> None:
        for path, seat in self._games:
            try:
                self._found += await self._worker.ask(record.worst_mistakes, path, seat)
            except BadInput as error:
                self.tell(self.host.without_paths(str(error)))
            self._searched += 1
            self.repaint()
        self._worker.close()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        busy = self._searched < len(self._games)
        note = (
            Span(f"analysing game {self._searched + 1} of {len(self._games)}", "warn")
            if busy
            else quiet(f"from {counted(len(self._games), 'game')}")
        )
        return page_title("MY MISTAKES"), note

    def hints(self) -> Sequence[Key]:
        return [ENTER.says("try it again"), STEP, BACK] if self._found else [BACK]

    def _row(self, index: int, width: int) -> Line:
        cost, exercise = self._found[index]
        state = exercise.state
        own, foe = state.side(state.turn), state.foe(state.turn)
        about = f"Flags, {own.score} to {foe.score}" if state.flags else f"{own.pokemon.name} v {foe.pokemon.name}"
        row = line(right(Span(cost, "bad"), 5), "  ", fit(exercise.task.title, 32), quiet(about))
        return spread(row, Span("done" if exercise.key in self._done else "", "good"), width)

    def _paint(self, width: int, height: int) -> list[Line]:
        look, preview = self.host.look, list[Line]()
        if look.pictures and self._found and height >= LEAST_HEIGHT:
            preview = exercise_preview(self._found[self._list.selected].exercise, width, height * 2 // 3, look)
        height -= len(preview)
        rows = self._list.rows(lambda index: self._row(index, width - 6), width - 4, height - 2)
        if not self._games:
            rows = [line(quiet("Finish an Arena game, and its worst turns come back here."))]
        elif not rows and self._searched == len(self._games):
            rows = [line(quiet("No big mistake was found."))]
        if not self._found:
            rows = over_scenery(rows, width - 4, height - 2, look)
        elif look.pictures and not preview:
            standing = rivals(self._found[self._list.selected].exercise)
            rows += filling(list(standing.values()), width - 4, height - 2 - len(rows))
        title = strong("The worst turns of your latest games")
        foot = quiet("the number is what the turn cost you" if self._found else "")
        return [*framed(rows, (width, height), title, self._list.position, foot), *preview]

    def play(self) -> None:
        index = self._list.selected
        next_step = Pick("Back to the list", lambda: None)
        if self._found[index + 1 :]:
            next_step = Pick("Next one", lambda: self._list.choose(index + 1))
        self.host.show(ArenaExercisePage(self._found[index].exercise, "your game", next_step))
