"""A lesson or a puzzle, played on a game's real screen."""

from collections.abc import Callable, Sequence
from typing import Any

from textual import events

from pokemini.core.text import Line, Span
from pokemini.runtime.learning.attempt import Attempt
from pokemini.runtime.learning.exercise import Exercise
from pokemini.ui.learning.task_box import TaskBox
from pokemini.ui.result import GuardedPicker
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.table.game_view import LOG, GameView
from pokemini.ui.toolkit.dialogs import Pick
from pokemini.ui.toolkit.keys import BACK, ENTER, Key, remark
from pokemini.ui.toolkit.layout import wrap
from pokemini.ui.toolkit.styles import Look


class ExercisePage(GamePage):
    """A game subclasses this and its own page, in that order."""

    first_game = False  # the task takes the place of the tips

    def __init__(self, exercise: Exercise, label: str, next_step: Pick, tries: int = 0) -> None:
        """`next_step` is what follows success."""
        self.exercise, self._next_step = exercise, next_step
        self._attempt = Attempt(exercise)
        self._task_box = TaskBox(exercise.task, label, tries)
        self._judged = False
        self._answer_shown = False
        super().__init__(self._attempt, self.view_with(self._task_box))

    def view_with(self, task_box: TaskBox) -> GameView:
        """The game's panels, with room for the task."""
        raise NotImplementedError

    @staticmethod
    def preview(exercise: Any, width: int, height: int, look: Look) -> list[Line]:
        """For under the list of lessons."""
        return []

    @staticmethod
    def figures(exercise: Any, width: int, height: int) -> list[Line]:
        """For the rows that the list leaves, when there is no preview."""
        return []

    def submit(self, *commands: Any) -> None:
        if any(str(command).strip().lower() == "concede" for command in commands):
            self.host.back()
            return
        attempt, before = self._attempt, self.table.commands
        super().submit(*commands)
        if attempt.awaits_judgement:
            self.think(self._judge())
        elif self._answer_shown and self.table.commands > before and self.seat and not attempt.verdict:
            self.show_answer(may_be_whole=False)

    async def _judge(self) -> None:
        attempt = self._attempt
        with self.host.showing_errors():
            attempt.verdict = await self.worker.ask(self.exercise.judge_choices, attempt.played)
        self.repaint()

    def on_mount(self) -> None:
        if not self.exercise.is_lesson:
            self.worker.start()

    def settle(self) -> None:
        super().settle()
        if self._attempt.verdict and not self._judged and self.is_active:
            self._judged = True
            self.show_result()
            with self.host.showing_errors():
                self._attempt.keep_progress()

    def _again(self, shown: bool = False) -> None:
        page = type(self)(self.exercise, self._task_box.label, self._next_step, self._task_box.tries + 1)
        self.host.back()
        self.host.show(page)
        if shown:
            page.call_after_refresh(page.show_answer)

    def _leaving_for(self, act: Callable[[], object]) -> Callable[[], None]:
        def leave() -> None:
            self.host.back()
            act()

        return leave

    def show_result(self) -> None:
        if not (verdict := self._attempt.verdict) or not self._judged:
            return
        task, leave = self.exercise.task, Pick("Leave", self.host.back)
        if verdict.right:
            picks = [
                self._next_step._replace(act=self._leaving_for(self._next_step.act)),
                Pick("Play it again", self._again),
                leave,
            ]
        else:
            picks = [Pick("Try again", self._again), Pick("Show me", lambda: self._again(shown=True)), leave]
        texts = list(filter(None, (verdict.why, task.after if verdict.right else task.hint)))
        title = Span(" WELL DONE ", "fill-p3") if verdict.right else Span(" NOT YET ", "fill-warn")
        self.host.show(GuardedPicker(title, picks, lambda width: [row for text in texts for row in wrap(text, width)]))

    def hints(self) -> Sequence[Key]:
        if self._attempt.verdict and not self.animating:
            return [ENTER.says("go on"), LOG, BACK.says("leave")]
        if not self.seat and not self.animating:
            return [remark("Checking", "your turn")]
        return super().hints()

    def intercept(self, event: events.Key) -> bool:
        if self._judged and event.key in ENTER:
            self.show_result()
            return True
        return super().intercept(event)

    def ask_hint(self) -> None:
        """The hint, and then the answer."""
        if self._task_box.tries or not self.exercise.task.hint:
            self.show_answer()
        self._task_box.tries += 1

    def show_answer(self, may_be_whole: bool = True) -> None:
        """Point at its next step, and from now on at each that follows."""
        advice, self._answer_shown = self.exercise.rest_of_answer(self.table.trial_state(), self._attempt.played), True
        if self.seat and advice.commands:
            self.advised(advice)
        elif may_be_whole:
            self.tell(advice.reason, "good")
        self.repaint()

    def pause(self) -> None:
        self.host.back()
