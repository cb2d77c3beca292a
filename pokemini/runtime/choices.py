"""`choices` in any game: its numbered lines, and taking one by its number or its words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pokemini.core.errors import Refused
from pokemini.core.game import Alternative, Spoken
from pokemini.core.table import Table
from pokemini.core.text import quoted

THEN = ", then "
HELP = (
    ("status", "how the game stands, in one line"),
    ("choices", "the few things worth doing now; type a line's number to do it"),
)


def alternatives(game: Spoken, view: Any, about: str) -> Sequence[Alternative]:
    if not view.legal:
        raise Refused("It is not your move")
    return game.choices(view, about)


def numbered(found: Sequence[Alternative]) -> list[str]:
    return [
        f"{number}. {THEN.join(commands)}: {facts}{'' if facts.endswith('.') else '.'}"
        for number, (commands, facts) in enumerate(found, 1)
    ]


def place_of(number: str, count: int) -> int:
    if len(number) > 4 or not 1 <= int(number) <= count:
        raise Refused(f"There is no choice {quoted(number)}; the last is {count}")
    return int(number) - 1


class LatestChoices:
    """The list that a player last heard. Its numbers hold until the next command, whoever gives that."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._heard: tuple[int, Sequence[Alternative]] = (-1, ())

    def keeper(self) -> Callable[[Sequence[Alternative]], None]:
        """For a list that is asked for now. On a server it may be ready only after the next command."""
        asked_at = self._table.commands

        def keep(found: Sequence[Alternative]) -> None:
            self._heard = asked_at, found

        return keep

    def is_number(self, text: str) -> bool:
        return text.strip().isdecimal() and isinstance(self._table.game, Spoken)

    def _meant(self, text: str) -> Sequence[str]:
        number = text.strip()
        if not self.is_number(text):
            return text.split(THEN)
        asked_at, found = self._heard
        if asked_at != self._table.commands:
            raise Refused("First type choices, and then the number of one")
        return found[place_of(number, len(found))].commands

    def commands(self, text: str) -> Iterator[str]:
        """Each to be played before the next is asked for. Once another player has a say, the rest are dropped."""
        table = self._table
        seat, turn, first = table.waiting, table.progress.turn, table.commands
        for played, command in enumerate(self._meant(text)):
            if (table.waiting, table.progress.turn, table.commands) != (seat, turn, first + played):
                return
            yield command
