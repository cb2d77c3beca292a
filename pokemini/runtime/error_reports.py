"""An error that nobody expected, written down for a bug report."""

import datetime
import platform
import sys
import tempfile
import traceback
from pathlib import Path

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.version import VERSION


def write_report(error: BaseException) -> str:
    """Returns a sentence that says where it is."""
    about = f"pokemini {VERSION}, Python {platform.python_version()}, {platform.platform()}\n{sys.argv}\n\n"
    name = f"pokemini-error-{datetime.datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    for path in (folders.user_folder() / "reports" / name, Path(tempfile.gettempdir(), name)):
        try:
            files.write_atomically(path, about + "".join(traceback.format_exception(error)))
        except BadInput:
            continue
        return f"The report is in {path}"
    return "No report could be written"
