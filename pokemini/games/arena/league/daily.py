"""The daily battle: the same for everyone on a release, from the date alone. Only a server's dice differ."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pokemini.core import files, folders, log
from pokemini.core.dice import SeededDice, derive, rng_from
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.text import counted
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.enums import RED
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import QUICK, Setup
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.state import State
from pokemini.runtime import matches, saves
from pokemini.runtime.matches import Match
from pokemini.runtime.players import DEFAULT_BOT

DAILY, PRACTICE = "daily", "practice"  # a log's occasion is one of these words and the date


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def setup_of(date: datetime.date) -> Setup:
    """From the shipped cards alone."""
    from pokemini.games.arena.dealing.dealer import Dealer

    cards, rng = shipped_library(), rng_from(DAILY, date)
    arena = rng.choice([arena for arena in cards.all(Arena) if arena.fits_the_screen])
    return Dealer(QUICK, cards, rng, {}).deal(arena, QUICK.luck)


def _secret_seed(setup: Setup, known_seed: int) -> int:
    """One that nobody can work out or be told, with which the opening roll-offs still end as everybody's do."""

    def opening(seed: int) -> object:
        _, state = GAME.start(setup, SeededDice(seed))
        return state.turn, state.terrain, state.weather

    wanted = opening(known_seed)
    return next(seed for seed in iter(matches.new_seed, None) if opening(seed) == wanted)


def counted_log(date: datetime.date, folder: Path | None = None) -> Path:
    """The first try's, on the day itself. Streaks and tables are read from these."""
    return (folder or saves.saves_folder()) / f"{DAILY}-{date}.jsonl"


def outcome_on(date: datetime.date, folder: Path | None = None) -> log.Outcome | None:
    path = counted_log(date, folder)
    return saves.summarise(0, path).outcome if path.is_file() else None


def is_begun(date: datetime.date) -> bool:
    """Whether the first try waits to be finished."""
    return matches.has_game(counted_log(date)) and saves.summarise(0, counted_log(date)).unfinished


def streak(last: datetime.date) -> int:
    """Days in a row with a first try played to its end, up to `last`; or up to the day before, while it is open."""
    day, days = last if outcome_on(last) else last - datetime.timedelta(1), 0
    while outcome_on(day - datetime.timedelta(days)):
        days += 1
    return days


def _keep_a_copy(match: Match, path: Path, kept: Path) -> None:
    """For a first try whose log is elsewhere."""

    def copy() -> None:
        with suppress(BadInput):  # the game itself is safe in its own log
            files.write_atomically(kept, files.read_bytes(path, log.LARGEST_LOG))

    copy()
    match.table.watch(copy)


def begin(date: datetime.date, name: str, path: Path | None = None) -> Match:
    """Or go on with the unfinished log at `path`; with no path, with the day's first try."""
    kept = counted_log(date)
    is_first = date == today() and not matches.has_game(kept)
    if path is None and (is_first or is_begun(date)):
        path = kept
    if path and matches.has_game(path):
        match = matches.resume(path, name=name)
        is_first = match.table.occasion == f"{DAILY} {date}" and matches.has_game(kept)
        is_first = is_first and files.read_bytes(path, log.LARGEST_LOG).startswith(
            files.read_bytes(kept, log.LARGEST_LOG)
        )
    else:
        players, occasion = matches.seat_players(GAME, [DEFAULT_BOT], name), f"{DAILY if is_first else PRACTICE} {date}"
        setup, seed = setup_of(date), derive(DAILY, date) % 2**48
        if is_first and folders.is_remote():
            seed = _secret_seed(setup, seed)
        match = matches.begin(GAME, setup, players, seed, path, occasion)
    counts = "This first try counts, and has no hints." if is_first else "This try is practice."
    match.remark = f"The daily battle of {date}. {counts}"
    if match.table.occasion.partition(" ")[0] not in (DAILY, PRACTICE):
        match.notices.append(f"{path}: this log holds another game, which goes on; for the daily, name a new log")
    if is_first and path and path.resolve() != kept.resolve():
        _keep_a_copy(match, path, kept)
    return match


def result_line(record: Record) -> str:
    """For pasting to friends. Empty unless it is a daily battle, and over."""
    kind, _, day = record.occasion.partition(" ")
    if kind not in (DAILY, PRACTICE) or not record.progress.over:
        return ""
    try:
        date = datetime.date.fromisoformat(day)
    except ValueError:
        return ""
    state: State = record.state
    verb = "won" if state.winner is RED else "lost"
    text = f"pokemini {date}: {verb} in {counted(state.number, 'turn')}, {state.red.left}-{state.blue.left}"
    return f"{text}, streak {streak(date)}" if kind == DAILY else f"{text} (practice)"


class Result(NamedTuple):
    lost: bool
    order: int
    name: str
    turns: int


def table(date: datetime.date, players: Iterable[tuple[str, Path]]) -> list[str]:
    """Each player's name and folder of saves. The quickest wins come first, then the longest stands."""
    results = [
        Result(lost, -outcome.turns if lost else outcome.turns, name, outcome.turns)
        for name, folder in players
        if (outcome := outcome_on(date, folder))
        for lost in [outcome.winner != RED]
    ]
    rows = [
        f"{rank:>4} {result.name:<17}{'lost' if result.lost else 'won':<5}in {counted(result.turns, 'turn')}"
        for rank, result in enumerate(sorted(results)[:100], 1)
    ]
    return [f"The daily battle of {date}", *(rows or ["     Nobody has finished it yet."])]
