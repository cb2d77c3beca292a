"""A game so far: its commands, their events and every state between them."""

import copy
import datetime
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from pokemini.core import log, schema
from pokemini.core.dice import SeededDice
from pokemini.core.errors import BadInput, Impossible, Refused
from pokemini.core.game import AnyGame, Narration, Progress, Revealing
from pokemini.core.text import quoted

EVERYONE = "*"  # in place of a seat, for a replay with nothing hidden


class Entry(NamedTuple):
    """One command, or the opening, and where it left the game."""

    seat: str | None
    command: str
    events: tuple[Any, ...]
    state: Any
    dice: int
    seed: int
    rules: int
    line: int = 0


class ShownEvent(NamedTuple):
    """One event as a seat saw it."""

    event: Any
    before: Any
    after: Any
    narration: Narration | None
    progress: Progress


class Record:
    def __init__(self, game: AnyGame, header: log.Header, setup: Any, opening: Entry) -> None:
        self.game = game
        self.header = header
        self.setup = setup
        self.players = {str(seat): header.players[seat] for seat in game.seats(len(header.players))}
        self.seed = header.seed
        self.rules = header.rules
        self.entries = [opening]
        self._revealed = game.revealed if isinstance(game, Revealing) else None
        self.notices: list[str] = []
        self.reasons: dict[int, str] = {}  # by entry
        self.damage: BadInput | None = None  # why the log could not be read to its end

    @property
    def state(self) -> Any:
        return self.entries[-1].state

    @property
    def commands(self) -> int:
        return len(self.entries) - 1

    @property
    def progress(self) -> Progress:
        return self.game.progress(self.state)

    @property
    def occasion(self) -> str:
        """What it is played for; nothing, once it has been taken over with other dice."""
        return self.header.occasion if self.seed == self.header.seed else ""

    def up_to(self, last: int) -> "Record":
        """A record of its own that ends with entry `last`."""
        part = copy.copy(self)
        part.entries, part.players, part.notices = self.entries[: last + 1], dict(self.players), []
        part.reasons = {index: reason for index, reason in self.reasons.items() if index <= last}
        part.seed, part.rules = self.entries[last].seed, self.entries[last].rules
        return part

    def take_note(self, note: log.Note) -> None:
        if note.players is not None:
            self.players |= {seat: who for seat, who in note.players.items() if seat in self.players}
        if note.reason:
            self.reasons[len(self.entries)] = note.reason[:200]
        self.seed = self.seed if note.seed is None else note.seed
        self.rules = self.rules if note.rules is None else note.rules

    def view(self, state: Any, seat: str | None) -> Any:
        if seat != EVERYONE:
            return self.game.view(state, seat)
        return self._revealed(state) if self._revealed else self.game.view(state, None)

    def turn_starts(self) -> list[int]:
        """The entry after which each turn begins, and the last if the game is over."""
        turns = [self.game.progress(entry.state).turn for entry in self.entries]
        starts = [index for index, turn in enumerate(turns) if not index or turn != turns[index - 1]]
        return [*starts, self.commands] if self.progress.over else starts

    def lines(self, last: int) -> Iterator[log.Header | log.CommandLine | log.Note]:
        """The log as far as entry `last`, less the notes that change nothing."""
        yield self.header
        for index, (before, entry) in enumerate(pairwise(self.entries[: last + 1]), 1):
            seed, rules = (
                new if new != old else None for old, new in ((before.seed, entry.seed), (before.rules, entry.rules))
            )
            if (note := log.Note(seed=seed, rules=rules, reason=self.reasons.get(index))) != log.Note():
                yield note
            yield self.line_of(entry)

    def line_of(self, entry: Entry) -> log.CommandLine:
        assert entry.seat is not None
        written, outcome = tuple(map(schema.unstructure, entry.events)), outcome_of(self.game.progress(entry.state))
        return log.CommandLine(entry.seat, entry.command, written, entry.dice, outcome)

    def shown_events(self, index: int, seat: str | None) -> Iterator[ShownEvent]:
        """Entry `index`, event by event, as `seat` may know it."""
        game = self.game
        if not self.entries[index].events:
            return
        state = self.entries[index - 1].state if index else game.initial(self.setup)
        before = self.view(state, seat)
        for event in self.entries[index].events:
            state = game.evolve(state, event)
            after = self.view(state, seat)
            seen = (
                event if seat == EVERYONE and self._revealed else game.seen(event, None if seat == EVERYONE else seat)
            )
            yield ShownEvent(seen, before, after, game.narrate(seen, before), game.progress(state))
            before = after


def opening_record(
    game: AnyGame, setup: Any, players: Mapping[str, log.Player], seed: int, occasion: str = ""
) -> Record:
    dice = SeededDice(seed)
    events, state = game.start(setup, dice)
    today = datetime.date.today().isoformat()
    header = log.Header(
        log.FORMAT, game.name, game.rules_version, today, dict(players), seed, dice.drawn, setup, events, occasion
    )
    return Record(game, header, setup, Entry(None, "", events, state, dice.drawn, seed, game.rules_version))


class Altered(BadInput):
    """A line is well formed, but is not what the rules give."""


def outcome_of(progress: Progress) -> log.Outcome | None:
    return log.Outcome(progress.winner, progress.turn) if progress.over else None


def _apply_events(game: AnyGame, state: Any, written: Iterable[Any], place: str) -> tuple[tuple[Any, ...], Any]:
    events = tuple(
        schema.structure(data, game.event_type, f"{place}, event {number}") for number, data in enumerate(written, 1)
    )
    for number, event in enumerate(events, 1):
        try:
            if game.progress(state).over:
                raise Impossible("the game was already over")
            after = game.evolve(state, event)
            game.check(after)
            game.narrate(event, game.view(state, None))
        except (Impossible, LookupError, TypeError, AssertionError) as error:
            cause = str(error) if isinstance(error, Impossible) else "it does not fit the position"
            raise Altered(f"{place}, event {number}: this cannot have happened: {cause}") from None
        state = after
    try:
        if not (game.legal(state) or game.progress(state).over):
            raise Impossible
    except (Impossible, LookupError, TypeError, AssertionError):
        raise Altered(f"{place}: this cannot have happened: its events leave no playable position") from None
    return events, state


def replay(game: AnyGame, text: log.LogText) -> Record:
    """Apply a log's events. Damage after the first line ends the record early, and is kept in it."""
    header, place = text.header, text.place(text.header_number)
    setup = schema.structure(header.setup, game.setup_type, f"{place}, setup")
    if sorted(header.players) != sorted(game.seats(len(header.players))):
        raise BadInput(f"{place}, players: these are not the seats of {game.title}")
    events, state = _apply_events(game, game.initial(setup), header.events, place)
    opening = Entry(None, "", events, state, header.dice, header.seed, header.rules, text.header_number)
    record = Record(game, header, setup, opening)
    if text.torn is not None:
        record.notices.append(f"{text.place(text.torn)}: the last line was cut short, so it is left out")
    try:
        for number, line in text.lines():
            if isinstance(line, log.Note):
                if line.rules is not None and not 1 <= line.rules != record.rules:
                    raise Altered(f"{text.place(number)}: the rules cannot change to version {line.rules} here")
                record.take_note(line)
                continue
            if line.seat not in header.players and line.seat not in game.house:
                raise Altered(f"{text.place(number)}: there is no seat {quoted(line.seat)}")
            events, state = _apply_events(game, record.state, line.events, text.place(number))
            if line.outcome != outcome_of(game.progress(state)):
                raise Altered(f"{text.place(number)}: its result does not match its events")
            record.entries.append(
                Entry(line.seat, line.command, events, state, line.dice, record.seed, record.rules, number)
            )
    except BadInput as error:
        record.damage = error
    return record


def _difference(record: Record, index: int) -> str | None:
    """How entry `index` differs from what today's rules give, if it does."""
    game, entry = record.game, record.entries[index]
    if entry.seat is None:
        dice = SeededDice(entry.seed)
        step = game.start(record.setup, dice)
    else:
        before = record.entries[index - 1]
        dice = SeededDice(entry.seed, before.dice)
        try:
            command = game.parse(entry.command, game.view(before.state, entry.seat))
            step = game.decide(before.state, entry.seat, command, dice)
        except Refused as refusal:
            return f"{quoted(entry.command)} is refused: {refusal}"
    if step.events == entry.events and dice.drawn == entry.dice:
        return None
    return f"the rules and the seed give another result for {quoted(entry.command or 'the opening')}"


def verify(record: Record, source: str) -> list[int]:
    """Decide each command again and compare. Returns the lines that differ because the rules have changed."""
    outdated = []
    for index, entry in enumerate(record.entries):
        if difference := _difference(record, index):
            if entry.rules == record.game.rules_version:
                raise Altered(f"{source}, line {entry.line}: altered: {difference}")
            outdated.append(entry.line)
    if record.damage:
        raise record.damage
    return outdated
