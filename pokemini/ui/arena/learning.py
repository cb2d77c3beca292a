"""The list of lessons and puzzles, and the way from each to the next."""

from collections.abc import Sequence
from itertools import groupby

from textual.app import ComposeResult

from pokemini.arena import exercises
from pokemini.arena.exercises import LESSONS, PUZZLES, Exercise
from pokemini.box import progress
from pokemini.core.text import Line, Span, Words, line
from pokemini.ui import launch
from pokemini.ui.arena.exercise import ExercisePage
from pokemini.ui.dialogs import Pick
from pokemini.ui.lines import beside, fit, framed, quiet, selectable, spread, strong, window
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, key

Series = list[Exercise]  # files of one title, in a row


class LearningPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous one"),
        key("down,j", "step(1)", "next one"),
        key("left,right,tab", "cross", "between lessons and puzzles"),
        key("enter,space", "open", "play it; a click does too"),
    ]

    def __init__(self) -> None:
        super().__init__()
        (lessons, problems), (puzzles, more) = map(exercises.collection, (LESSONS, PUZZLES))
        self._series: list[Series] = [list(group) for _, group in groupby(lessons, key=lambda e: e.task.title)]
        self._lessons = len(self._series)
        self._series += [[puzzle] for puzzle in puzzles]
        self._done, notices = progress.load_done()
        self._problems = [*problems, *more, *notices]
        self._selected = next((index for index, series in enumerate(self._series) if not self._is_done(series)), 0)

    def open(self) -> None:
        """A newcomer goes straight to the first lesson."""
        self.pokemini.push_screen(self)
        if not self._done:
            self.action_open()
        self.pokemini.show_once(self._problems)

    def _is_done(self, series: Series) -> bool:
        return all(exercise.key in self._done for exercise in series)

    def on_screen_resume(self) -> None:
        self._done = progress.load_done()[0]
        self.repaint()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("LEARN"), ""

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", "play", "enter"), Hint("Arrows", "choose"), Hint("Esc", "back", "escape")]

    def _column(self, title: str, indices: range, room: int, height: int) -> list[Line]:
        rows = []
        for index in (indices[at] for at in window(len(indices), self._selected - indices.start, height - 2)):
            series = self._series[index]
            name = line(fit(quiet(index - indices.start + 1), 3), series[0].task.title)
            row = spread(name, Span("done" * self._is_done(series), "good"), room - 6)
            rows.append(selectable(row, room - 4, index == self._selected, f"open({index})"))
        done = sum(self._is_done(self._series[index]) for index in indices)
        return framed(rows, (room, height), strong(title), quiet(f"{done} of {len(indices)}"))

    def _paint(self, room: int, height: int) -> list[Line]:
        half = room // 2
        lessons = self._column("Lessons", range(self._lessons), half, height - 1)
        puzzles = self._column("Puzzles", range(self._lessons, len(self._series)), room - half, height - 1)
        about = "Lessons teach the rules, in about five minutes."
        if self._selected >= self._lessons:
            about = "Find the turn with the best chance to win. The odds judge it, not the roll."
        return [*beside([(lessons, half), (puzzles, room - half)]), line(" ", quiet(about))]

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._series)

    def action_cross(self) -> None:
        self._selected = self._lessons % len(self._series) if self._selected < self._lessons else 0

    def action_open(self, index: int | None = None, part: int = 0) -> None:
        self._selected = index = self._selected if index is None else index
        series, is_lesson = self._series[index], index < self._lessons
        label = f"lesson {index + 1} of {self._lessons}" if is_lesson else f"puzzle {index - self._lessons + 1}"
        if series[part + 1 :]:
            onward = Pick("Go on", lambda: self.action_open(index, part + 1))
        elif index + 1 == self._lessons:
            onward = Pick("Play a quick battle", self._battle)
        elif index + 1 < len(self._series):
            onward = Pick(f"Next {'lesson' if is_lesson else 'puzzle'}", lambda: self.action_open(index + 1))
        else:
            onward = Pick("Back to the list", lambda: None)
        self.app.push_screen(ExercisePage(series[part], label, onward))

    def _battle(self) -> None:
        with launch.telling_faults(self.pokemini):
            self.pokemini.quick_battle()
