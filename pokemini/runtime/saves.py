"""The user's logs, listed from their first and last lines alone."""

import json
import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from pokemini.core import files, folders, log
from pokemini.core.errors import BadInput
from pokemini.core.logfile import LogFile
from pokemini.runtime.registry import GAMES

TAKEN_OVER = "-again"  # ends the name of a game that was played on from a replay
_TAIL = 16_384
_LATEST = 100


def saves_folder() -> Path:
    return folders.player_folder() / "saves"


class SavePath(NamedTuple):
    played: float  # when it last changed
    path: Path
    seat: str = ""  # the player's own, where it need not be the first


@frozen
class Saved:
    path: Path
    played: float  # when it last changed
    game: str = ""
    players: tuple[tuple[str, str], ...] = ()  # seat and name
    outcome: log.Outcome | None = None
    problem: str = ""
    seat: str = ""  # the player's own
    header: log.Header | None = None

    @property
    def played_as(self) -> str:
        """The game's name, or its variant's."""
        plugin = GAMES.get(self.game)
        return (plugin.variant_of(self.header.setup) if plugin and self.header else "") or self.game

    @property
    def unfinished(self) -> bool:
        return self.outcome is None and not self.problem


def save_paths() -> list[SavePath]:
    """With their times, the latest first."""
    try:
        with os.scandir(saves_folder()) as entries:
            found = [
                SavePath(e.stat().st_mtime, Path(e.path)) for e in entries if e.name.endswith(".jsonl") and e.is_file()
            ]
    except OSError:
        return []
    return sorted(found, reverse=True)


def _ends(path: Path) -> tuple[str, str]:
    """The first and last lines."""
    with files.reporting(path, "read it"), path.open("rb") as file:
        first = file.readline(log.LONGEST_LINE)
        file.seek(max(file.tell(), file.seek(0, os.SEEK_END) - _TAIL))
        tail = file.read()
    if log.encoding_of(first) != "utf-8" or not first.strip() or b"\r{" in first:
        text = log.read(path)
        return log.dump(text.header), text.rest[-1][1] if text.rest else ""
    return first.decode("utf-8-sig", "replace"), tail.decode("utf-8", "replace").rstrip().rpartition("\n")[2]


def _outcome(text: str) -> log.Outcome | None:
    try:
        outcome: Any = json.loads(text)["outcome"]
        return log.Outcome(outcome["winner"] and str(outcome["winner"]), int(outcome["turns"]))
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError):
        return None


def summarise(played: float, path: Path, seat: str = "") -> Saved:
    try:
        first, last = _ends(path)
        header = log.parse_header(first, f"{path}, line 1")
    except BadInput as error:
        return Saved(path, played, problem=str(error))
    players = tuple((seat, player.name) for seat, player in header.players.items())
    return Saved(
        path, played, header.game, players, _outcome(last), seat=seat or next(iter(header.players), ""), header=header
    )


def counts(saved: Saved) -> bool:
    """Whether it is a result of the player's own: not between bots, nor played on from a replay."""
    own = saved.header and saved.header.players.get(saved.seat)
    return bool(saved.outcome and own and not own.bot and not saved.path.stem.endswith(TAKEN_OVER))


def delete(path: Path) -> None:
    """Not while it is being played."""
    for plugin in GAMES.values() if folders.is_remote() else ():
        if why := plugin.why_kept(path):
            raise BadInput(why)
    LogFile(path).close()
    with files.reporting(path, "delete it"):
        path.unlink()


def _latest(games: Iterable[SavePath]) -> Iterator[Saved]:
    """Enough to tell whether the player is new, and few enough to read quickly."""
    return (summarise(*entry) for entry in islice(games, _LATEST))


def has_finished(games: Iterable[SavePath], game: str) -> bool:
    return any(saved.outcome and saved.game == game for saved in _latest(games))
