"""The replay viewer, the lessons and the rulebook, by their keys."""

import asyncio
import shutil

import pytest
from textual import events

from pokemini.games.arena.plugin import PLUGIN
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.games.arena.ui.exercise import ArenaExercisePage
from pokemini.runtime import matches
from pokemini.runtime.learning import progress
from pokemini.ui.toolkit.dialogs import Pick
from tests.support import run, write_log
from tests.ui.driving import kit_match, piloted, playing, until


def opening(exercise):
    return lambda host: host.show(ArenaExercisePage(exercise, "", Pick("Done", lambda: None)))


def example():
    return matches.open_record(PLUGIN.example_log())


@piloted
async def test_the_viewer_steps_by_command_phase_and_turn_both_ways():
    record = example()
    starts = record.turn_starts()
    async with playing(record) as player:
        page = player.app.screen
        for keys, at in [
            ("right right", starts[2]),
            ("down", starts[2] + 1),
            ("left", starts[2]),
            ("up", starts[2] - 1),
        ]:
            await player.press(*keys.split())
            assert page.at == at
        await player.press("home", "full_stop", "full_stop", "comma")
        assert record.entries[page.at].state.phase != record.entries[page.at - 1].state.phase

        await player.pilot.press("g", "1", "2", "enter")
        assert (page.at, "Turn 12 of" in player.text) == (starts[11], True)
        player.app.post_message(events.MouseMove(None, 49, 21, 1, 0, 1, False, False, False))
        await player.press()
        assert page.at == record.commands


@piloted
async def test_each_view_shows_only_its_own_hand():
    async with playing(example(), size=(120, 40)) as player:
        seen = []
        for _ in range(3):
            seen.append(
                (
                    "X Attack" in " ".join(item.name for item in player.app.screen.game_view.scene.state.red.items),
                    "Full Heal" in player.text,
                )
            )
            await player.press("v")

        assert seen == [(True, True), (True, False), (False, True)]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_a_turning_point_is_shown_and_played_on_from(size, home):
    async with playing(example(), size=size) as player:
        page = player.app.screen
        while not any(point.change < 0 and point.turn > 2 for point in page.analysis.points):
            await asyncio.sleep(0.05)
        await player.press("right_square_bracket")
        assert "Better Move to" in player.text
        assert any(mark.text == "[]" for mark in page.game_view.scene.marks.values())

        await player.press("right", "right", "s")
        (exported,) = (home / "exports").iterdir()
        assert (await asyncio.to_thread(run, "referee", exported)).returncode == 0
        await player.press("escape", "p", "enter")
        assert "Turn 3" in player.text
        assert player.app.screen.match.people == ["red"]


@piloted
async def test_the_list_marks_damage_and_exports_and_deletes(home):
    good = write_log(home / "saves" / "good.jsonl")
    lines = good.read_text().split("\n")
    (home / "saves" / "middle.jsonl").write_text("\n".join([*lines[:5], "oops", *lines[5:]]))
    (home / "saves" / "bad.jsonl").write_text("oops")
    for number in range(1000):
        shutil.copy2(good, home / "saves" / f"copy{number}.jsonl")
    async with playing() as player:
        await player.press("r")
        assert player.text.count("damaged") == 2  # its row, and the reason below
        await player.press("x", "down", "enter", "enter")
        assert "line 6: damaged" in player.text

        await player.press("escape", "escape", "down", "w", "down", "enter")
        assert (home / "exports" / "good.jsonl").read_bytes() == good.read_bytes()
        assert not (home / "saves" / "bad.jsonl").exists()
        await player.press("escape", "end", "x")
        assert "not just yours" in player.text
        assert player.app.screen._summary.cache_info().currsize < 60


LESSON_KEYS = [
    ["up", *["right"] * 7, "enter", "enter"],
    ["tab", "enter", "enter"],
    ["tab", "enter", "enter"],
    ["tab", "enter", "enter"],
    ["2"],
    ["s", "3"],
    [*["right"] * 5, "enter", "3"],
    ["i", "enter", "2"],
    ["2"],
    ["tab", "enter", "enter"],
    ["f", "tab", "enter", "enter"],
    ["f", *["right"] * 3, "enter", "enter"],
]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_a_newcomer_follows_the_tutorial_into_a_battle(size):
    lessons, _ = ArenaExercise.collection("lessons")
    async with playing(size=size) as player:
        await player.press("enter")
        for lesson, keys in zip(lessons, LESSON_KEYS, strict=True):
            assert all(word in player.text for word in lesson.task.text.split())
            await player.press(*keys)
            assert "WELL DONE" in player.text, lesson.key
            await player.press("enter")

        assert "Roll-offs" in player.text and "A flag scores" in player.text
    assert progress.load_done()[0] == {lesson.key for lesson in lessons}
    async with playing() as player:
        assert "► b" in player.text


@piloted
async def test_a_wrong_move_gets_a_hint_and_then_the_answer():
    async with playing() as player:
        await player.press("l", "e")
        assert "NOT YET" in player.text

        await player.press("enter")
        assert "Hint Put the cursor" in player.text
        await player.press("h", "enter", "enter")
        assert "WELL DONE" in player.text


@piloted
async def test_a_click_opens_a_puzzle_and_the_keys_then_stay_among_the_puzzles():
    puzzles, _ = ArenaExercise.collection("puzzles")
    async with playing() as player:
        await player.press("l", "escape")
        await player.click(puzzles[2].task.title)
        assert "puzzle 3" in player.text
        await player.press("escape", "end", "enter")
        assert f"puzzle {len(puzzles)}" in player.text
        await player.press("escape", "left", "down", "enter")
        assert "lesson 2 of" in player.text


@piloted
async def test_a_puzzle_is_judged_by_its_odds_and_not_its_roll(monkeypatch):
    puzzle = ArenaExercise.collection("puzzles")[0][1]
    for dice, typed, verdict in [
        ((6, 6), puzzle.answer[1:], "wins 58% of the time. The best"),
        ((1, 1), puzzle.answer, "WELL DONE"),
    ]:
        rigged = ArenaExercise(puzzle.key, puzzle.task, puzzle.state, puzzle.answer, dice)
        async with playing(opening(rigged)) as player:
            for command in typed:
                await player.command(command)
            await until(player, verdict)
    assert progress.load_done()[0] == {puzzle.key}


@piloted
async def test_enter_follows_a_shown_answer_past_its_item():
    puzzle = ArenaExercise.collection("puzzles")[0][1]
    async with playing(opening(puzzle)) as player:
        await player.press("h", "h")
        assert "The answer: item" in player.text
        await player.press("enter")
        assert "The answer: move" in player.text
        await player.press("enter", "enter")
        await until(player, "WELL DONE")


@piloted
async def test_a_refusal_and_a_log_line_lead_to_their_rules_and_typing_searches():
    async with playing(kit_match()) as player:
        await player.command("move f1")
        await player.press("R")
        assert "A12 In the Move Phase" in player.text

        await player.pilot.press(*"paralysis halved")
        assert "A28 Paralysis" in player.text
        assert "A12" not in player.text
        await player.press("escape", "L", "home", "enter")
        assert "A6 Three roll-offs follow" in player.text
