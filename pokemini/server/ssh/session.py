"""One SSH session: the client's terminal, its bytes in and ours out."""

import asyncio
import codecs
import time
from collections.abc import Callable
from typing import Any

import asyncssh

from pokemini.server.limits import Limits

_HEEDED = ("COLORTERM", "LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR")


class Session(asyncssh.SSHServerSession[bytes]):
    """It offers a shell's place and a command's. Subsystems, SFTP among them, are refused."""

    def __init__(self, limits: Limits, started: Callable[["Session"], None], refused: Callable[[str], None]) -> None:
        self.limits = limits
        self.command: str | None = None
        self.has_terminal = False
        self.size = (80, 24)
        self.environ: dict[str, str] = {}
        self.last_heard = time.monotonic()
        self.open = True
        self.running = False
        self.why_closing = ""  # why the server is ending the session
        self.on_text: Callable[[str], object] = lambda text: None  # an empty text is the end of the input
        self.on_resize: Callable[[], object] = lambda: None
        self.on_end: Callable[[], object] = lambda: None
        self._started, self._refused = started, refused
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._early = ""  # what came before anybody listened
        self._listening = False
        self._input_ended = False
        self._drained = asyncio.Event()
        self._drained.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._connection: Any = chan.get_connection()

    def pty_requested(self, term_type: str, term_size: tuple[int, int, int, int], term_modes: object) -> bool:
        self.has_terminal = True
        self.environ["TERM"] = term_type[:100]
        self.size = self.limits.size(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._refused("SFTP and other subsystems are off")
        return False

    def session_started(self) -> None:
        for name in _HEEDED:
            if (value := self._channel.get_environment_bytes().get(name.encode())) is not None:
                self.environ[name] = value[:100].decode(errors="replace")
        self._started(self)

    def listen(self, on_text: Callable[[str], object]) -> None:
        self.on_text, self._listening = on_text, True
        early, self._early = self._early, ""
        self.hold_input(False)
        if early:
            on_text(early)
        if self._input_ended:
            on_text("")

    def hold_input(self, held: bool) -> None:
        """SSH's own flow control then holds the client back."""
        if held:
            self._channel.pause_reading()
        else:
            asyncio.get_running_loop().call_soon(self._channel.resume_reading)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.last_heard = time.monotonic()
        if not (text := self._decoder.decode(data)):
            return
        if self._listening:
            self.on_text(text)
        else:
            self._early += text
            self.hold_input(True)

    def eof_received(self) -> bool:
        self._input_ended = True
        self.on_text("")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = self.limits.size(width, height)
        self.on_resize()

    def pause_writing(self) -> None:
        self._drained.clear()

    def resume_writing(self) -> None:
        self._drained.set()

    async def drain(self) -> None:
        await self._drained.wait()
        await asyncio.sleep(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self.open = False
        self._drained.set()
        self.on_end()

    def write(self, text: str, error: bool = False) -> None:
        """Part of a frame cannot be left out, so a client that has stopped reading is dropped whole."""
        if not self.open or self._channel.is_closing():
            return
        stream = asyncssh.EXTENDED_DATA_STDERR if error and not self.has_terminal else None
        self._channel.write(text.encode(errors="replace"), stream)
        transport = self._connection._transport
        unread = self._channel.get_write_buffer_size() + (transport.get_write_buffer_size() if transport else 0)
        if unread > self.limits.unread_bytes:
            self.why_closing = f"more than the limit of {self.limits.unread_bytes // 1024} KB was left unread"
            self.open = False
            self._connection.abort()

    def dismiss(self, why: str) -> None:
        """End it in good order."""
        self.why_closing = self.why_closing or why
        self._drained.set()
        self.on_end()

    def finish(self, status: int) -> None:
        self.running = False
        self.on_text, self.on_resize, self.on_end = (lambda text: None), (lambda: None), (lambda: None)
        if self.open and not self._channel.is_closing():
            self._channel.exit(status)
