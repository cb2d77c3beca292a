"""Everything that the server's visitors share: who is here, the challenges and the rooms."""

import logging
import os
import shutil
from pathlib import Path
from typing import Any

from pokemini.box import matches, saves
from pokemini.box.players import DEFAULT_BOT, bot_player
from pokemini.box.registry import DEFAULT_GAME
from pokemini.box.thinker import ThinkerPool
from pokemini.core.dice import rng_from
from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.core.log import Outcome, Player
from pokemini.core.record import outcome_of
from pokemini.core.table import Table
from pokemini.core.text import fold, quoted
from pokemini.league import daily
from pokemini.league.draft import Draft
from pokemini.server import database
from pokemini.server.accounts import Accounts
from pokemini.server.gatherings import Gathering, Terms
from pokemini.server.history import History, Listed
from pokemini.server.ladder import Ladder
from pokemini.server.limits import Limits
from pokemini.server.load import Load
from pokemini.server.news import News
from pokemini.server.people import Person, account_key, free_name, guest_ticket, new_code
from pokemini.server.rooms import Place, Room

QUICK_MATCH = Terms(DEFAULT_GAME, options={"format": "quick"})
_SWAPPED = ", teams swapped"
_log = logging.getLogger(__name__)


class Club:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self._database = database.connect(folder / database.FILE_NAME)
        self.accounts = Accounts(self._database)
        self.ladder = Ladder(self._database)
        self.history = History(self._database, folder / "games", self.ladder)
        self.thinker = ThinkerPool(max(2, min(4, (os.cpu_count() or 2) - 1)))
        self.news = News()
        self.load = Load()
        self.people: dict[str, Person] = {}
        self.gatherings: list[Gathering] = []
        self.rooms: dict[int, Room] = {}
        shutil.rmtree(folder / "guests", ignore_errors=True)
        self._recover()

    def _recover(self) -> None:
        """A log is written before the index, so after a crash the index may be behind it."""
        for game in self.history.unfinished():
            path = self.history.path(game.id)
            if not matches.has_game(path):
                self.history.remove(game.id)
            elif outcome := saves.summarise(0, path).outcome:
                self._finish(game, outcome)

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.thinker.stop()
        self._database.close()

    # People.

    def arrive(self, user: str, fingerprint: str | None) -> Person:
        if fingerprint:
            account, name = self.accounts.of_key(fingerprint) or self.accounts.create(fingerprint, user)
            person = Person(account_key(account), name, self._folder_of(account), account)
        else:
            name, secret = guest_ticket(user)
            here = {fold(person.name) for person in self.people.values()}
            name = free_name(name, lambda name: fold(f"{name} (guest)") in here)
            folder = self.folder / "guests" / new_code(12)
            person = Person(f"guest {secret}", f"{name} (guest)", folder, ticket=f"{name}+{secret}")
        person = self.people.setdefault(person.key, person)
        person.visits += 1
        self.news.tell()
        return person

    def depart(self, person: Person) -> None:
        person.visits -= 1
        if not person.visits:
            del self.people[person.key]
            if person.account is None:
                shutil.rmtree(person.folder, ignore_errors=True)
            self.news.tell()

    def rename(self, person: Person, name: str) -> None:
        if person.account is None:
            raise BadInput("a guest is named by the SSH user name; connect with a key to own a name")
        person.name = self.accounts.rename(person.account, name)
        self.news.tell()

    def daily_table(self) -> list[str]:
        folders = ((name, self._folder_of(account) / "saves") for account, name in self.accounts.names())
        return daily.table(daily.today(), folders)

    def _folder_of(self, account: int) -> Path:
        return self.folder / "players" / str(account)

    # Before a game.

    def challenges(self, person: Person) -> list[Gathering]:
        return [g for g in self.gatherings if (g.reserved or not g.terms.private) and g.seat_for(person)]

    def _check_free(self, person: Person) -> None:
        if any(gathering.seat_of(person) for gathering in self.gatherings):
            raise BadInput("you are already waiting for a game, in another window")
        if len(self.history.unfinished(person)) >= (most := self.limits.unfinished_games):
            raise BadInput(f"the limit is {most} unfinished games for a player; finish or concede one first")

    def _check_bots(self) -> None:
        playing = sum(room.has_bots and bool(room.table.waiting) for room in self.rooms.values())
        if playing >= self.limits.bot_tables:
            raise BadInput(f"the limit of {self.limits.bot_tables} games with bots at once is met; try again soon")

    def gather(self, host: Person, terms: Terms) -> Gathering:
        gathering = Gathering(terms, self._new_code(), terms.seats(), terms.about)
        self.join(gathering, host)
        return gathering

    def _new_code(self) -> str:
        code = new_code(5)
        return self._new_code() if self.history.with_code(code) or self.gathering(code) else code

    def gathering(self, code: str) -> Gathering | None:
        return next((gathering for gathering in self.gatherings if gathering.code == fold(code)), None)

    def find(self, code: str) -> Gathering | Listed:
        if found := self.gathering(code) or self.history.with_code(fold(code)):
            return found
        raise BadInput(f"no game has the code {quoted(code)}; it may have been called off")

    def join(self, gathering: Gathering, person: Person) -> None:
        self._check_free(person)
        if any(isinstance(who, Player) for who in gathering.seats.values()):
            self._check_bots()
        if gathering.called_off or gathering.room or not (seat := gathering.seat_for(person)):
            raise BadInput("that game has no seat for you now")
        gathering.seats[seat] = person
        if gathering not in self.gatherings:
            self.gatherings.append(gathering)
        self._gathering_changed(gathering)

    def quick_match(self, person: Person) -> Gathering:
        """The oldest open challenge to the main game, or else a new one."""
        for gathering in self.challenges(person):
            if gathering.terms.game == QUICK_MATCH.game and not (gathering.reserved or gathering.terms.draft):
                self.join(gathering, person)
                return gathering
        return self.gather(person, QUICK_MATCH)

    def rematch(self, place: Place, swapped: bool) -> Gathering:
        room, game = place.room, place.room.listed
        gathering = next((g for g in self.gatherings if g.follows == game.id), None)
        if gathering is None:
            record = room.table.finished_record()
            players = record.header.players
            gathering = Gathering(
                Terms(game.game, clock=game.clock, private=game.private),
                self._new_code(),
                {seat: None if sitter.person else players[seat] for seat, sitter in game.seats.items()},
                game.about.removesuffix(_SWAPPED) + _SWAPPED * swapped,
                reserved={seat: sitter.person for seat, sitter in game.seats.items() if sitter.person},
                setup=matches.rematch_setup(record, swapped),
                follows=game.id,
            )
        self.join(gathering, place.person)
        self.ready(gathering, place.person, None)
        return gathering

    def withdraw(self, gathering: Gathering, person: Person) -> None:
        if gathering in self.gatherings and (seat := gathering.seat_of(person)):
            gathering.seats[seat] = None
            gathering.teams.pop(seat, None)
            if not gathering.people:
                self.gatherings.remove(gathering)
                gathering.called_off = "Everybody has left."
            self._gathering_changed(gathering)

    def fill_with_bots(self, gathering: Gathering) -> None:
        self._check_bots()
        gathering.seats |= {seat: bot_player(DEFAULT_BOT) for seat in gathering.empty}
        self._gathering_changed(gathering)

    def ready(self, gathering: Gathering, person: Person, team: Any) -> None:
        if gathering in self.gatherings and (seat := gathering.seat_of(person)):
            gathering.teams[seat] = team
            self._gathering_changed(gathering)

    def _gathering_changed(self, gathering: Gathering) -> None:
        if gathering.terms.draft and gathering.empty:
            gathering.draft, gathering.teams = None, {}
        elif gathering.terms.draft and gathering.draft is None:
            rng = rng_from(matches.new_seed())
            gathering.draft = Draft(gathering.terms.options, list(gathering.seats), gathering.people, rng)
        if not gathering.empty and gathering.teams.keys() == gathering.people.keys():
            self.gatherings.remove(gathering)
            try:
                gathering.room = self._begin(gathering)
            except BadInput as error:
                _log.error("a game could not begin: %s", error)
                gathering.called_off = f"The game could not begin: {error}"
        if room := self.rooms.get(gathering.follows or 0):
            room.rematch_asked_by = [person.name for person in gathering.people.values()] * (not gathering.room)
            room.rematch_is_swapped = gathering.about.endswith(_SWAPPED)
            room.announce()
        gathering.announce()
        self.news.tell()

    def _begin(self, gathering: Gathering) -> Room:
        terms, seed = gathering.terms, matches.new_seed()
        seats = {seat: who for seat, who in gathering.seats.items() if who}
        teams = {seat: team for seat, team in gathering.teams.items() if team is not None}
        choices = Choices(terms.options, teams, players=len(seats))
        if draft := gathering.draft:
            choices = Choices(draft.options, draft.teams())
        setup = gathering.setup or matches.draw_setup(terms.rules, choices, seed)
        players = {seat: who if isinstance(who, Player) else Player(who.name) for seat, who in seats.items()}
        game = self.history.add(terms.game, gathering.about, gathering.code, terms.private, terms.clock, seats)
        try:
            match = matches.begin(terms.rules, setup, players, seed, self.history.path(game.id))
        except BadInput:
            self.history.remove(game.id)
            raise
        _log.info("game %s began: %s: %s", game.id, game.about, game.players)
        return self._open(game, match.table)

    # During one.

    def _open(self, game: Listed, table: Table) -> Room:
        self.rooms[game.id] = Room(game, table, self.thinker, self.limits.away_seconds, self._room_changed)
        return self.rooms[game.id]

    def in_play(self, person: Person) -> list[Room]:
        """Others' games, to watch: those between people first."""
        rooms = [
            r for r in self.rooms.values() if r.table.waiting and not (r.listed.private or r.listed.seat_of(person))
        ]
        return sorted(rooms, key=lambda room: (room.has_bots, room.listed.id))

    def enter(self, number: int, person: Person, fresh: bool = False) -> Place:
        """A game is in memory only while somebody is at it; its log brings it back."""
        if (room := self.rooms.get(number)) is None:
            game = self.history.get(number)
            if game is None or game.ended:
                raise BadInput(f"game {number} is over" if game else f"there is no game {number}")
            if any(sitter.person is None for sitter in game.seats.values()):
                self._check_bots()
            room = self._open(game, matches.reopen(self.history.path(number)))
        return room.enter(person, fresh)

    def _finish(self, game: Listed, outcome: Outcome) -> Listed:
        game = self.history.finish(game, outcome)
        _log.info("game %s", game)
        return game

    def _room_changed(self, room: Room) -> None:
        if room.listed.ended is None and (outcome := outcome_of(room.table.progress)):
            try:
                room.listed = self._finish(room.listed, outcome)
            except BadInput as error:  # the log has the result, so the next start takes it up
                _log.error("game %s: %s", room.listed.id, error)
        if not room.places:
            room.close()
            del self.rooms[room.listed.id]
        self.news.tell()

    def finished(self, number: int, person: Person) -> Path:
        """A log holds the seed and every secret, so it is given out only once its game is over."""
        game = self.history.get(number)
        if game is None or not game.is_shown_to(person):
            raise BadInput(f"there is no game {number}; games lists them")
        if game.ended is None:
            raise BadInput(f"game {number} is not over, and its log holds its secrets")
        return self.history.path(number)
