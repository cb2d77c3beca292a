"""An error that nobody expected: a report for the maintainers, and one line for the player."""

import datetime
import platform
import sys
import tempfile
import traceback
from pathlib import Path

import pokemini
from pokemini.cli.output import complain
from pokemini.core import files, folders
from pokemini.core.errors import BadInput

CRASHED = 70


def _keep(report: str) -> str:
    name = f"pokemini-error-{datetime.datetime.now():%Y-%m-%d-%H%M%S}.txt"
    for path in (folders.user_folder() / "reports" / name, Path(tempfile.gettempdir(), name)):
        try:
            files.write_atomically(path, report)
        except BadInput:
            continue
        return f"The report is in {path}"
    return "No report could be written"


def report_and_exit(error: BaseException) -> None:
    about = (
        f"pokemini {pokemini.__version__}, Python {platform.python_version()}, {platform.platform()}\n{sys.argv}\n\n"
    )
    where = _keep(about + "".join(traceback.format_exception(error)))
    complain(f"stopped on an unexpected error ({type(error).__name__}). Every move so far is saved. {where}")
    sys.exit(CRASHED)
