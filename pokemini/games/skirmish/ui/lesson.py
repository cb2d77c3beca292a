"""A lesson on the real table."""

from collections.abc import Sequence

from pokemini.core.text import Line
from pokemini.games.skirmish.study import SkirmishLesson
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.game_view import SkirmishGameView
from pokemini.games.skirmish.ui.page import SkirmishPage
from pokemini.ui.learning.exercise_page import ExercisePage
from pokemini.ui.learning.task_box import TaskBox

_TASK_ROWS = 9


class _LessonView(SkirmishGameView):
    """The task stands above the table, which scrolls."""

    def __init__(self, task_box: TaskBox) -> None:
        super().__init__()
        self._task_box = task_box

    def _with_status(self, width: int, height: int, status: Sequence[Line]) -> list[Line]:
        box = self._task_box.framed(width, _TASK_ROWS)
        return [*box, *super()._with_status(width, height - len(box), status)]


class SkirmishLessonPage(ExercisePage, SkirmishPage):
    def view_with(self, task_box: TaskBox) -> SkirmishGameView:
        return _LessonView(task_box)

    @staticmethod
    def figures(exercise: SkirmishLesson, width: int, height: int) -> list[Line]:
        return miniatures.line_up([unit.card for unit in exercise.state.units if unit.mask], width, height)
