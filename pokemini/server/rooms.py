"""A table on the server and everyone at it. The room plays the bots and keeps the clocks; screens only follow."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextvars import Context
from typing import NamedTuple

from attrs import define, field

from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Bot
from pokemini.core.log import Note, Player
from pokemini.core.table import Table
from pokemini.runtime.bot_worker import BotWorker
from pokemini.runtime.matches import Match
from pokemini.runtime.players import DEFAULT_BOT, bot_player, make_bot, play_bot, submit_for_bot, thinks_long
from pokemini.server.banks import Banks
from pokemini.server.chat import Chat, ChatLine
from pokemini.server.limits import Limits
from pokemini.server.store.clocks import Clocks, Deadline
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.users import Person

ROOM_COMMANDS = (
    ("say TEXT", "chat with the table"),
    ("mute, unmute", "stop hearing chat, and hear it again"),
    ("clock", "start a turn clock for everyone, in a game that has none"),
    ("time", "how long each player has left"),
    ("abort", "call the game off, before its first move"),
    ("next", "go to another slow game in which it is your turn"),
    ("claim", "concede for a player who has been away too long"),
    ("bot", "let a bot play for them instead"),
)
_RETRY_SECONDS = 5
_BOT_SLICE_SECONDS = 0.015
_log = logging.getLogger(__name__)


class NotYet(Refused):
    """A claim while the absent player still has time to come back."""


class Keeper(NamedTuple):
    """What a room needs of its club."""

    clocks: Clocks
    changed: Callable[["Room"], None]  # when the game ends, when somebody comes or goes, and at a slow game's moves
    void: Callable[[int, str], None]


@define(eq=False)
class Place(Match):
    """One screen's place in a room, as a player or a spectator."""

    room: "Room" = field(kw_only=True)
    person: Person = field(kw_only=True)
    # Called when anything but the position changes, with what was just said if that is the news.
    listener: Callable[[ChatLine | None], object] = field(kw_only=True, default=lambda said: None)
    at_opening: bool = field(kw_only=True, default=False)  # its screen still shows how the game began

    __eq__ = object.__eq__

    @property
    def seat(self) -> str | None:
        return self.room.entry.seat_of(self.person)

    @property
    def people(self) -> list[str]:
        return [seat] if (seat := self.seat) else []

    @property
    def chat(self) -> list[ChatLine]:
        return self.room.chat.heard_by(self.person, playing=bool(self.seat) and not self.table.progress.over)

    @property
    def is_playing(self) -> bool:
        return bool(self.seat and self.table.waiting and not self.table.has_conceded(self.seat))

    @property
    def may_start_clock(self) -> bool:
        return not self.room.is_timed and self.room.entry.is_between_people and self.is_playing

    @property
    def may_abort(self) -> bool:
        return self.is_playing and not (self.room.entry.conditions.binding or self.room.has_begun)

    def check_hints(self) -> None:
        if not self.seat:
            raise Refused("Hints are for the players")
        if self.room.entry.is_between_people:
            raise Refused("Hints are off in a game between people")

    def obey(self, word: str, rest: str) -> str | None:
        """One of ROOM_COMMANDS that does the same on every screen, and what to answer. None for any other word."""
        if word == "say":
            self.room.announce(self.room.chat.add(self.person, self.seat, rest))
        elif word in ("mute", "unmute"):
            return self.person.mute(word == "mute")
        elif word == "clock":
            self.room.start_clock(self)
        elif word == "abort":
            self.room.abort(self)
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
    def __init__(self, entry: IndexedGame, table: Table, worker: BotWorker, limits: Limits, keeper: Keeper) -> None:
        self.entry = entry
        self.table = table
        self.chat = Chat()
        self.places: list[Place] = []
        self.rematch_asked_by: list[str] = []
        self.rematch_is_swapped = False
        self.clock = entry.clock  # seconds a turn
        self.clock_started_by = ""  # a player's name, if the game began without one
        self._worker, self._limits, self._keeper, self._changed = worker, limits, keeper, keeper.changed
        self._bots: dict[str, Bot] = {}  # by label
        self._bots_playing: asyncio.Task[None] | None = None
        self._left_at = {seat: time.monotonic() for seat, occupant in entry.seats.items() if occupant.person}
        self._clock: asyncio.TimerHandle | None = None
        self._clocked: object = None  # the decision that the clock runs for
        self._opening: asyncio.TimerHandle | None = None
        self.banks: Banks | None = None
        self._sat_down: set[str] = set()  # the seats whose bank may run, and go on running when they leave
        self._grace: asyncio.TimerHandle | None = None
        if entry.conditions.bank:
            full = dict.fromkeys(self._left_at, float(entry.conditions.bank))
            self.banks = Banks(
                entry.conditions, full | keeper.clocks.banks(entry.id), self._keep_banks, self.time_is_up
            )
        if table.file:
            table.file.sync = False  # waiting for the disk would hold up every player
        table.watch(self._moved)

    @property
    def has_bots(self) -> bool:
        return any(player.bot for player in self.table.players.values())

    @property
    def has_begun(self) -> bool:
        """Whether a person has moved."""
        return any(self.table.has_moved(seat) for seat, occupant in self.entry.seats.items() if occupant.person)

    @property
    def is_timed(self) -> bool:
        return bool(self.clock or self.banks or self.entry.conditions.days)

    @property
    def must_stay_open(self) -> bool:
        """With nobody at it. Otherwise the last to leave would stop their own bank."""
        return bool(self._grace and self.table.waiting and not self.entry.void)

    def is_at(self, seat: str) -> bool:
        return any(place.seat == seat for place in self.places)

    def enter(self, person: Person, fresh: bool = False) -> Place:
        place = Place(self.table, {}, resumed=not fresh, room=self, person=person, at_opening=fresh)
        if fresh:
            self._limit_the_opening()
        if (seat := place.seat) and self.table.player(seat).bot and self.table.waiting:
            self.table.note(Note(players={seat: Player(self.entry.seats[seat].name)}))
        self._left_at.pop(seat or "", None)
        self.places.append(place)
        if seat and self.banks:
            self._await_the_others()
            self._sat_down |= set() if fresh else {seat}
        self._carry_on()
        self._changed(self)
        self.announce()
        return place

    def leave(self, place: Place) -> None:
        if place not in self.places:
            return
        self.places.remove(place)
        self.opening_seen(place)
        if (seat := place.seat) and not self.is_at(seat):
            self._left_at[seat] = time.monotonic()
        self._changed(self)
        self.announce()

    def close(self) -> None:
        self._stop_clocks()
        for timer in filter(None, (self._opening, self._grace)):
            timer.cancel()
        if self._bots_playing:
            self._bots_playing.cancel()
        self.table.close()

    def void(self, entry: IndexedGame) -> None:
        """Everybody is told, and leaves if the game was not over."""
        self.entry = entry
        self._stop_clocks()
        if self._bots_playing:
            self._bots_playing.cancel()
        self.announce()

    def check_abort(self, place: Place) -> None:
        if not place.is_playing:
            raise Refused("Only a player can abort a game, before its first move")
        if self.entry.conditions.binding:
            raise Refused("A tournament's game cannot be aborted; you can concede it")
        if self.has_begun:
            raise Refused("The first move has been made, so it is too late to abort; you can concede")

    def abort(self, place: Place) -> None:
        self.check_abort(place)
        self._keeper.void(self.entry.id, f"{place.person.name} aborted it")

    @property
    def called_off(self) -> str:
        """What to tell those who are at a game that has ended with no result."""
        return self.entry.void_notice if self.entry.void and self.table.waiting else ""

    def announce(self, said: ChatLine | None = None) -> None:
        for place in tuple(self.places):
            if said is None or any(heard is said for heard in place.chat):
                place.listener(said)

    def _moved(self) -> None:
        seat = self.table.waiting
        if self.table.file and not (seat and self.table.player(seat).bot):
            asyncio.get_running_loop().run_in_executor(None, self.table.file.sync_now)
        if seat is None or self.entry.conditions.days:
            self._changed(self)
        self._carry_on()

    def _carry_on(self) -> None:
        if self.entry.void:
            return
        seat = self.table.waiting
        if seat and self.table.player(seat).bot and (self._bots_playing is None or self._bots_playing.done()):
            # A context of its own, or the task would keep alive the app whose key started it.
            self._bots_playing = asyncio.create_task(self._play_bots(), context=Context())
        if self.banks:
            may_run = seat in self._sat_down and not self.table.player(seat).bot
            self.banks.follow(seat, self.table.progress.turn, may_run)
        if self._clocked != (seat, self.table.progress.turn):
            self._stop_clock()
            # It starts only once its player is here, so a restart of the server costs nobody the game.
            is_ready = any(place.seat == seat and not place.at_opening for place in self.places)
            if seat and self.clock and not self.table.player(seat).bot and is_ready:
                self._clocked = (seat, self.table.progress.turn)
                loop = asyncio.get_running_loop()
                self._clock = loop.call_later(self.clock, self.time_is_up, seat, context=Context())

    # Bots.

    async def _play_bots(self) -> None:
        table, rested = self.table, time.monotonic()
        while (seat := table.waiting) and (label := table.player(seat).bot):
            try:
                await self._play_bot(seat, label)
            except BadInput as error:
                _log.error("game %s: %s", self.entry.id, error)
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
        command = await self._worker.choose(table)
        if table.commands == asked_at and table.player(seat).bot:
            submit_for_bot(table, seat, command)

    # Clocks.

    def _limit_the_opening(self) -> None:
        if self._opening:
            self._opening.cancel()
        loop = asyncio.get_running_loop()
        self._opening = loop.call_later(self._limits.opening_seconds, self._end_the_opening, context=Context())

    def _end_the_opening(self) -> None:
        for place in tuple(self.places):
            self.opening_seen(place)

    def opening_seen(self, place: Place) -> None:
        if place.at_opening:
            place.at_opening = False
            self._sat_down |= {place.seat} if place.seat else set()
            if self.clock or self.banks:
                self._carry_on()
                self.announce()

    def _await_the_others(self) -> None:
        """Once one player is here, the others' banks wait only so long, at the beginning and after a restart."""
        if self._grace is None and self.entry.is_between_people:
            loop = asyncio.get_running_loop()
            self._grace = loop.call_later(self._limits.away_seconds, self._stop_waiting, context=Context())

    def _stop_waiting(self) -> None:
        self._sat_down |= self._left_at.keys()
        self._carry_on()
        self.announce()

    def _keep_banks(self, banks: Mapping[str, float]) -> None:
        try:
            self._keeper.clocks.keep_banks(self.entry.id, banks)
        except BadInput as error:
            _log.error("game %s: %s", self.entry.id, error)

    @property
    def deadline(self) -> Deadline | None:
        return self._keeper.clocks.deadline(self.entry.id) if self.entry.conditions.days else None

    def check_clock_may_start(self, place: Place) -> None:
        if self.is_timed:
            raise Refused("This game has a clock already")
        if not place.may_start_clock:
            raise Refused("Only a player can start a clock, in a game between people")

    def start_clock(self, place: Place) -> None:
        """Its length is not the player's to choose, or a short one would be a way to win."""
        self.check_clock_may_start(place)
        self.clock, self.clock_started_by = self._limits.asked_clock_seconds, place.person.name
        self._carry_on()
        self.announce()

    def _stop_clocks(self) -> None:
        self._stop_clock()
        if self.banks:
            self.banks.stop()

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.cancel()
        self._clock = self._clocked = None

    @property
    def seconds_left(self) -> float | None:
        """On the awaited player's clock or bank, if that is running."""
        if self.banks:
            return self.banks.left[self.banks.running] if self.banks.running else None
        return max(0.0, self._clock.when() - asyncio.get_running_loop().time()) if self._clock else None

    def _concede_for(self, seat: str, why: str) -> None:
        self.table.submit(seat, "concede", reason=f"{self.entry.seats[seat].name} {why}.")

    def time_is_up(self, seat: str) -> None:
        self._stop_clock()
        try:
            self._concede_for(seat, "ran out of time")
        except (BadInput, Refused) as error:
            _log.error("game %s: %s", self.entry.id, error)

    def away(self) -> dict[str, float]:
        """The people who have left a game that needs them, and the seconds until it may be claimed."""
        if self.entry.conditions.days:
            return {}
        table, now = self.table, time.monotonic()
        return {
            seat: max(0.0, left + self._limits.away_seconds - now)
            for seat, left in self._left_at.items()
            if table.waiting and not table.player(seat).bot and not table.has_conceded(seat)
        }

    def claimable(self, place: Place) -> str:
        """The seat that has been empty for long enough."""
        if not place.seat or self.table.has_conceded(place.seat):
            raise Refused("Only a player can claim the game")
        if self.entry.conditions.days:
            raise Refused("Nobody need stay at a slow game. A player who runs out of days concedes")
        if not (away := self.away()):
            raise Refused("Nobody has left this game")
        seat = min(away, key=away.__getitem__)
        if away[seat]:
            raise NotYet(f"{self.entry.seats[seat].name} has {away[seat]:.0f} more seconds to come back")
        return seat

    def claim(self, place: Place) -> None:
        self._concede_for(self.claimable(place), "left the game")

    def seat_a_bot(self, place: Place) -> None:
        """Until its player comes back."""
        if self.entry.conditions.binding:
            raise Refused("No bot may play for somebody in a tournament; claim the game, or wait")
        seat = self.claimable(place)
        self.table.note(Note(players={seat: bot_player(DEFAULT_BOT)}))
        self._stop_clock()
        self._carry_on()
        self.announce()
