"""What is fed a player's lines: a game, a course or a gym run in plain mode."""

from typing import Protocol


class Listener(Protocol):
    done: bool

    def open(self) -> None: ...
    def hear(self, text: str) -> None: ...
