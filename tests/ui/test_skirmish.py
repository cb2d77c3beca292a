"""Skirmish's screens under the pilot."""

import random

import pytest

from pokemini.box import matches
from pokemini.box.settings import Animation
from pokemini.core.game import Choices
from pokemini.grid.cells import parse_cell
from pokemini.skirmish.armies import SavedArmies
from pokemini.skirmish.cards import UnitCard
from pokemini.skirmish.game import GAME
from pokemini.skirmish.library import library
from pokemini.ui.skirmish.entry import UI
from pokemini.ui.skirmish.stage import SkirmishStage
from tests.contract import check_game
from tests.skirmish.tables import setup
from tests.ui.driving import logged, make_app, piloted, playing

RED_FIRST, BLUE_FIRST = 3, 1  # seeds


def match_of(red, blue, *commands, table="Bare Table", opponent="human", seed=RED_FIRST):
    match = matches.begin(GAME, setup(red, blue, table), matches.seat_players(GAME, [opponent]), seed)
    for command in commands:
        match.table.submit(match.table.waiting, command)
    match.resumed = bool(commands)
    return match


def duel(red, blue, *commands, places=("c3", "j3")):
    return match_of([red], [blue], "deploy second", *(f"place {place}" for place in places), *commands)


def given(match, count):
    return [command for _, command in logged(match)[-count:]]


@piloted
async def test_a_suggested_deployment_takes_one_key():
    match = match_of(["Key", "Mug", "Pencil"], ["Marble", "Match", "Magnet"], opponent="normal", seed=BLUE_FIRST)
    async with playing(match) as player:
        assert "Blue takes the first turn" in player.text
        await player.press("enter", "enter", "enter")
        assert [command.split()[0] for _, command in logged(match)[:3]] == ["deploy", "place", "place"]


@piloted
async def test_deploying_by_hand_refuses_a_bad_cell_and_takes_back():
    match = match_of(["Key", "Marble"], ["Key", "Marble"], "deploy second")
    async with playing(match, (120, 40)) as player:
        await player.press("m")
        await player.click(parse_cell("a1"))
        await player.press("escape")
        await player.click(parse_cell("c3"))
        await player.click(parse_cell("h3"))
        assert "friends start within 2" in player.text
        await player.click(parse_cell("d4"))
        await player.hover(parse_cell("m9"))
        await player.press("right", "enter")
        assert given(match, 1) == ["place d3 e4"]


@piloted
async def test_the_exact_chance_shows_before_one_key_moves_and_attacks():
    match = duel("Match", "Marble")
    async with playing(match) as player:
        assert "can kill mb Marble, 94%" in player.text
        await player.press("enter", "1")
        assert "is 6 away" in player.text and given(match, 1) == ["pick c3"]
        await player.press("tab")
        assert "5-1 ( )( )( )( ) 93.75% to kill" in player.text
        await player.press("1")
        assert given(match, 2) == ["move i3", "attack j3"]


@piloted
async def test_a_ready_unit_is_not_asked_until_it_has_something_to_do():
    match = duel("Rubber Band", "Magnet", "pick c3", "ready", places=("c3", "m3"))
    async with playing(match) as player:
        await player.press("enter", "down", "enter")
        assert given(match, 2) == ["move m4", "wait"]
        await player.press("e")
        assert "HELD ACTION" in player.text and "Act now or never" in player.text


@piloted
async def test_a_ready_unit_interrupts_a_move_and_attack():
    match = duel("Rubber Band", "Match", "pick c3", "ready")
    async with playing(match) as player:
        await player.press("enter", *["left"] * 6, "1")
        assert given(match, 1) == ["move d3"] and "HELD ACTION" in player.text
        await player.press("enter")
        assert ("red", "attack d3") in logged(match)


@piloted
async def test_tug_asks_whom_and_then_where():
    idle = ["pick a1", "end", "pick j3", "end"]
    match = match_of(["Magnet", "Key"], ["Key", "Match"], "deploy second", "place c3 a1", "place j3 k3", *idle * 2)
    async with playing(match) as player:
        await player.press("1", "2", "enter", "escape", "escape", "2", "enter", "enter")
        assert given(match, 2) == ["pick c3", "cast j3 f3"]


@piloted
async def test_the_mouse_picks_moves_and_prepares():
    match = duel("Pencil", "Key", places=("c3", "m3"))
    async with playing(match, (120, 40)) as player:
        await player.click(parse_cell("d4"), times=2)
        await player.click(parse_cell("h3"))
        await player.click("Prepare")
        await player.click(parse_cell("m3"))
        assert [command for _, command in logged(match)[3:6]] == ["pick c3", "move g3", "prepare m3"]


@piloted
async def test_crossing_the_table_to_click_an_action_moves_nothing():
    match = duel("Rubber Band", "Key", "pick c3", "move d3", "end", "pick j3", "end", "pick d3")
    async with playing(match, (120, 40)) as player:
        await player.hover(parse_cell("f4"))
        await player.click("Attack  ")
        assert logged(match)[9] == ("red", "attack j3")


@piloted
async def test_a_unit_out_of_view_shows_at_the_edge_until_the_cursor_scrolls_to_it():
    async with playing(duel("Key", "Marble", places=("c1", "c24"))) as player:
        assert "mv" in player.text
        await player.press(*["down"] * 23)
        assert "K^" in player.text and "mv" not in player.text


@pytest.mark.parametrize(
    ("size", "units", "animation"), [((80, 24), 12, Animation.OFF), ((120, 40), 3, Animation.FAST)]
)
@piloted
async def test_any_keys_in_any_order_play_a_legal_game(size, units, animation):
    rng = random.Random(units)
    chosen = GAME.setup(Choices({"size": str(units)}, round=units), rng)
    match = matches.begin(GAME, chosen, matches.seat_players(GAME, ["easy"]), 1)
    keys = [*["enter", "tab"] * 5, "up", "down", "left", "right", "shift+tab", *"1122345etm9"]
    async with playing(match, size, animation=animation) as player:
        for _ in range(40):
            if not match.table.progress.over:
                await player.press(*rng.choices(keys, k=5))
        assert match.table.progress.turn > 5


def test_every_event_of_a_game_has_frames_and_a_still_picture(tmp_path):
    record, stage, shown = check_game(GAME, tmp_path, 2, ("normal", "easy"), positions=0), SkirmishStage(), set()
    for index in range(len(record.entries)):
        for beat in record.beats(index, None):
            scenes = [frame.scene for frame in stage.frames(beat)]
            shown |= {"".join(span.text for span in row) for scene in scenes for row in scene.status}
            assert stage.still(beat.after, [beat]).state == beat.after.state
    assert {"( )( )", "(T)( )"} <= shown and any(text.endswith("a head!") for text in shown)


@piloted
async def test_an_object_made_in_the_form_joins_an_army():
    async with playing() as player:
        player.app.push_screen(UI.team_page({}, None, None))
        await player.press("n", "o", "down", "down", *["right"] * 4, "down", "right")
        assert "ATK 6 DEF 0 Move 6 Range 0" in player.text
        await player.press("enter")
        await player.pilot.press(*"[/b", "enter")
        await player.press("enter", *["down"] * 7, "enter")
        assert "at most one BIG" in player.text
        await player.press("escape")
        assert [army.units for army in SavedArmies().teams.values()] == [(library().get(UnitCard, "[/b"),)]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80", "120"])
def test_the_table(snap_compare, size):
    red, blue = ["Marble", "Pencil", "Battery"], ["Mug", "Match", "Magnet"]
    match = match_of(red, blue, "deploy second", "place c13 a14 c15", "place l13 k12 m12", table="Coffee Table")
    assert snap_compare(make_app(match), press=["enter", "tab"], terminal_size=size)
