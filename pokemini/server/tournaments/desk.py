"""What people do to a tournament: make it, join, leave, start and cancel. Each returns what to answer."""

import logging
import unicodedata
from typing import Any

from attrs import evolve

from pokemini.core.errors import BadInput
from pokemini.core.text import counted, did_you_mean, quoted
from pokemini.runtime.matches import check_ends
from pokemini.runtime.registry import GAMES
from pokemini.server.challenges import ONLY_FOR_PEOPLE, Terms
from pokemini.server.club import Club
from pokemini.server.tournaments.director import Director
from pokemini.server.tournaments.model import Heading, Kind, State, Tournament
from pokemini.server.tournaments.pairing import rounds_for
from pokemini.server.tournaments.records import Records
from pokemini.server.users import Person, account_key

LONGEST_NAME = 32
MOST_PLAYERS = 32
MOST_ROUNDS = 15  # that can be asked of a Swiss
_LISTED_FINISHED = 30
_log = logging.getLogger(__name__)


def checked_name(text: str) -> str:
    """One that can be typed after `ssh HOST`."""
    words = unicodedata.normalize("NFC", text).split()
    name = " ".join(words)
    if not 0 < len(name) <= LONGEST_NAME or not any(map(str.isalnum, name)):
        raise BadInput(f"a tournament's name has 1 to {LONGEST_NAME} characters, with a letter or a digit among them")
    if not name.isprintable() or set(name) & set('"\\#') or any(word[0] in "-'" for word in words):
        raise BadInput(f"{quoted(name)} cannot be a name: leave out \", \\ and #, and begin no word with - or '")
    return name


def account_of(person: Person) -> int:
    if person.account is None:
        raise BadInput("a guest can only watch a tournament; connect with a key to take part (ssh-keygen makes one)")
    return person.account


class Desk:
    def __init__(self, club: Club) -> None:
        self._club = club
        self.records = Records(club.database)
        self.director = Director(club, self.records)

    def listed(self, person: Person, finished: bool = True) -> list[Heading]:
        """Open, then playing, then finished. A private one is listed only for those who are in it."""
        headings = [*self.records.unfinished(), *self.records.finished(_LISTED_FINISHED if finished else 0)]
        own = self.records.entered_by(person.account) if any(each.terms.private for each in headings) else ()
        shown = (each for each in headings if not each.terms.private or each.id in own or each.owner == person.account)
        return sorted(shown, key=lambda heading: list(State).index(heading.state))

    def find(self, name: str, person: Person) -> int:
        if heading := self.records.named(name):
            return heading.id
        hint = did_you_mean(name, (each.name for each in self.listed(person)))
        raise BadInput(f"there is no tournament called {quoted(name)}{hint}")

    def new(self, person: Person, name: str, kind: Kind, terms: Terms, rounds: int = 0) -> int:
        """Returns its number."""
        owner, name, limits = account_of(person), checked_name(name), self._club.limits
        GAMES[terms.game].check_options(terms.options)
        check_ends(terms.rules, terms.options, "a tournament")
        terms.seats()
        if rounds and kind is not Kind.SWISS:
            raise BadInput(f"only a Swiss takes a number of rounds; a {kind.label.lower()} has as many as it needs")
        unfinished = self.records.unfinished()
        if (same := self.records.named(name)) in unfinished:
            raise BadInput(f"there is a tournament called {quoted(same.name)} already; choose another name")
        if sum(each.owner == owner for each in unfinished) >= (most := limits.own_tournaments):
            raise BadInput(f"the limit is {most} unfinished tournaments of your own; finish or cancel one first")
        if len(unfinished) >= limits.tournaments:
            raise BadInput(f"the limit of {limits.tournaments} tournaments at once has been reached; join one of them")
        clock = terms.clock if terms.bank or terms.days else terms.clock or limits.asked_clock_seconds
        self.records.add(name, kind, evolve(terms, clock=clock, binding=True), rounds, owner)
        _log.info("tournament %s was made by %s: %s, %s", name, person.name, kind, terms.about)
        self._club.updates.tell()
        return self.find(name, person)

    def _unfinished(self, number: int) -> Tournament:
        tournament = self.records.get(number)
        if tournament.state in (State.FINISHED, State.CANCELLED):
            raise BadInput(f"{tournament.name} is {tournament.state}")
        return tournament

    def _own(self, number: int, person: Person, verb: str) -> Tournament:
        tournament = self._unfinished(number)
        if tournament.owner != person.account:
            raise BadInput(f"only {tournament.owner_name}, who made {tournament.name}, can {verb} it")
        return tournament

    def check_may_join(self, number: int, person: Person) -> Tournament:
        tournament, account = self._unfinished(number), account_of(person)
        if account in tournament.entrants:
            if tournament.is_out(account):
                raise BadInput(f"you are out of {tournament.name}")
            return tournament
        if person.is_bot and not tournament.terms.suits_bots:
            raise BadInput(ONLY_FOR_PEOPLE)
        if tournament.state is not State.OPEN:
            raise BadInput(f"{tournament.name} has started, so it is too late to join; you can watch its games")
        if tournament.size >= MOST_PLAYERS:
            raise BadInput(f"{tournament.name} is full: the limit is {MOST_PLAYERS} players")
        entered = self.records.entered_by(account) & {each.id for each in self.records.unfinished()}
        if len(entered) >= (most := self._club.limits.entered_tournaments):
            raise BadInput(f"the limit is {most} tournaments at once for a player; leave one first")
        return tournament

    def join(self, number: int, person: Person, team: Any = None) -> str:
        """Joining again changes the team before the start, and takes back a withdrawal after it."""
        tournament, account = self.check_may_join(number, person), account_of(person)
        if tournament.state is State.OPEN:
            if team is not None or account not in tournament.entrants:
                self.records.enter(tournament, account, team)
            self._club.updates.tell()
            return f"You are in {tournament.name}."
        if team is not None:
            raise BadInput(f"{tournament.name} has started, so your team cannot change")
        if not tournament.entrants[account].withdrawn:
            return f"You are in {tournament.name} already."
        self.records.withdraw(number, account, False)
        self.director.wake()
        return f"You are back in {tournament.name} from the next round."

    def leave(self, number: int, person: Person) -> str:
        tournament = self._unfinished(number)
        if person.account is None or person.account not in tournament.entrants:
            raise BadInput(f"you are not in {tournament.name}")
        if tournament.state is State.OPEN:
            self.records.remove(number, person.account)
        else:
            self.records.withdraw(number, person.account)
        self.director.wake()
        return f"You have left {tournament.name}."

    def start(self, number: int, person: Person) -> str:
        tournament = self._own(number, person, "start")
        if tournament.state is not State.OPEN:
            raise BadInput(f"{tournament.name} has started already")
        players = [player for player, entrant in tournament.entrants.items() if entrant.plays_on]
        if len(players) < 2:
            raise BadInput(f"{tournament.name} needs at least 2 players, and has {len(players)}")
        players.sort(key=lambda player: -self.rating(tournament, player))
        rounds = rounds_for(tournament.kind, len(players), tournament.rounds)
        self.records.start(number, players, rounds)
        self.director.wake()
        return f"{tournament.name} has started: {len(players)} players, {counted(rounds, 'round')}."

    def rating(self, tournament: Heading, player: int) -> int:
        return self._club.ladder.of(player, tournament.terms.about.partition(",")[0].lower()).rating

    def cancel(self, number: int, person: Person) -> str:
        tournament = self._own(number, person, "cancel")
        self.records.end(number, State.CANCELLED)
        _log.info("tournament %s was cancelled", tournament.name)
        self.director.wake()
        for player in tournament.entrants.keys() - {person.account}:
            if entrant := self._club.members.here.get(account_key(player)):
                entrant.tell(f"{person.name} has cancelled {tournament.name}.")
        return f"{tournament.name} is cancelled."
