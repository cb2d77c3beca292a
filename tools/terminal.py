"""A real process on a pseudo-terminal, for tests, screenshots and benchmarks. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pyte

POKEMINI = (sys.executable, "-m", "pokemini")
KEYS = {"enter": "\r", "tab": "\t", "escape": "\x1b", "space": " ", "ctrl+q": "\x11", "home": "\x1b[H", "end": "\x1b[F"}
KEYS |= {name: f"\x1b[{letter}" for name, letter in zip(("up", "down", "right", "left"), "ABCD", strict=True)}
COLOURFUL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


def child_environment(home: Path, env: Mapping[str, str]) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME", "PYTHONPATH")}
    return {**kept, "POKEMINI_STRICT": "1", **env, "POKEMINI_HOME": str(home)}


def text_of(screen: pyte.Screen) -> str:
    """As its `display`, which measures every character and takes ten times as long."""
    columns = range(screen.columns)
    return "\n".join(
        "".join([row[x].data for x in columns]) for row in map(screen.buffer.__getitem__, range(screen.lines))
    )


class Terminal:
    def __init__(
        self,
        command: Sequence[object],
        home: Path,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] = COLOURFUL,
    ) -> None:
        self._master, self.slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._fed, self._text = 0, ""
        self.output = bytearray()
        self.resize(*size)
        self.began = time.perf_counter()
        self.process = subprocess.Popen(
            [str(part) for part in command],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=child_environment(home, env),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self) -> None:
        if self._master >= 0:
            os.close(self._master)
            self._master = -1

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.screen.resize(rows, columns)

    def read(self, seconds: float) -> bool:
        """Whether anything came within that time."""
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        self.output += os.read(self._master, 1 << 16)
        return True

    def settle(self, quiet: float = 0.2) -> None:
        while self.read(quiet):
            pass

    def send(self, *keys: str) -> None:
        os.write(self._master, "".join(KEYS.get(key, key) for key in keys).encode())

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send(key)
            self.settle()

    def read_screen(self) -> None:
        self._stream.feed(bytes(self.output[self._fed :]))
        self._fed = len(self.output)

    @property
    def text(self) -> str:
        self.read_screen()
        if self.screen.dirty:
            self.screen.dirty.clear()
            self._text = text_of(self.screen)
        return self._text

    def wait_until(self, done: Callable[[], object], seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting, with this on screen:\n{self.text}")
            self.read(0.05)

    def wait_for(self, text: str) -> None:
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None)
        self.settle(0.05)
        return self.process.returncode
