"""Everything that the server's visitors share: who is here, the challenges and the rooms."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.core.record import outcome_of
from pokemini.core.table import Table
from pokemini.runtime import matches
from pokemini.runtime.bot_worker import BotWorkerPool
from pokemini.runtime.daily_plugin import DailyPlugin
from pokemini.runtime.registry import DEFAULT_GAME, plugin_of
from pokemini.server import slow_games
from pokemini.server.challenge_board import SWAPPED, ChallengeBoard, Tables
from pokemini.server.challenges import Challenge, Terms
from pokemini.server.limits import Limits
from pokemini.server.load import Load
from pokemini.server.lobby_updates import LobbyUpdates
from pokemini.server.members import Members
from pokemini.server.rooms import Keeper, Place, Room
from pokemini.server.store import database
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.store.recovery import catch_up
from pokemini.server.store.tables import Store
from pokemini.server.users import Person

DAILY = plugin_of(DEFAULT_GAME, DailyPlugin, "daily battle")
_RETRY_SECONDS = 3600
_log = logging.getLogger(__name__)


class Club(Store):
    def __init__(self, folder: Path, limits: Limits) -> None:
        super().__init__(folder)
        self.limits = limits
        self.worker = BotWorkerPool(max(2, min(4, (os.cpu_count() or 2) - 1)))
        self.updates = LobbyUpdates()
        self.load = Load()
        self.members = Members(self.accounts, folder / "guests", limits, self.updates.tell)
        self.board = ChallengeBoard(
            self, self.members, limits, Tables(self._begin, self._check_bots, self._challenge_changed)
        )
        self.rooms: dict[int, Room] = {}
        # Each hears of a game that ends or is made void, but not of one whose end is found in its log at a start.
        self.end_listeners: list[Callable[[IndexedGame], object]] = []
        with database.in_bulk(self.database):
            self.orders.forget()
            catch_up(self.games, self.accounts)
            slow_games.catch_up(self)
            self.board.restore()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.worker.stop()
        super().close()

    def daily_table(self) -> list[str]:
        folders = ((name, self.accounts.folder_of(account) / "saves") for account, name in self.accounts.names())
        return DAILY.daily_table(folders)

    # Before a game.

    def _check_bots(self) -> None:
        playing = sum(room.has_bots and bool(room.table.waiting) for room in self.rooms.values())
        if playing >= self.limits.bot_tables:
            raise BadInput(
                f"the limit of {self.limits.bot_tables} games with bots at once has been reached; try again soon"
            )

    def _challenge_changed(self, challenge: Challenge) -> None:
        if room := self.rooms.get(challenge.follows or 0):
            room.rematch_asked_by = [] if challenge.room else [person.name for person in challenge.people.values()]
            room.rematch_is_swapped = challenge.about.endswith(SWAPPED)
            room.announce()
        self.updates.tell()

    def _begin(self, challenge: Challenge) -> Room:
        terms, teams = challenge.terms, challenge.teams
        if draft := challenge.draft:
            terms, teams = evolve(terms, options=draft.options, bot_teams={}), dict(draft.teams())
        seats = {seat: who for seat, who in challenge.seats.items() if who}
        return self._open(*self._set_up(terms, seats, teams, challenge.about, challenge.code, challenge.setup))

    def begin(
        self, terms: Terms, seats: Mapping[str, Person], teams: Mapping[str, Any], about: str = "", code: str = ""
    ) -> IndexedGame:
        """A game that waits for its players, who may be away. A seat with no team is dealt one.

        The seats are those of `terms.seats()`. `about` must begin as `terms.about` does.
        """
        game, table = self._set_up(terms, seats, teams, about or terms.about, code or self.board.new_code())
        table.close()
        self.updates.tell()
        return game

    def _set_up(
        self,
        terms: Terms,
        seats: Mapping[str, Person | Player],
        teams: Mapping[str, Any],
        about: str,
        code: str,
        setup: Any = None,
    ) -> tuple[IndexedGame, Table]:
        seed = matches.new_seed()
        setup = setup or terms.draw_setup(teams, len(seats), seed)
        players = {seat: who if isinstance(who, Player) else Player(who.shown) for seat, who in seats.items()}
        game = self.games.add(terms.game, about, code, terms.private, terms.clock, seats, terms.conditions)
        try:
            match = matches.begin(terms.rules, setup, players, seed, self.games.path(game.id))
        except BadInput:
            self.games.remove(game.id)
            raise
        _log.info("game %s began: %s: %s", game.id, game.about, game.players)
        slow_games.note_turn(self, game, match.table)
        return game, match.table

    # During one.

    def _open(self, game: IndexedGame, table: Table) -> Room:
        keeper = Keeper(self.clocks, self._room_changed, self.void)
        self.rooms[game.id] = Room(game, table, self.worker, self.limits, keeper)
        return self.rooms[game.id]

    def in_play(self, person: Person) -> list[Room]:
        """Others' games, to watch: those between people first."""
        rooms = [r for r in self.rooms.values() if r.table.waiting and not (r.entry.private or r.entry.seat_of(person))]
        return sorted(rooms, key=lambda room: (room.has_bots, room.entry.id))

    def read_ahead(self, number: int) -> matches.ReadAhead | None:
        """A background job to run before `enter`."""
        return None if number in self.rooms else matches.read_ahead(self.games.path(number))

    def enter(self, number: int, person: Person, fresh: bool = False, ahead: matches.ReadAhead | None = None) -> Place:
        """A game is in memory only while somebody is at it or its banks run; its log brings it back."""
        if (room := self.rooms.get(number)) is None:
            game = self.games.get(number)
            if game is None or game.ended:
                raise BadInput(f"game {number} is over" if game else f"there is no game {number}")
            if any(occupant.person is None for occupant in game.seats.values()):
                self._check_bots()
            room = self._open(game, matches.reopen(self.games.path(number), ahead))
        return room.enter(person, fresh)

    def _room_changed(self, room: Room) -> None:
        if room.entry.ended is None and (outcome := outcome_of(room.table.progress)):
            try:
                room.entry = self.games.finish(room.entry, outcome)
                _log.info("game %s", room.entry)
            except BadInput as error:  # the log has the result, so the next start takes it up
                _log.error("game %s: %s", room.entry.id, error)
            else:
                self._tell_of_end(room.entry)
                if room.entry.conditions.days:
                    self._tell_those_elsewhere(room, room.entry.seats, f"A slow game has ended: {room.entry.result}.")
        if deadline := slow_games.note_turn(self, room.entry, room.table):
            self._tell_those_elsewhere(room, [deadline.seat], f"It is your turn in {room.entry.players}.")
            room.announce()
        if not (room.places or room.must_stay_open) and self.rooms.get(room.entry.id) is room:
            room.close()
            del self.rooms[room.entry.id]
        self.updates.tell()

    def _tell_those_elsewhere(self, room: Room, seats: Iterable[str], news: str) -> None:
        for seat in seats:
            if (person := self.members.here.get(room.entry.seats[seat].person or "")) and not room.is_at(seat):
                person.tell(news)

    async def enforce_deadlines(self) -> None:
        """Concede for each player of a slow game who has run out of days, whether or not anybody is at it."""
        for late in self.clocks.due_by(time.time()):
            ahead = await asyncio.to_thread(self.read_ahead, late.game)
            if (game := self.games.get(late.game)) is None or game.ended:
                continue
            try:
                room = self.rooms.get(game.id) or self._open(game, matches.reopen(self.games.path(game.id), ahead))
            except BadInput as error:
                _log.error("game %s: %s", game.id, error)
                self.clocks.set_deadline(late._replace(due=time.time() + _RETRY_SECONDS))
                continue
            slow_games.note_turn(self, game, room.table)  # the log has the last word on whose move it is
            if self.clocks.deadline(game.id) == late and room.table.waiting == late.seat:
                room.time_is_up(late.seat)
            self._room_changed(room)

    def void(self, number: int, why: str) -> None:
        """A game that is going on ends with no result, and a finished one loses its result."""
        game = self.games.void(number, why)
        _log.info("game %s", game)
        if room := self.rooms.get(number):
            room.void(game)
            self._room_changed(room)
        for seat, occupant in game.seats.items():
            is_told_at_the_table = room and room.called_off and room.is_at(seat)
            if (person := self.members.here.get(occupant.person or "")) and not is_told_at_the_table:
                person.tell(game.void_notice)
        self._tell_of_end(game)
        self.updates.tell()

    def _tell_of_end(self, game: IndexedGame) -> None:
        for listener in tuple(self.end_listeners):
            listener(game)

    def finished(self, number: int, person: Person) -> Path:
        """A log holds the seed and every secret, so it is given out only once its game is over."""
        game = self.games.get(number)
        if game is None or not game.is_shown_to(person):
            if game and game.has_public_result:
                raise BadInput(f"game {number} is private, so only its players get its log")
            raise BadInput(f"there is no game {number}; games lists them")
        if game.ended is None:
            raise BadInput(f"game {number} is not over, and its log would show what the players are hiding")
        return self.games.path(number)
