"""A game's time banks: a chess clock with a face for each person."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextvars import Context

from pokemini.server.store.labels import Conditions

_KEEP_SECONDS = 5  # so a kill gives a player back no more than this
_LOW_SECONDS = 30


class Banks:
    def __init__(
        self,
        conditions: Conditions,
        left: Mapping[str, float],
        keep: Callable[[Mapping[str, float]], None],
        ran_out: Callable[[str], None],
    ) -> None:
        self.low = min(_LOW_SECONDS, conditions.bank / 2)  # with less than this, its player is warned
        self.running: str | None = None
        self._increment, self._left, self._keep, self._ran_out = conditions.increment, dict(left), keep, ran_out
        self._since = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._awaited: tuple[str | None, int] = (None, 0)
        self._paid: dict[str, int] = {}  # the last turn for which each seat has had its increment

    @property
    def left(self) -> dict[str, float]:
        used = time.monotonic() - self._since
        return {seat: max(0.0, left - used * (seat == self.running)) for seat, left in self._left.items()}

    def follow(self, seat: str | None, turn: int, may_run: bool) -> None:
        """The game now awaits this seat."""
        (before, its_turn), self._awaited = self._awaited, (seat, turn)
        if (before, its_turn) != self._awaited:
            self._halt()
            if seat and before in self._left and self._paid.get(before) != its_turn:
                self._paid[before] = its_turn
                self._left[before] += self._increment
            if before:
                self._keep(self._left)
        if not may_run:
            self.stop()
        elif seat and not self.running:
            self._run(seat)

    def stop(self) -> None:
        if self.running:
            self._halt()
            self._keep(self._left)

    def _halt(self) -> None:
        self._left, self.running = self.left, None
        if self._timer:
            self._timer.cancel()

    def _run(self, seat: str) -> None:
        self.running, self._since = seat, time.monotonic()
        seconds = min(self._left[seat], _KEEP_SECONDS)
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tick, seat, context=Context())

    def _tick(self, seat: str) -> None:
        self.stop()
        if self._left[seat]:
            self._run(seat)
        else:
            self._ran_out(seat)
