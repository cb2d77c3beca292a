"""The League's menu."""

from collections.abc import Sequence
from functools import partial

from pokemini.core.text import Line, Span, Words, counted, line
from pokemini.games.arena.league import daily, run_files, run_rules, runs
from pokemini.games.arena.league.record import analysable
from pokemini.games.arena.league.ui.record import MistakesPage, RecordPage
from pokemini.games.arena.league.ui.run import NEW_RUN, choose_a_run, open_run
from pokemini.games.arena.league.ui.run_parts import badges, known_cards, towns
from pokemini.games.arena.ui.line_up import filling, named
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import BACK, ENTER, Key, on
from pokemini.ui.toolkit.layout import centre, fit, quiet, strong
from pokemini.ui.toolkit.list_view import STEP
from pokemini.ui.toolkit.menu_page import MenuPage

_ENTRIES = (("g", "Gym run"), ("d", "Daily battle"), ("f", "Draft"), ("r", "My record"), ("m", "My mistakes"))
_WIDTH = 72


class LeaguePage(MenuPage):
    def __init__(self, saved_runs: run_files.SavedRuns) -> None:
        super().__init__([letter for letter, _ in _ENTRIES])
        self._was_covered = False
        self._run: runs.Run | None = None
        self._show_runs(saved_runs)
        self._look_at_today()

    def _look_at_today(self) -> None:
        self._outcome, self._streak = daily.outcome_on(daily.today()), daily.streak(daily.today())
        self._begun = daily.is_begun(daily.today())
        self._table = self.host.daily_table()

    def _show_runs(self, saved_runs: run_files.SavedRuns) -> None:
        self._saved_runs, self._open_runs = saved_runs, saved_runs.open
        if self._open_runs:
            self._run = self._open_runs[0].settled()
        else:
            self._run = next((run_rules.begin(league, 0) for league in saved_runs.leagues), None)

    def on_mount(self) -> None:
        self.host.show_once(self._saved_runs.problems)

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        if self._was_covered:
            self._look_at_today()
            self.host.work(run_files.all_runs, self._show_runs)
        self.repaint()

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("LEAGUE"), ""

    def hints(self) -> Sequence[Key]:
        new = [NEW_RUN] if self._open_runs else []
        return [ENTER.says(_ENTRIES[self.list_view.selected][1].lower()), STEP, *new, BACK]

    def _abouts(self) -> list[Words]:
        gym: Words = quiet("eight leaders on a forking road, in about an hour")
        if self._open_runs and (run := self._run):
            gym = line(badges(run), quiet("  see how it ended" if run.is_over else f"  on to {run.gym.town}"))
        today: Words = line(Span("new today", "warn"), quiet(": the same battle for everyone"))
        if self._begun:
            today = line(Span("not finished", "warn"), quiet(": go on where you stopped"))
        elif self._outcome:
            verb = "won" if self._outcome.winner == "red" else "lost"
            today = quiet(f"{verb} in {counted(self._outcome.turns, 'turn')}; another try is practice")
        streak = Span(f"  streak {self._streak}" if self._streak else "", "good")
        rest = (
            "take turns to pick from twelve cards, then fight",
            "rating, wins, best Pokémon, badges and streak",
            "your worst turns, as puzzles",
        )
        return [gym, line(today, streak), *map(quiet, rest)]

    def paint(self, width: int, height: int) -> list[Line]:
        rows: list[Line] = []
        for index, ((letter, name), about) in enumerate(zip(_ENTRIES, self._abouts(), strict=True)):
            entry = line(Span(f"{letter}  ", "key"), fit(strong(name), 14), about)
            rows += [self.list_view.row(index, entry, _WIDTH), []]
        table = self._table[: height - len(rows) - 2]
        rows += [fit(line("  ", text if number else strong(text)), _WIDTH) for number, text in enumerate(table)]
        way = towns(self._run, width) if self._run and height - len(rows) >= 5 else []
        spare = height - len(rows) - len(way)
        above = (
            self._next_gym(self._run, width, spare) if self._run and self.host.look.pictures else [[]] * (spare // 2)
        )
        return [*above, *way, *(centre(row, width) for row in rows)]

    def _next_gym(self, run: runs.Run, width: int, height: int) -> list[Line]:
        """The run's fighters, facing the next leader's team."""
        if height < 6:
            return [[]] * (height // 2)
        own, foes = known_cards(run.fighters or run.roster), known_cards(run.gym.pokemon)
        title = line(quiet("Next: "), strong(run.gym.leader), quiet(f" of {run.gym.town}"))
        return [*filling([*named(own), *named(foes, mirror=True)], width, height - 2), centre(title, width), []]

    def open_entry(self, index: int) -> None:
        host = self.host
        match _ENTRIES[index][1]:
            case "Gym run" if self._open_runs:
                open_run(host, self._open_runs[0])
            case "Gym run":
                self.new_run()
            case "Daily battle":
                host.work(partial(daily.begin, daily.today(), host.player_name), lambda match: host.open(lambda: match))
            case "Draft":
                host.new_game(draft=True)
            case "My record":
                host.work(self._settled_runs, lambda settled: host.show(RecordPage(settled)))
            case _:
                host.work(partial(analysable, host.own_games()), lambda games: host.show(MistakesPage(games)))

    def _settled_runs(self) -> list[runs.Run]:
        return [file.settled() for file in self._saved_runs.files]

    @on(NEW_RUN)
    def new_run(self) -> None:
        choose_a_run(self.host)
