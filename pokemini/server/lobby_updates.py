"""Telling the lobbies that something has changed, at a pace that leaves the processor to the games."""

import asyncio
from collections.abc import Callable
from contextvars import Context

_GATHER_SECONDS = 0.2
_SECONDS_A_LOBBY = 0.03


class LobbyUpdates:
    def __init__(self) -> None:
        self._listeners: dict[Callable[[], object], None] = {}
        self._stale = False
        self._telling: asyncio.Task[None] | None = None

    def follow(self, listener: Callable[[], object]) -> None:
        """The latest to follow, or to follow again, is told first."""
        self.forget(listener)
        self._listeners[listener] = None

    def forget(self, listener: Callable[[], object]) -> None:
        self._listeners.pop(listener, None)

    def tell(self) -> None:
        self._stale = True
        if self._listeners and (self._telling is None or self._telling.done()):
            self._telling = asyncio.create_task(self._go_round(), context=Context())

    async def _go_round(self) -> None:
        while self._stale:
            await asyncio.sleep(_GATHER_SECONDS)
            self._stale = False
            for listener in reversed(tuple(self._listeners)):
                if listener in self._listeners:
                    listener()
                    await asyncio.sleep(_SECONDS_A_LOBBY)
