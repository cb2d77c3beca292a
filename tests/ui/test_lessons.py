"""The lessons of the games beside Arena, by the keys that their texts name."""

import pytest

from pokemini.runtime.learning import progress
from pokemini.runtime.learning.course import Course
from pokemini.runtime.registry import GAMES
from pokemini.ui.learning.course_page import CoursePage
from tests.ui.driving import piloted, playing

KEYS = {
    "skirmish": ["enter tab enter enter", "enter 5 enter", "enter 3 enter enter", "enter 2"],
    "journey": ["enter 1 enter", "enter 5 2 down down enter", "enter 5 3 enter", "enter enter enter"],
    "duel": [
        "enter enter enter enter enter",
        "enter down enter enter",
        "enter enter enter",
        "s enter enter enter enter",
        "enter enter enter enter enter",
    ],
}


def lessons_of(game):
    return [part for series in Course(GAMES[game].exercise_type()).lists["lessons"] for part in series]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("game", KEYS)
@piloted
async def test_a_newcomer_follows_the_lessons_into_a_game(game, size):
    lessons = lessons_of(game)
    async with playing(lambda host: CoursePage(game).open(), size=size) as player:
        for lesson, keys in zip(lessons, KEYS[game], strict=True):
            assert all(word in player.text for word in lesson.task.text.split()), lesson.key
            await player.press(*keys.split())
            assert "WELL DONE" in player.text, lesson.key
            await player.press("enter")

        table = player.app.screen.table
        assert (table.game.name, [who.bot for who in table.players.values()]) == (game, [None, "easy"])
    assert progress.load_done()[0] == {lesson.key for lesson in lessons}


@pytest.mark.parametrize("game", KEYS)
@piloted
async def test_after_show_me_enter_alone_passes_each_lesson(game):
    async with playing(lambda host: CoursePage(game).open()) as player:
        for lesson in lessons_of(game):
            await player.press("h")
            assert all(word in player.text for word in lesson.task.hint.split()), lesson.key
            await player.press("h")
            for _ in range(2 * len(lesson.answer)):
                if "WELL DONE" not in player.text:
                    await player.press("enter")
            assert "WELL DONE" in player.text, lesson.key
            await player.press("enter")


@piloted
async def test_tab_goes_from_one_games_lessons_to_the_next():
    async with playing() as player:
        await player.press("l", "escape", "tab")
        assert "Skirmish in a minute" in player.text and "Puzzles" not in player.text
        await player.press("right", "down", "enter")
        assert "lesson 2 of 4" in player.text
        await player.press("escape")
        await player.click("Journey")
        assert "The final battle" in player.text


@piloted
async def test_new_game_leads_to_the_chosen_games_lessons():
    async with playing() as player:
        await player.press("n", "right", "l")
        assert lessons_of("skirmish")[0].task.title in player.text
