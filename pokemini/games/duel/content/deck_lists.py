"""Deck lists as people type them: `4 Pikachu`, `4x pikachu`, `Pikachu x4`, with headings and blank lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import letters_of, printable, quoted
from pokemini.games.duel.content.cards import Card, Creature, DigitalMonster, DuelMonster, Energy, Pokemon, Trainer
from pokemini.games.duel.content.decks import MOST_LISTED, Deck
from pokemini.games.duel.content.packs import Library

HEADINGS: dict[type, str] = {
    Pokemon: "Pokémon",
    Creature: "Creatures",
    DuelMonster: "Duel monsters",
    DigitalMonster: "Digital monsters",
    Trainer: "Trainers",
    Energy: "Energy",
}
_HEADING_WORDS = "pokemon|creature|trainer|energy|energie|land|artifact|fossil|item|instant|spell|main|deck|total|list"
_HEADING_WORDS += "|supporter|stadium|tool|special|duelmonster|digitalmonster|monster"
_HEADING = re.compile(rf"\d*(?:{_HEADING_WORDS}|basic|plain|card|board|other|name|count|qty|quantity|s)+\d*(?:cards)?")
_NAMING = re.compile(r"(?:deck(?: ?name)?|name)\s*[:=]\s*(.*\D.*)|={2,}\s*(.*?)\s*={2,}", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<count>[0-9]+) ?[x×*]?[ ,;:]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]+)[x×*]?(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"[x×] ?(?P<count>[0-9]+) (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[ ,;:=(-]*[x×*]? ?(?P<count>[0-9]+)[x×)]?", re.IGNORECASE),
)
_SIDEBOARD = re.compile(r"\d*(?:sideboard|sidedeck|side|sb|maybeboard|considering)(?:cards)?\d*(?:cards)?")
_MAIN = re.compile(r"(?:main(?:deck|board)?|deck)\d*(?:cards)?")
_BANNER = re.compile(r"\*{3,}.*\*{3,}")
# After a name, TCG Live, TCG Online and Limitless put "ex", then "MEW 7", "PR-SW SWSH020" or "(RCL-93)", then "PH".
_VERSION = r"(?i:ex|gx|v|vmax|vstar|v-union|break|lv\.? ?(?:x|\d+)|prime|legend|star|prism star|delta)|[δ◇♢☆★*]|\{\*\}"
_SET = r"(?:[A-Z0-9]{2}[\w.-]*|[A-Za-z]+\d[\w.-]*|[a-z]{2,3}(?:-\w+)?|Energy|Promo)"
_NUMBER = r"(?:#?[A-Za-z]{0,6}-?\d+[A-Za-z]?(?:/\w+)?|[A-Z!?]|[A-Z]{3,5}|null)"
_FINISH = r"(?: (?:[A-Z]{2,3}|\*\w+\*|(?i:foil|holo|reverse)))*"
_PRINTING = rf"(?: {_SET} {_NUMBER}| (?:\([^()]+\)|\[[^\[\]]+\])(?: {_NUMBER})?)"
_AFTER_NAME = rf"(?P<version>(?:[ -](?:{_VERSION}))*)(?:%s{_FINISH})?"
_AFTER_COUNTED_NAME = re.compile(_AFTER_NAME % rf"(?:{_PRINTING}| \d+(?:/\d+)?| [A-Z]{{2,3}}(?:-[A-Z]+)?)")
_AFTER_NAME_BEFORE_COUNT = re.compile(_AFTER_NAME % _PRINTING)  # a bare number there is the count
_LONGEST_ENTRY = 200
_MOST_PROBLEMS = 20
_MISSPELT = 0.8  # a first line this like a card's name is a typo, and not a title


class ListedDeck(NamedTuple):
    deck: Deck
    problems: list[str]  # the lines that could not be read
    notes: list[str]


def as_name(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_NAME].strip() or "Imported deck"


class _Found(NamedTuple):
    card: Card
    copies: int
    version: str = ""  # such as "Pikachu ex", which plays as the one Pikachu


def _readings(entry: str) -> Iterator[tuple[str, int, str]]:
    """Each way to take it as a name, a count and a version, the likeliest first."""
    yield entry, 1, ""
    for pattern in _COUNTED:
        if found := pattern.fullmatch(entry):
            name, count = found["name"], int(found["count"])
            # In "Onix4" the pattern may have taken the name's last letter for a times sign.
            for spelling in (name, name.removesuffix("s"), name.removeprefix("Basic "), f"{name}x"):
                yield spelling, count, ""
            after = _AFTER_NAME_BEFORE_COUNT if pattern is _COUNTED[-1] else _AFTER_COUNTED_NAME
            for gap in reversed(list(re.finditer("(?<![,;])[ -]", name[: LONGEST_NAME + 1]))):
                if rest := after.fullmatch(name, gap.start()):
                    yield name[: gap.start()], count, rest["version"] and name[: rest.end("version")]


def _card_in(entry: str, library: Library) -> _Found | None:
    readings = _readings(entry) if len(entry) <= _LONGEST_ENTRY else ()
    found = (_Found(card, count, version) for name, count, version in readings if (card := library.named(name)))
    return next(found, None)


def _main_rows(text: str, left_out: list[int]) -> Iterator[tuple[int, str]]:
    """Without comments, banners or a sideboard, whose lines' numbers go into `left_out`."""
    in_sideboard = False
    for number, row in enumerate(text.split("\n"), 1):
        row = " ".join(row.split())
        head, _, rest = row[:_LONGEST_ENTRY].partition(":")
        is_comment = row.startswith(("#", "//")) and not _NAMING.fullmatch(row.lstrip("#/ ")[:_LONGEST_ENTRY])
        if _SIDEBOARD.fullmatch(letters_of(head)):
            if re.search(r"[^\W\d]", rest.replace("cards", "")):  # "SB: 2 Potion"
                left_out.append(number)
                in_sideboard = in_sideboard or not (is_comment or letters_of(head) == "sb")
            else:
                in_sideboard = True
            continue
        in_sideboard = in_sideboard and not _MAIN.fullmatch(letters_of(head))
        if is_comment or _BANNER.fullmatch(row[:_LONGEST_ENTRY]) or not letters_of(row):
            continue
        if not in_sideboard:
            yield number, re.split(r" (?:#|//)", row.lstrip("#/*•- "))[0]
        elif not _HEADING.fullmatch(letters_of(row[:_LONGEST_ENTRY])):
            left_out.append(number)


def _entries(rows: Iterable[tuple[int, str]], library: Library) -> Iterator[tuple[int, str]]:
    for number, row in rows:
        whole = _NAMING.fullmatch(row[:_LONGEST_ENTRY]) or _card_in(row, library)
        parts = [row] if whole else re.split("[,;]", row)
        yield from ((number, entry) for part in parts if letters_of(entry := part.strip()))


def _unread_name(entry: str) -> str:
    name = next((parts["name"] for pattern in _COUNTED if (parts := pattern.fullmatch(entry))), entry)
    return re.sub(rf"{_PRINTING}{_FINISH}$", "", name)


def parse(text: str, library: Library, name: str) -> ListedDeck:
    counts, problems, notes, first = Counter[Card](), list[str](), list[str](), True
    sideboard: list[int] = []
    for number, entry in _entries(_main_rows(text, sideboard), library):
        if len(problems) == _MOST_PROBLEMS:
            problems.append(f"line {number}: there are too many mistakes, so the rest is not read")
            break
        if counts.total() > MOST_LISTED:
            problems.append(f"line {number}: there are more cards than any deck holds, so the rest is not read")
            break
        entry = entry[: _LONGEST_ENTRY + 1]
        if ":" in entry and not _NAMING.fullmatch(entry) and not _card_in(entry, library):
            head, _, rest = entry.partition(":")  # "Energy: 9 Fire Energy"
            entry = rest.strip() if _HEADING.fullmatch(letters_of(head)) and re.search(r"[^\W\d]", rest) else entry
        if found := _card_in(entry, library):
            if found.copies > MOST_LISTED:
                problems.append(f"line {number}: {quoted(entry)} is more cards than any deck holds")
            else:
                counts[found.card] += found.copies
            if found.version:
                notes.append(f"line {number}: {quoted(found.version)} plays as {found.card.name}")
        elif _HEADING.fullmatch(letters_of(entry)) or entry.endswith(":") or entry[0] + entry[-1] == "[]":
            continue
        elif naming := _NAMING.fullmatch(entry):
            name = naming[1] or naming[2]
        elif first and not re.search("[0-9]", entry) and not library.suggestion(entry, _MISSPELT):
            name = entry
            notes.append(f"line {number} is not a card, so it is taken as the deck's name")
        else:
            problems.append(f"line {number}: {library.unknown(_unread_name(entry))}")
        first = False
    if sideboard:
        place = f"lines {sideboard[0]} to {sideboard[-1]}" if sideboard[1:] else f"line {sideboard[0]}"
        notes.append(f"{place}: the sideboard is left out, since Duel has none")
    return ListedDeck(Deck(as_name(name)).holding(counts), problems, notes)


def export(deck: Deck) -> str:
    blocks = [f"Deck: {deck.name}"]
    for kind, heading in HEADINGS.items():
        if rows := [f"{count} {card.name}" for card, count in deck.counts.items() if isinstance(card, kind)]:
            blocks.append("\n".join([f"{heading} ({deck.count_of(kind)})", *rows]))
    return "\n\n".join(blocks) + "\n"
