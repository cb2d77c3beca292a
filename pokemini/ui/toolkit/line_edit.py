"""One line of typing.

Textual's Input takes keys only once it has the focus, so it loses what is typed or pasted right
after the key that opens it. This one is fed by its screen, in order.
"""

from textual import events

from pokemini.core.text import Line, Span, printable


class LineEdit:
    def __init__(self, text: str = "", longest: int = 400) -> None:
        self.text = text
        self.cursor = len(text)
        self._longest = longest

    def insert(self, text: str) -> None:
        text = printable(text).replace("\n", " ")[: self._longest - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def clear(self) -> None:
        self._cut(0, len(self.text))

    def _cut(self, start: int, end: int) -> None:
        start = max(0, start)
        self.text, self.cursor = self.text[:start] + self.text[end:], start

    def press(self, event: events.Key) -> bool:
        """Whether the key was one for editing."""
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
        moves |= {"ctrl+a": 0, "ctrl+e": len(self.text)}
        cuts = {
            "backspace": (self.cursor - 1, self.cursor),
            "delete": (self.cursor, self.cursor + 1),
            "ctrl+u": (0, self.cursor),
            "ctrl+w": (self.text[: self.cursor].rstrip().rfind(" ") + 1, self.cursor),
        }
        if event.key in moves:
            self.cursor = max(0, min(len(self.text), moves[event.key]))
        elif event.key in cuts:
            self._cut(*cuts[event.key])
        elif event.is_printable and event.character:
            self.insert(event.character)
        else:
            return False
        return True

    def line(self, width: int) -> Line:
        start = max(0, self.cursor - width + 1)
        under = self.text[self.cursor : self.cursor + 1] or " "
        after = self.text[self.cursor + 1 : start + width]
        return [Span(self.text[start : self.cursor]), Span(under, "fill-cursor"), Span(after)]
