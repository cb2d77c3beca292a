"""What a terminal sends, as keys, clicks and pastes, at home and over SSH.

Textual's parser types out whatever it does not know, so the text is first cut into whole sequences.
"""

import re
from collections.abc import Callable, Iterator

from textual import events
from textual.constants import ESCAPE_DELAY
from textual.message import Message

from pokemini.ui.toolkit.textual_private import MODIFIER_KEYS, Parser

PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[M [^\x1b]{3}                              # an old-style mouse report
      | \[\[ [A-E]                                  # a function key on the Linux console
      | \[ (?![M\[]) [ -?]*+ [@-~]
      | O [\d;]*+ [@-~]
      | [\]P_] [^\a\x1b]*+ (?:\a|\x1b\\)            # an answer to another program's question
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(r"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]{1,200})")
_KEY_OR_BEGUN = re.compile(r"\x1b[\[O]?")
_LONGEST_KNOWN = 32
_FOCUS = "\x1b[I"
_SEQUENCE_SECONDS, _PASTE_SECONDS = 1.0, 5.0
_NOT_KEYS = {*MODIFIER_KEYS, "caps_lock", "num_lock", "scroll_lock"}
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}


def usual_key(event: events.Key) -> events.Key | None:
    """The kitty keyboard protocol also reports a bare Shift, and has its own names for the keypad."""
    if event.key.rpartition("+")[2] in _NOT_KEYS:
        return None
    return events.Key(*_KEYPAD[event.key]) if event.key in _KEYPAD else event


class TerminalInput:
    def __init__(self, longest_paste: int, on_long_paste: Callable[[], object] = lambda: None) -> None:
        self._longest_paste, self._on_long_paste = longest_paste, on_long_paste
        self._parser = Parser()
        self._unread = ""
        self._paste: str | None = None

    @property
    def pasting(self) -> bool:
        return self._paste is not None

    @property
    def patience(self) -> float | None:
        """Seconds to wait for the rest of what has begun, if anything has, before calling `give_up`."""
        if self.pasting:
            return _PASTE_SECONDS
        if not self._unread:
            return None
        return ESCAPE_DELAY if _KEY_OR_BEGUN.fullmatch(self._unread) else _SEQUENCE_SECONDS

    def give_up(self) -> Iterator[Message]:
        unread, self._unread = self._unread, ""
        if self.pasting:
            yield from self._end_paste()
        elif unread == "\x1b":
            yield events.Key("escape", unread)
        elif unread:
            yield from self._known(unread)

    def read(self, text: str) -> Iterator[Message]:
        text, self._unread, at = self._unread + text, "", 0
        while at < len(text):
            if self._paste is not None:
                end = text.find(PASTE_END, at)
                stop = max(at, len(text) - len(PASTE_END) + 1) if end < 0 else end
                self._paste += text[at:stop][: self._longest_paste + 1 - len(self._paste)]
                if end < 0:
                    self._unread = text[stop:]  # it may be the start of the end mark
                    return
                yield from self._end_paste()
                at = end + len(PASTE_END)
            elif text[at] != "\x1b":
                if text[at] != "\ufffd":
                    yield from self._parser.feed(text[at])
                at += 1
            elif whole := _SEQUENCE.match(text, at):
                at = whole.end()
                if whole[0] == PASTE_START:
                    self._paste = ""
                else:
                    yield from self._known(whole[0])
            elif _KEY_OR_BEGUN.fullmatch(text, at) or _BEGUN.fullmatch(text, at):
                self._unread = text[at:]
                return
            elif broken := _BEGUN.match(text, at):
                at = broken.end()
            elif text[at + 1].isprintable():
                yield events.Key(f"alt+{text[at + 1]}", None)
                at += 2
            else:
                yield events.Key("escape", "\x1b")
                at += 1

    def _end_paste(self) -> Iterator[Message]:
        text, self._paste = self._paste or "", None
        yield events.Paste(text[: self._longest_paste].replace("\0", ""))
        if len(text) > self._longest_paste:
            self._on_long_paste()

    def _known(self, sequence: str) -> list[Message]:
        if len(sequence) > _LONGEST_KNOWN or sequence[1] not in "[O":
            return []
        try:
            messages = list(self._parser.feed(sequence))
            list(self._parser.feed(_FOCUS))  # whatever the parser still holds is flushed out, and dropped
        except (ValueError, OverflowError, ZeroDivisionError):  # nonsense for numbers
            self._parser = Parser()
            return []
        return messages
