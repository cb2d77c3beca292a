"""What holds on every game's screens alike."""

import re

import pytest
from rich.color import Color

from pokemini.box import matches
from pokemini.box.registry import GAMES, load_game
from pokemini.box.settings import Colour, Glyphs, Theme
from pokemini.core.game import Choices
from pokemini.ui import launch
from pokemini.ui.look import _TONES, Depth, Look
from pokemini.ui.panel import Panel
from pokemini.ui.themes import luminance, themed
from tests.ui.driving import piloted, playing

every_game = pytest.mark.parametrize("name", GAMES)


def new_match(name, player=""):
    game = load_game(name)
    return matches.begin(game, matches.draw_setup(game, Choices(), 5), matches.seat_players(game, ["easy"], player), 5)


@pytest.mark.parametrize("theme", Theme)
def test_every_ink_can_be_read_in_every_theme(theme):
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
        launch.open_any(player.app, match.table.finished_record())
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
