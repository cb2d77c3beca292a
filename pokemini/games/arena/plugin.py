"""Arena, as the rest of pokemini finds it."""

import os
import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pokemini.core import folders
from pokemini.printing.plugin import PrintPlugin
from pokemini.runtime.daily_plugin import DailyPlugin, RunInLines
from pokemini.runtime.plugin import Draft, ItemOffer, Pricing
from pokemini.ui.plugin import AfterGame, CardView, Entry, ExercisePages, Screens, TeachingPlugin

if TYPE_CHECKING:
    from pokemini.core.analysis_types import Analyst
    from pokemini.core.game import AnyGame
    from pokemini.core.record import Record
    from pokemini.printing.orders import Printer
    from pokemini.runtime.learning.exercise import Exercise
    from pokemini.runtime.matches import Match
    from pokemini.ui.teams.team_list import TeamList
    from pokemini.ui.toolkit.host import Host
    from pokemini.ui.toolkit.page import Page

_FLAGS = "flags"  # the format's name, spelt again so that the menu loads no cards


def _is_newcomer() -> bool:
    return not any(os.path.exists(folders.player_folder() / name) for name in ("saves", "progress.toml"))  # noqa: PTH110


def _learn(host: "Host") -> None:
    from pokemini.ui.learning.course_page import CoursePage

    CoursePage().open()


def _league(host: "Host") -> None:
    from pokemini.games.arena.league import run_files
    from pokemini.games.arena.league.ui.menu import LeaguePage

    host.work(run_files.all_runs, lambda runs: host.show(LeaguePage(runs)))


class ArenaPlugin(TeachingPlugin, PrintPlugin, DailyPlugin):
    name = "arena"
    about = "Pokémon miniatures on a grid"
    team = "team"
    quick_options = {"format": "quick"}
    quick_about = "even teams of three, and a bot to suit you"
    has_draft = True
    deals_evenly = True
    variants = (_FLAGS,)
    remembered_options = ("luck",)
    menu = (
        Entry("f", "Flags", "three figures a side; hold the flags", lambda host: host.quick_battle({"format": _FLAGS})),
        Entry("l", "Tutorial", "short lessons in each game, and puzzles", _learn, _is_newcomer),
        Entry("g", "League", "gym run, daily battle, draft, record", _league),
    )

    def game(self) -> "AnyGame":
        from pokemini.games.arena.game import GAME

        return GAME

    def variant_of(self, logged_setup: Any) -> str:
        return _FLAGS if isinstance(logged_setup, dict) and logged_setup.get("format") == _FLAGS else ""

    def check_options(self, options: Mapping[str, str]) -> None:
        from pokemini.games.arena.game import arenas_for

        arenas_for(options)

    def screens(self) -> Screens:
        from pokemini.games.arena.ui.screens import UI

        return UI

    def exercise_type(self) -> "type[Exercise]":
        from pokemini.games.arena.study.exercises import ArenaExercise

        return ArenaExercise

    def exercise_page(self) -> ExercisePages:
        from pokemini.games.arena.ui.exercise import ArenaExercisePage

        return ArenaExercisePage

    def card_view(self) -> CardView:
        from pokemini.games.arena.ui import cards

        return cards

    def printer(self) -> "Printer":
        from pokemini.games.arena.printing.printer import PRINTER

        return PRINTER

    def team_page(
        self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None
    ) -> "TeamList":
        from pokemini.games.arena.ui.team_list import ArenaTeamList

        return ArenaTeamList(options, seat, chosen)

    def analyst(self) -> "Analyst":
        from pokemini.games.arena.study import analysis

        return analysis

    def starter_pack(self, name: str, file_name: str) -> str:
        from pokemini.games.arena.content.starter_pack import starter_pack

        return starter_pack(name, file_name)

    def pricings(self, pack: Path) -> Sequence[Pricing]:
        from pokemini.games.arena.study.pricing import pricings

        return pricings(pack)

    def example_log(self) -> Path:
        return folders.shipped("cards") / self.name / "example.jsonl"

    def item_offer(self, team: Any, options: Mapping[str, str]) -> ItemOffer | None:
        from pokemini.games.arena.content.default_items import offer_for

        return offer_for(team, options)

    def draft(
        self, options: Mapping[str, str], seats: Sequence[str], people: Collection[str], rng: random.Random
    ) -> Draft:
        from pokemini.games.arena.league import draft

        return draft.Draft(options, seats, people, rng)

    def draft_page(
        self, draft: Any, seats: Sequence[str], names: Mapping[str, str], done: Callable[[], None]
    ) -> "Page":
        from pokemini.games.arena.league.ui.draft import DraftPage

        return DraftPage(draft, seats, names, done)

    def after_game(self, host: "Host", record: "Record") -> AfterGame:
        from pokemini.games.arena.league.ui.after_game import after_game

        return after_game(host, record)

    def lopsided(self, opening_view: Any) -> str:
        from pokemini.games.arena.dealing.openings import lopsided

        return lopsided(opening_view.state)

    def suitable_bot(self, games: Sequence[tuple[float, Path, str]], options: Mapping[str, str]) -> str:
        from pokemini.games.arena.league.rating import suitable_bot

        return suitable_bot(games, _FLAGS if options.get("format") == _FLAGS else self.name)

    def why_no_hints(self, occasion: str) -> str:
        if not occasion:
            return ""
        from pokemini.games.arena.league.daily import DAILY

        return "Hints are off in the daily battle's first try" if occasion.startswith(f"{DAILY} ") else ""

    def why_kept(self, log: Path) -> str:
        from pokemini.games.arena.league import daily

        is_counted = log == daily.counted_log(daily.today())
        return (
            "today's first try at the daily battle stays until tomorrow, for the server's table" if is_counted else ""
        )

    def plain_run(self, say: Callable[[str], None], player: str) -> RunInLines:
        from pokemini.games.arena.league.plain.run import PlainRun

        return PlainRun(say, player)

    def begin_daily(self, player: str) -> "Match":
        from pokemini.games.arena.league import daily

        return daily.begin(daily.today(), player)

    def daily_result(self, record: "Record") -> str:
        from pokemini.games.arena.league import daily

        return daily.result_line(record)

    def daily_table(self, saves: Iterable[tuple[str, Path]]) -> list[str]:
        from pokemini.games.arena.league import daily

        return daily.table(daily.today(), saves)


PLUGIN = ArenaPlugin()
