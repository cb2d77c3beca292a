"""A game's rulebook on screen, with a search."""

import re
from collections.abc import Sequence

from textual import events

from pokemini.core.text import Line, Span, Words, counted, line
from pokemini.runtime import rulebook
from pokemini.runtime.rulebook import Passage
from pokemini.ui.game_ui import screens_of
from pokemini.ui.table.event_log import RuleLink
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.layout import quiet, wrap
from pokemini.ui.toolkit.line_edit import LineEdit

_MARKS = {"**": "key", "*": "strong", "`": "good"}
_PIECES = re.compile(r"(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`|\(ours\)|\b[A-Z]\d{1,2}\b)")


def _span(piece: str) -> Span:
    if mark := next((mark for mark in _MARKS if piece.startswith(mark)), ""):
        return Span(piece.strip(mark), _MARKS[mark])
    if re.fullmatch(r"[A-Z]\d{1,2}", piece):
        return Span(piece, "under", RuleLink(piece))
    return Span(piece, "quiet" if piece == "(ours)" else "")


def _rows(passage: Passage, width: int) -> list[Line]:
    text = passage.markdown
    if text.startswith("#"):
        return [[], line(Span(text.lstrip("# "), "strong under"))]
    if text.startswith("|"):
        text = "" if text.startswith("|-") else "- " + "; ".join(cell.strip() for cell in text.strip("|").split("|"))
    spans = [_span(piece) for piece in _PIECES.split(text.removeprefix("- "))]
    return wrap(spans, width, 4 if text.startswith("- ") else 0) if text else []


class Rulebook(Reader):
    """Typing searches."""

    def __init__(self, game: str, query: str = "") -> None:
        super().__init__("Rules", self._found, widest=100)
        self._game = game
        self._query = LineEdit(query, longest=40)
        self._is_given = bool(query)  # then typing replaces it

    def _found(self, width: int) -> list[Line]:
        if not (query := self._query.text.strip()):
            whole = (row for passage in rulebook.passages(self._game) for row in _rows(passage, width))
            return [*screens_of(self._game).how_to_play(width), *whole]
        found = rulebook.search(self._game, query)
        return [line(quiet(counted(len(found), "passage"))), *(row for p in found for row in ([], *_rows(p, width)))]

    def rows(self, width: int, height: int) -> Sequence[Line]:
        example = quiet("" if self._query.text else "type a word or a rule's number")
        found = super().rows(width, height - 1)
        return [line(Span("Search ", "key"), self._query.line(width - 8), example), *found, *[[]] * height][:height]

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

    def clicked(self, action: object, clicks: int) -> None:
        if isinstance(action, RuleLink):
            self._query, self._is_given = LineEdit(action.number, longest=40), True
            self.read_again()
        super().clicked(action, clicks)
