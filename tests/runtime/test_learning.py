"""Every game's lessons, in plain mode."""

import pytest

from pokemini.runtime.learning import progress
from pokemini.runtime.learning.course import Course
from pokemini.runtime.learning.plain_course import PlainCourse
from pokemini.runtime.registry import GAMES, plugins
from pokemini.ui.plugin import TeachingPlugin
from tests.server.hosting import hosting
from tests.support import ROOT, run
from tests.ui.driving import piloted

TAUGHT = [plugin.name for plugin in plugins(TeachingPlugin)]
SCREEN_WORDS = ("Enter", "Tab", "Press", "press", "arrows", "cursor")


class Learner:
    def __init__(self, game):
        self.said = []
        self.course = Course(GAMES[game].exercise_type())
        self.plain = PlainCourse(self.course, self.said.append)
        self.plain.open()

    def types(self, *lines):
        self.said.clear()
        for text in lines:
            self.plain.hear(text)
        return "\n".join(self.said)


@pytest.mark.parametrize("game", TAUGHT)
def test_each_lessons_answer_passes_it_and_nothing_said_names_a_key(game):
    learner = Learner(game)
    parts = [part for series in learner.course.lists["lessons"] for part in series]
    for part in parts:
        assert part.task.plain in learner.types("task") and part.task.plain
        assert "Well done" not in learner.types(*part.answer[:-1])
        said = learner.types(part.answer[-1])
        assert "Well done" in said, part.key
        assert not any(word in part.task.plain + said for word in SCREEN_WORDS), part.key
        last = learner.types("next")

    assert "That was the last" in last
    assert len(learner.course.lists["lessons"]) >= 3
    assert progress.load_done()[0] == {part.key for part in parts}


@pytest.mark.parametrize(
    ("game", "number", "typed"),
    [
        ("arena", 1, ["move h2", "end"]),
        ("skirmish", 2, ["pick Rubber Band", "move j12", "end"]),
        ("skirmish", 3, ["pick Paper Clip", "end", "pick Paper Clip", "end"]),
        ("journey", 1, ["roll", "go north2", "catch", "end"]),
        ("journey", 3, ["roll", "go east1", "battle p2", "send squirtle", "bonus none", "end"]),
        ("journey", 4, ["roll", "send pidgeot", "bonus +4", "end"]),
        ("duel", 2, ["block a1:1=b1", "pass", "pass"]),
        ("duel", 3, ["attack a1:1", "pass"]),
    ],
)
def test_missing_a_lessons_point_fails_it(game, number, typed):
    learner = Learner(game)

    said = learner.types(f"lesson {number}", *typed)
    assert "Not yet" in said and "Refused" not in said
    assert "This try is over" in learner.types("end")
    assert progress.load_done()[0] == set()
    first = learner.course.lists["lessons"][number - 1][0].answer[0]
    assert first in learner.types("again", "hint").splitlines()[-1]


def test_a_puzzle_is_judged_by_ear_and_the_list_shows_it_done():
    learner = Learner("arena")
    puzzle = learner.course.lists["puzzles"][1][0]

    assert "wins 58% of the time. The best turn wins 83%" in learner.types("puzzle 2", *puzzle.answer[1:])
    assert "Well done. That wins 83%" in learner.types("again", *puzzle.answer)
    assert f"puzzle 2: {puzzle.task.title}, done" in learner.types("list")
    assert learner.types("puzzle 0", "lesson x").splitlines() == [
        "The puzzles are numbered 1 to 30.",
        "The lessons are numbered 1 to 8.",
    ]


def test_the_command_goes_on_from_the_first_lesson_not_done():
    first = run("learn", "--plain", "--game", "journey", typed="roll\rgo north2\r\ncatch great\nquit\n")
    assert "Lesson 1 of 4" in first.stdout and "Well done" in first.stdout

    assert "Lesson 2 of 4" in run("learn", "--plain", "--game", "journey").stdout
    own = run("learn", "--plain", ROOT / "cards/arena/lessons/4a-types.toml", typed="attack water gun\n")
    assert "Well done" in own.stdout


@piloted
async def test_lessons_are_taken_in_the_servers_plain_lobby_and_kept_with_the_account(home):
    lessons = Course(GAMES["duel"].exercise_type()).lists["lessons"]
    first = lessons[0][0]
    async with hosting() as host:
        typed = "".join(
            f"{command}\n"
            for command in (*first.answer, f"lesson {len(lessons)}", *["next"] * len(lessons[-1]), "quit")
        )
        said = (await host.run("ash", "learn --game duel", typed)).stdout
        refused = await host.run("ash", "learn --game chess")

        assert "Well done." in said and "quit and then: play --game duel" in said
        assert first.key in (host.club.folder / "players" / "1" / "progress.toml").read_text()
        assert not (home / "progress.toml").exists()
        assert refused.returncode == 2 and "chess" in refused.stderr
