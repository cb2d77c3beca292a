"""From a match or a record to its game's page."""

from collections.abc import Sequence

from pokemini.core.record import Record
from pokemini.runtime.matches import Match
from pokemini.runtime.registry import GAMES
from pokemini.ui.game_ui import screens_of
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.page import Page


def _sit_down(host: Host, match: Match, notices: Sequence[str]) -> None:
    def show(_: object = None) -> None:
        host.back_to_menu()
        host.show(screens_of(match.table.game.name).game_page(match))
        host.show_notices(notices)

    if match.resumed:
        host.work(lambda: match.table.recall(match.onlooker), show)
    else:
        show()


def _replay(host: Host, record: Record, notices: Sequence[str]) -> None:
    from pokemini.ui.replay.analysed_replay import AnalysedReplayPage
    from pokemini.ui.replay.page import ReplayPage

    page = AnalysedReplayPage if GAMES[record.game.name].analyst() else ReplayPage

    def show(replay: Page) -> None:
        host.show(replay)
        if record.damage:
            host.show_notices([f"{record.damage}", "You can still watch the part before that line."])
        host.show_notices(notices)

    host.work(lambda: page(record, screens_of(record.game.name).game_view()), show)


def show_game(host: Host, opening: Match | Record, notices: Sequence[str]) -> None:
    if isinstance(opening, Match):
        _sit_down(host, opening, notices)
    else:
        _replay(host, opening, notices)
