"""The rows that the main menu and the server's lobby share. Each imports its page when it is opened."""

from collections.abc import Callable, Sequence
from functools import partial

from pokemini.core.text import Span, line, listed
from pokemini.runtime.registry import DEFAULT_GAME, GAMES, plugins
from pokemini.ui.plugin import Entry, ScreenPlugin
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.layout import fit, quiet


def _replays(host: Host) -> None:
    from pokemini.ui.replay.saved_games import SavedGamesPage

    host.show(SavedGamesPage())


def _settings(host: Host) -> None:
    from pokemini.ui.settings import SettingsPage

    host.show(SettingsPage(host.settings))


def _ask_which_game(
    host: Host, title: str, games: Sequence[ScreenPlugin], then: Callable[[ScreenPlugin], None]
) -> None:
    picks = [
        Pick(
            line(Span(game.name[0], "key"), "  ", fit(game.name.title(), 11), quiet(game.about)),
            partial(then, game),
            key=game.name[0],
        )
        for game in games
    ]
    host.show(Picker(title, picks))


def _teams(host: Host) -> None:
    games = [game for game in plugins(ScreenPlugin) if game.team]
    _ask_which_game(
        host, "Teams for which game?", games, lambda game: host.work(partial(game.team_page, {}, None, None), host.show)
    )


def _rules(host: Host) -> None:
    _ask_which_game(host, "The rules of which game?", plugins(ScreenPlugin), lambda game: host.show_rules(game.name))


def games_entries() -> list[Entry]:
    return [entry for plugin in plugins(ScreenPlugin) for entry in plugin.menu]


def new_game() -> Entry:
    return Entry("n", "New game", listed(map(str.title, GAMES), "or"), lambda host: host.new_game())


QUICK_BATTLE = Entry("b", "Quick battle", GAMES[DEFAULT_GAME].quick_about, lambda host: host.quick_battle())
REPLAYS = Entry("r", "Replays", "watch a saved game", _replays)
TEAMS = Entry("t", "Teams", "build, import and keep teams", _teams)
RULES = Entry("R", "Rules", "how to play", _rules)
SETTINGS = Entry("s", "Settings", "name, colour, animation, assist", _settings)
