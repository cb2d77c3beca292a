"""Running the Textual app on the user's terminal, and leaving the terminal as it was found."""

import os
import sys
from typing import TYPE_CHECKING

from pokemini.cli.output import say
from pokemini.core.errors import BadInput
from pokemini.core.gc_tuning import collect_rarely

if TYPE_CHECKING:
    from pokemini.ui.app import Opening


def is_dumb() -> bool:
    """Whether this is a terminal that shows only lines of text, so that plain mode takes the screen's place."""
    return os.environ.get("TERM") == "dumb" and sys.stdin.isatty() and sys.stdout.isatty()


def require_terminal(otherwise: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadInput(f"the screen needs a terminal; {otherwise}")
    if is_dumb():
        raise BadInput(f"this terminal shows only lines of text (TERM=dumb); {otherwise}")


def _users_environment() -> dict[str, str]:
    """In the C locale Python sets LC_CTYPE to UTF-8 for itself, which says nothing of the terminal."""
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del environment["LC_CTYPE"]
    return environment


def run_app(opening: "Opening | None" = None) -> None:
    require_terminal("use `pokemini play --plain` to play in lines of text")
    from pokemini.ui.app import PokeminiApp

    collect_rarely()
    app = PokeminiApp(opening, _users_environment(), exit_on_signals=True)
    if sys.platform != "win32":
        from pokemini.ui.toolkit.posix_driver import PosixDriver

        app.driver_class = PosixDriver
    app.run()
    if app.farewell:
        say(app.farewell)
    if app.fault:
        raise app.fault
