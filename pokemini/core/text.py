"""Words for people: spans that a screen may colour, and care with text that users wrote."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, SupportsFloat


class Span(NamedTuple):
    """A run of text. `tone` names its meaning ("red", "quiet", "Fire"), never a colour code."""

    text: str
    tone: str = ""
    action: object = None  # a value that the page is given when the mouse is on it


Line = list[Span]
Words = str | Span | Line


def line(*parts: Words) -> Line:
    spans: Line = []
    for part in parts:
        if isinstance(part, list):
            spans += part
        else:
            spans.append(Span(part) if isinstance(part, str) else part)
    return spans


def joined(separator: Words, parts: Iterable[Words]) -> Line:
    spans: Line = []
    for index, part in enumerate(parts):
        spans += line(separator, part) if index else line(part)
    return spans


def plain(spans: Line) -> str:
    return "".join(span.text for span in spans)


def printable(text: str) -> str:
    """The text with control codes and direction overrides made harmless. Line breaks stay."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\n" else " " if char.isspace() else "?" for char in text)


def normalise(name: str) -> str:
    """The form in which names are compared: any letter case, spacing and kind of apostrophe."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).replace("’", "'").replace("‘", "'")
    return " ".join(name.casefold().split())


def letters_of(name: str) -> str:
    """A looser form still, without accents or punctuation: `Mr. Mime` is `mrmime`."""
    name = unicodedata.normalize("NFKD", name.replace("♀", "f").replace("♂", "m"))
    return "".join(char for char in name.casefold() if char.isalnum())


def quoted(text: object, longest: int = 40) -> str:
    shown = " ".join(printable(str(text)[: longest + 1]).split())
    return f'"{shown[:longest]}..."' if len(shown) > longest else f'"{shown}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}{'' if phrase.endswith(('.', '?')) else '.'}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def percent(chance: SupportsFloat, digits: int = 0) -> str:
    """Rounded, but never to 0% or 100% unless it is certain."""
    step = 10.0**-digits
    if float(chance) in (0, 1):
        return f"{100 * float(chance):.0f}%"
    return f"{min(max(100 * float(chance), step), 100 - step):.{digits}f}%"


def did_you_mean(wrong: str, names: Iterable[str], likeness: float = 0.6) -> str:
    """A suggestion to put after a message, or nothing."""
    import difflib

    by_form = {normalise(name): name for name in names}
    close = difflib.get_close_matches(normalise(wrong)[:80], by_form, n=1, cutoff=likeness)
    return f"; did you mean {quoted(by_form[close[0]])}?" if close else ""


class Hints:
    """Suggestions for the first few typos of a file, since each is slow to find."""

    def __init__(self, names: Iterable[str], likeness: float = 0.6) -> None:
        self._names, self._likeness, self._left = list(names), likeness, 20

    def after(self, wrong: str) -> str:
        self._left -= 1
        return did_you_mean(wrong, self._names, self._likeness) if self._left >= 0 else ""
