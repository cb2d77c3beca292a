"""Lessons and puzzles: one turn to play, and a judge of it."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attrs
from attrs import frozen

from pokemini.core import files, folders
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Advice
from pokemini.core.text import percent, quoted
from pokemini.games.arena.content.enums import FOE, Phase, Seat
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import FLAGS
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.commands import END, PASS, Choose, Command, Move, PlayItem, Send, parse
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State, must_send, waiting
from pokemini.games.arena.study import margins, scenario_check, scenarios
from pokemini.games.arena.study.analysis import loss_by
from pokemini.games.arena.study.scenarios import WIN, Scenario
from pokemini.games.arena.study.solver import Solver
from pokemini.games.arena.text.command_text import with_names
from pokemini.runtime.learning.exercise import Exercise, Verdict

BETTER = "better"  # the goal of a position from the player's own game, which the search judges
_NEAR_ENOUGH = 0.015


@frozen
class ArenaExercise(Exercise):
    game = GAME

    item: str = ""  # one that the answer must play

    @classmethod
    def read(cls, path: Path, key: str) -> "ArenaExercise":
        return exercise_of(scenarios.read(path), key)

    @classmethod
    def collection(cls, kind: str) -> "tuple[list[ArenaExercise], list[str]]":
        """The shipped ones and then the user's, each in the order of their files' names."""
        found, problems = [], []
        for mark, folder in (("", folders.shipped("cards") / "arena"), ("own ", Library.user_folder())):
            for path in files.toml_files(folder / kind):
                try:
                    found.append(cls.read(path, f"{mark}{kind}/{path.stem}"))
                except BadInput as error:
                    problems.append(f"{error} (this file is left out)")
        return found, problems

    @property
    def seat(self) -> Seat:
        return Seat(self.state.turn)

    @property
    def first_game(self) -> tuple[str, dict[str, str]]:
        return ("Play a game of Flags", {"format": FLAGS.name}) if self.state.flags else ("Play a quick battle", {})

    def _choices(self, texts: Sequence[str]) -> tuple[list[Command], bool]:
        """Those commands as far as their first dice, and whether they get that far."""
        state, plan = self.state, list[Command]()
        for text in texts:
            plan.append(parse(text, state.side(state.turn), state.foe(state.turn)))
            if commits(state, plan[-1]):
                return plan, True
            state = outcomes(state, plan[-1])[0].state
        return plan, False

    def plan(self) -> list[Command]:
        return self._choices(self.answer)[0]

    def reply(self, state: State, rng: random.Random) -> Command:
        return Send(state.foe(self.seat).bench[0])

    def is_over(self, state: State) -> bool:
        is_sending = waiting(state) == FOE[self.seat] and must_send(state)
        return GAME.progress(state).over or (state.number != self.state.number and not is_sending)

    def judge_position(self, state: State) -> Verdict:
        assert isinstance(self.task.goal, dict)
        return Verdict(not scenario_check.unmet(self.task.goal, state, self.key))

    def is_committed(self, played: Sequence[str]) -> bool:
        return not self.is_lesson and self._choices(played)[1]

    def judge_choices(self, played: Sequence[str]) -> Verdict:
        try:
            return judge_plan(self, self._choices(played)[0])
        except BadInput as error:
            return Verdict(False, str(error))

    def rest_of_answer(self, state: State, played: Sequence[str]) -> Advice:
        answer, so_far = self.plan(), self._choices(played)[0]
        if so_far == answer[: len(so_far)] and (rest := answer[len(so_far) :]):
            return Advice(list(map(str, rest)), f"The answer: {with_names(self.state, rest)}")
        if so_far == answer and not self.is_over(state):
            return Advice([str(END)], f"The answer: {END}")
        return Advice([], f"From the start, the answer is: {with_names(self.state, answer)}")


def commits(state: State, command: Command) -> bool:
    """Whether the turn's choices are made with it, and only the dice remain."""
    return not isinstance(command, Choose | Move | PlayItem) and (command != PASS or state.phase is Phase.ATTACK)


def cost_in_words(loss: float, margin: float, unit: str) -> str:
    if not margin:
        return f"your chance to win by {round(100 * loss)} points"
    return f"your margin by about {round(margin)} {'HP' if unit == margins.HP else 'on the score'}"


def judge_plan(exercise: ArenaExercise, plan: Sequence[Command]) -> Verdict:
    """A puzzle, by the choices alone."""
    state = exercise.state
    if exercise.item:
        is_played = any(isinstance(command, PlayItem) and command.name == exercise.item for command in plan)
        return Verdict(is_played, "" if is_played else f"You kept {exercise.item}. Play it before you move.")
    if exercise.task.goal == BETTER:
        taken = max((index + 1 for index, command in enumerate(plan) if isinstance(command, PlayItem)), default=0)
        for command in plan[:taken]:
            state = outcomes(state, command)[0].state
        rest = [command for command in plan[taken:] if command != PASS]
        loss, _, margin = loss_by(state, [*rest, END] if plan[-1] == PASS else rest)
        if loss < _NEAR_ENOUGH and not margin:
            return Verdict(True, "The computer finds nothing better.")
        return Verdict(False, f"That cuts {cost_in_words(loss, margin, margins.unit_of(state))}.")
    solver = Solver(state)
    played, best = solver.after(state, plan), solver.after(state, exercise.plan())
    if played >= best:
        return Verdict(True, f"That wins {percent(played)} of the time, whatever these dice did. Nothing beats it.")
    chance = f"wins {percent(played)} of the time" if played else "cannot win this turn"
    return Verdict(False, f"That {chance}. The best turn wins {percent(best)}.")


def exercise_of(scenario: Scenario, key: str) -> ArenaExercise:
    if scenario.task is None:
        raise BadInput(f"{scenario.source}: a lesson or a puzzle needs a `goal`")
    state = scenarios.run(attrs.evolve(scenario, play=())).state
    if state.phase is not Phase.BEGINNING or None in (state.red.active, state.blue.active):
        raise BadInput(f"{scenario.source}: a Pokémon is knocked out before the turn begins")
    task = attrs.evolve(scenario.task, title=scenario.task.title or Path(scenario.source).stem)
    goal: Any = task.goal
    exercise = ArenaExercise(key, task, state, scenario.play, scenario.dice if goal != WIN else ())
    try:
        exercise.plan()
    except Refused as refusal:
        raise BadInput(f"{scenario.source}, play: the answer is refused: {refusal}") from None
    if goal != WIN:
        scenario_check.unmet(goal, state, scenario.source)  # for its keys
    return exercise


def faults(scenario: Scenario) -> list[str]:
    """How a file's own answer falls short of its goal."""
    if scenario.task is None:
        return []
    exercise = exercise_of(scenario, scenario.source)
    if isinstance(goal := scenario.task.goal, dict):
        return scenario_check.unmet(goal, scenarios.run(scenario).state, scenario.source)
    solver = Solver(exercise.state)
    try:
        given, best = solver.after(exercise.state, exercise.plan()), solver.best(exercise.state)
    except BadInput as error:
        raise BadInput(f"{scenario.source}: {error}") from None
    said = f"play: {quoted(', '.join(scenario.play))} wins {percent(given, 1)}, and the best turn {percent(best, 1)}"
    return [said] if given < best or not best else []
