"""A gym run's screen, which shows whichever decision is due, and the ways into a run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from textual.app import ComposeResult

from pokemini.core.errors import Refused
from pokemini.core.text import Line, Span, Words, counted, line, sentence
from pokemini.games.arena.content.enums import BLUE
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import battles, leagues, run_files, run_rules
from pokemini.games.arena.league.battles import Opponent
from pokemini.games.arena.league.run_files import RunFile
from pokemini.games.arena.league.run_text import how_a_run_goes
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.league.ui.at_a_fork import Fork
from pokemini.games.arena.league.ui.at_an_offer import Offers
from pokemini.games.arena.league.ui.before_battle import Muster
from pokemini.games.arena.league.ui.road_map import Place
from pokemini.games.arena.league.ui.run_end import ending
from pokemini.games.arena.league.ui.run_parts import (
    ARENA,
    CARDS,
    GO_ON,
    MAP,
    PERKS,
    badges,
    known_cards,
    perk_rows,
    rule_rows,
    towns,
)
from pokemini.games.arena.text.terms_text import perks_of
from pokemini.games.arena.ui.board import arena_picture
from pokemini.games.arena.ui.team_editor import team_cards
from pokemini.runtime import matches
from pokemini.ui.toolkit.dialogs import Pick, Picker, Reader
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import BACK, Key, help_entry, key, keys, on
from pokemini.ui.toolkit.layout import centre, quiet, strong, warn
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

NEW_RUN = key("n", "new run", "start another gym run, or go on with an older one")
TICK = key("space", "in or out", "put a Pokémon or an item in or out; the first picked leads")
ALONG = keys({"left": -1, "right": 1}, "look ahead", "look along the road")
LANE = keys({"up,k,shift+tab": -1, "down,j,tab": 1}, "choose", "choose a way, or move through a list")
_TOWNS_FROM = 44  # rows; without a map to show, they always have room


class RunPage(FullPage):
    def __init__(self, file: RunFile) -> None:
        super().__init__()
        file.take_up()
        self._file = file
        self._due: Fork | Offers | Muster | None  # None, once the run is over
        self._look_ahead: Fork | None  # the map, over another decision
        self._start_deciding()

    @property
    def run(self) -> Run:
        return self._file.run

    @property
    def _shown(self) -> Fork | Offers | Muster | None:
        return self._look_ahead or self._due

    @property
    def active_list(self) -> ListView | None:
        return shown.list if isinstance(shown := self._shown, Offers | Muster) else None

    def _start_deciding(self) -> None:
        run, self._look_ahead = self.run, None
        if run.is_over:
            self._due = None
        elif run.offers:
            self._due = Offers(run, self.go_on)
        elif run.ways:
            self._due = Fork(run)
        else:
            self._due = Muster(run)
            self._due.list.on_choose = self.tick
        self._in_battle = run.must_fight and matches.has_game(self._file.log)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        run = self.run
        left = max(0, run.lives - run.losses)
        lives = Span(f"{left} of {run.lives} lives", "good" if left > 1 else "bad")
        coins = warn(f"{counted(run.coins, 'coin')}   " if run.league.road else "")
        level = quiet(f" level {run.level}" if run.league.levels > 1 else "")
        return line(page_title("GYM RUN"), f" {run.league.name}", level), line(badges(run), "   ", coins, lives)

    def hints(self) -> Sequence[Key]:
        shown = self._shown
        more = [*([MAP] if self.run.league.road else []), CARDS, *([PERKS] if self.run.league.perk else []), ARENA]
        if shown is None:
            return [GO_ON.says("a new run"), BACK]
        if isinstance(shown, Fork):
            going = [GO_ON.says("go there")] if shown.way else []
            looking = [LANE, ALONG, *more[1:]]
            return [BACK.says("close the map"), *looking] if self._look_ahead else [*going, *looking, BACK]
        if isinstance(shown, Offers):
            arrows = ALONG if shown.are_side_by_side(self.app.size.width) else STEP
            return [GO_ON.says(shown.verb), arrows.says("compare"), *more, BACK]
        if self._in_battle:
            return [GO_ON.says("go on with the battle"), *more, BACK]
        return [GO_ON.says("battle"), TICK, *more, STEP, BACK]

    def help(self, width: int) -> list[Line]:
        rules = [row for title, text in how_a_run_goes(self.run) for row in help_entry(title, text, width)]
        return [*rules, [], *super().help(width)]

    def _paint(self, width: int, height: int) -> list[Line]:
        run, shown, look = self.run, self._shown, self.host.look
        has_room = not run.league.road or height >= (_TOWNS_FROM if look.pictures and shown else 30)
        above = towns(run, width)[:3] if has_room else []
        if shown is None:
            return [*above, *ending(run, self.host.player_name, width, height - len(above), look)]
        if run.news:
            above.append(centre(strong(run.news), width))
        elif run.league.road and not run.path:
            above.append(
                centre(quiet("Damage lasts from battle to battle, and played items are gone. ? tells more."), width)
            )
        else:
            above.append([])
        return [*above, *shown.paint(width, height - len(above), look)]

    # Keys and the mouse.

    @contextmanager
    def _telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.tell(sentence(str(refusal)))

    def _keep(self, run: Run) -> None:
        with self.host.showing_errors():
            self._file.keep(run)
        self._start_deciding()

    def hovered(self, action: object) -> None:
        if isinstance(action, Place) and isinstance(shown := self._shown, Fork):
            shown.point_at(action)
        super().hovered(action)

    def wheeled(self, by: int) -> None:
        if isinstance(self._shown, Fork):
            self.look_along(by)
        else:
            super().wheeled(by)

    def clicked(self, action: object, clicks: int) -> None:
        if isinstance(action, Place) and isinstance(shown := self._shown, Fork):
            shown.point_at(action)
            if shown.cursor == action and shown.way:
                self.go_on()
        else:
            super().clicked(action, clicks)

    @on(GO_ON)
    def go_on(self) -> None:
        run, shown = self.run, self._shown
        with self._telling_refusals():
            if self._look_ahead:
                self._look_ahead = None
            elif isinstance(shown, Offers):
                self._take(shown)
            elif isinstance(shown, Muster):
                self._fight(shown)
            elif shown is None:
                self.host.back()
                choose_a_run(self.host)
            elif shown.way:
                self._keep(run_rules.walk(run, shown.way, library()))
            else:
                raise Refused("That is further on. Press Left to go back to your next stops")

    def _take(self, offers: Offers) -> None:
        """In a shop, the cursor stays where it was."""
        self._keep(run_rules.take(self.run, offers.chosen))
        if isinstance(self._due, Offers) and set(self.run.offers) < set(offers.run.offers):
            self._due.list.selected = min(offers.list.selected, len(self.run.offers) - 1)

    def _fight(self, muster: Muster) -> None:
        host, run = self.host, self.run
        if matches.has_game(self._file.log):
            host.resume(self._file.log)
        elif not muster.fighters:
            raise Refused("Choose who fights first. Press Space to put a Pokémon in")
        else:
            host.open(lambda: self._file.battle(muster.fighters, muster.items, host.player_name))
            if self.run != run:
                self._start_deciding()

    @on(TICK)
    def tick(self) -> None:
        if isinstance(shown := self._shown, Muster) and not self._in_battle:
            with self._telling_refusals():
                shown.tick()

    @on(LANE)
    def step(self, by: int) -> None:
        if isinstance(shown := self._shown, Fork):
            shown.move(0, by)
        elif shown:
            shown.list.step(by)

    @on(ALONG)
    def look_along(self, by: int) -> None:
        if isinstance(shown := self._shown, Fork):
            shown.move(by, 0)
        elif isinstance(shown, Offers):
            shown.list.step(by)

    @on(MAP)
    def show_map(self) -> None:
        if self.run.league.road and isinstance(self._due, Offers | Muster):
            self._look_ahead = None if self._look_ahead else Fork(self.run)

    @on(BACK)
    def back(self) -> None:
        if self._look_ahead:
            self._look_ahead = None
        else:
            super().back()

    @property
    def _opponent(self) -> Opponent:
        return shown.opponent if isinstance(shown := self._shown, Fork) else battles.opponent(self.run, library())

    @on(CARDS)
    def show_cards(self) -> None:
        foe, own = self._opponent, known_cards(self.run.roster)
        self.host.show(team_cards(f"{foe.name}'s, then yours", [*foe.team.pokemon, *own], self.host.look))

    @on(PERKS)
    def show_perks(self) -> None:
        foe, run = self._opponent, self.run

        def rows(width: int) -> list[Line]:
            theirs = [*rule_rows(foe, width), *perk_rows(perks_of(foe.terms, BLUE), width)]
            yours, none = perk_rows(run.held_perks, width), [line(quiet("None."))]
            return [
                line(Span(f"{foe.name}'s", "blue")),
                *(theirs or none),
                [],
                line(Span("Yours", "red")),
                *(yours or none),
            ]

        self.host.show(Reader("Perks: each is for every Pokémon of its side", rows))

    @on(ARENA)
    def show_arena(self) -> None:
        arena, look = self._opponent.arena, self.host.look
        rows = arena.board.grid.height + 1
        self.host.show(Reader(arena.name, lambda width: arena_picture(arena, width, rows, look, flags=True)))


def open_run(host: Host, file: RunFile) -> None:
    with host.showing_errors():
        host.show(RunPage(file))


def _ask_which_run(host: Host, saved_runs: run_files.SavedRuns) -> None:
    """A new one on any level that is open, or one that was left. With only one choice, nothing is asked."""

    def begin(league: leagues.League, level: int) -> None:
        with host.showing_errors():
            open_run(host, RunFile.begin(league, level))

    played = [file.settled() for file in saved_runs.files]
    picks = [Pick(start.title, partial(begin, *start), start.about) for start in run_files.starts(saved_runs)]
    picks += [
        Pick(line(f"Go on in {run.league.name}  ", badges(run)), partial(open_run, host, file))
        for file, run in zip(saved_runs.files, played, strict=True)
        if not run.is_over
    ]
    if len(picks) == 1:
        picks[0].act()
    elif picks:
        host.show(Picker("Gym run", picks))
    host.show_once([*saved_runs.problems, *saved_runs.league_problems])


def choose_a_run(host: Host) -> None:
    host.work(run_files.all_runs, partial(_ask_which_run, host))


def go_on_or_begin(host: Host) -> None:
    def go_on(saved_runs: run_files.SavedRuns) -> None:
        if saved_runs.open:
            open_run(host, saved_runs.open[0])
            host.show_once(saved_runs.problems)
        else:
            _ask_which_run(host, saved_runs)

    host.work(run_files.all_runs, go_on)
