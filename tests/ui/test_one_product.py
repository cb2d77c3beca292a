"""What holds on every game's screens alike."""

import importlib
import pkgutil
import re

import pytest
from rich.color import Color

import pokemini
from pokemini.core.game import Choices
from pokemini.runtime import matches
from pokemini.runtime.registry import GAMES, load_game
from pokemini.runtime.settings import Colour, Glyphs, Theme
from pokemini.ui.game_ui import screens_of
from pokemini.ui.toolkit.keys import bindings
from pokemini.ui.toolkit.page import Page
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.styles import _TONES, Depth, Look
from pokemini.ui.toolkit.themes import luminance, themed
from tests.ui.driving import piloted, playing

every_game = pytest.mark.parametrize("name", GAMES)


def new_match(name, player=""):
    game = load_game(name)
    return matches.begin(game, matches.draw_setup(game, Choices(), 5), matches.seat_players(game, ["easy"], player), 5)


@pytest.mark.parametrize("theme", Theme)
def test_every_ink_can_be_read_in_every_theme(theme):
    for name in GAMES:
        screens_of(name)  # which adds its tones
    look = Look(theme=theme)
    for tone, (full, *_) in _TONES.items():
        if not tone.endswith(("frame", "-mark")) and re.search(r"(?<!on )#", full):
            ink, ground = sorted(
                luminance(c.get_truecolor()) + 0.05 for c in (look.style(tone).color, look.style(tone).bgcolor)
            )
            assert ground / ink > 3, tone
    assert (luminance(look.style("").bgcolor.get_truecolor()) > 0.9) == (theme is Theme.LIGHT)
    assert Look(Depth.NONE, theme=theme).style("red").color.is_default


def test_the_colour_blind_theme_parts_good_from_bad_by_blue():
    good, bad = (themed(Color.parse(_TONES[tone][0]), Theme.COLOUR_BLIND).get_truecolor() for tone in ("good", "bad"))

    assert good.blue - bad.blue > 120


@every_game
@piloted
async def test_the_same_keys_do_the_same_and_every_screen_says_what_next(name):
    async with playing(new_match(name), glyphs=Glyphs.ASCII, colour=Colour.NONE) as player:
        await player.press("colon", "escape")
        table = player.app.screen
        for key, title in (
            ("question_mark", "Help"),
            ("c", ""),
            ("L", "Log"),
            ("R", "Rules"),
            ("escape", "Paused"),
        ):
            assert "? help" in player.text
            await player.press(key)
            assert player.app.screen is not table
            assert title in player.text.split("\n")[0]
            assert "Esc" in player.text
            assert player.text.isascii()
            assert "?" * 2 not in player.text
            await player.press("escape")
            assert player.app.screen is table
        await player.command("concede")
        assert "Watch the replay" in player.text


@every_game
@pytest.mark.parametrize("text", ["[/] [b [/"])
@piloted
async def test_brackets_stay_text_in_play_errors_and_the_replay(name, text):
    match = new_match(name, text)
    async with playing(match, size=(120, 40)) as player:
        await player.command(text)
        assert "[/]" in player.text
        await player.press("escape" if "Please note" in player.text else "f2")
        await player.command("concede")
        player.app.show_game(match.table.finished_record())
        await player.press()

        assert text in player.text


@every_game
@piloted
async def test_a_table_shrinks_to_nothing_and_comes_back(name):
    async with playing(new_match(name)) as player:
        await player.press("colon", "escape")
        before = player.text
        for size in ((20, 5), (2, 2), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.press()

        assert player.text == before
        assert sum(panel.region.area for panel in player.app.screen.query(Panel)) == 80 * 24


def pages(kind=Page):
    for page in kind.__subclasses__():
        yield from (page, *pages(page))


ONE_MEANING = {
    "h": {"ask_hint"},
    "t": {"toggle_threats"},
    "z": {"zoom"},
    "u": {"undo"},
    "l": {"show_lessons"},
    "R": {"show_rule", "show_rule_here"},
    "w": {"export", "export_text", "write_web_page"},
    "x": {"delete", "drop", "remove_card", "remove_unit"},
    "escape": {"back"},
}


def test_a_shared_key_has_one_meaning_on_every_page_at_home():
    for module in pkgutil.walk_packages(pokemini.__path__, "pokemini."):
        if ".ui." in module.name:
            importlib.import_module(module.name)
    at_home = [bindings(page) for page in pages() if ".ui." in page.__module__ and "tests" not in page.__module__]

    for name, meanings in ONE_MEANING.items():
        assert {bound[name].method for bound in at_home if name in bound} == meanings, name


@pytest.mark.parametrize("letter", "asd")
@piloted
async def test_p_prints_from_every_list_of_teams_and_every_builder(letter):
    async with playing() as player:
        await player.press("t", letter, "p")
        assert "write the PDF" in player.text
        await player.press("escape", "e", "p")
        assert "write the PDF" in player.text


@piloted
async def test_every_games_lessons_have_pictures_and_the_menu_has_the_tables_key_for_rules():
    async with playing(size=(120, 40), colour=Colour.FULL) as player:
        await player.press("R")
        assert "The rules of which game?" in player.text
        await player.press("escape", "l", "escape")
        for caption in ("Marble", "Squirtle", "Water Energy", "Caterpie"):
            await player.press("tab")
            assert "LEARN" in player.text and caption in player.text


@pytest.mark.parametrize("name", ["arena", "skirmish"])
@piloted
async def test_six_a_side_have_their_figures_on_the_smallest_opening(name):
    async with playing(new_match(name), colour=Colour.FULL) as player:
        assert "Enter starts" in player.text and "▀" in player.text


@piloted
async def test_new_game_cuts_no_words_short_on_the_smallest_screen_and_shows_duels_cards():
    async with playing(colour=Colour.FULL) as player:
        await player.press("n", "right", "down", "left")
        assert "never holds an action." in player.text
        await player.press("up", "right", "right", "down")
        for _ in range(4):
            await player.press("right")
            assert "..." not in player.text
        assert "Bulbasaur" in player.text


@piloted
async def test_an_enter_too_many_starts_no_rematch_even_without_animation(monkeypatch):
    monkeypatch.setattr("pokemini.ui.result._GRACE", 600)
    async with playing(new_match("duel")) as player:
        await player.press("colon", "escape")
        await player.command("concede")
        await player.press("enter")
        assert "YOU LOSE" in player.text
        await player.press("r")
        assert "YOU LOSE" not in player.text


@pytest.mark.parametrize(("name", "seed"), [("skirmish", 4), ("duel", 5), ("duel", 9)])
@piloted
async def test_enter_plays_whatever_was_hinted(name, seed):
    game = load_game(name)
    teams = {"red": game.load_team("Rift", {})[0]} if seed == 9 else {}
    setup = matches.draw_setup(game, Choices(teams=teams), seed)
    match, hinted = matches.begin(game, setup, matches.seat_players(game, ["easy"]), seed), set()
    async with playing(match) as player:
        await player.press("colon", "escape")
        page, table = player.app.screen, match.table
        while table.waiting and table.progress.turn <= 10:
            before, advice = table.commands, game.advise(page.view)
            page.tell("Thinking...")
            page.advised(advice)
            await player.press(*["escape"] * (player.app.screen is not page))
            assert "Thinking" not in player.text
            for _ in range(2):  # Duel asks again before a turn ends with no energy played
                await player.press(*["enter"] * (table.commands == before))

            played = matches.open_record(table.file.path).entries[before + 1].command
            assert played.startswith(advice.commands[0])
            hinted.add(played.split()[0])

    assert {"skirmish": "ready", "duel": "mulligan" if seed == 9 else "keep"}[name] in hinted


@every_game
@piloted
async def test_conceding_from_the_pause_menu_is_asked_again(name):
    async with playing(match := new_match(name)) as player:
        await player.press("colon", "escape", "escape", "down", "down", "enter", "enter")
        assert match.table.waiting

        await player.press("escape", "down", "down", "enter", "y")
        assert "YOU LOSE" in player.text
