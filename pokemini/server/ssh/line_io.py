"""Lines of text over a session. With a terminal there is no line discipline, so it echoes and erases."""

import asyncio
import re
import time
from collections import deque
from contextlib import suppress

from pokemini.core.text import printable
from pokemini.server.background_work import give_way
from pokemini.server.limits import Allowance
from pokemini.server.ssh.session import Session

LONGEST_LINE = 2000
_LINES_AHEAD = 200
_LINES_A_SECOND = 200


class LineIO:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._lines: deque[str] = deque()
        self._typed = ""
        self._after_return = False
        self._ended = False
        self._taken_at = time.thread_time()
        self._woken = asyncio.Event()
        self._pace = Allowance(_LINES_A_SECOND, session.limits.keys_at_once)
        session.on_end = self.wake
        session.listen(self._read)

    @property
    def cut_off(self) -> bool:
        return bool(self._session.why_closing) or not self._session.open

    @property
    def over(self) -> bool:
        return self.cut_off or (self._ended and not self._lines)

    def say(self, text: object = "", error: bool = False) -> None:
        self.write(f"{printable(str(text))}\n", error)

    def write(self, text: str, error: bool = False) -> None:
        self._session.write(text.replace("\n", "\r\n") if self._session.has_terminal else text, error)

    def wake(self, *_: object) -> None:
        """End a `wait`."""
        self._woken.set()

    async def wait(self, seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), seconds)
        self._woken.clear()

    async def take(self) -> str | None:
        """The next line, if one has come. A fast sender is slowed down, so a script loses nothing."""
        await give_way(time.thread_time() - self._taken_at if self._lines else 0)
        await self._session.drain()
        self._taken_at = time.thread_time()
        if not self._lines or self.cut_off:
            return None
        while not self._pace.take():
            await asyncio.sleep(1 / _LINES_A_SECOND)
        if len(self._lines) == 1:
            self._session.hold_input(False)
        return self._lines.popleft()

    def _read(self, text: str) -> None:
        if not text:
            self._ended = True
            self._lines.extend(filter(None, [self._typed]))
        elif self._session.has_terminal:
            self._edit(re.sub(r"\x1b(?:\[[0-9;]*[~A-Za-z]|O.)?", "", text))
        else:
            text = text.removeprefix("\n") if self._after_return else text
            self._after_return = text.endswith("\r")
            *lines, self._typed = (part[:LONGEST_LINE] for part in re.split(r"\r\n|\r|\n", self._typed + text))
            self._lines.extend(lines)
        if len(self._lines) > _LINES_AHEAD:
            self._session.hold_input(True)
        self.wake()

    def _edit(self, text: str) -> None:
        echo = []
        for char in text.replace("\r\n", "\r"):
            if char in "\r\n":
                self._lines.append(self._typed)
                self._typed = ""
                echo.append("\n")
            elif char in "\x7f\b" and self._typed:
                self._typed = self._typed[:-1]
                echo.append("\b \b")
            elif char in "\x03\x04\x11":
                self._ended = True
            elif char.isprintable() and len(self._typed) < LONGEST_LINE:
                self._typed += char
                echo.append(char)
        self.write("".join(echo))
