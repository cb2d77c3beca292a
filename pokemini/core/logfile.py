"""Appending to a log on disk: one writer at a time, and whole lines or nothing."""

import contextlib
import os
import sys
from io import FileIO
from itertools import count
from pathlib import Path

from pokemini.core import files, log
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


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


class LogFile:
    """Opening one changes nothing in it. The first append cuts off a torn last line.

    Sync tools replace, rewrite and delete open files, so every write first checks what is at the path.
    """

    def __init__(self, path: Path, *, sync: bool = True) -> None:
        self.path = path
        self.sync = sync
        self._encoding = "utf-8"
        self._saved = bytearray()  # all that the file should hold
        self._separator = ""
        self._in_use = False  # a game is being played in it
        with reporting(path, "write to it"):
            self._file = self._open()
            self._left_as = _stamp(os.fstat(self._file.fileno()))

    def _open(self) -> FileIO:
        files.make_folder(self.path.parent)
        if self.path.exists() and not self.path.is_file():
            raise BadInput(f"{self.path}: a log must be an ordinary file")
        file = self.path.open("ab", buffering=0)
        if not try_lock(file.fileno()):
            file.close()
            raise BadInput(f"{self.path}: this game is being played in another window; close that one first")
        if self.sync:
            files.sync_folder(self.path.resolve().parent)
        return file

    def read(self) -> log.LogText | None:
        """What is in the file so far, or None if it is new."""
        if os.fstat(self._file.fileno()).st_size == 0:
            return None
        data = files.read_bytes(self.path, log.LARGEST_LOG)
        text = log.split(data, str(self.path))
        self._encoding = text.encoding
        self._saved = bytearray(data[: text.intact_bytes])
        self._separator = "" if text.ends_with_newline else "\n"
        return text

    def keep(self) -> None:
        """Make sure that the path holds the game so far, and nothing else."""
        with reporting(self.path, "save the game"):
            if not self.path.exists() or _stamp(self.path.stat()) != self._left_as:
                self._restore()
            elif self._left_as[2] > len(self._saved):
                self._cut_to(len(self._saved))
        self._in_use = True

    def _restore(self) -> None:
        if not self.path.exists() or not os.path.samestat(self.path.stat(), os.fstat(self._file.fileno())):
            replaced, self._file = self._file, self._open()
            replaced.close()
        found = self.path.read_bytes()
        if not self._saved.startswith(found):  # such as moves made on another computer
            names = (self.path.with_stem(f"{self.path.stem}-other-{number}") for number in count(1))
            files.write_atomically(next(name for name in names if not name.exists()), found)
            found = b""
            self._cut_to(0)
        self._write(self._saved[len(found) :])

    def _cut_to(self, size: int) -> None:
        self._file.truncate(size)
        self._left_as = _stamp(os.fstat(self._file.fileno()))

    def _write(self, data: bytes | bytearray) -> None:
        written = 0
        while written < len(data):
            written += self._file.write(data[written:])
        if self.sync:
            os.fsync(self._file.fileno())
        self._left_as = _stamp(os.fstat(self._file.fileno()))

    def append(self, line: log.Header | log.CommandLine | log.Note) -> None:
        data = (self._separator + log.dump(line)).encode(self._encoding)
        self.keep()
        with reporting(self.path, "save the game"):
            try:
                self._write(data)
            except OSError:
                with contextlib.suppress(OSError):
                    self._cut_to(len(self._saved))
                raise
        self._saved += data
        self._separator = ""

    def sync_now(self) -> None:
        """For another thread, when `sync` is off. The file may have been closed meanwhile."""
        with contextlib.suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())
        files.sync_folder(self.path.parent)

    def close(self) -> None:
        if self._in_use and not self._file.closed:
            with contextlib.suppress(BadInput):  # whoever tells the player that it is saved has called `keep`
                self.keep()
        self._file.close()
