"""Chat on screen: a table's box, and the lobby's panel."""

from collections.abc import Callable, Sequence

from textual import events

from pokemini.core.text import Line, Span, line
from pokemini.server.chat import LONGEST_CHAT_LINE, ChatLine
from pokemini.server.rooms import Place
from pokemini.server.users import Person
from pokemini.ui.toolkit.dialogs import Dialog
from pokemini.ui.toolkit.keys import BACK, ENTER, TAB, Key, key
from pokemini.ui.toolkit.layout import quiet, warn, wrap
from pokemini.ui.toolkit.line_edit import LineEdit

CHAT = key("T", "chat", "chat; Tab there mutes it")
_BOX_ROWS = 8


def chat_line(said: ChatLine, tone: str = "quiet") -> Line:
    """`tone` is for a speaker with no seat."""
    return line(Span(said.name, said.seat or (tone if said.speaker else "warn")), quiet(": "), said.text)


def last_rows(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    return [*[[]] * height, *(row for words in lines[-height:] for row in wrap(words, width, 2))][-height:]


class Typing:
    """The line that one is about to say."""

    def __init__(self, person: Person, send: Callable[[str], object]) -> None:
        self._person, self._send = person, send
        self.edit = LineEdit(longest=LONGEST_CHAT_LINE)

    def press(self, event: events.Key) -> bool:
        if event.key == "tab":
            self._person.muted ^= True
        elif event.key == "enter":
            self._send(self.edit.text.strip())
        else:
            return self.edit.press(event)
        return True

    def row(self, width: int) -> Line:
        return line(Span("> ", "key"), self.edit.line(width - 2))

    def note(self) -> Span:
        if len(self.edit.text) == LONGEST_CHAT_LINE:
            return warn(f"{LONGEST_CHAT_LINE} at most")
        return warn("muted" if self._person.muted else "")

    def hints(self) -> Sequence[Key]:
        return [ENTER.says("send"), TAB.says("unmute" if self._person.muted else "mute"), BACK.says("close")]


class ChatBox(Dialog):
    def __init__(self, place: Place, say: Callable[[str], object]) -> None:
        super().__init__("Chat")
        self._place, self._say = place, say
        self._typing = Typing(place.person, self._send)

    def _send(self, text: str) -> None:
        self.back()
        if text:
            self._say(text)

    def rows(self, width: int, height: int) -> Sequence[Line]:
        return [*last_rows(list(map(chat_line, self._place.chat)), width, _BOX_ROWS), self._typing.row(width)]

    def note(self, height: int) -> Span:
        return self._typing.note()

    def hints(self) -> Sequence[Key]:
        return self._typing.hints()

    def intercept(self, event: events.Key) -> bool:
        return self._typing.press(event)

    def pasted(self, text: str) -> None:
        self._typing.edit.insert(text)
