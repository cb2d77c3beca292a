"""A game before it begins: its terms, who has sat down, and the teams that they chose in secret."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from attrs import Factory, asdict, define, frozen

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame, Choices, Option
from pokemini.core.log import Player
from pokemini.core.text import counted, listed, normalise, quoted
from pokemini.runtime import matches
from pokemini.runtime.bot_protocol import BOTS_GAME
from pokemini.runtime.players import HUMAN
from pokemini.runtime.plugin import Draft
from pokemini.runtime.registry import GAMES, load_game
from pokemini.server.store.labels import Conditions
from pokemini.server.users import Person

if TYPE_CHECKING:
    from pokemini.server.rooms import Room

ONLY_FOR_PEOPLE = f"a bot's account plays only {BOTS_GAME.title()}, with no draft, and with stalling on"


def minutes(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"


def _in_words(option: Option, value: str) -> str:
    """A number, or an on or off, says nothing without its label."""
    return f"{option.label.lower()} {value}" if value.isdigit() or value in ("on", "off") else value


@frozen
class Terms:
    game: str
    opponents: Sequence[str] = (HUMAN,)
    options: Mapping[str, str] = Factory(dict)
    clock: int = 0  # seconds a turn
    private: bool = False
    draft: bool = False
    dealt: bool = False  # nobody brings a team
    bot_teams: Mapping[str, Any] = Factory(dict)  # by seat
    rated: bool = True  # if everybody has an account
    bank: int = 0  # seconds for all of a player's turns
    increment: int = 0  # seconds that each turn adds to the bank
    days: int = 0  # for a turn, in a slow game
    binding: bool = False  # nobody may abort it

    def as_text(self) -> str:
        """To be stored. The bots' teams are left out."""
        return json.dumps(asdict(self, filter=lambda field, _: field.name != "bot_teams"))

    @classmethod
    def from_text(cls, text: str) -> "Terms":
        fields = json.loads(text)
        return cls(**fields | {"opponents": tuple(fields["opponents"])})

    def team_as_text(self, team: Any) -> str:
        """With its cards in full, so that a later change to the team or to a pack does not reach it."""
        return json.dumps(schema.unstructure(team))

    def team_from_text(self, text: str) -> Any:
        team = json.loads(text)
        return team and schema.structure(team, self.rules.team_type, "a kept team")

    def draw_setup(self, teams: Mapping[str, Any], players: int, seed: int) -> Any:
        """A seat with no team is dealt one."""
        brought = {seat: team for seat, team in teams.items() if team is not None}
        choices = Choices(self.options, {**self.bot_teams, **brought}, players=players)
        return matches.draw_setup(self.rules, choices, seed)

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.rated, self.bank, self.increment, self.days, self.binding)

    @property
    def rules(self) -> AnyGame:
        return load_game(self.game)

    @property
    def suits_bots(self) -> bool:
        """Those on their authors' machines."""
        return self.game == BOTS_GAME and not self.draft and not matches.endless_option(self.rules, self.options)

    @property
    def title(self) -> str:
        """The game's, or its variant's."""
        form = self.options.get("format", "")
        return form.title() if form in GAMES[self.game].variants else self.rules.title

    @property
    def about(self) -> str:
        words = [
            _in_words(option, value)
            for option in self.rules.options()
            if (value := self.options.get(option.key))
            and (value not in GAMES[self.game].variants if option.key == "format" else value != option.default)
        ]
        if self.draft:
            words.append("draft")
        if self.dealt:
            words.append("dealt teams")
        if self.clock:
            words.append(f"{minutes(self.clock)} a turn")
        if self.bank:
            words.append(f"{minutes(self.bank)} each" + (f" +{self.increment}s" if self.increment else ""))
        if self.days:
            words.append(f"{counted(self.days, 'day')} a turn")
        if not self.rated:
            words.append("unrated")
        return ", ".join([self.title, *words])

    def seats(self) -> dict[str, Person | Player | None]:
        """The bots in theirs, and the others empty."""
        # Only a shipped bot's name may pass: any other label could name code to import.
        allowed = [*self.rules.bots(), HUMAN]
        for label in self.opponents:
            if normalise(label) not in allowed:
                raise BadInput(f"this server has no opponent called {quoted(label)}; use {listed(allowed, 'or')}")
        players = matches.seat_players(self.rules, self.opponents)
        return {seat: player if player.bot else None for seat, player in players.items()}


@define(eq=False)
class Challenge:
    terms: Terms
    code: str
    seats: dict[str, Person | Player | None]
    about: str
    teams: dict[str, Any] = Factory(dict)  # of the seats that are ready; None leaves the choice to the seed
    reserved: dict[str, str] = Factory(dict)  # each seat's person, in a rematch or a challenge by name
    invited: Person | None = None
    was_told: bool = False  # the one who is invited
    expires: float = 0  # if it is kept
    present: set[str] = Factory(set)  # the keys of those who are waiting at it now
    setup: Any = None  # in a rematch, or once it is dealt ahead
    follows: int | None = None  # the game that it is a rematch of
    draft: Draft | None = None  # while every seat is taken
    room: "Room | None" = None  # once it has begun
    called_off: str = ""  # why
    listeners: list[Callable[[], object]] = Factory(list)

    @property
    def people(self) -> dict[str, Person]:
        return {seat: who for seat, who in self.seats.items() if isinstance(who, Person)}

    @property
    def empty(self) -> list[str]:
        return [seat for seat, who in self.seats.items() if who is None]

    @property
    def owner(self) -> Person:
        return next(iter(self.people.values()))

    @property
    def is_kept(self) -> bool:
        """Whether it stays open when its people leave."""
        return bool(self.expires)

    @property
    def is_on_offer(self) -> bool:
        """A kept one is, once its challenger has a team and so need not be there."""
        return not self.is_kept or bool(self.teams)

    def may_seat_bots(self, person: Person) -> bool:
        is_for_anybody = not (self.terms.days or self.invited)
        return is_for_anybody and bool(self.empty and self.people) and self.owner is person

    def deal_ahead(self, team: Any) -> None:
        """A background job, before one person alone among bots is ready. Dealing would hold up everybody else."""
        if len(self.people) == 1 and not (self.empty or self.terms.draft or self.setup):
            with suppress(BadInput):  # the start meets it again, and calls the game off
                teams = dict.fromkeys(self.people, team)
                self.setup = self.terms.draw_setup(teams, len(self.seats), matches.new_seed())

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, who in self.seats.items() if who is person), None)

    def seat_for(self, person: Person) -> str | None:
        free = (seat for seat in self.empty if self.reserved.get(seat, person.key) == person.key)
        is_kept_out = self.seat_of(person) or any(map(person.avoids, self.people.values()))
        is_kept_out = is_kept_out or (person.is_bot and not self.terms.suits_bots)
        return None if is_kept_out else next(free, None)

    def awaits_others(self, person: Person) -> bool:
        """Whether this person can only wait."""
        if self.room or self.called_off or self.is_kept or not (seat := self.seat_of(person)):
            return False
        return bool(self.empty or seat in self.teams or (self.draft and self.draft.waiting not in (None, seat)))

    def announce(self) -> None:
        for listener in tuple(self.listeners):
            listener()
