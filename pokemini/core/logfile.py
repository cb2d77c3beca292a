"""Appending to a log on disk: one writer at a time, and whole lines or nothing."""

import contextlib
import os
import sys
from pathlib import Path

from pokemini.core import log
from pokemini.core.errors import BadInput
from pokemini.core.files import reporting


def try_lock(descriptor: int) -> bool:
    """The system drops the lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows locks keep readers out too, so lock a byte that no log reaches.
            os.lseek(descriptor, 2 * log.LARGEST_LOG, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


class LogFile:
    """Opening one changes nothing in it. The first append cuts off a torn last line."""

    def __init__(self, path: Path, *, sync: bool = True) -> None:
        self.path = path
        self.sync = sync
        self._encoding = "utf-8"
        self._size = 0
        self._separator = ""
        with reporting(path, "write to it"):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.is_file():
                raise BadInput(f"{path}: a log must be an ordinary file")
            self._file = path.open("ab", buffering=0)
            if not try_lock(self._file.fileno()):
                self._file.close()
                raise BadInput(f"{path}: this game is being played in another window; close that one first")

    def read(self) -> log.LogText | None:
        """What is in the file so far, or None if it is new."""
        if os.fstat(self._file.fileno()).st_size == 0:
            return None
        text = log.read(self.path)
        self._encoding = text.encoding
        self._size = text.intact_bytes
        self._separator = "" if text.ends_with_newline else "\n"
        return text

    def trim(self) -> None:
        with reporting(self.path, "save the game"):
            if os.fstat(self._file.fileno()).st_size > self._size:
                self._file.truncate(self._size)

    def append(self, line: log.Header | log.CommandLine | log.Note) -> None:
        data = (self._separator + log.dump(line)).encode(self._encoding)
        self.trim()
        with reporting(self.path, "save the game"):
            try:
                written = 0
                while written < len(data):
                    written += self._file.write(data[written:])
                if self.sync:
                    os.fsync(self._file.fileno())
            except OSError:
                with contextlib.suppress(BadInput):
                    self.trim()
                raise
        self._size += len(data)
        self._separator = ""

    def sync_now(self) -> None:
        """For another thread, when `sync` is off. The file may have been closed meanwhile."""
        with contextlib.suppress(OSError), self.path.open("ab") as file:
            os.fsync(file.fileno())

    def close(self) -> None:
        self._file.close()
