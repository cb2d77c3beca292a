"""What is said at one table, or in the lobby. It is kept in memory only."""

from collections import deque
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.text import printable
from pokemini.server.users import Person

LONGEST_CHAT_LINE = 120


class ChatLine(NamedTuple):
    speaker: Person | None  # None for the host
    seat: str | None  # None for a spectator, and in the lobby
    text: str

    @property
    def name(self) -> str:
        return self.speaker.name if self.speaker else "The host"  # no player's name has a space

    def __str__(self) -> str:
        return f"{self.name} says: {self.text}"


def checked_line(text: str) -> str:
    words = " ".join(printable(text[: 4 * LONGEST_CHAT_LINE]).split())
    if len(words) > LONGEST_CHAT_LINE or len(text.strip()) > 4 * LONGEST_CHAT_LINE:
        raise Refused(f"The limit is {LONGEST_CHAT_LINE} characters a line; say it in two")
    if not words:
        raise Refused("Say what? Try: say good luck")
    return words


class Chat:
    def __init__(self) -> None:
        self._said: deque[ChatLine] = deque(maxlen=50)

    def add(self, speaker: Person | None, seat: str | None, text: str) -> ChatLine:
        text = checked_line(text)
        if speaker and not speaker.chatter.take():
            raise Refused("The chat limit is five lines at once, then one in three seconds")
        self._said.append(ChatLine(speaker, seat, text))
        return self._said[-1]

    def heard_by(self, person: Person, playing: bool = False) -> list[ChatLine]:
        return [said for said in self._said if hears(person, said, playing)]


def hears(person: Person, said: ChatLine, playing: bool = False) -> bool:
    """Spectators could coach, so a player hears them only after the game."""
    if said.speaker is None or said.speaker.key == person.key:
        return True
    return not (person.muted or said.speaker.key in person.blocked or (playing and not said.seat))
