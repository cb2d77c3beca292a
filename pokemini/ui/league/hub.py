"""The League's menu."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from pokemini.core.text import Line, Span, Words, counted, line
from pokemini.league import daily, leagues, run_files, runs
from pokemini.league.run_files import RunFile
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.league.record import MistakesPage, RecordPage
from pokemini.ui.league.run import RunPage, badges, road
from pokemini.ui.lines import centre, fit, quiet, selectable, strong
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, action_arguments, key

_ENTRIES = (
    ("g", "Gym run", "gym"),
    ("d", "Daily battle", "daily"),
    ("f", "Draft", "draft"),
    ("r", "My record", "record"),
    ("m", "My mistakes", "mistakes"),
)
_WIDTH = 72


class LeaguePage(FullPage):
    BINDINGS = [
        key("up,k,shift+tab", "step(-1)", "previous entry"),
        key("down,j,tab", "step(1)", "next entry"),
        key("enter,space", "open", "open the entry; its letter or a click does too"),
        key("n", "new_run", "start another gym run, or go on with an older one"),
        *(key(letter, f"open({index})") for index, (letter, *_) in enumerate(_ENTRIES)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._selected = 0
        self._look_again()

    def _look_again(self) -> None:
        self._shelf = run_files.all_runs()
        self._open_runs = [file for file in self._shelf.files if not file.run.is_over]
        if self._open_runs:
            self._run: runs.Run | None = self._open_runs[0].settled()
        else:
            self._run = next((runs.begin(league, 0) for league in leagues.leagues()[0]), None)
        self._outcome, self._streak = daily.outcome_on(daily.today()), daily.streak(daily.today())
        self._table = self.pokemini.daily_table()

    def on_mount(self) -> None:
        self.pokemini.show_once(self._shelf.problems)

    def on_screen_resume(self) -> None:
        self._look_again()
        self.repaint()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("LEAGUE"), ""

    def hints(self) -> Sequence[Hint]:
        new = [Hint("n", "new run", "n")] * bool(self._open_runs)
        return [
            Hint("Enter", _ENTRIES[self._selected][1].lower(), "enter"),
            Hint("Up/Down", "choose"),
            *new,
            Hint("Esc", "back", "escape"),
        ]

    def _abouts(self) -> list[Words]:
        gym: Words = quiet("eight leaders and a champion, in about an hour")
        if self._open_runs and (run := self._run):
            gym = line(badges(run), quiet(f"  on to {run.gym.town}"))
        today: Words = line(Span("new today", "warn"), quiet(": the same battle for everyone"))
        if self._outcome:
            verb = "won" if self._outcome.winner == "red" else "lost"
            today = quiet(f"{verb} in {counted(self._outcome.turns, 'turn')}; another try is practice")
        streak = Span(f"  streak {self._streak}" * bool(self._streak), "good")
        rest = (
            "take turns to pick from twelve cards, then fight",
            "wins, best Pokémon, badges and streak",
            "your worst turns, as puzzles",
        )
        return [gym, line(today, streak), *map(quiet, rest)]

    def _paint(self, room: int, height: int) -> list[Line]:
        rows: list[Line] = []
        for index, ((letter, name, _), about) in enumerate(zip(_ENTRIES, self._abouts(), strict=True)):
            entry = line(Span(f"{letter}  ", "key"), fit(strong(name), 14), about)
            rows += [selectable(entry, _WIDTH, index == self._selected, f"open({index})"), []]
        table = self._table[: height - len(rows) - 2]
        rows += [fit(line("  ", text if number else strong(text)), _WIDTH) for number, text in enumerate(table)]
        way = road(self._run, room) if self._run and height - len(rows) >= 5 else []
        return [*[[]] * ((height - len(rows) - len(way)) // 2), *way, *(centre(row, room) for row in rows)]

    def hovered(self, action: str) -> None:
        name, numbers = action_arguments(action)
        if name == "open":
            self._selected = numbers[0]

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(_ENTRIES)

    def action_open(self, index: int | None = None) -> None:
        self._selected = self._selected if index is None else index
        app = self.pokemini
        with launch.telling_faults(app):
            match _ENTRIES[self._selected][2]:
                case "gym" if self._open_runs:
                    self._go_on(self._open_runs[0])
                case "gym":
                    self.action_new_run()
                case "daily":
                    launch.open_with_notices(app, lambda: daily.begin(daily.today(), app.player_name))
                case "draft":
                    app.push_screen(app.new_game_page(draft=True))
                case "record":
                    app.push_screen(RecordPage())
                case _:
                    app.push_screen(MistakesPage())

    def _go_on(self, file: RunFile) -> None:
        with launch.telling_faults(self.pokemini):
            self.app.push_screen(RunPage(file))

    def _begin(self, league: leagues.League) -> None:
        with launch.telling_faults(self.pokemini):
            self._go_on(RunFile.begin(league))

    def action_new_run(self) -> None:
        found, problems = leagues.leagues()
        picks = [Pick(f"A new run in {league.name}", partial(self._begin, league)) for league in found]
        picks += [
            Pick(line(f"Go on in {file.run.league.name}  ", badges(file.run)), partial(self._go_on, file))
            for file in self._open_runs
        ]
        if len(picks) == 1:
            picks[0].act()
        elif picks:
            self.app.push_screen(Picker("Gym run", picks))
        self.pokemini.show_once(problems)
