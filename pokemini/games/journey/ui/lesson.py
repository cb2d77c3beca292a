"""A lesson on the real board."""

from pokemini.core.text import Line
from pokemini.games.journey.study import JourneyLesson
from pokemini.games.journey.ui import miniatures
from pokemini.games.journey.ui.game_view import JourneyGameView
from pokemini.games.journey.ui.page import JourneyPage
from pokemini.ui.learning.exercise_page import ExercisePage
from pokemini.ui.learning.task_box import TaskBox

_FRAMED_FROM = 30  # columns
_LEAST_SIDE = 9  # rows for the standings, the team and the hand


class _LessonView(JourneyGameView):
    """The task stands above the standings."""

    def __init__(self, task_box: TaskBox) -> None:
        super().__init__()
        self._task_box = task_box

    def _beside_the_map(self) -> object:
        return super()._beside_the_map(), self._task_box.tries

    def _paint_side(self, width: int, height: int) -> list[Line]:
        paint = self._task_box.framed if width >= _FRAMED_FROM else self._task_box.bare
        box = paint(width, height - _LEAST_SIDE)
        return [*box, *super()._paint_side(width, height - len(box))]


class JourneyLessonPage(ExercisePage, JourneyPage):
    def view_with(self, task_box: TaskBox) -> JourneyGameView:
        return _LessonView(task_box)

    @staticmethod
    def figures(exercise: JourneyLesson, width: int, height: int) -> list[Line]:
        return miniatures.line_up(exercise.state, exercise.state.mover.team, width, height)
