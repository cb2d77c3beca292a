"""What follows a game that was played for the League."""

from collections.abc import Callable

from pokemini.core.record import Record
from pokemini.games.arena.league import daily, run_files
from pokemini.games.arena.league.ui.menu import LeaguePage
from pokemini.games.arena.league.ui.run import open_run
from pokemini.ui.plugin import AfterGame, Entry
from pokemini.ui.toolkit.host import Host


def after_game(host: Host, record: Record) -> AfterGame:
    def show_league(then: Callable[[run_files.SavedRuns], None]) -> None:
        def show(saved_runs: run_files.SavedRuns) -> None:
            host.back_to_menu()
            host.show(LeaguePage(saved_runs))
            then(saved_runs)

        host.work(run_files.all_runs, show)

    def show_run(saved_runs: run_files.SavedRuns) -> None:
        for file in saved_runs.files:
            if file.occasion == record.occasion:
                open_run(host, file)

    def copy(_: run_files.SavedRuns) -> None:
        host.copy_to_clipboard(result)
        host.show_notices([result, "It is on the clipboard, if your terminal allows that."], "To paste to friends")

    if result := daily.result_line(record):
        host.farewell = result
        return AfterGame(result, [Entry("c", "Copy the result", "to paste to friends", lambda _: show_league(copy))])
    return AfterGame("", [Entry("g", "On with the run", "", lambda _: show_league(show_run))])
