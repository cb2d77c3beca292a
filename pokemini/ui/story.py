"""The phase log: a game's events in words, laid out for the room that there is."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pokemini.core.game import Told
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, joined, line
from pokemini.ui.lines import fit, quiet, right, toned, width, wrap


class _Entry(NamedTuple):
    turn: int
    seat: str
    told: Told


def _packed(phrases: Iterable[Line], room: int) -> list[Line]:
    """Several to a row where they fit, so that none is broken without need."""
    rows: list[Line] = []
    for phrase in phrases:
        if rows and width(rows[-1]) + 2 + width(phrase) <= room:
            rows[-1] = line(rows[-1], quiet("; "), phrase)
        else:
            rows.append(phrase)
    return rows


def _turn_rows(first: _Entry, said: list[Told], room: int, phases: bool, details: bool) -> list[Line]:
    turn, seat, _ = first
    # Numbered seats share their initial, and are many enough that the turn's number means little.
    who = (
        Span(seat.upper(), seat)
        if seat[-1].isdigit()
        else line(right(quiet(turn), 3), " ", Span(seat[0].upper(), seat))
    )
    label = line(who, " ") if turn else line(" ")
    rows: list[Line] = []
    for phase, group in groupby(said, key=lambda told: told.phase if phases or not turn else ""):
        name = fit(quiet(phase.title().removesuffix("ning")), 7) if phases and turn else []
        briefs = ([span for span in told.brief if details or span.tone != "quiet aside"] for told in group)
        head, indent = line(" " * width(label) if rows else label, name), width(label) + width(name)
        phrases = [joined(quiet("; "), briefs)] if not details else _packed(briefs, room - indent)
        for index, phrase in enumerate(phrases):
            rows += wrap(line(" " * indent if index else head, phrase), room, indent)
    return rows or [line(label, quiet("waits"))]


class Story:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self.shown = 0  # the screen runs behind the game while it animates, and a replay moves both ways

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, beat: Beat) -> None:
        if beat.told:
            self._entries.append(_Entry(beat.progress.turn, beat.progress.seat, beat.told))

    def _latest_turns(self) -> Iterator[list[_Entry]]:
        backwards = (self._entries[index] for index in range(self.shown - 1, -1, -1))
        for _, group in groupby(backwards, key=lambda entry: entry.turn):
            yield list(group)[::-1]

    def latest(self, room: int, height: int, phases: bool = False) -> list[Line]:
        """The last rows in brief. With `phases`, each phase starts a row under its name."""
        rows: list[Line] = []
        for newest, entries in enumerate(self._latest_turns()):
            said = [entry.told for entry in entries if entry.told.brief]
            if not said and not newest:
                continue
            block = _turn_rows(entries[0], said, room, phases, details=True)
            if len(block) > height and not rows:  # all that the last turn did matters more than its details
                block = _turn_rows(entries[0], said, room, phases=False, details=False)
            rows = block + rows
            if len(rows) >= height:
                break
        return rows[-height:] if height > 0 else []

    def whole(self, room: int) -> list[Line]:
        rows: list[Line] = []
        for index, (turn, _, told) in enumerate(self._entries[: self.shown]):
            opens = bool(index) and turn != self._entries[index - 1].turn
            rule = quiet(f" (rule {told.rule})" if told.rule and not opens else "")
            said = toned(line("" if opens else "  ", told.text, rule), action=told.rule and f"rule('{told.rule}')")
            rows += wrap(said, room, 4)
        return rows

    def latest_rule(self) -> str:
        """The last that was cited, apart from a turn's opening."""
        entries = self._entries
        said = (
            i for i in range(self.shown - 1, 0, -1) if entries[i].told.rule and entries[i].turn == entries[i - 1].turn
        )
        return next((entries[index].told.rule for index in said), "")
