"""One person's stay on one session, and all that must be let go when it ends, however it ends."""

import re
from typing import Any

from attrs import Factory, define

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.runtime.matches import ReadAhead
from pokemini.server.challenges import Challenge, Terms
from pokemini.server.club import Club
from pokemini.server.rooms import Place
from pokemini.server.ssh.session import Session
from pokemini.server.tournaments.desk import Desk
from pokemini.server.users import Person


@define(eq=False)
class Visit:
    club: Club
    tournaments: Desk
    person: Person
    session: Session
    fingerprint: str | None
    port: int
    is_first: bool  # the account was made for it
    _challenge: Challenge | None = None
    _places: list[Place] = Factory(list)

    @property
    def ssh(self) -> str:
        """The command that brings this person back. The server cannot know the name by which it is reached."""
        return f"ssh {'' if self.port == 22 else f'-p {self.port} '}{self.person.ticket or self.person.name}@HOST"

    @property
    def welcome(self) -> str:
        if self.person.account is None:
            return "You are a guest: your games are unrated and your teams are not kept."
        return f"Your key now owns the name {self.person.name}." if self.is_first else ""

    @property
    def place(self) -> Place | None:
        """The table that it is at."""
        return next((place for place in reversed(self._places) if place in place.room.places), None)

    @property
    def awaits_others(self) -> bool:
        if (place := self.place) and place.is_playing:
            return place.table.waiting != place.seat and not place.room.entry.conditions.days
        is_between_rounds = self.tournaments.director.expects(self.person)
        return is_between_rounds or bool(self._challenge and self._challenge.awaits_others(self.person))

    def without_paths(self, text: str) -> str:
        """A message about a file keeps only the file's name."""
        roots = (self.club.folder, folders.user_folder(), folders.shipped("cards").parent)
        return re.sub(rf"(?:{'|'.join(re.escape(str(root)) for root in roots)})(?:[/\\][^/\\\s]+)*[/\\]", "", text)

    def _wait_at(self, challenge: Challenge) -> Challenge:
        self._challenge = challenge
        return challenge

    def offer_game(self, terms: Terms, to: Person | None = None) -> Challenge:
        return self._wait_at(self.club.board.offer(self.person, terms, to))

    def quick_match(self) -> Challenge:
        return self._wait_at(self.club.board.quick_match(self.person))

    def rematch(self, place: Place, swapped: bool) -> Challenge:
        if place.room.entry.conditions.binding:
            raise BadInput("a tournament's game has no rematch; challenge its player instead")
        return self._wait_at(self.club.board.rematch(place, swapped))

    def join(self, challenge: Challenge) -> Challenge:
        self.club.board.join(challenge, self.person)
        return self._wait_at(challenge)

    def ready(self, team: Any) -> None:
        if self._challenge:
            self.club.board.ready(self._challenge, self.person, team)

    def leave(self, challenge: Challenge) -> None:
        self.club.board.leave(challenge, self.person)
        if challenge.room and not challenge.room.places and challenge.room.entry.id in self.club.rooms:
            self.enter(challenge.room.entry.id).close()  # nobody came, and a room closes when its last place does
        if challenge is self._challenge:
            self._challenge = None

    def enter(self, number: int, fresh: bool = False, ahead: ReadAhead | None = None) -> Place:
        self._places = [place for place in self._places if place in place.room.places]
        self._places.append(self.club.enter(number, self.person, fresh, ahead))
        self.tournaments.director.seated(self._places[-1])
        return self._places[-1]

    def end(self) -> None:
        if self._challenge:
            self.leave(self._challenge)
        for place in self._places:
            place.close()
        self.club.members.depart(self.person)
