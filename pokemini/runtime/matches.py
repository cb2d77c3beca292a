"""Starting a match, resuming one, and opening a log to read."""

import datetime
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from attrs import Factory, define

from pokemini.core import log
from pokemini.core.dice import rng_from
from pokemini.core.errors import BadInput, Refused
from pokemini.core.files import check_room, reporting, write_atomically
from pokemini.core.game import AnyGame, Bot, Choices, Content, Rules, Swapping, player_counts
from pokemini.core.logfile import LogFile
from pokemini.core.record import Record, replay, verify
from pokemini.core.table import Table
from pokemini.core.text import did_you_mean, listed, normalise, quoted
from pokemini.runtime.players import DEFAULT_BOT, HUMAN, bot_player, make_bots
from pokemini.runtime.registry import GAMES, load_game
from pokemini.runtime.saves import TAKEN_OVER, saves_folder


@define
class Match:
    """A table as one screen has it: the seats of the people at that screen, and the bots that it must play."""

    table: Table
    bots: dict[str, Bot]
    resumed: bool = False
    notices: list[str] = Factory(list)
    remark: str = ""  # for its opening, such as why this is the opponent

    @property
    def people(self) -> list[str]:
        """None, for a spectator."""
        return [seat for seat in self.table.players if seat not in self.bots]

    @property
    def onlooker(self) -> str | None:
        """Whose secrets may stay on screen: nobody's, if several people share it."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def among_people(self) -> bool:
        """Whether a pause, or the lack of one, could tell another person something."""
        return sum(not player.bot for player in self.table.players.values()) > 1

    def opening_note(self) -> str:
        """That the match is lopsided, or else the remark. A battle for an occasion is as hard as it is meant to be."""
        table = self.table
        return ("" if table.occasion else GAMES[table.game.name].lopsided(table.opening_view())) or self.remark

    def check_hints(self) -> None:
        """Raises Refused if the computer may not help."""
        if why := GAMES[self.table.game.name].why_no_hints(self.table.occasion):
            raise Refused(why)

    def own_seat(self) -> str:
        """The seat that a command given at this screen is for."""
        if not self.people:
            raise Refused("You are only watching this game")
        return self.table.waiting if self.table.waiting in self.people else self.people[0]

    def close(self) -> None:
        self.table.close()


def checked_options(game: Content, given: Mapping[str, str]) -> dict[str, str]:
    """The options in the game's own spelling."""
    known = {option.key: option for option in game.options()}
    options = {}
    for key, value in given.items():
        if normalise(key) not in known:
            raise BadInput(f"{game.title} has no option {quoted(key)}; it has {listed(known)}")
        values = {normalise(choice.value): choice.value for choice in known[normalise(key)].choices}
        if normalise(value) not in values:
            alike = "" if value.isdigit() else did_you_mean(value, values.values())
            hint = alike or f"; use {listed(values.values(), 'or')}"
            raise BadInput(f"there is no {normalise(key)} called {quoted(value)}{hint}")
        options[normalise(key)] = values[normalise(value)]
    return options


def endless_option(game: Content, options: Mapping[str, str]) -> str | None:
    """The one, as KEY=VALUE, with which a game might never end."""
    endless = ((option.key, choice.value) for option in game.options() for choice in option.choices if choice.endless)
    return next((f"{key}={value}" for key, value in endless if options.get(key) == value), None)


def check_ends(game: Content, options: Mapping[str, str], occasion: str) -> None:
    if option := endless_option(game, options):
        raise BadInput(f"with {option} a game may never end, so {occasion} cannot have it")


def options_from_flags(game: Content, form: str | None, arena: str | None, options: Sequence[str]) -> dict[str, str]:
    given = {}
    for option in options:
        key, equals, value = option.partition("=")
        if not equals:
            raise BadInput(f"--option: write {quoted(option)} as KEY=VALUE")
        given[key] = value
    given |= {key: value for key, value in (("format", form), ("arena", arena)) if value is not None}
    return checked_options(game, given)


def players_needed(game: Rules) -> str:
    counts = player_counts(game)
    return f"{counts[0]} to {counts[-1]}" if counts[1:] else str(counts[0])


def seat_players(game: Rules, opponents: Sequence[str], name: str = "") -> dict[str, log.Player]:
    """The user in the first seat, and the opponents after."""
    seats = game.seats(len(opponents) + 1)
    if len(seats) != len(opponents) + 1:
        raise BadInput(f"{game.title} is for {players_needed(game)} players, not {len(opponents) + 1}")
    alone = all(normalise(label) != HUMAN for label in opponents)
    players = {seats[0]: log.Player(name or ("You" if alone else "Player 1"))}
    for number, (seat, label) in enumerate(zip(seats[1:], opponents, strict=True), 2):
        players[seat] = log.Player(f"Player {number}") if normalise(label) == HUMAN else bot_player(label)
    return players


def new_seed() -> int:
    return secrets.randbits(48)


def _new_log(game: Rules, mark: str = "") -> Path:
    stamp = datetime.datetime.now().strftime("%Y-%m-%d-%H%M%S")
    return saves_folder() / f"{game.name}-{stamp}-{secrets.token_hex(2)}{mark}.jsonl"


def begin(
    game: AnyGame,
    setup: Any,
    players: Mapping[str, log.Player],
    seed: int,
    path: Path | None = None,
    occasion: str = "",
) -> Match:
    bots = make_bots(game, players)
    path = path or _new_log(game)
    check_room(path)
    file = LogFile(path)
    try:
        if file.read() is not None:
            raise BadInput(f"{file.path}: another game has just begun in this log")
        return Match(Table.begin(game, setup, players, seed, file, occasion), bots)
    except BadInput:
        file.close()
        raise


def draw_setup(game: Content, choices: Choices, seed: int) -> Any:
    return game.setup(choices, rng_from("setup", seed))


def rematch_setup(record: Record, swapped: bool) -> Any:
    return record.game.swapped(record.setup) if swapped and isinstance(record.game, Swapping) else record.setup


def record_of(text: log.LogText) -> Record:
    return replay(load_game(text.header.game, text.place(text.header_number)), text)


def open_record(path: Path) -> Record:
    return record_of(log.read(path))


class ReadAhead(NamedTuple):
    """The slow part of resuming a log, which needs no lock. It is used if the log has not changed since."""

    text: log.LogText
    record: Record


def read_ahead(path: Path) -> ReadAhead | None:
    try:
        return ReadAhead(text := log.read(path), record_of(text))
    except BadInput:
        return None  # resuming it will say why


def has_game(path: Path) -> bool:
    with reporting(path, "read it"):
        return path.is_file() and path.stat().st_size > 0


def _resumed_players(record: Record, opponents: Sequence[str], name: str) -> dict[str, log.Player]:
    game, players = record.game, dict(record.players)
    if opponents:
        asked = seat_players(game, opponents, name)
        return {seat: who if who.bot == asked[seat].bot else asked[seat] for seat, who in players.items()}
    if all(player.bot for player in players.values()):
        players[game.seats(len(players))[0]] = log.Player(name or "You")
    for seat, player in players.items():
        if player.bot and player.bot not in game.bots(baselines=True):
            players[seat] = bot_player(DEFAULT_BOT)
            record.notices.append(
                f"a log never loads code, so {DEFAULT_BOT} plays for {quoted(player.bot)}; --vs brings it back"
            )
    return players


@contextmanager
def _locked_log(path: Path, ahead: ReadAhead | None = None) -> Iterator[tuple[LogFile, Record]]:
    """The log, locked for writing unless the caller refuses it."""
    if not has_game(path):
        raise BadInput(f"{path}: there is no saved game here")
    file = LogFile(path)
    try:
        text = file.read()
        assert text is not None
        yield file, ahead.record if ahead and ahead.text == text else record_of(text)
    except BadInput:
        file.close()
        raise


def reopen(path: Path, ahead: ReadAhead | None = None) -> Table:
    """The table of a log that nobody else can have changed, with the players that it had."""
    with _locked_log(path, ahead) as (file, record):
        if record.damage:
            raise record.damage
        return Table(record, file)


def resume(path: Path, opponents: Sequence[str] = (), name: str = "") -> Match:
    """Go on with an unfinished log. It is left as it was unless it can be played."""
    with _locked_log(path) as (file, record):
        verify(record, str(path))
        if record.progress.over:
            raise BadInput(f"{path}: this game is finished; watch it with `pokemini replay`, or name a new log")
        players = _resumed_players(record, opponents, name)
        match = Match(Table(record, file), make_bots(record.game, players), resumed=True, notices=record.notices)
        file.keep()
        if players != record.players:
            match.table.note(log.Note(players=players))
        return match


def take_over(record: Record, index: int, players: Mapping[str, log.Player]) -> Match:
    """Play on from after entry `index` with fresh dice, in a new log that needs no other."""
    if record.game.progress(record.entries[index].state).over:
        raise BadInput("the game is over here; step back to play on")
    bots, path = make_bots(record.game, players), _new_log(record.game, TAKEN_OVER)
    lines = [*record.lines(index), log.Note(players=dict(players), seed=new_seed())]
    write_atomically(path, "".join(map(log.dump, lines)))
    return Match(reopen(path), bots, resumed=True)
