"""Lessons and puzzles."""

from fractions import Fraction

import pytest

from pokemini.games.arena.rules.commands import END, PlayItem, UseAttack
from pokemini.games.arena.study import exercises, scenarios
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.games.arena.study.solver import Solver
from pokemini.runtime.learning import progress
from tests.support import ROOT, SAVED_AS, battle, run, side

FOLDER = ROOT / "cards" / "arena"
PUZZLES = sorted((FOLDER / "puzzles").glob("*.toml"))


@pytest.mark.parametrize("path", [*sorted((FOLDER / "lessons").glob("*.toml")), *PUZZLES], ids=lambda path: path.stem)
def test_each_answer_meets_its_goal_and_no_turn_beats_a_puzzles(path):
    scenario = scenarios.read(path)

    assert exercises.faults(scenario) == []
    assert scenarios.run(scenario).refused is None
    exercise = exercises.exercise_of(scenario, "")
    if exercise.is_lesson:
        assert not exercise.judge_position(exercise.state).right
    else:
        assert exercises.judge_plan(exercise, exercise.plan()).right
        chosen = exercise.plan()[:1] if exercise.state.flags else []
        assert not exercises.judge_plan(exercise, [*chosen, END]).right


def test_there_are_eight_lessons_and_twenty_puzzles():
    (lessons, problems), (puzzles, more) = map(ArenaExercise.collection, ("lessons", "puzzles"))

    assert (len({lesson.task.title for lesson in lessons}), problems + more) == (8, [])
    assert len(puzzles) >= 20


def test_the_solver_counts_dice_items_and_the_end_phase():
    ill = side({"card": "Plain", "hp": 1, "conditions": ["poison"]}, at="a1", items=["Kit Potion"])
    state = battle(ill, side({"card": "Plain", "hp": 1, "conditions": ["poison"]}, at="j4"))
    solver = Solver(state)

    assert solver.after(state, [END]) == 0  # its own poison acts first
    assert solver.after(state, [PlayItem("Kit Potion", 0), END]) == solver.best(state) == 1
    exercise = exercises.exercise_of(scenarios.read(PUZZLES[0]), "")
    assert Solver(exercise.state).best(exercise.state) == Fraction(30, 36)
    assert isinstance(exercise.plan()[-1], UseAttack)


def test_the_referee_finds_a_better_turn_than_a_puzzles_answer(tmp_path):
    (tmp_path / "mine.toml").write_text(PUZZLES[1].read_text().replace('"item X Special", ', ""))

    done = run("referee", tmp_path / "mine.toml")
    assert done.returncode == 1
    assert "wins 58.3%, and the best turn 83.3%" in done.stdout


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_players_own_puzzle_is_listed_and_a_bad_one_is_named(home, saved_as):
    folder = home / "packs" / "arena" / "puzzles"
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_bytes(SAVED_AS[saved_as](PUZZLES[0].read_text()))
    (folder / "bad.toml").write_text(PUZZLES[0].read_text().replace("move m3", "move zz9"))

    found, (problem,) = ArenaExercise.collection("puzzles")
    assert (found[-1].key, found[-1].state) == ("own puzzles/mine", found[0].state)
    assert "bad.toml, play: the answer is refused" in problem


def test_damaged_progress_is_told_and_kept(home):
    progress.mark_done("a")
    progress.mark_done("b")
    assert progress.load_done() == ({"a", "b"}, [])

    progress.progress_path().write_text("done = [")
    assert "progress.toml" in progress.load_done()[1][0]
    progress.mark_done("c")
    assert (home / "progress.toml.bak").read_text() == "done = ["
