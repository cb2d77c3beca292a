"""A game's rulebook on screen, from the one copy that the docs use."""

import re

from pokemini.core import files, folders
from pokemini.core.text import Line, Span, line
from pokemini.ui.dialogs import Reader
from pokemini.ui.games import ui_of
from pokemini.ui.lines import wrap

_MARKS = {"**": "key", "*": "strong", "`": "good"}


def _inline(text: str) -> Line:
    spans = []
    for piece in re.split(r"(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`|\(ours\))", text):
        mark = next((mark for mark in _MARKS if piece.startswith(mark)), "")
        spans.append(Span(piece.strip(mark), _MARKS[mark]) if mark else Span(piece, "quiet" * (piece == "(ours)")))
    return spans


def _rows(markdown: str, room: int) -> list[Line]:
    rows: list[Line] = []
    for block in re.split(r"\n(?=\n|- |#)", markdown.strip()):
        text = " ".join(block.split())
        if text.startswith("#"):
            rows += [[], line(Span(text.lstrip("# "), "strong under"))]
        elif text.startswith("- "):
            rows += wrap(_inline(text[2:]), room, 4)
        elif text:
            rows += wrap(_inline(text), room)
    return rows


def rulebook(game: str) -> Reader:
    text = files.read_text(folders.shipped("docs") / "rules" / f"{game}.md")
    return Reader("Rules", lambda room: [*ui_of(game).primer(room), *_rows(text, room)], widest=100)
