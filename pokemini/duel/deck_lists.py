"""Deck lists as people type them: `4 Pikachu`, `4x pikachu`, `Pikachu x4`, with headings and blank lines."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import letters_of, printable, quoted
from pokemini.duel.cards import Card, Creature, Energy, Pokemon, Trainer
from pokemini.duel.decks import MOST_LISTED, Deck
from pokemini.duel.library import Library

HEADINGS: dict[type, str] = {Pokemon: "Pokémon", Creature: "Creatures", Trainer: "Trainers", Energy: "Energy"}
_HEADING_WORDS = "pokemon|creature|trainer|energy|energie|land|artifact|fossil|item|instant|spell|main|deck|total|list"
_HEADING = re.compile(rf"\d*(?:{_HEADING_WORDS}|basic|plain|card|board|other|name|count|qty|quantity|s)+\d*(?:cards)?")
_NAMING = re.compile(r"(?:deck(?: ?name)?|name)\s*[:=]\s*(.*\D.*)|={2,}\s*(.*?)\s*={2,}", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<count>[0-9]+) ?[x×*]?[ ,;:]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]+)[x×*]?(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"[x×] ?(?P<count>[0-9]+) (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[ ,;:=(-]*[x×*]? ?(?P<count>[0-9]+)[x×)]?", re.IGNORECASE),
)
_PRINTING = re.compile(r" (?:\(\w+\)(?: \w+)?|\[\w+\]|[A-Z][A-Z0-9-]{1,5} [0-9]{1,3}\w?)$")  # "BS 58", "(M21) 7"
_LONGEST_ENTRY = 200
_MOST_PROBLEMS = 20
_MISSPELT = 0.8  # a first line this like a card's name is a slip, and not a title


class Listed(NamedTuple):
    deck: Deck
    problems: list[str]  # the lines that could not be read
    notes: list[str]


def as_name(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_NAME].strip() or "Imported deck"


def _readings(entry: str) -> Iterator[tuple[str, int]]:
    """Each way to take it as a name and a count, the likeliest first."""
    yield entry, 1
    for pattern in _COUNTED:
        if found := pattern.fullmatch(entry):
            name, count = found["name"], int(found["count"])
            for spelling in (name, _PRINTING.sub("", name), name.removesuffix("s"), name.removeprefix("Basic ")):
                yield spelling, count
            # In "Onix4" the pattern may have taken the name's last letter for a times sign.
            yield f"{name}x", count


def _card_in(entry: str, library: Library) -> tuple[Card, int] | None:
    readings = _readings(entry) if len(entry) <= _LONGEST_ENTRY else ()
    return next(((card, count) for name, count in readings if (card := library.named(name))), None)


def _entries(text: str, library: Library) -> Iterator[tuple[int, str]]:
    for number, row in enumerate(text.split("\n"), 1):
        row = " ".join(row.split())
        if row.startswith(("#", "//")) and not _NAMING.fullmatch(row.lstrip("#/ ")):
            continue
        row = re.split(r" (?:#|//)", row.lstrip("#/*•- "))[0]
        whole = _NAMING.fullmatch(row[:_LONGEST_ENTRY]) or _card_in(row, library)
        parts = [row] if whole else re.split("[,;]", row)
        yield from ((number, entry) for part in parts if letters_of(entry := part.strip()))


def parse(text: str, library: Library, name: str) -> Listed:
    counts, problems, notes, first = Counter[Card](), list[str](), list[str](), True
    for number, entry in _entries(text, library):
        if len(problems) == _MOST_PROBLEMS:
            problems.append(f"line {number}: the rest is not read, after so many faults")
            break
        entry = entry[: _LONGEST_ENTRY + 1]
        if ":" in entry and not _NAMING.fullmatch(entry) and not _card_in(entry, library):
            head, _, rest = entry.partition(":")  # "Energy: 9 Fire Energy"
            entry = rest.strip() if _HEADING.fullmatch(letters_of(head)) and re.search(r"[^\W\d]", rest) else entry
        if found := _card_in(entry, library):
            if found[1] > MOST_LISTED:
                problems.append(f"line {number}: {quoted(entry)} is more cards than any deck holds")
            else:
                counts[found[0]] += found[1]
        elif _HEADING.fullmatch(letters_of(entry)) or entry.endswith(":") or entry[0] + entry[-1] == "[]":
            continue
        elif naming := _NAMING.fullmatch(entry):
            name = naming[1] or naming[2]
        elif first and not re.search("[0-9]", entry) and not library.suggestion(entry, _MISSPELT):
            name = entry
            notes.append(f"line {number} is no card, so it is taken as the deck's name")
        else:
            unread = next((parts["name"] for pattern in _COUNTED if (parts := pattern.fullmatch(entry))), entry)
            problems.append(f"line {number}: {library.unknown(unread)}")
        first = False
    return Listed(Deck(as_name(name)).holding(counts), problems, notes)


def export(deck: Deck) -> str:
    blocks = [f"Deck: {deck.name}"]
    for kind, heading in HEADINGS.items():
        if rows := [f"{count} {card.name}" for card, count in deck.counts.items() if isinstance(card, kind)]:
            blocks.append("\n".join([f"{heading} ({deck.count_of(kind)})", *rows]))
    return "\n\n".join(blocks) + "\n"
