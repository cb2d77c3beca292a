"""Lessons and puzzles: one turn to play, and a judge of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import attrs
from attrs import frozen

from pokemini.arena import report, scenarios
from pokemini.arena.analysis import loss_by
from pokemini.arena.commands import END, PASS, Command, Move, PlayItem, parse
from pokemini.arena.library import Library
from pokemini.arena.odds import outcomes
from pokemini.arena.scenarios import WIN, Scenario, Task
from pokemini.arena.solving import Solver
from pokemini.arena.state import State
from pokemini.arena.terms import Phase
from pokemini.core import files, folders
from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import percent, quoted

LESSONS, PUZZLES = "lessons", "puzzles"
BETTER = "better"  # the goal of a position from the player's own game, which the search judges
_NEAR_ENOUGH = 0.015


class Verdict(NamedTuple):
    right: bool
    why: str = ""


@frozen
class Exercise:
    key: str  # under which its progress is kept
    task: Task
    state: State
    answer: tuple[str, ...]
    dice: tuple[int, ...] = ()

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.task.goal, dict)

    def plan(self) -> list[Command]:
        """The answer as far as its first dice."""
        state, plan = self.state, list[Command]()
        for text in self.answer:
            plan.append(parse(text, state.side(state.turn)))
            if commits(state, plan[-1]):
                break
            state = outcomes(state, plan[-1])[0].state
        return plan


def commits(state: State, command: Command) -> bool:
    """Whether the turn's choices are made with it, and only the dice remain."""
    return not isinstance(command, Move | PlayItem) and (command != PASS or state.phase is Phase.ATTACK)


def judge_position(exercise: Exercise, state: State) -> Verdict:
    """A lesson, once its turn is over."""
    assert isinstance(exercise.task.goal, dict)
    return Verdict(not report.unmet(exercise.task.goal, state, exercise.key))


def judge_plan(exercise: Exercise, plan: Sequence[Command]) -> Verdict:
    """A puzzle, by the choices alone."""
    state = exercise.state
    if exercise.task.goal == BETTER:
        for item in (command for command in plan if isinstance(command, PlayItem)):
            state = outcomes(state, item)[0].state
        rest = [command for command in plan if not isinstance(command, PlayItem) and command != PASS]
        loss, _ = loss_by(state, [*rest, END] if plan[-1] == PASS else rest)
        lost = f"That gives away {round(100 * loss)} points of your chance to win."
        return Verdict(True, "The search finds nothing better.") if loss < _NEAR_ENOUGH else Verdict(False, lost)
    solver = Solver(state)
    played, best = solver.after(state, plan), solver.after(state, exercise.plan())
    if played >= best:
        return Verdict(True, f"That wins {percent(played)} of the time, whatever these dice did. Nothing beats it.")
    chance = f"wins {percent(played)} of the time" if played else "cannot win this turn"
    return Verdict(False, f"That {chance}. The best turn wins {percent(best)}.")


def exercise_of(scenario: Scenario, key: str) -> Exercise:
    if scenario.task is None:
        raise BadInput(f"{scenario.source}: a lesson or a puzzle needs a `goal`")
    state = scenarios.run(attrs.evolve(scenario, play=())).state
    if state.phase is not Phase.BEGINNING or None in (state.red.active, state.blue.active):
        raise BadInput(f"{scenario.source}: a Pokémon is knocked out before the turn begins")
    task = attrs.evolve(scenario.task, title=scenario.task.title or Path(scenario.source).stem)
    goal: Any = task.goal
    exercise = Exercise(key, task, state, scenario.play, scenario.dice if goal != WIN else ())
    try:
        exercise.plan()
    except Refused as refusal:
        raise BadInput(f"{scenario.source}, play: the answer is refused: {refusal}") from None
    if goal != WIN:
        report.unmet(goal, state, scenario.source)  # for its keys
    return exercise


def faults(scenario: Scenario) -> list[str]:
    """How a file's own answer falls short of its goal."""
    if scenario.task is None:
        return []
    exercise = exercise_of(scenario, scenario.source)
    if isinstance(goal := scenario.task.goal, dict):
        return report.unmet(goal, scenarios.run(scenario).state, scenario.source)
    solver = Solver(exercise.state)
    try:
        given, best = solver.after(exercise.state, exercise.plan()), solver.best(exercise.state)
    except BadInput as error:
        raise BadInput(f"{scenario.source}: {error}") from None
    told = f"play: {quoted(', '.join(scenario.play))} wins {percent(given, 1)}, and the best turn {percent(best, 1)}"
    return [told] if given < best or not best else []


def collection(kind: str) -> tuple[list[Exercise], list[str]]:
    """The shipped ones and then the user's, each in the order of their files' names; and what could not be read."""
    found, problems = [], []
    for mark, folder in (("", folders.shipped("cards") / "arena"), ("own ", Library.user_folder())):
        for path in files.toml_files(folder / kind):
            try:
                found.append(exercise_of(scenarios.read(path), f"{mark}{kind}/{path.stem}"))
            except BadInput as error:
                problems.append(f"{error} (this file is left out)")
    return found, problems
