"""A Textual driver that reads and writes an SSH session."""

import asyncio
from collections.abc import Iterable
from contextvars import copy_context
from typing import Protocol, cast

from textual import events
from textual.message import Message

from pokemini.server.limits import Allowance
from pokemini.server.ssh.session import Session
from pokemini.ui.toolkit.terminal_input import TerminalInput
from pokemini.ui.toolkit.textual_private import SizedDriver

# The other screen, mouse buttons, all mouse motion, mouse reports in SGR form, and marked pastes.
_MODES = (1049, 1000, 1003, 1006, 2004)
_ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h" + "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES))
_MOTION_SECONDS = 0.04
_PIECE = 512  # characters read before the other players get their turn


class _Visitor(Protocol):
    """The app, as this driver needs it."""

    session: Session

    def receive(self, message: Message) -> None: ...
    def warn(self, text: str) -> None: ...
    def hang_up(self) -> None: ...


class SessionDriver(SizedDriver):
    @property
    def _remote(self) -> _Visitor:
        return cast(_Visitor, self.app)

    @property
    def _session(self) -> Session:
        return self._remote.session

    def write(self, data: str) -> None:
        self._session.write(data)

    def start_application_mode(self) -> None:
        limits = self._session.limits
        self._input = TerminalInput(limits.paste_characters, self._paste_too_long)
        self._unread = ""
        self._ended = False
        self._keys = Allowance(limits.keys_a_second, limits.keys_at_once)
        self._characters = Allowance(limits.paste_characters / 8, limits.paste_characters / 2)
        self._timeout: asyncio.Handle | None = None
        self._latest: dict[type, Message] = {}  # of the kinds where only the latest matters
        self._reading = True
        self.write(_ENTER)
        # The connection's callbacks run outside the app's context, which its messages need.
        context = copy_context()
        self._session.on_resize = lambda: context.run(self._resized)
        self._session.listen(lambda text: context.run(self._read, text))
        self.process_message(events.Resize.from_dimensions(self._session.size, None))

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
        self.set_size(self._session.size)
        self._soon(events.Resize.from_dimensions(self._session.size, None))

    def _read(self, text: str) -> None:
        self._unread += text
        self._ended = self._ended or not text
        self._read_a_piece()

    def _read_a_piece(self) -> None:
        if self._timeout:
            self._timeout.cancel()
        if not self._reading:
            self._unread = ""
            return
        piece, self._unread = self._unread[:_PIECE], self._unread[_PIECE:]
        if self._input.pasting or self._characters.take(len(piece)):
            self._take(self._input.read(piece))
        else:
            self._too_fast()
        self._session.hold_input(bool(self._unread))
        if self._unread:
            self._timeout = self.loop.call_soon(self._read_a_piece)
        elif self._ended:
            self._remote.hang_up()
        elif (seconds := self._input.patience) is not None:
            self._timeout = self.loop.call_later(seconds, lambda: self._take(self._input.give_up()))

    def _take(self, messages: Iterable[Message]) -> None:
        has_dropped = False
        for message in messages:
            if isinstance(message, events.MouseMove):
                self._soon(message)
            elif not isinstance(message, events.Key | events.MouseEvent | events.Paste):
                continue  # a size in the input has no bounds
            elif self._keys.take():
                self._send_latest()
                self.process_message(message)
            else:
                has_dropped = True
        if has_dropped:  # last, since any key clears a notice
            self._too_fast()

    def _soon(self, message: Message) -> None:
        if not self._latest:
            self.loop.call_later(_MOTION_SECONDS, self._send_latest)
        self._latest[type(message)] = message

    def _send_latest(self) -> None:
        while self._latest:
            self.process_message(self._latest.popitem()[1])

    def _too_fast(self) -> None:
        self._remote.warn(f"Some keys were dropped: the limit is {self._session.limits.keys_a_second:g} a second.")

    def _paste_too_long(self) -> None:
        self._remote.warn(f"The paste was cut off at the limit of {self._session.limits.paste_characters // 1024} KB.")
