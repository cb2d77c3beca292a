"""How long a tournament's game has waited for one player. It is kept in memory, so a restart gives the time back."""

import time

from attrs import Factory, define

from pokemini.server.challenges import Terms
from pokemini.server.limits import Limits
from pokemini.server.rooms import Room

_AFTER_A_RESTART = 6  # times the usual wait, since nobody is told that the server is back
_LONGEST_GAP = 30  # between two looks; a longer one means that the machine was asleep


@define
class Wait:
    room: Room | None = None  # the last that the game had, which may have closed
    is_interrupted: bool = False  # by a restart, and neither player is back
    _decision: object = None
    _spent: float = 0
    _away: float = 0
    _looked: float = Factory(lambda: time.monotonic())

    def player_is_back(self) -> None:
        if self.is_interrupted:
            self.is_interrupted, self._decision = False, None

    def is_too_long(self, terms: Terms, limits: Limits) -> bool:
        if terms.days:  # a slow game has a deadline of its own
            return False
        now, room = time.monotonic(), self.room
        passed, self._looked = min(now - self._looked, _LONGEST_GAP), now
        seat, turn = (room.table.waiting, room.table.progress.turn) if room else (None, 0)
        if self._decision != (seat, turn):
            self._decision, self._spent, self._away = (seat, turn), 0, 0
            return False
        self._spent += passed
        if not (room and any(place.seat == seat for place in room.places)):
            self._away += passed
        patience = limits.no_show_seconds * (_AFTER_A_RESTART if self.is_interrupted else 1)
        # The table's own clock ends a turn long before this, unless its player stops it by coming and going.
        longest_turn = limits.opening_seconds + terms.clock + terms.bank + terms.increment * turn
        return self._away > patience or self._spent > patience + longest_turn
