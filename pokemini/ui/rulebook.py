"""A game's rulebook on screen, with a search; and the log, whose lines lead to their rules."""

import re
from collections.abc import Callable, Sequence

from textual import events

from pokemini.box import rulebook
from pokemini.box.rulebook import Passage
from pokemini.core.text import Line, Span, Words, counted, line
from pokemini.ui.dialogs import Reader, Rows
from pokemini.ui.games import ui_of
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import quiet, selectable, wrap
from pokemini.ui.screen import Hint, key

_MARKS = {"**": "key", "*": "strong", "`": "good"}
_PIECES = re.compile(r"(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`|\(ours\)|\b[A-Z]\d{1,2}\b)")


def _span(piece: str) -> Span:
    if mark := next((mark for mark in _MARKS if piece.startswith(mark)), ""):
        return Span(piece.strip(mark), _MARKS[mark])
    if re.fullmatch(r"[A-Z]\d{1,2}", piece):
        return Span(piece, "under", f"rule('{piece}')")
    return Span(piece, "quiet" * (piece == "(ours)"))


def _rows(passage: Passage, room: int) -> list[Line]:
    text = passage.markdown
    if text.startswith("#"):
        return [[], line(Span(text.lstrip("# "), "strong under"))]
    if text.startswith("|"):
        text = "" if text.startswith("|-") else "- " + "; ".join(cell.strip() for cell in text.strip("|").split("|"))
    spans = [_span(piece) for piece in _PIECES.split(text.removeprefix("- "))]
    return wrap(spans, room, 4 if text.startswith("- ") else 0) if text else []


class Rulebook(Reader):
    """Typing searches."""

    def __init__(self, game: str, query: str = "") -> None:
        super().__init__("Rules", self._found, widest=100)
        self._game = game
        self._query = LineEdit(query, longest=40)
        self._is_given = bool(query)  # then typing replaces it

    def _found(self, room: int) -> list[Line]:
        if not (query := self._query.text.strip()):
            whole = (row for passage in rulebook.passages(self._game) for row in _rows(passage, room))
            return [*ui_of(self._game).primer(room), *whole]
        found = rulebook.search(self._game, query)
        return [line(quiet(counted(len(found), "passage"))), *(row for p in found for row in ([], *_rows(p, room)))]

    def rows(self, room: int, height: int) -> Sequence[Line]:
        example = quiet("" if self._query.text else "type a word or a rule's number")
        found = super().rows(room, height - 1)
        return [line(Span("Search ", "key"), self._query.line(room - 8), example), *found, *[[]] * height][:height]

    def note(self, height: int) -> Words:
        return super().note(height - 1)

    def intercept(self, event: events.Key) -> bool:
        if not (event.is_printable or event.key in ("backspace", "ctrl+u", "ctrl+w")):
            return False
        if self._is_given or event.key == "slash":
            self._query.clear()
        if event.key != "slash":
            self._query.press(event)
        self._is_given = False
        self.read_again()
        return True

    def action_rule(self, number: str) -> None:
        self._query, self._is_given = LineEdit(number, longest=40), True
        self.read_again()


class LogReader(Reader):
    BINDINGS = [key("enter,R", "rule_here")]

    def __init__(self, text: Rows, show_rule: Callable[[str], None]) -> None:
        super().__init__("Log", lambda room: text(room - 2), widest=100)
        self._show_rule = show_rule
        self._at = 1_000_000

    def rows(self, room: int, height: int) -> Sequence[Line]:
        self._at = max(0, min(self._at, len(self.whole(room)) - 1))
        self.top = min(self._at, max(self.top, self._at - height + 1))
        shown = enumerate(super().rows(room, height), self.top)
        return [selectable(row, room, index == self._at) for index, row in shown]

    def _rule_here(self) -> str:
        row = self.whole()[self._at] if self._at < len(self.whole()) else []
        return next((span.action.split("'")[1] for span in row if span.action), "")

    def hints(self) -> Sequence[Hint]:
        rule = [Hint("Enter", f"rule {self._rule_here()}", "enter")] * bool(self._rule_here())
        return [*rule, *super().hints()]

    def action_roll(self, by: int) -> None:
        self._at = max(0, self._at + by)

    def action_rule_here(self) -> None:
        if number := self._rule_here():
            self._show_rule(number)
        else:
            self.action_back()

    def action_rule(self, number: str) -> None:
        self._show_rule(number)
