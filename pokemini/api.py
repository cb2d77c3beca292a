"""Games from Python: starting one, stepping it, and walking a log. See docs/python.md."""

import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, overload

from pokemini.core import files, log
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import AnyGame, Bot, Choices
from pokemini.core.record import Entry, Record, opening_record
from pokemini.core.table import Table, bot_rng
from pokemini.core.text import listed, quoted
from pokemini.runtime import matches
from pokemini.runtime.players import make_bot
from pokemini.runtime.registry import DEFAULT_GAME, load_game

if TYPE_CHECKING:
    from pokemini.games.arena.rules.views import View

ViewType = TypeVar("ViewType")
FilePath = str | os.PathLike[str]


class Game(Generic[ViewType]):
    """A game at one moment. `new_game` and `open_log` make them."""

    def __init__(self, record: Record, commands: int, seed: int) -> None:
        self._record, self._commands, self._seed = record, commands, seed
        self._table: Table | None = None  # a record only grows, so a game shares its own until it is played on
        self._rules = record.game
        self._bots: dict[str, Bot] = {}

    @property
    def _now(self) -> Entry:
        return self._record.entries[self._commands]

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._record.players)

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def turn(self) -> int:
        return self._rules.progress(self._now.state).turn

    @property
    def waiting(self) -> str | None:
        """The seat that must give the next command; None once the game is over."""
        return _text(self._rules.waiting(self._now.state))

    @property
    def over(self) -> bool:
        return self._rules.progress(self._now.state).over

    @property
    def winner(self) -> str | None:
        """None while it goes on, and after a draw."""
        return _text(self._rules.progress(self._now.state).winner)

    @property
    def legal(self) -> Sequence[object]:
        """The awaited seat's commands. `str(command)` is the notation."""
        return list(self._rules.legal(self._now.state))

    @property
    def history(self) -> list[tuple[str, str]]:
        """Each command so far, as its seat and its text."""
        return [(str(entry.seat), entry.command) for entry in self._record.entries[1 : self._commands + 1]]

    def view(self, seat: str | None) -> ViewType:
        """What that seat may know. None is a spectator."""
        seen: ViewType = self._rules.view(self._now.state, None if seat is None else self._seat(seat))
        return seen

    def _seat(self, seat: str) -> str:
        return _known_seat(self._rules, seat, (*self.seats, *self._rules.house))

    def _awaited(self) -> str:
        if (seat := self._rules.waiting(self._now.state)) is None:
            raise Refused("The game is over")
        return seat

    def ask(self, bot: str | Bot) -> object:
        """What a bot, or the shipped one of that name, would play for the awaited seat. The game stays as it is."""
        seat = self._awaited()
        if isinstance(bot, str):
            if bot not in self._bots:
                self._bots[bot] = make_bot(self._rules, bot)
            bot = self._bots[bot]
        if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            raise BadInput(f"{quoted(bot)} is not a bot; give a shipped one's name, or an object such as MyBot()")
        return bot.choose(self.view(seat), bot_rng(self._seed, seat, self._commands))

    def play(self, command: object, seat: str | None = None) -> None:
        """Play one of `legal`, or a command as text. Raises Refused, and changes nothing, if it is not allowed."""
        self._submit(self._awaited() if seat is None else self._seat(seat), str(command))
        while (house := self.waiting) is not None and house in self._rules.house:
            self._submit(house, str(self.ask(self._rules.house[house])))

    def _submit(self, seat: str, text: str) -> None:
        if self._table is None:
            self._record = self._record.up_to(self._commands)
            self._record.seed = self._seed
            self._table = Table(self._record)
        self._table.submit(seat, text)
        self._commands += 1

    def copy(self, seed: int | None = None) -> "Game[ViewType]":
        """An independent game. It rolls the same dice from here on, unless it gets another seed."""
        return Game(self._record, self._commands, self._seed if seed is None else checked_seed(seed))

    def __copy__(self) -> "Game[ViewType]":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game[ViewType]":
        return self.copy()

    def save(self, path: FilePath) -> None:
        """Write the game so far as a log, in place of any file of that name."""
        files.write_atomically(_path(path), self._as_log())

    def _as_log(self) -> str:
        record = self._record
        note = log.Note(
            players=record.players if record.players != record.header.players else None,
            seed=self._seed if self._seed != self._now.seed else None,
        )
        lines = [*record.lines(self._commands)]
        if note != log.Note() and not self.over:
            lines.append(note)
        return "".join(map(log.dump, lines))

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets it as its log."""
        return _from_log, (self._as_log(),)

    def __str__(self) -> str:
        return "\n".join(self._rules.describe(self.view(None)))

    def __repr__(self) -> str:
        standing = f"won by {self.winner or 'nobody'}" if self.over else f"waiting for {self.waiting}"
        return f"<{self._rules.title}, turn {self.turn}, {standing}>"


class Log(Sequence[Game[Any]]):
    """A recorded game's positions: the opening, and then the one after each command."""

    def __init__(self, record: Record) -> None:
        self._record = record

    @property
    def players(self) -> dict[str, str]:
        """Each seat's name."""
        return {seat: player.name for seat, player in self._record.players.items()}

    def __len__(self) -> int:
        return len(self._record.entries)

    @overload
    def __getitem__(self, index: int) -> Game[Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[Game[Any]]: ...
    def __getitem__(self, index: int | slice) -> Game[Any] | list[Game[Any]]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        record, at = self._record, range(len(self))[index]
        # The dice to come are those of the next command, which a take-over may have changed.
        return Game(record, at, record.entries[at + 1].seed if at < record.commands else record.seed)


def _text(seat: str | None) -> str | None:
    return None if seat is None else str(seat)


def _known_seat(rules: AnyGame, seat: str, seats: Sequence[str]) -> str:
    if seat not in seats:
        raise BadInput(f"this game of {rules.title} has no seat {quoted(seat)}; it has {listed(seats)}")
    return seats[seats.index(seat)]


def _path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not Path(path).name:
        raise BadInput(f"{quoted(path)} is not a file name")
    return Path(path).expanduser()


def _from_log(text: str) -> Game[Any]:
    return Log(matches.record_of(log.split(text.encode(), "a pickled game")))[-1]


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return matches.new_seed()
    if not hasattr(seed, "__index__"):  # which numpy's integers have
        raise BadInput(f"a seed is a whole number, not {quoted(seed)}")
    return seed.__index__()


def checked_choices(
    rules: AnyGame, players: int, teams: Mapping[str, FilePath] | None, options: Mapping[str, object]
) -> Choices:
    if type(players) is not int or len(seats := rules.seats(players)) != players:
        raise BadInput(f"{rules.title} is for {matches.players_needed(rules)} players, not {players!r}")
    if not isinstance(teams or {}, Mapping):
        raise BadInput(f'teams go by seat, like teams={{"{seats[0]}": "team.toml"}}')
    checked = matches.checked_options(rules, {key: str(value) for key, value in options.items()})
    chosen, notices = {}, list(rules.notices())
    for seat, source in (teams or {}).items():
        seat = _known_seat(rules, seat, seats)
        chosen[seat], more = rules.load_team(str(source), checked)
        notices += more
    for notice in notices:
        warnings.warn(notice, stacklevel=3)
    return Choices(checked, chosen, players=players)


def begin(rules: AnyGame, choices: Choices, seed: int) -> Game[Any]:
    players = {seat: log.Player(seat.title()) for seat in rules.seats(choices.players)}
    return Game(opening_record(rules, matches.draw_setup(rules, choices, seed), players, seed), 0, seed)


@overload
def new_game(
    game: Literal["arena"] = ...,
    *,
    seed: int | None = ...,
    players: int = ...,
    teams: Mapping[str, FilePath] | None = ...,
    **options: str | int,
) -> "Game[View]": ...
@overload
def new_game(
    game: str,
    *,
    seed: int | None = ...,
    players: int = ...,
    teams: Mapping[str, FilePath] | None = ...,
    **options: str | int,
) -> Game[Any]: ...
def new_game(
    game: str = DEFAULT_GAME,
    *,
    seed: int | None = None,
    players: int = 2,
    teams: Mapping[str, FilePath] | None = None,
    **options: str | int,
) -> Game[Any]:
    """Start a game as `pokemini play` would. Whatever is left out is drawn from the seed. Raises BadInput."""
    rules = load_game(str(game), "new_game")
    return begin(rules, checked_choices(rules, players, teams, options), checked_seed(seed))


def open_log(path: FilePath) -> Log:
    """Raises BadInput if the file is missing or damaged. A last line that was cut short is left out, with a warning."""
    record = matches.open_record(_path(path))
    if record.damage:
        raise record.damage
    for notice in record.notices:
        warnings.warn(notice, stacklevel=2)
    return Log(record)
