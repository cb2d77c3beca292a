"""A Textual driver that reads and writes an SSH session. Only this file knows Textual's private parser."""

import asyncio
import inspect
from contextvars import copy_context
from typing import TYPE_CHECKING, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.message import Message

from pokemini.server.limits import Allowance
from pokemini.server.wire import Wire

if TYPE_CHECKING:
    from pokemini.server.app import RemoteApp

# The other screen, mouse buttons, all mouse motion, mouse reports in SGR form, and marked pastes.
_MODES = (1049, 1000, 1003, 1006, 2004)
_ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h" + "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES))
_PASTE_END = "\x1b[201~"
_SEQUENCE_SECONDS = 1.0  # for the rest of an escape sequence that has clearly begun
_MOTION_SECONDS = 0.04
_PIECE = 1024


class _Parser(XTermParser):
    # Textual's cache of this method outlives each connection, and its events would keep their apps alive.
    _parse_extended_key = inspect.unwrap(XTermParser._parse_extended_key)


class WireDriver(Driver):
    @property
    def _remote(self) -> "RemoteApp":
        return cast("RemoteApp", self._app)

    @property
    def _wire(self) -> Wire:
        return self._remote.wire

    def write(self, data: str) -> None:
        self._wire.write(data)

    def start_application_mode(self) -> None:
        limits = self._wire.limits
        self._parser = _Parser()
        self._keys = Allowance(limits.keys_a_second, limits.keys_at_once)
        self._characters = Allowance(limits.paste_characters / 8, 2 * limits.paste_characters)
        self._pending = 0  # characters since the last event, which are many only in a paste
        self._skipped: str | None = None  # while the rest of a paste is thrown away, its last few characters
        self._timeout: asyncio.TimerHandle | None = None
        self._latest: dict[type, Message] = {}  # of the kinds where only the latest matters
        self._reading = True
        self.write(_ENTER)
        # The connection's callbacks run outside the app's context, which its messages need.
        context = copy_context()
        self._wire.on_resize = lambda: context.run(self._resized)
        self._wire.listen(lambda text: context.run(self._read, text))
        self.process_message(events.Resize.from_dimensions(self._wire.size, None))

    def disable_input(self) -> None:
        self._reading = False
        if self._timeout:
            self._timeout.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(_LEAVE)

    def send_message(self, message: Message) -> None:
        if self._reading:
            self._remote.receive(message)

    def _resized(self) -> None:
        self._size = self._wire.size
        self._soon(events.Resize.from_dimensions(self._size, None))

    def _read(self, text: str) -> None:
        if not text:
            self._remote.save_and_quit()
        for start in range(0, len(text) * self._reading, _PIECE):
            self._read_piece(text[start : start + _PIECE])
        if self._timeout:
            self._timeout.cancel()
        if self._pending or self._skipped is not None or "\x1b" in text:
            wait = ESCAPE_DELAY + 0.005 if text.endswith("\x1b") and self._skipped is None else _SEQUENCE_SECONDS
            self._timeout = self._loop.call_later(wait, self._nothing_more)

    def _read_piece(self, text: str) -> None:
        if self._skipped is not None:
            skipped, found, text = (self._skipped + text).partition(_PASTE_END)
            self._skipped = None if found else skipped[-len(_PASTE_END) :]
        if not text:
            return
        if not self._characters.take(len(text)):
            self._too_fast()
            return
        self._pending += len(text)
        self._parse(text)
        if self._pending > (most := self._wire.limits.paste_characters):
            self._parse(_PASTE_END)
            self._parser, self._pending, self._skipped = _Parser(), 0, text[-len(_PASTE_END) :]
            self._remote.warn(f"The paste was cut off at the limit of {most // 1024} KB.")

    def _parse(self, text: str) -> None:
        try:
            for message in self._parser.feed(text):
                self._take(message)
        except (ValueError, OverflowError, ZeroDivisionError):  # a sequence with nonsense for numbers
            self._parser = _Parser()

    def _nothing_more(self) -> None:
        self._skipped = None
        for message in self._parser.tick():
            self._take(message)

    def _take(self, message: Message) -> None:
        self._pending = 0
        if isinstance(message, events.MouseMove):
            self._soon(message)
        elif isinstance(message, events.Key | events.MouseEvent | events.Paste):  # a size in the input has no bounds
            if self._keys.take():
                self._send_latest()
                self.process_message(message)
            else:
                self._too_fast()

    def _soon(self, message: Message) -> None:
        if not self._latest:
            self._loop.call_later(_MOTION_SECONDS, self._send_latest)
        self._latest[type(message)] = message

    def _send_latest(self) -> None:
        while self._latest:
            self.process_message(self._latest.popitem()[1])

    def _too_fast(self) -> None:
        self._remote.warn(f"Some keys were dropped: the limit is {self._wire.limits.keys_a_second:g} a second.")
