"""What is said at one table. It is kept in memory only."""

from collections import deque
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.text import printable
from pokemini.server.people import Person

LONGEST_SAYING = 120


class Said(NamedTuple):
    speaker: Person
    seat: str | None  # None for a spectator
    text: str


class Chat:
    def __init__(self) -> None:
        self._said: deque[Said] = deque(maxlen=50)

    def add(self, speaker: Person, seat: str | None, text: str) -> Said:
        text = " ".join(printable(text[: 4 * LONGEST_SAYING]).split())[:LONGEST_SAYING]
        if not text:
            raise Refused("Say what? Try: say good luck")
        if not speaker.chatter.take():
            raise Refused("The chat limit is five lines at once, then one in three seconds")
        self._said.append(Said(speaker, seat, text))
        return self._said[-1]

    def heard_by(self, person: Person, playing: bool) -> list[Said]:
        """Spectators could coach, so a player hears them only after the game."""
        return [
            said for said in self._said if said.speaker is person or (not person.muted and (said.seat or not playing))
        ]
