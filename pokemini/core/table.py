"""One match between its seats, whoever sits in them."""

import datetime
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pokemini.core import log
from pokemini.core.dice import SeededDice, rng_from
from pokemini.core.game import AnyGame, Progress
from pokemini.core.logfile import LogFile
from pokemini.core.record import Beat, Entry, Record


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
        dice = SeededDice(seed)
        events, state = game.start(setup, dice)
        today = datetime.date.today().isoformat()
        header = log.Header(
            log.FORMAT, game.name, game.rules_version, today, dict(players), seed, dice.drawn, setup, events, occasion
        )
        if file:
            file.append(header)
        opening = Entry(None, "", events, state, dice.drawn, seed, game.rules_version)
        return cls(Record(game, header, setup, opening), file)

    @classmethod
    def at(
        cls, game: AnyGame, state: Any, players: Mapping[str, log.Player], seed: int, script: Sequence[int] = ()
    ) -> "Table":
        """For trying a position out. Nothing is kept, and there is no opening to hear."""
        header = log.Header(log.FORMAT, game.name, game.rules_version, "", dict(players), seed, 0, None, ())
        return cls(Record(game, header, None, Entry(None, "", (), state, 0, seed, game.rules_version)), None, script)

    @property
    def players(self) -> Mapping[str, log.Player]:
        return self._record.players

    def player(self, seat: str) -> log.Player:
        """Who sits in a player's seat, or in one of the house's."""
        return self.players.get(seat) or log.Player(seat.title(), self.game.house[seat])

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

    def beats(self, index: int, seat: str | None) -> Iterator[Beat]:
        return self._record.beats(index, seat)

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
        """A one-way hash, so a bot learns nothing of the dice, and resuming changes no decision."""
        return rng_from("bot", self._record.seed, seat, self.commands)

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Call `watcher` after each command. Returns the way to stop."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def note(self, note: log.Note) -> None:
        if self._file:
            self._file.append(note)
        self._record.take_note(note)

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
        text = game.write(command)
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
