"""One match between its seats, whoever sits in them."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pokemini.core import log
from pokemini.core.dice import SeededDice, rng_from
from pokemini.core.game import AnyGame, Progress
from pokemini.core.logfile import LogFile
from pokemini.core.record import Entry, Record, ShownEvent, opening_record


def bot_rng(seed: int, seat: str, commands: int) -> random.Random:
    """A one-way hash, so a bot learns nothing of the dice, and resuming changes no decision."""
    return rng_from("bot", seed, seat, commands)


class Table:
    """Takes a command, writes the log, then tells the watchers. It gives out views, never the state."""

    def __init__(self, record: Record, file: LogFile | None = None, script: Sequence[int] = ()) -> None:
        """A lesson has a `script` of the first dice."""
        self._script = script
        self.game = record.game
        self._record = record
        self._file = file
        self.waiting = self.game.waiting(record.state)
        self._watchers: list[Callable[[], object]] = []
        self._recalled: dict[tuple[int, str | None], list[ShownEvent]] = {}

    @classmethod
    def begin(
        cls,
        game: AnyGame,
        setup: Any,
        players: Mapping[str, log.Player],
        seed: int,
        file: LogFile | None = None,
        occasion: str = "",
    ) -> "Table":
        record = opening_record(game, setup, players, seed, occasion)
        if file:
            file.append(record.header)
        return cls(record, file)

    @classmethod
    def at(
        cls, game: AnyGame, state: Any, players: Mapping[str, log.Player], seed: int, script: Sequence[int] = ()
    ) -> "Table":
        """For trying a position out. Nothing is kept, and there is no opening to show."""
        header = log.Header(log.FORMAT, game.name, game.rules_version, "", dict(players), seed, 0, None, ())
        return cls(Record(game, header, None, Entry(None, "", (), state, 0, seed, game.rules_version)), None, script)

    @property
    def players(self) -> Mapping[str, log.Player]:
        return self._record.players

    def player(self, seat: str) -> log.Player:
        """Who sits in a player's seat, or in one of the house's."""
        return self.players.get(seat) or log.Player(seat.title(), self.game.house[seat])

    def read_setup(self, name_for: Callable[[Any], str]) -> str:
        """The set-up has secrets, so only what is said of it is handed out."""
        return name_for(self._record.setup)

    @property
    def occasion(self) -> str:
        return self._record.occasion

    @property
    def commands(self) -> int:
        return self._record.commands

    @property
    def progress(self) -> Progress:
        return self._record.progress

    @property
    def file(self) -> LogFile | None:
        return self._file

    def view(self, seat: str | None) -> Any:
        return self.game.view(self._record.state, seat)

    def opening_view(self) -> Any:
        """The first turn's position, as a spectator saw it."""
        return self.game.view(self._record.entries[0].state, None)

    def shown_events(self, index: int, seat: str | None) -> Iterator[ShownEvent]:
        recalled = self._recalled.pop((index, seat), None)
        return iter(recalled) if recalled else self._record.shown_events(index, seat)

    def recall(self, seat: str | None) -> None:
        """Work out the `shown_events` so far, for a screen that is about to ask. Another thread may do this."""
        for index in range(self.commands + 1):
            self._recalled[index, seat] = list(self._record.shown_events(index, seat))

    def reason(self, index: int) -> str:
        """Why a command was given for its seat and not by it, if it was."""
        return self._record.reasons.get(index, "")

    def finished_record(self) -> Record:
        """Everything, seed and secrets included, which is safe once the game is over."""
        assert self.progress.over
        return self._record

    def trial_state(self) -> Any:
        """The whole position of a table that only tries one out."""
        assert self._record.setup is None
        return self._record.state

    def bot_rng(self, seat: str) -> random.Random:
        return bot_rng(self._record.seed, seat, self.commands)

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Call `watcher` after each command. Returns the way to stop."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def note(self, note: log.Note) -> None:
        if self._file:
            self._file.append(note)
        self._record.take_note(note)

    def commands_of(self, seat: str) -> list[str]:
        return [entry.command for entry in self._record.entries if entry.seat == seat]

    def has_moved(self, seat: str) -> bool:
        return any(entry.seat == seat for entry in self._record.entries)

    def has_conceded(self, seat: str) -> bool:
        """Among more than two players, the game goes on without it."""
        return any(entry.seat == seat and entry.command == "concede" for entry in self._record.entries)

    def submit(self, seat: str, command: Any, reason: str | None = None) -> None:
        """Play a command or its text. Raises Refused, or BadInput if the log cannot be written."""
        game, record = self.game, self._record
        if isinstance(command, str):
            command = game.parse(command, self.view(seat))
        dice = SeededDice(record.seed, record.entries[-1].dice, self._script)
        events, state = game.decide(record.state, seat, command, dice)
        text = str(command)
        if record.rules != game.rules_version:
            self.note(log.Note(rules=game.rules_version))
        if reason:
            self.note(log.Note(reason=reason))
        entry = Entry(seat, text, events, state, dice.drawn, record.seed, record.rules)
        if self._file:
            self._file.append(record.line_of(entry))
        record.entries.append(entry)
        self.waiting = game.waiting(state)
        for watcher in tuple(self._watchers):
            watcher()

    def close(self) -> None:
        if self._file:
            self._file.close()
