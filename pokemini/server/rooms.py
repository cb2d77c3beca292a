"""A table on the server and everyone at it. The room plays the bots and keeps the clocks; screens only follow."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextvars import Context

from attrs import define, field

from pokemini.box.matches import Match
from pokemini.box.players import DEFAULT_BOT, bot_player, make_bot, play_bot, submit_for_bot, thinks_long
from pokemini.box.thinker import Thinker
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Bot
from pokemini.core.log import Note, Player
from pokemini.core.table import Table
from pokemini.server.chat import Chat, Said
from pokemini.server.history import Listed
from pokemini.server.people import Person

ROOM_COMMANDS = (
    ("say TEXT", "chat with the table"),
    ("mute, unmute", "stop hearing chat, and hear it again"),
    ("claim", "concede for a player who has been away too long"),
    ("bot", "let a bot play for them instead"),
)
_RETRY_SECONDS = 5
_BOT_SLICE_SECONDS = 0.015
_log = logging.getLogger(__name__)


@define(eq=False)
class Place(Match):
    """One screen's place in a room, as a player or a spectator."""

    room: "Room" = field(kw_only=True)
    person: Person = field(kw_only=True)
    # Called when anything but the position changes, with what was just said if that is the news.
    listener: Callable[[Said | None], object] = field(kw_only=True, default=lambda said: None)

    __eq__ = object.__eq__

    @property
    def seat(self) -> str | None:
        return self.room.listed.seat_of(self.person)

    @property
    def people(self) -> list[str]:
        return [seat] if (seat := self.seat) else []

    @property
    def chat(self) -> list[Said]:
        return self.room.chat.heard_by(self.person, playing=bool(self.seat) and not self.table.progress.over)

    def check_hints(self) -> None:
        if not self.seat:
            raise Refused("Hints are for the players")
        if self.room.listed.is_between_people:
            raise Refused("Hints are off in a game between people")

    def obey(self, word: str, rest: str) -> str | None:
        """One of ROOM_COMMANDS, and what to answer. None for any other word."""
        if word == "say":
            self.room.announce(self.room.chat.add(self.person, self.seat, rest))
        elif word in ("mute", "unmute"):
            self.person.muted = word == "mute"
            return "Chat is muted; unmute brings it back." if self.person.muted else "Chat is on."
        elif word == "claim":
            self.room.claim(self)
        elif word == "bot":
            self.room.seat_a_bot(self)
        else:
            return None
        return ""

    def close(self) -> None:
        self.room.leave(self)


class Room:
    def __init__(
        self, listed: Listed, table: Table, thinker: Thinker, away_seconds: float, changed: Callable[["Room"], None]
    ) -> None:
        """`changed` hears when the game ends and when somebody comes or goes."""
        self.listed = listed
        self.table = table
        self.chat = Chat()
        self.places: list[Place] = []
        self.rematch_asked_by: list[str] = []
        self.rematch_is_swapped = False
        self._thinker, self._away_seconds, self._changed = thinker, away_seconds, changed
        self._bots: dict[str, Bot] = {}  # by label
        self._bots_playing: asyncio.Task[None] | None = None
        self._left_at = {seat: time.monotonic() for seat, sitter in listed.seats.items() if sitter.person}
        self._clock: asyncio.TimerHandle | None = None
        self._clocked: object = None  # the decision that the clock runs for
        if table.file:
            table.file.sync = False  # waiting for the disk would hold up every player
        table.watch(self._moved)

    @property
    def has_bots(self) -> bool:
        return any(player.bot for player in self.table.players.values())

    def enter(self, person: Person, fresh: bool = False) -> Place:
        place = Place(self.table, {}, resumed=not fresh, room=self, person=person)
        if (seat := place.seat) and self.table.player(seat).bot and self.table.waiting:
            self.table.note(Note(players={seat: Player(self.listed.seats[seat].name)}))
        self._left_at.pop(seat or "", None)
        self.places.append(place)
        self._carry_on()
        self._changed(self)
        self.announce()
        return place

    def leave(self, place: Place) -> None:
        if place not in self.places:
            return
        self.places.remove(place)
        if (seat := place.seat) and all(other.seat != seat for other in self.places):
            self._left_at[seat] = time.monotonic()
        self._changed(self)
        self.announce()

    def close(self) -> None:
        self._stop_clock()
        if self._bots_playing:
            self._bots_playing.cancel()
        self.table.close()

    def announce(self, said: Said | None = None) -> None:
        for place in tuple(self.places):
            if said is None or any(heard is said for heard in place.chat):
                place.listener(said)

    def _moved(self) -> None:
        seat = self.table.waiting
        if self.table.file and not (seat and self.table.player(seat).bot):
            asyncio.get_running_loop().run_in_executor(None, self.table.file.sync_now)
        if seat is None:
            self._changed(self)
        self._carry_on()

    def _carry_on(self) -> None:
        seat = self.table.waiting
        if seat and self.table.player(seat).bot and (self._bots_playing is None or self._bots_playing.done()):
            # A context of its own, or the task would keep alive the app whose key started it.
            self._bots_playing = asyncio.create_task(self._play_bots(), context=Context())
        if self._clocked != (seat, self.table.progress.turn):
            self._stop_clock()
            # It starts only once its player is here, so a restart of the server costs nobody the game.
            if seat and self.listed.clock and not self.table.player(seat).bot and seat not in self._left_at:
                self._clocked = (seat, self.table.progress.turn)
                loop = asyncio.get_running_loop()
                self._clock = loop.call_later(self.listed.clock, self._time_is_up, seat, context=Context())

    # Bots.

    async def _play_bots(self) -> None:
        table, rested = self.table, time.monotonic()
        while (seat := table.waiting) and (label := table.player(seat).bot):
            try:
                await self._play_bot(seat, label)
            except BadInput as error:
                _log.error("game %s: %s", self.listed.id, error)
                await asyncio.sleep(_RETRY_SECONDS)
            # Screens repaint at each pause, so a quick turn is played in one go.
            if time.monotonic() - rested > _BOT_SLICE_SECONDS:
                await asyncio.sleep(0)
                rested = time.monotonic()

    async def _play_bot(self, seat: str, label: str) -> None:
        table, asked_at = self.table, self.table.commands
        if label not in self._bots:
            self._bots[label] = make_bot(table.game, label)
        if not thinks_long(self._bots[label], label):
            play_bot(table, self._bots[label])
            return
        command = await self._thinker.choose(table)
        if table.commands == asked_at and table.player(seat).bot:
            submit_for_bot(table, seat, command)

    # Clocks.

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.cancel()
        self._clock = self._clocked = None

    @property
    def seconds_left(self) -> float | None:
        """On the awaited player's clock."""
        return max(0.0, self._clock.when() - asyncio.get_running_loop().time()) if self._clock else None

    def _concede_for(self, seat: str, why: str) -> None:
        self.table.submit(seat, "concede", reason=f"{self.listed.seats[seat].name} {why}.")

    def _time_is_up(self, seat: str) -> None:
        self._stop_clock()
        try:
            self._concede_for(seat, "ran out of time")
        except (BadInput, Refused) as error:
            _log.error("game %s: %s", self.listed.id, error)

    def away(self) -> dict[str, float]:
        """The people who have left a game that needs them, and the seconds until it may be claimed."""
        table, now = self.table, time.monotonic()
        return {
            seat: max(0.0, left + self._away_seconds - now)
            for seat, left in self._left_at.items()
            if table.waiting and not table.player(seat).bot and not table.has_conceded(seat)
        }

    def claimable(self, place: Place) -> str:
        """The seat that has been empty for long enough."""
        if not place.seat or self.table.has_conceded(place.seat):
            raise Refused("Only a player can claim the game")
        if not (away := self.away()):
            raise Refused("Nobody has left this game")
        seat = min(away, key=away.__getitem__)
        if away[seat]:
            raise Refused(f"{self.listed.seats[seat].name} has {away[seat]:.0f} more seconds to come back")
        return seat

    def claim(self, place: Place) -> None:
        self._concede_for(self.claimable(place), "left the game")

    def seat_a_bot(self, place: Place) -> None:
        """Until its player comes back."""
        seat = self.claimable(place)
        self.table.note(Note(players={seat: bot_player(DEFAULT_BOT)}))
        self._stop_clock()
        self._carry_on()
        self.announce()
