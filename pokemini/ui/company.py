"""What a table's screen adds for the people at other screens. Local play adds nothing."""

from collections.abc import Sequence

from pokemini.core.text import Line
from pokemini.ui.screen import Hint


class Company:
    on_leaving = "The game is saved. Continue brings it back."

    def arrive(self) -> None:
        """The table's page has opened."""

    def follow(self) -> None:
        """The page is about to be painted."""

    def status(self) -> Line:
        """For the end of the last line: a clock, or who is away."""
        return []

    def is_away(self, seat: str) -> bool:
        return False

    def hints(self) -> Sequence[Hint]:
        return ()

    def help(self) -> Sequence[Hint]:
        return ()

    def press(self, key: str) -> bool:
        """Whether the key was one of its own."""
        return False

    def typed(self, text: str) -> bool:
        return False

    def result(self) -> list[Line]:
        return []
