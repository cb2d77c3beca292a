"""Small pieces that look the same on every game's screens."""

from collections.abc import Iterable, Sequence

from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.ui.toolkit.keys import ENTER
from pokemini.ui.toolkit.layout import centre, quiet, strong, toned, wrap


def badge(seat: str) -> Span:
    return Span(f" {seat.upper()} ", f"fill-{seat}")


def key_name(name: str) -> Span:
    return Span(name, "key")


def page_title(name: str) -> Line:
    return line(strong("pokemini  "), Span(f" {name} ", "fill-warn"))


def phase_strip(names: Iterable[str], now: str | None, between: str = " › ") -> Line:
    steps = (Span(f" {name.upper()} ", "fill-warn") if name == now else quiet(name) for name in names)
    return joined(quiet(between), steps)


def centred(rows: Sequence[Words], width: int, height: int) -> list[Line]:
    return [*[[]] * ((height - len(rows)) // 2), *(centre(row, width) for row in rows)]


def cover(rows: Sequence[Words], width: int, height: int) -> list[Line]:
    """Centred, on a screen that a click anywhere lifts."""
    filled = [*centred(rows, width, height), *[centre("", width)] * height]
    return [toned(row or centre("", width), action=ENTER.click) for row in filled]


def in_a_minute(game: str, points: Sequence[tuple[str, list[Words]]], width: int) -> list[Line]:
    """A primer: each point's words beside its name."""
    indent = max(len(name) for name, _ in points) + 2
    rows = [row for name, words in points for row in wrap(line(strong(name.ljust(indent)), *words), width, indent)]
    return [line(Span(f"{game} in a minute", "strong under")), *rows]
