"""What a seat may know, which is everything (S1)."""

from collections.abc import Sequence

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.core.seats import Seat
from pokemini.games.skirmish.rules import odds, turn
from pokemini.games.skirmish.rules.commands import Command, parse
from pokemini.games.skirmish.rules.state import State, waiting


@frozen
class View:
    seat: Seat | None  # None is a spectator
    state: State

    @property
    def legal(self) -> Sequence[Command]:
        """This seat's commands: none unless it is awaited."""
        return turn.legal(self.state) if self.seat and self.seat is waiting(self.state) else []

    def outcomes(self, command: Command | str) -> list[tuple[float, "View"]]:
        """Each way in which a command can turn out, with its exact chance. Raises Refused if it is not allowed."""
        if self.seat is None or self.seat is not waiting(self.state):
            raise Refused("It is not your move", "S10")
        results = odds.outcomes(
            self.state, parse(command, self.state, self.seat) if isinstance(command, str) else command
        )
        return [(result.chance, View(self.seat, result.state)) for result in results]
