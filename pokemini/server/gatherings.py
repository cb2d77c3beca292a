"""A game before it begins: its terms, who has sat down, and the teams that they chose in secret."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from attrs import Factory, define, frozen

from pokemini.box import matches
from pokemini.box.players import HUMAN
from pokemini.box.registry import load_game
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame
from pokemini.core.log import Player
from pokemini.core.text import fold, listed, quoted
from pokemini.league.draft import Draft
from pokemini.server.people import Person

if TYPE_CHECKING:
    from pokemini.server.rooms import Room


def minutes(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"


@frozen
class Terms:
    game: str
    opponents: Sequence[str] = (HUMAN,)
    options: Mapping[str, str] = Factory(dict)
    clock: int = 0  # seconds a turn
    private: bool = False
    draft: bool = False

    @property
    def rules(self) -> AnyGame:
        return load_game(self.game)

    @property
    def about(self) -> str:
        usual = {option.key: option.default for option in self.rules.options()}
        told = [value for key, value in self.options.items() if key == "format" or value != usual[key]]
        return ", ".join(
            [self.rules.title, *told, *["draft"] * self.draft, *[f"{minutes(self.clock)} a turn"] * bool(self.clock)]
        )

    def seats(self) -> dict[str, Person | Player | None]:
        """The bots in theirs, and the others empty."""
        # Only a shipped bot's name may pass: any other label could name code to import.
        allowed = [*self.rules.bots(), HUMAN]
        for label in self.opponents:
            if fold(label) not in allowed:
                raise BadInput(f"this server has no opponent called {quoted(label)}; use {listed(allowed, 'or')}")
        players = matches.seat_players(self.rules, self.opponents)
        return {seat: player if player.bot else None for seat, player in players.items()}


@define(eq=False)
class Gathering:
    terms: Terms
    code: str
    seats: dict[str, Person | Player | None]
    about: str
    teams: dict[str, Any] = Factory(dict)  # of the seats that are ready; None leaves the choice to the seed
    reserved: dict[str, str] = Factory(dict)  # in a rematch, each seat's person
    setup: Any = None  # in a rematch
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
    def host(self) -> Person:
        return next(iter(self.people.values()))

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, who in self.seats.items() if who is person), None)

    def seat_for(self, person: Person) -> str | None:
        free = (seat for seat in self.empty if self.reserved.get(seat, person.key) == person.key)
        return None if self.seat_of(person) else next(free, None)

    def announce(self) -> None:
        for listener in tuple(self.listeners):
            listener()
