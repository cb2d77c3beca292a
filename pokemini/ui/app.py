"""The app: it opens games, replays and results for the pages. The server overrides some of these."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import attrs
from textual.screen import Screen

from pokemini.runtime.registry import DEFAULT_GAME, GAMES, load_game
from pokemini.runtime.settings import save_settings
from pokemini.ui.game_ui import all_layouts
from pokemini.ui.menu import Menu
from pokemini.ui.toolkit.base_app import BaseApp
from pokemini.ui.toolkit.page import FullPage, Page
from pokemini.ui.toolkit.remote_hooks import RemoteHooks

# Pages and games are imported where they are first needed, so that the menu is up at once.
if TYPE_CHECKING:
    from pokemini.core.game import AnyGame, Choices
    from pokemini.core.log import Player
    from pokemini.core.record import Record
    from pokemini.runtime.bot_worker import BotWorker
    from pokemini.runtime.matches import Match
    from pokemini.runtime.saves import SavePath
    from pokemini.ui.toolkit.host import Host

    Opening = Match | Record | Callable[[Host], object]


class PokeminiApp(BaseApp, inherit_bindings=False):
    home_name = "menu"

    def __init__(
        self, opening: "Opening | None" = None, environ: Mapping[str, str] | None = None, exit_on_signals: bool = False
    ) -> None:
        super().__init__(all_layouts(), environ)
        self._opening, self._exit_on_signals = opening, exit_on_signals

    def on_mount(self) -> None:
        if self._exit_on_signals:
            self.quit_on_signals()
        self.show(self.home())
        if callable(self._opening):
            self._opening(self)
        elif self._opening is not None:
            self.show_game(self._opening)
        self.show_notices(self.settings_notices)

    def home(self) -> Page:
        return Menu()

    # The player.

    @property
    def player_name(self) -> str:
        return self.settings.name or "You"

    def rename(self, name: str) -> None:
        self.use(attrs.evolve(self.settings, name=name))
        save_settings(self.settings)

    def own_games(self) -> "list[SavePath]":
        """The latest first."""
        from pokemini.runtime import saves

        return saves.save_paths()

    def log_command(self, path: Path) -> str:
        """What fetches one of a remote player's logs, if anything does."""
        return ""

    def daily_table(self) -> list[str]:
        """Everyone's results today, where there are others."""
        return []

    # Starting and opening games.

    def new_game(self, draft: bool = False) -> None:
        from pokemini.ui.new_game import NewGamePage

        self.show(NewGamePage(draft))

    def quick_battle(self, options: Mapping[str, str] | None = None) -> None:
        plugin, games = GAMES[DEFAULT_GAME], self.own_games()
        chosen = options or plugin.quick_options

        def start(bot: str) -> None:
            self.start_against(bot, chosen, f"You face the {bot} bot, which suits your rating (League, My record).")

        self.work(lambda: plugin.suitable_bot(games, chosen), start)

    def start_against(self, bot: str, options: Mapping[str, str], remark: str, game_name: str = DEFAULT_GAME) -> None:
        from pokemini.core.game import Choices
        from pokemini.runtime.matches import seat_players

        game = load_game(game_name)
        self.start(game, Choices(options), seat_players(game, [bot], self.settings.name), remark)

    def start(self, game: "AnyGame", choices: "Choices", players: "Mapping[str, Player]", remark: str = "") -> None:
        from pokemini.runtime import matches

        def begin() -> "Match":
            seed = matches.new_seed()
            match = matches.begin(game, matches.draw_setup(game, choices, seed), players, seed)
            match.remark = remark
            return match

        self.open(begin)
        self.show_once(game.notices())

    def rematch(self, match: "Match", swapped: bool) -> None:
        from pokemini.runtime import matches

        record = match.table.finished_record()
        setup = matches.rematch_setup(record, swapped)
        self.open(lambda: matches.begin(record.game, setup, record.players, matches.new_seed()))

    def resume(self, path: Path) -> None:
        from pokemini.runtime import matches

        self.work(lambda: matches.resume(path, name=self.settings.name), lambda match: self.open(lambda: match))

    def open(self, load: "Callable[[], Match | Record]") -> None:
        """A match to play or a record to replay, with its notices, or else why it cannot be loaded."""
        with self.showing_errors():
            opening = load()
            self.show_game(opening, opening.notices)

    def show_game(self, opening: "Match | Record", notices: Sequence[str] = ()) -> None:
        from pokemini.ui.navigation import show_game

        show_game(self, opening, notices)

    def write_web_page(self, record: "Record") -> None:
        from pokemini.ui.web.export import export_web_page

        page = cast(FullPage, self.page)
        page.run_worker(export_web_page(self, page, record), group="web page", exclusive=True)

    # During a game.

    def show_rules(self, game: str, query: str = "") -> None:
        from pokemini.ui.rulebook import Rulebook

        self.work(lambda: Rulebook(game, query), self.show)

    def show_result(self, match: "Match", hooks: RemoteHooks, press_under: Callable[[str], bool]) -> None:
        from pokemini.ui.result import result_page

        self.show(result_page(self, match, hooks.result, press_under))

    def hooks(self, page: Screen[Any]) -> RemoteHooks:
        return RemoteHooks()

    def worker(self) -> "BotWorker":
        """The caller closes it."""
        from pokemini.runtime.bot_worker import BotWorker

        return BotWorker()

    def shortest_frame(self) -> float:
        """In seconds. An animation's briefer frames are run together; if it is infinite, none is shown."""
        return 0.0
