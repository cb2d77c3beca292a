"""Textual's driver for a local terminal, reading through `TerminalInput`."""

import codecs
import os
import select
import signal
import time

from textual.drivers.linux_driver import LinuxDriver

from pokemini.core.files import LARGEST_TEXT
from pokemini.ui.toolkit.terminal_input import TerminalInput

_POLL_SECONDS = 0.05


class PosixDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        reader, decoder = TerminalInput(LARGEST_TEXT), codecs.getincrementaldecoder("utf-8")("replace")
        heard_at = 0.0
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                messages, heard_at = reader.read(decoder.decode(self._read())), time.monotonic()
            elif reader.patience is not None and time.monotonic() > heard_at + reader.patience:
                messages = reader.give_up()
            else:
                continue
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            data = os.read(self.fileno, 4096)
        except OSError:
            data = b""
        if not data:  # the terminal has gone
            os.kill(os.getpid(), signal.SIGHUP)
            self.exit_event.wait(_POLL_SECONDS)
        return data
