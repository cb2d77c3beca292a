"""A lesson on the real table."""

from pokemini.core.seats import FOE
from pokemini.core.text import Line
from pokemini.games.duel.study import DuelLesson
from pokemini.games.duel.ui.cards import line_up
from pokemini.games.duel.ui.game_view import DuelGameView
from pokemini.games.duel.ui.page import DuelPage
from pokemini.ui.learning.exercise_page import ExercisePage
from pokemini.ui.learning.task_box import TaskBox

_STRIP_ROWS = 3
_CARD_ROWS = 14


class _LessonView(DuelGameView):
    """The task stands above the table, or beside the large one in place of the log."""

    def __init__(self, task_box: TaskBox) -> None:
        super().__init__()
        self._task_box = task_box

    def _paint(self, width: int, height: int) -> list[Line]:
        strip = [] if self.is_pictured else self._task_box.bare(width, _STRIP_ROWS)
        return [*strip, *super()._paint(width, height - len(strip))]

    def _card(self, width: int, height: int) -> list[Line]:
        return super()._card(width, min(height, _CARD_ROWS))

    def _log_box(self, width: int, height: int) -> list[Line]:
        return self._task_box.framed(width, height) if self.is_pictured else super()._log_box(width, height)


class DuelLessonPage(ExercisePage, DuelPage):
    def view_with(self, task_box: TaskBox) -> DuelGameView:
        return _LessonView(task_box)

    @staticmethod
    def figures(exercise: DuelLesson, width: int, height: int) -> list[Line]:
        sides = [exercise.state.side(seat) for seat in FOE]
        cards = [*(unit.card for side in sides for unit in side.units), *sides[0].hand]
        return line_up(list(dict.fromkeys(cards)), width, height)
