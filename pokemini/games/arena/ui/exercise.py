"""A lesson or a puzzle, played on the real battle screen."""

from pokemini.core.fast_copy import evolve
from pokemini.core.text import Line
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.games.arena.ui.exercise_preview import LEAST_HEIGHT, exercise_preview, rivals
from pokemini.games.arena.ui.line_up import filling
from pokemini.games.arena.ui.page import BattlePage
from pokemini.games.arena.ui.scene import Scene
from pokemini.games.arena.ui.study_views import ExerciseView
from pokemini.grid.cells import parse_cell
from pokemini.ui.learning.exercise_page import ExercisePage
from pokemini.ui.learning.task_box import TaskBox
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.styles import Look

_TARGET = Mark("@@", "fill-warn")


class ArenaExercisePage(ExercisePage, BattlePage):
    def view_with(self, task_box: TaskBox) -> ExerciseView:
        return ExerciseView(task_box.framed)

    @staticmethod
    def preview(exercise: ArenaExercise, width: int, height: int, look: Look) -> list[Line]:
        has_room = look.pictures and height >= LEAST_HEIGHT * 3 // 5
        return exercise_preview(exercise, width, height, look) if has_room else []

    @staticmethod
    def figures(exercise: ArenaExercise, width: int, height: int) -> list[Line]:
        return filling(list(rivals(exercise).values()), width, height)

    @property
    def is_assisted(self) -> bool:
        return self.exercise.is_lesson

    def scene(self) -> Scene:
        scene, goal = BattlePage.scene(self), self.exercise.task.goal
        side = goal.get(self.exercise.seat) if isinstance(goal, dict) else None
        try:
            target = parse_cell(str(side["at"])) if isinstance(side, dict) and "at" in side else None
        except ValueError:
            target = None
        return (
            scene if target is None or target == scene.focus else evolve(scene, marks={**scene.marks, target: _TARGET})
        )
