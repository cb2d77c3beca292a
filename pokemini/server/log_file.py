"""`server.log`, to which the server and the host's commands both write."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from pokemini.core import files


def keep_a_log(folder: Path, is_server: bool) -> None:
    """Only the server starts a new file when one is full, and shows the lines as well."""
    path = folder / "server.log"
    with files.reporting(path, "write to it"):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        largest = 5 * files.MEGABYTE if is_server else 0
        kept = RotatingFileHandler(path, maxBytes=largest, backupCount=3, encoding="utf-8", errors="replace")
    handlers: list[logging.Handler] = [kept, logging.StreamHandler(sys.stderr)] if is_server else [kept]
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", handlers=handlers)
    logging.getLogger("pokemini").setLevel(logging.INFO)
