"""Miniatures outside the battle: they fit their room, and never cost a word."""

import pytest

from pokemini.core.text import plain
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league.record import WON
from pokemini.games.arena.ui.cards import card_rows
from pokemini.games.arena.ui.line_up import filling, line_up, named
from pokemini.runtime.settings import Colour, Glyphs
from pokemini.ui.scenery import table_scene
from pokemini.ui.toolkit.layout import cell_width
from tests.ui.driving import piloted, playing, until


def has_picture(text):
    return "▀" in text or "▄" in text


@pytest.mark.parametrize("count", [1, 3, 6, 12])
@pytest.mark.parametrize(("width", "height"), [(5, 30), (36, 2), (36, 9), (56, 20), (120, 14), (200, 50)])
def test_a_line_up_shows_everyone_within_its_room_or_nobody(count, width, height):
    cards = library().all(PokemonCard)[:count]
    rows = line_up(named(cards), width, height)
    assert len(rows) <= height and all(cell_width(row) <= width for row in rows)
    assert [word for row in rows for word in plain(row).split() if word.isalpha()] in ([], [c.name for c in cards])
    assert rows or width < 120
    assert len(filling(named(cards), width, height)) == height


@pytest.mark.parametrize(("width", "height"), [(30, 20), (36, 16), (44, 26), (80, 41)])
def test_a_picture_takes_no_rule_off_a_card(width, height):
    for card in library().all(PokemonCard):
        bare, drawn = ([plain(row) for row in card_rows(card, width, height, True, on)] for on in (False, True))
        rules = next(index for index, row in enumerate(bare) if row.startswith("Weak")) - len(bare)
        assert drawn[rules:] == bare[rules:] and len(drawn) <= max(height, len(bare))


@pytest.mark.parametrize(("width", "height"), [(36, 7), (80, 7), (117, 19), (200, 33)])
def test_the_title_scene_fills_its_room_exactly(width, height):
    assert [cell_width(row) for row in table_scene(width, height)] == [width] * height


@pytest.mark.parametrize(
    ("settings", "expected"), [({}, True), ({"glyphs": Glyphs.ASCII}, False), ({"colour": Colour.BASIC}, False)]
)
@piloted
async def test_pages_have_pictures_only_where_the_terminal_can_show_them(settings, expected):
    async with playing(size=(100, 30), **settings) as player:
        for keys, title in (
            (["t", "a"], "Ready to play"),
            (["e"], "Coverage"),
            (["escape", "escape", "g"], "Daily battle"),
            (["enter"], "Choose your Starter"),
            (["escape", "f", "enter"], "One pick, then two each"),
        ):
            await player.press(*keys)
            await until(player, title)
            assert has_picture(player.text) is expected, title


@piloted
async def test_my_record_scrolls_to_its_last_opponent():
    async with playing() as player:
        await player.press("g", "r")
        await until(player, "MY RECORD")
        tally = player.app.screen._tally
        for number in range(40):
            tally.by_game["arena"][WON] += 1
            tally.by_opponent["arena", f"Rival {number}"][WON] += 1
        await player.press("down")
        assert "Rival 0" in player.text and "Rival 39" not in player.text
        await player.press("end")
        assert "Rival 39" in player.text and "41 of 41" in player.text
