"""What follows a game that was played for the League."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from pokemini.core.record import Record
from pokemini.league import daily
from pokemini.league.run_files import RunFile
from pokemini.ui import launch
from pokemini.ui.league.hub import LeaguePage
from pokemini.ui.league.run import RunPage

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp


class Sequel(NamedTuple):
    told: str
    actions: list[tuple[str, str, str, Callable[[], object]]]  # key, name, about, act


def sequel(app: "PokeminiApp", record: Record) -> Sequel:
    def to_the_league() -> None:
        app.back_to_menu()
        app.push_screen(LeaguePage())

    def on_with_the_run() -> None:
        to_the_league()
        with launch.telling_faults(app):
            if file := RunFile.of_battle(record.occasion):
                app.push_screen(RunPage(file))

    def copy() -> None:
        to_the_league()
        app.copy_to_clipboard(result)
        app.show_notices([result, "It is on the clipboard, if your terminal allows that."], "To paste to friends")

    if result := daily.result_line(record):
        app.farewell = result
        return Sequel(result, [("c", "Copy the result", "to paste to friends", copy)])
    return Sequel("", [("g", "On with the run", "", on_with_the_run)])
