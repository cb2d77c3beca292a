"""Games with days for a turn: whose move each awaits, and by when. The index has both, so no lobby reads a log."""

import logging
import math
import time
from contextlib import closing
from typing import NamedTuple

from pokemini.core.errors import BadInput
from pokemini.core.table import Table
from pokemini.core.text import counted
from pokemini.runtime import matches
from pokemini.server.store.clocks import Deadline
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.store.tables import Store
from pokemini.server.users import Person

DAY = 24 * 60 * 60
_log = logging.getLogger(__name__)


def time_until(when: float) -> str:
    """In the one unit that suits it, and at most ten minutes more than there is."""
    seconds = max(0.0, when - time.time())
    if seconds >= 2 * DAY - 600:
        return counted(int((seconds + 600) // DAY), "day")
    if seconds >= 2 * 3600:
        return counted(int((seconds + 600) // 3600), "hour")
    return counted(math.ceil(seconds / 60), "minute")


class OwnGame(NamedTuple):
    game: IndexedGame
    deadline: Deadline | None  # if it is slow
    is_my_turn: bool  # in a slow one
    others: str

    @property
    def is_live(self) -> bool:
        """Whether people may be waiting at its table now."""
        return self.game.is_between_people and not self.game.conditions.days


def own_games(store: Store, person: Person) -> list[OwnGame]:
    """The unfinished ones, the most pressing first."""
    found = []
    for game in store.games.unfinished(person):
        deadline = store.clocks.deadline(game.id) if game.conditions.days else None
        others = ", ".join(occupant.name for occupant in game.seats.values() if occupant.person != person.key)
        found.append(OwnGame(game, deadline, bool(deadline and deadline.seat == game.seat_of(person)), others))
    found.sort(key=lambda own: own.deadline.due if own.deadline else 0)
    return sorted(found, key=lambda own: (not own.is_live, not own.is_my_turn, not own.game.conditions.binding))


def next_turn(store: Store, person: Person, after: int | None = None) -> int | None:
    """A slow game that awaits this person. Asked from one such game after another, it goes round them all."""
    numbers = [own.game.id for own in own_games(store, person) if own.is_my_turn]
    if after in numbers:
        numbers = numbers[numbers.index(after) + 1 :] + numbers[: numbers.index(after)]
    return next(iter(numbers), None)


def your_turn_in(count: int) -> str:
    return f"your turn in {counted(count, 'game')}"


def note_turn(store: Store, game: IndexedGame, table: Table) -> Deadline | None:
    """Start the days afresh if the move has passed on, and then return the new deadline."""
    if not game.conditions.days or game.ended or (seat := table.waiting) is None:
        return None
    if (old := store.clocks.deadline(game.id)) and (old.seat, old.turn) == (seat, table.progress.turn):
        return None
    deadline = Deadline(game.id, seat, table.progress.turn, time.time() + game.conditions.days * DAY)
    try:
        store.clocks.set_deadline(deadline)
    except BadInput as error:  # the log has the move, and the game's next opening takes it up
        _log.error("game %s: %s", game.id, error)
    return deadline


def catch_up(store: Store) -> None:
    """At a start. A log may be a move ahead of the index, and nobody could move while the server was down."""
    for game in store.games.unfinished():
        if not (days := game.conditions.days):
            continue
        path, deadline = store.games.path(game.id), store.clocks.deadline(game.id)
        if deadline is None or path.stat().st_mtime > deadline.due - days * DAY:
            try:
                with closing(matches.reopen(path)) as table:
                    note_turn(store, game, table)
            except BadInput as error:
                _log.error("game %s: %s", game.id, error)
    store.clocks.put_off_once(time.time(), time.time() + DAY)
