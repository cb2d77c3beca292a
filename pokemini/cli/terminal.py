"""Running the Textual app on the user's terminal, and leaving the terminal as it was found."""

import signal
import sys
from typing import TYPE_CHECKING

from pokemini.cli.output import say
from pokemini.core.collector import collect_rarely
from pokemini.core.errors import BadInput

if TYPE_CHECKING:
    from pokemini.ui.app import Opening


def require_terminal(otherwise: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadInput(f"the screen needs a terminal; {otherwise}")


def run_app(opening: "Opening | None" = None) -> None:
    require_terminal("use `pokemini play --plain` to play in lines of text")
    from pokemini.ui.app import PokeminiApp

    if hasattr(signal, "SIGHUP"):
        # With the terminal gone there is nothing to restore, and the log is already on disk.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    collect_rarely()
    app = PokeminiApp(opening, exit_on_signals=True)
    app.run()
    if app.farewell:
        say(app.farewell)
    if app.fault:
        raise app.fault
