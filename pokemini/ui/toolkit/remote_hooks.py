"""What a table's screen adds for the people at other screens. Local play adds nothing."""

from collections.abc import Callable, Sequence

from pokemini.core.text import Line
from pokemini.ui.toolkit.keys import Key


class RemoteHooks:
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

    def hints(self) -> Sequence[Key]:
        return ()

    def help(self) -> Sequence[Key]:
        return ()

    def pause_picks(self) -> Sequence[tuple[str, Callable[[], object], str]]:
        """More ways out of the game: the name of each, what it does, and a line about it."""
        return ()

    def press(self, name: str) -> bool:
        """Whether the key was one of its own."""
        return False

    def typed(self, text: str) -> bool:
        return False

    def result(self) -> list[Line]:
        return []
