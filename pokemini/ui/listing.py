"""A short list of choices on a game's own screen."""

from collections.abc import Sequence

from attrs import frozen

from pokemini.core.text import Line, Span, Words
from pokemini.ui.lines import framed, position, quiet, selectable, spread, toned, window, wrap


@frozen
class Listing:
    """A click on row N is the action `choose(N)`."""

    title: str
    rows: Sequence[Line]
    selected: int  # none, if it is -1
    about: Words = ""

    def lines(self, room: int, height: int) -> list[Line]:
        shown = window(len(self.rows), self.selected, height)
        rows = [selectable(self.rows[i], room, i == self.selected, f"choose({i})") for i in shown]
        if shown and (last := shown[-1]) < len(self.rows) - 1:
            rows[-1] = selectable(spread(self.rows[last], quiet("more ▾"), room - 2), room, False, f"choose({last})")
        return rows

    def box(self, room: int, height: int) -> list[Line]:
        about = wrap(toned(self.about, "quiet"), room - 4)[:2] if self.about else []
        shown = self.lines(room - 4, height - 2 - len(about))
        rows = [*shown, *[[]] * (height - 2 - len(shown) - len(about)), *about]
        note = position(max(0, self.selected), len(self.rows), len(shown))
        return framed(rows, (room, height), Span(self.title, "key"), note, tone="warn")
