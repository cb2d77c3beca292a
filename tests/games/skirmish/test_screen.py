"""Skirmish's screens under the pilot."""

import random

import attrs
import pytest

from pokemini.core.game import Choices
from pokemini.core.text import plain
from pokemini.games.skirmish.content.cards import UnitCard
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.board import TableView
from pokemini.games.skirmish.ui.game_view import SkirmishGameView
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.grid.cells import parse_cell
from pokemini.runtime import matches
from pokemini.runtime.settings import Animation
from pokemini.ui.toolkit.tiles import LARGE, MEDIUM
from tests.contract import check_game
from tests.games.skirmish.tables import Game, setup
from tests.ui.driving import logged, make_app, piloted, playing, without_hints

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
    async with playing(match, (200, 55)) as player:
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
        assert "5-1 ( )( )( )( ) 94% to kill" in player.text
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
    async with playing(match, (200, 55)) as player:
        await player.hover(parse_cell("f4"))
        await player.click("Attack  ")
        assert logged(match)[9] == ("red", "attack j3")


@piloted
async def test_the_large_table_follows_the_cursor_and_z_shows_all_of_it():
    match = match_of(["Key"], ["Marble"], "deploy second", "place c1", "place c24", table="Lunch Room")
    async with playing(match, (120, 40)) as player:
        assert "#bottle#" in player.text and ":napkin:" in player.text and "mv" in player.text
        await player.press(*["down"] * 23)
        assert "K^" in player.text and "mv" not in player.text
        await player.press("z", "z")
        assert "K^" not in player.text and "mv" not in player.text and "######" in player.text


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
@pytest.mark.parametrize("pictures", [True, False])
def test_every_unit_of_a_huddle_keeps_its_letters(size, pictures):
    red = ["Mug", "Key", "Pencil", "Match"]
    state = match_of(red, red, "deploy second", "place c3 e3 c5 e4", "place s18 u18 s20 u19").table.view(None).state
    text = "".join(map(plain, TableView().rows(Scene(state), 150, 75, size, pictures)))
    assert all(unit.token in text for unit in state.units) and "BIG" in text


def test_a_home_made_object_has_a_plain_figure():
    key = library().get(UnitCard, "Key")
    own = miniatures.standing(attrs.evolve(key, name="Stapler"), MEDIUM, False, False)
    assert len({pixel for row in own for pixel in row if pixel}) == 1
    assert own != miniatures.standing(key, MEDIUM, False, False)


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
    record, game_view, shown = check_game(GAME, tmp_path, 3, ("normal", "easy"), positions=0), SkirmishGameView(), set()
    for index in range(len(record.entries)):
        for shown_event in record.shown_events(index, None):
            scenes = [frame.scene for frame in game_view.frames(shown_event)]
            shown |= {"".join(span.text for span in row) for scene in scenes for row in scene.status}
            assert game_view.still(shown_event.after, [shown_event]).state == shown_event.after.state
    assert {"( )( )", "(T)( )"} <= shown and any(text.endswith("a head!") for text in shown)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80", "120"])
def test_the_table(snap_compare, size):
    red, blue = ["Marble", "Pencil", "Battery"], ["Mug", "Match", "Magnet"]
    match = match_of(red, blue, "deploy second", "place c13 a14 c15", "place l13 k12 m12", table="Coffee Table")
    assert snap_compare(make_app(match), press=["enter", "tab"], terminal_size=size)


@piloted
async def test_with_no_foe_in_reach_the_nearest_ones_card_shows_and_the_hint_key_is_named():
    async with playing(duel("Paper Clip", "Magnet", places=("c3", "t20")), (80, 24)) as player:
        await player.press("colon", "escape")
        assert "no foe in reach" in player.text and "ATK 3 DEF 2" in player.text and "h hint" in player.text


def test_hints_fit_the_smallest_screens_last_line():
    game = Game("Spring c12", "Teaspoon p12")
    reason = GAME.advise(GAME.view(game.state, game.waiting)).reason
    assert len(reason) <= 78 and reason.endswith("to prepare for Teaspoon from there, 88%; safe")


@piloted
async def test_where_hints_are_off_tab_visits_the_foes_nearest_first():
    match = match_of(["Key", "Marble"], ["Match", "Marble"], "deploy second", "place c3 c4", "place l3 j3", "pick Key")
    async with playing(without_hints(match)) as player:
        assert "Enter nearest foe" in player.text
        visited = []
        for _ in range(3):
            await player.press("tab")
            visited.append(str(player.app.screen.deciding.cursor))

    assert visited == ["j3", "l3", "c3"]


def test_a_hint_tells_a_foe_from_a_friend_of_the_same_name():
    match = duel("Marble", "Marble", "pick Marble")

    assert "their Marble" in GAME.advise(match.table.view("red")).reason


@piloted
async def test_enter_on_a_foe_that_is_too_far_to_strike_goes_towards_it():
    match = duel("Key", "Marble", "pick Key", places=("c3", "x3"))
    async with playing(without_hints(match)) as player:
        await player.press("tab")
        assert "Enter get closer" in player.text
        await player.press("enter", "enter")

        assert given(match, 1) == ["move h3"]
