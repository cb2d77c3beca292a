"""What a lesson or a puzzle asks, as it stands on the screen."""

from attrs import define

from pokemini.core.text import Line, Span, line
from pokemini.runtime.learning.exercise import PUZZLE_TEXT, Task
from pokemini.ui.toolkit.layout import fit, framed, quiet, toned, wrap


@define
class TaskBox:
    task: Task
    label: str
    tries: int = 0  # after the first, the hint shows

    def _rows(self, width: int, height: int, title: Line) -> list[Line]:
        """Where there is no room for both, the hint takes the place of the text."""
        text = wrap(line(title, self.task.text or PUZZLE_TEXT), width)
        hint = (
            wrap(line(Span("Hint ", "key"), Span(self.task.hint, "warn")), width)
            if self.tries and self.task.hint
            else []
        )
        return (text + hint if len(text + hint) <= height else hint or text)[: max(0, height)]

    def framed(self, width: int, height: int) -> list[Line]:
        rows = self._rows(width - 4, height - 2, [])
        return framed(rows, (width, len(rows) + 2), Span(self.task.title, "key"), quiet(self.label), tone="warn")

    def bare(self, width: int, height: int) -> list[Line]:
        """For a screen that has no rows to spare."""
        rows = self._rows(width - 2, height, line(Span(f"{self.task.title}. ", "key")))
        return [toned(fit(line(" ", row), width), "on-row") for row in rows]
