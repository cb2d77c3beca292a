"""One person's stay on one session, and all that must be let go when it ends, however it ends."""

import re
from typing import Any

from attrs import Factory, define

from pokemini.core import folders
from pokemini.server.club import Club
from pokemini.server.gatherings import Gathering, Terms
from pokemini.server.people import Person
from pokemini.server.rooms import Place
from pokemini.server.wire import Wire


@define(eq=False)
class Visit:
    club: Club
    person: Person
    wire: Wire
    fingerprint: str | None
    port: int
    is_first: bool  # the account was made for it
    _gathering: Gathering | None = None
    _places: list[Place] = Factory(list)

    @property
    def ssh(self) -> str:
        """The command that brings this person back. The server cannot know the name by which it is reached."""
        return f"ssh {f'-p {self.port} ' * (self.port != 22)}{self.person.ticket or self.person.name}@HOST"

    @property
    def welcome(self) -> str:
        if self.person.account is None:
            return "You are a guest: your games are unrated and your teams are not kept."
        return f"Your key now owns the name {self.person.name}." if self.is_first else ""

    def without_paths(self, text: str) -> str:
        """A message about a file keeps only the file's name."""
        roots = (self.club.folder, folders.user_folder(), folders.shipped("cards").parent)
        return re.sub(rf"(?:{'|'.join(re.escape(str(root)) for root in roots)})(?:[/\\][^/\\\s]+)*[/\\]", "", text)

    def _wait_at(self, gathering: Gathering) -> Gathering:
        self._gathering = gathering
        return gathering

    def gather(self, terms: Terms) -> Gathering:
        return self._wait_at(self.club.gather(self.person, terms))

    def quick_match(self) -> Gathering:
        return self._wait_at(self.club.quick_match(self.person))

    def rematch(self, place: Place, swapped: bool) -> Gathering:
        return self._wait_at(self.club.rematch(place, swapped))

    def join(self, gathering: Gathering) -> Gathering:
        self.club.join(gathering, self.person)
        return self._wait_at(gathering)

    def ready(self, team: Any) -> None:
        if self._gathering:
            self.club.ready(self._gathering, self.person, team)

    def withdraw(self, gathering: Gathering) -> None:
        self.club.withdraw(gathering, self.person)
        if gathering.room and not gathering.room.places and gathering.room.listed.id in self.club.rooms:
            self.enter(gathering.room.listed.id).close()  # nobody came, and a room closes when its last place does
        if gathering is self._gathering:
            self._gathering = None

    def enter(self, number: int, fresh: bool = False) -> Place:
        self._places = [place for place in self._places if place in place.room.places]
        self._places.append(self.club.enter(number, self.person, fresh))
        return self._places[-1]

    def end(self) -> None:
        if self._gathering:
            self.withdraw(self._gathering)
        for place in self._places:
            place.close()
        self.club.depart(self.person)
