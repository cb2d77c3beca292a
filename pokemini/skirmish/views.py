"""What a seat may know, which is everything (S1)."""

from collections.abc import Sequence

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.core.seats import Seat
from pokemini.skirmish import odds, rules
from pokemini.skirmish.commands import Command, parse
from pokemini.skirmish.state import State, waiting


@frozen
class View:
    seat: Seat | None  # None is a spectator
    state: State

    @property
    def legal(self) -> Sequence[Command]:
        """This seat's commands: none unless it is awaited."""
        return rules.legal(self.state) if self.seat and self.seat is waiting(self.state) else []

    def outcomes(self, command: Command | str) -> list[tuple[float, "View"]]:
        """Each way in which a command can turn out, with its exact chance. Raises Refused if it is not allowed."""
        if self.seat is None or self.seat is not waiting(self.state):
            raise Refused("It is not for you to act", "S10")
        results = odds.outcomes(
            self.state, parse(command, self.state, self.seat) if isinstance(command, str) else command
        )
        return [(result.chance, View(self.seat, result.state)) for result in results]
