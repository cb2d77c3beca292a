"""Moving tournaments on.

A step reads a tournament from the database, and makes the one change that is due. So the server may die between
any two steps, and the next server takes the same step next.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress

from pokemini.core.errors import BadInput
from pokemini.server.club import Club
from pokemini.server.rooms import Place
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.tournaments import words
from pokemini.server.tournaments.model import Kind, Pairing, Result, State, Tournament
from pokemini.server.tournaments.pairing import next_round
from pokemini.server.tournaments.records import Records
from pokemini.server.tournaments.waits import Wait
from pokemini.server.users import Person, account_key

_LOOK_SECONDS = 2
_OPEN_SECONDS = 30 * 24 * 60 * 60  # until one that has not started is cancelled
_REST_SECONDS = 0.005  # between steps, for the players' keys
_log = logging.getLogger(__name__)


class Director:
    def __init__(self, club: Club, records: Records) -> None:
        self._club, self._records = club, records
        self.game_listeners: list[Callable[[IndexedGame], object]] = []  # each hears of a game that begins
        self.problems: dict[int, str] = {}  # why a tournament cannot go on just now
        self._expected: dict[int, set[int]] = {}  # by tournament: those who may be called to a table at any moment
        self._waits: dict[int, Wait] = defaultdict(lambda: Wait(is_interrupted=True))  # by game
        self._woken, self._resting = asyncio.Event(), asyncio.Event()
        club.end_listeners.append(self._game_ended)

    def wake(self) -> None:
        self._resting.clear()
        self._woken.set()
        self._club.updates.tell()

    async def caught_up(self) -> None:
        await self._resting.wait()

    def expects(self, person: Person) -> bool:
        return any(person.account in players for players in self._expected.values())

    def seated(self, place: Place) -> None:
        game = place.room.entry
        if game.ended is None and self._records.of_game(game.code):
            self._waits[game.id].room = place.room
            if place.seat and place.person.account:
                self._waits[game.id].player_is_back()
                with suppress(BadInput):  # a full disk must not keep them from the table
                    self._records.note_coming(game.code, place.person.account)

    def _game_ended(self, game: IndexedGame) -> None:
        self._waits.pop(game.id, None)
        if self._records.of_game(game.code):
            self.wake()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            with suppress(BadInput):
                self._records.cancel_forgotten(time.time() - _OPEN_SECONDS)
            numbers = self._records.with_work()
            self._expected = {number: self._expected.get(number, set()) for number in numbers}
            for number in numbers:
                await self._move_on(number)
            if not self._woken.is_set():
                self._resting.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(_LOOK_SECONDS, self._club.limits.no_show_seconds / 4)):
                    await self._woken.wait()

    async def _move_on(self, number: int) -> None:
        try:
            while await self.step(number):
                self._club.updates.tell()
                await asyncio.sleep(_REST_SECONDS)
            self.problems.pop(number, None)
        except Exception as error:  # it is tried again, and the other tournaments go on
            problem = str(error) if isinstance(error, BadInput) else "the host's log has the report"
            if self.problems.get(number) != problem:
                _log.error("tournament %s is held up: %s", number, error, exc_info=not isinstance(error, BadInput))
                self.problems[number] = problem
                self._club.updates.tell()
        await asyncio.sleep(0)

    async def step(self, number: int) -> bool:
        """Whether there was anything to do."""
        tournament = self._records.get(number)
        pairings = tournament.in_round(tournament.round)
        self._note_expected(tournament)
        for pairing in pairings:
            if pairing.game and pairing.is_live and tournament.state is State.CANCELLED:
                self._club.void(pairing.game, "its tournament was cancelled")
                return True
            if tournament.state is State.PLAYING and await self._step_for(tournament, pairing):
                return True
        if tournament.state is not State.PLAYING or not all(pairing.settled for pairing in pairings):
            return False
        self._next_round(tournament)
        return True

    def _note_expected(self, tournament: Tournament) -> None:
        self._expected.pop(tournament.id, None)
        if tournament.state is State.PLAYING and not tournament.terms.days:
            players = (player for player, entrant in tournament.entrants.items() if entrant.plays_on)
            self._expected[tournament.id] = {player for player in players if not tournament.is_out(player)}

    async def _step_for(self, tournament: Tournament, pairing: Pairing) -> bool:
        staying = [player for player in pairing.players if tournament.entrants[player].plays_on]
        gone = [player for player in pairing.players if player not in staying]
        if pairing.result is not Result.PLAYING:
            return self._take_in(tournament, pairing)
        if pairing.game is None and gone:
            self._records.award(pairing, next(iter(staying), None))
        elif pairing.game is None:
            self._begin(tournament, pairing)
        elif gone:
            await self._forfeit(pairing, pairing.game, gone, "left the tournament")
        elif self._waits[pairing.game].is_too_long(tournament.terms, self._club.limits):
            absent = [player for player in pairing.players if player not in pairing.came]
            await self._forfeit(pairing, pairing.game, absent, "did not come" if absent else "took too long")
        else:
            return False
        return True

    def _take_in(self, tournament: Tournament, pairing: Pairing) -> bool:
        if pairing.game and pairing.is_live:
            self._club.void(pairing.game, "both players forfeited")
        elif tournament.needs_another_game(pairing):
            self._records.pair(tournament.id, [Pairing(pairing.round, pairing.place, pairing.players[::-1])])
        elif not pairing.settled:
            # Somebody who has gone home must not hold up every later round too.
            missed = pairing.players if pairing.result is Result.FORFEIT and pairing.game else ()
            absent = [player for player in missed if player != pairing.winner and player not in pairing.came]
            self._records.settle(tournament.id, pairing, absent)
            for player in absent:
                if tournament.entrants[player].plays_on and tournament.kind is not Kind.KNOCKOUT:
                    self._tell(player, f"You missed your game in {tournament.name}. Join it again to play on.")
            if pairing.result is Result.BYE:
                self._tell(pairing.players[0], f"{tournament.name}: you have a bye in round {pairing.round}.")
        else:
            return False
        return True

    def _begin(self, tournament: Tournament, pairing: Pairing) -> None:
        club, terms = self._club, tournament.terms
        players = dict(zip(terms.seats(), pairing.players, strict=True))
        game = club.begin(
            terms,
            {seat: club.members.of_account(player) for seat, player in players.items()},
            {seat: self._records.team_of(tournament, player) for seat, player in players.items()},
            f"{terms.about}, round {pairing.round} of {tournament.name}",
            pairing.code,
        )
        self._waits[game.id] = Wait()
        for listener in tuple(self.game_listeners):
            listener(game)
        for player, other in (pairing.players, pairing.players[::-1]):
            self._tell(player, f"Your game with {tournament.name_of(other)} is ready to resume: {tournament.name}.")

    async def _forfeit(self, pairing: Pairing, number: int, losers: list[int], why: str) -> None:
        """With no loser named, it is whoever the game waits for."""
        if len(losers) == 2:
            self._records.award(pairing, None)
            return
        club = self._club
        ahead = await asyncio.to_thread(club.read_ahead, number)
        if (game := club.games.get(number)) is None or game.ended:
            return
        try:
            place = club.enter(number, Person("director", "", club.folder), ahead=ahead)
        except BadInput as error:  # nobody else can open it either
            _log.error("game %s: %s", number, error)
            club.void(number, "its log could not be opened")
            return
        with closing(place):
            if not place.table.waiting:
                raise BadInput(f"the result of game {number} could not be stored")
            seat = next((seat for seat, who in game.seats.items() if who.account in losers), place.table.waiting)
            if seat not in game.seats:  # the house is to play against one of them, and nobody is there
                self._records.award(pairing, None)
            else:
                place.table.submit(seat, "concede", reason=f"{game.seats[seat].name} {why}.")

    def _next_round(self, tournament: Tournament) -> None:
        if pairs := next_round(tournament):
            number = tournament.round + 1
            self._records.pair(tournament.id, [Pairing(number, place, pair) for place, pair in enumerate(pairs)])
            _log.info("tournament %s: round %s is paired", tournament.name, number)
            return
        self._records.end(tournament.id, State.FINISHED)
        news = words.verdict(self._records.get(tournament.id))
        _log.info("tournament %s: %s", tournament.name, news)
        for account in {*tournament.entrants, tournament.owner}:
            self._tell(account, news)

    def _tell(self, account: int, news: str) -> None:
        if person := self._club.members.here.get(account_key(account)):
            person.tell(news)
