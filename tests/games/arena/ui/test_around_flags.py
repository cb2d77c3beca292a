"""The screens before and after a game of Flags."""

import random
import re

import attrs
import pytest

from pokemini.core.analysis_types import Mistake
from pokemini.core.game import Choices
from pokemini.core.text import plain
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.state import GOAL
from pokemini.games.arena.ui.screens import UI
from pokemini.runtime import matches, plain_mode, saves
from pokemini.runtime.analysis import Point
from pokemini.runtime.settings import Colour, Settings, load_settings
from pokemini.ui.new_game import NewGamePage
from pokemini.ui.replay import analysis_panels
from pokemini.ui.toolkit.styles import look_for
from tests.support import add_arena_without_flags
from tests.ui.driving import piloted, playing, until


async def choose(player, key, value):
    page = player.app.screen
    page.active_list.selected = [option.key for option in page.options].index(key)
    while page.values[key] != value:
        await player.press("right")


def finished_game(conceded=False):
    setup = matches.draw_setup(GAME, Choices({"format": "flags"}), 1)
    table = matches.begin(GAME, setup, matches.seat_players(GAME, ["normal"]), 1).table
    bots, rng = {seat: GAME.bots()["normal"]() for seat in table.players}, random.Random(1)
    while seat := table.waiting:
        table.submit(seat, "concede" if conceded else bots[seat].choose(table.view(seat), rng))
    table.close()
    return matches.open_record(table.file.path)


@piloted
async def test_one_key_from_the_menu_reveals_the_starters_the_goal_and_the_head_start():
    async with playing() as player:
        assert all(words in player.text for words in ("f  Flags", "s  Settings", "q quit"))
        await player.press("f")

        second = "Red" if "Blue begins" in player.text else "Blue"
        assert player.text.count("the first 3 start") == 2
        assert f"First to {GOAL} wins" in player.text
        assert f"{second} goes second, so starts with 1 point" in player.text


@piloted
async def test_new_game_remembers_the_luck_through_other_games_and_other_settings():
    async with playing() as player:
        await player.press("n")
        await choose(player, "luck", "steady")
        await choose(player, " game", "duel")
        await player.press("escape", "s", "right", "escape", "n")

        assert player.app.screen.chosen["luck"] == "steady"
        settings, notices = load_settings()
        assert (settings.theme, settings.remembered, notices) == ("light", {"arena-luck": "steady"}, [])


@piloted
async def test_a_remembered_luck_that_does_not_exist_gives_way_to_the_usual():
    async with playing(remembered={"arena-luck": "loaded"}) as player:
        await player.press("n")

        assert player.app.screen.chosen["luck"] == "usual"


@pytest.mark.parametrize(("form", "marks"), [("flags", [3, 3, 2]), ("classic", [1, 1, 0])])
def test_the_preview_shows_the_formats_starts_and_flags(form, marks):
    options = {"format": form, "arena": GAME.options()[1].choices[0].value}
    *board, key = map(plain, UI.preview(options, 80, 17, look_for(Settings(), {})))

    assert ["".join(board).count(mark) for mark in ("R", "B", "|>")] == marks
    assert ("|> is a flag" in key) == (form == "flags")


@pytest.mark.parametrize("height", [14, 15, 16])
def test_a_short_preview_keeps_every_row_of_the_arena(height):
    rows = UI.preview({"format": "flags", "arena": "Garden"}, 80, height, look_for(Settings(), {}))

    assert len(rows) == height
    assert [word for row in rows if (word := plain(row).split()[0]).isdigit()] == list(map(str, range(1, 15)))


@piloted
async def test_the_smallest_window_shows_the_whole_preview():
    async with playing() as player:
        await player.press("n")
        await choose(player, "arena", "Riverbend")

        assert " 14 " in player.text and "R and B are the starts" in player.text


@piloted
async def test_a_map_without_flags_says_what_to_add(home):
    add_arena_without_flags(home)
    async with playing() as player:
        await player.press("n")
        await choose(player, "format", "flags")
        await choose(player, "arena", "Yard")
        assert "The arena Yard has no flags" in player.text and "blue_starts" in player.text

        await player.press("enter")
        assert "has no flags" in player.text
        await player.press("escape")
        assert isinstance(player.app.screen, NewGamePage) and saves.save_paths() == []


@pytest.mark.parametrize(("teams", "picks"), [("own", 1), ("draft", 7)])
@piloted
async def test_a_team_or_a_draft_leads_to_a_game(teams, picks):
    async with playing() as player:
        await player.press("n")
        await choose(player, "format", "flags")
        await choose(player, " teams", teams)
        await player.press("enter")
        assert "the first 3 start" in player.text
        await player.press(*["enter"] * picks)

        assert f"First to {GOAL} wins" in player.text


@pytest.mark.parametrize("conceded", [False, True])
def test_the_result_has_the_score_and_how_it_was_won(conceded):
    record = finished_game(conceded)
    state, rows = record.state, [plain(row) for row in UI.result(record, 72, look_for(Settings(), {}))]

    assert f"Red {state.red.score}  -  Blue {state.blue.score}" in rows[-1]
    assert ("conceded." if conceded else f"{state.winner.title()} was first to {GOAL} points.") in rows[-1]
    points = [int(word) for word in rows[-2].replace(",", "").split() if word.isdigit()]
    assert sum(points) == state.red.score + state.blue.score


def test_a_result_does_not_say_conceded_of_a_clock_that_ran_out():
    record = finished_game(conceded=True)
    record.reasons[record.commands] = "You ran out of time."
    last = plain(UI.result(record, 72, look_for(Settings(), {}))[-1])

    assert last.split() == ["Red", str(record.state.red.score), "-", "Blue", str(record.state.blue.score)]


@piloted
async def test_a_lessons_answer_names_its_figures():
    async with playing() as player:
        await player.press("l", "escape", *["down"] * 7, "enter", "h", "h")

        assert "choose Squirtle, move g6, attack Water Gun on Machop" in player.text
        await player.press("enter", "h", "enter")
        assert "WELL DONE" in player.text


@piloted
async def test_my_mistakes_gives_the_score_and_names_the_figures():
    setup = matches.draw_setup(GAME, Choices({"format": "flags"}), 1)
    table = matches.begin(GAME, setup, matches.seat_players(GAME, ["normal"]), 1).table
    bot, rng = GAME.bots()["normal"](), random.Random(1)
    while seat := table.waiting:
        view = table.view(seat)
        wasted = "end" if "end" in map(str, view.legal) else view.legal[0]
        table.submit(seat, bot.choose(view, rng) if seat == "blue" else "concede" if view.state.number > 6 else wasted)
    table.close()
    async with playing() as player:
        await player.press("g", "m")
        await until(player, "from 1 game")
        assert re.search(r"Flags, \d+ to \d+", player.text)

        await player.press("enter")
        assert re.search('Your turn was "choose [A-Z]', player.text)


@piloted
async def test_the_record_and_the_saved_games_name_flags():
    finished_game(conceded=True)
    async with playing() as player:
        await player.press("r")
        assert "Flags    You v" in player.text

        await player.press("escape", "g", "r")
        assert "Flags" in player.text and "Arena" not in player.text


@pytest.mark.parametrize(("form", "title"), [("flags", "Flags"), ("quick", "Arena")])
def test_plain_mode_and_the_story_are_headed_by_what_is_played(form, title):
    setup, said = matches.draw_setup(GAME, Choices({"format": form}), 2), []
    match = matches.begin(GAME, setup, matches.seat_players(GAME, ["human"], ""), 2)
    plain_mode.PlainGame(match, said.append).open()
    match.table.submit(match.table.waiting, "concede")

    assert said[0].startswith(f"{title}: ")
    assert next(plain_mode.story(matches.open_record(match.table.file.path))).startswith(f"{title}, ")


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("Charizard to m3, Flamethrower on Sandshrew: takes the flag", "try Flamethrower"),
        ("Charizard to m3: takes the flag", "try Charizard to m3"),
        ("Switch Charizard for Pidgeotto: keeps it from a knock-out", "Switch to Pidgeotto"),
    ],
)
def test_advice_in_a_narrow_list_loses_whole_words_and_is_not_cut(reason, shown):
    point = Point(7, 0, Mistake(0, "red", [], [], 0.1, reason, ""))
    row = plain(analysis_panels.point_row(point, 33))

    assert row.endswith(f" {shown}") and len(row) <= 33


@piloted
async def test_the_reveal_keeps_types_from_hp_and_says_when_an_ability_overrules_a_card():
    setup = matches.draw_setup(GAME, Choices({"format": "quick"}), 1)
    birds = tuple(library().get(PokemonCard, name) for name in ("Articuno", "Zapdos", "Moltres"))
    setup = attrs.evolve(setup, red=attrs.evolve(setup.red, pokemon=birds))
    async with playing(
        matches.begin(GAME, setup, matches.seat_players(GAME, ["easy"]), 1), colour=Colour.NONE
    ) as player:
        assert "Electric/Flying HP" in player.text
        assert "has its own terrain is out" in player.text
