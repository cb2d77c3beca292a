"""The phase log: a game's events in words, laid out for the space that there is."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from attrs import frozen

from pokemini.core.game import Narration
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, joined, line
from pokemini.ui.toolkit.layout import cell_width, fit, quiet, right, toned, wrap

_NARROW = 36


@frozen
class RuleLink:
    """A click on this opens the rule."""

    number: str


class _Entry(NamedTuple):
    turn: int
    seat: str
    narration: Narration


def _packed(phrases: Iterable[Line], width: int) -> list[Line]:
    """Several to a row where they fit, so that none is broken without need."""
    rows: list[Line] = []
    for phrase in phrases:
        if rows and cell_width(rows[-1]) + 2 + cell_width(phrase) <= width:
            rows[-1] = line(rows[-1], quiet("; "), phrase)
        else:
            rows.append(phrase)
    return rows


def _turn_rows(first: _Entry, said: list[Narration], width: int, phases: bool, details: bool) -> list[Line]:
    turn, seat, _ = first
    # Numbered seats share their initial, and are many enough that the turn's number means little.
    who = (
        Span(seat.upper(), seat)
        if seat[-1].isdigit()
        else line(right(quiet(turn), 3), " ", Span(seat[0].upper(), seat))
    )
    label = line(who, " ") if turn else line(" ")
    rows: list[Line] = []
    for phase, group in groupby(said, key=lambda narration: narration.phase if phases or not turn else ""):
        name = fit(quiet(phase.title().removesuffix("ning")), 7) if phases and turn else []
        briefs = ([span for span in narration.brief if details or span.tone != "quiet aside"] for narration in group)
        head, indent = line(" " * cell_width(label) if rows else label, name), cell_width(label) + cell_width(name)
        phrases = [joined(quiet("; "), briefs)] if not details else _packed(briefs, width - indent)
        for index, phrase in enumerate(phrases):
            rows += wrap(line(" " * indent if index else head, phrase), width, indent)
    return rows or [line(label, quiet("waits"))]


def _stacked_rows(first: _Entry, said: list[Narration], width: int) -> list[Line]:
    """For a narrow column: the turn is a heading, and each phase's name stands above its rows."""
    rows = [line(Span(f"Turn {first.turn} {first.seat.title()}", first.seat))] if first.turn else []
    for phase, group in groupby(said, key=lambda narration: narration.phase):
        name = quiet(f" {phase.title().removesuffix('ning')} " if first.turn else " ")
        for index, narration in enumerate(group):
            rows += wrap(line(" " if index else name, narration.brief), width, 1)
    return rows


class EventLog:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self.shown = 0  # the screen runs behind the game while it animates, and a replay moves both ways

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, shown_event: ShownEvent) -> None:
        if shown_event.narration:
            self._entries.append(_Entry(shown_event.progress.turn, shown_event.progress.seat, shown_event.narration))

    def _latest_turns(self) -> Iterator[list[_Entry]]:
        backwards = (self._entries[index] for index in range(self.shown - 1, -1, -1))
        for _, group in groupby(backwards, key=lambda entry: entry.turn):
            yield list(group)[::-1]

    def latest(self, width: int, height: int, phases: bool = False) -> list[Line]:
        """The last rows in brief. With `phases`, each phase starts a row under its name."""
        rows: list[Line] = []
        for newest, entries in enumerate(self._latest_turns()):
            said = [entry.narration for entry in entries if entry.narration.brief]
            if not said and not newest:
                continue
            is_narrow = phases and width < _NARROW
            block = (
                _stacked_rows(entries[0], said, width)
                if is_narrow
                else _turn_rows(entries[0], said, width, phases, details=True)
            )
            if (
                len(block) > height and not rows and not is_narrow
            ):  # all that the last turn did matters more than its details
                block = _turn_rows(entries[0], said, width, phases=False, details=False)
            rows = block + rows
            if len(rows) >= height:
                break
        return rows[-height:] if height > 0 else []

    def whole(self, width: int) -> list[Line]:
        rows: list[Line] = []
        for index, (turn, _, narration) in enumerate(self._entries[: self.shown]):
            opens = bool(index) and turn != self._entries[index - 1].turn
            rule = quiet(f" (rule {narration.rule})" if narration.rule and not opens else "")
            said = toned(
                line("" if opens else "  ", narration.text, rule),
                action=RuleLink(narration.rule) if narration.rule else None,
            )
            rows += wrap(said, width, 4)
        return rows

    def latest_rule(self) -> str:
        """The last that was cited, apart from a turn's opening."""
        entries = self._entries
        said = (
            i
            for i in range(self.shown - 1, 0, -1)
            if entries[i].narration.rule and entries[i].turn == entries[i - 1].turn
        )
        return next((entries[index].narration.rule for index in said), "")
