"""A game's rulebook, from the one copy that the docs use."""

import re
import textwrap
from functools import cache
from typing import NamedTuple

from pokemini.core import files, folders
from pokemini.core.errors import Refused
from pokemini.core.game import Rules
from pokemini.core.text import letters_of, quoted


class Passage(NamedTuple):
    markdown: str  # on one line, with its `#` or `-`
    rule: str  # its number, if it is one

    @property
    def text(self) -> str:
        return re.sub(r"[*`]", "", self.markdown.removeprefix("- "))


@cache
def passages(game: str) -> list[Passage]:
    book = files.read_text(folders.shipped("docs") / "rules" / f"{game}.md")
    blocks = (" ".join(block.split()) for block in re.split(r"\n(?=\n| *- |#|\|)", book.strip()))
    return [
        Passage(text, found[1] if (found := re.match(r"- \*\*([A-Z]\d+)\b", text)) else "") for text in blocks if text
    ]


@cache
def _searchable(game: str) -> list[tuple[Passage, str]]:
    rules = (passage for passage in passages(game) if passage.markdown[0] != "#")
    return [(passage, " ".join(map(letters_of, passage.text.split()))) for passage in rules]


def search(game: str, query: str) -> list[Passage]:
    """The rule of that number, or else the passages that have every word."""
    numbered = [passage for passage in passages(game) if passage.rule == query.strip().upper()]
    words = {letters_of(word) for word in query.split()}
    return numbered or [passage for passage, letters in _searchable(game) if all(word in letters for word in words)]


def cited_rule(game: Rules, query: str) -> list[str]:
    """What a search finds, or with no query the opening words of each rule."""
    if not query:
        return [
            textwrap.shorten(passage.text, 70, placeholder="...") for passage in passages(game.name) if passage.rule
        ]
    if not (found := search(game.name, query)):
        raise Refused(f"{game.title} has no rule {quoted(query)}; type rules to list them")
    return [passage.text for passage in found]
