"""Armies with several of a unit (S6)."""

import random

import pytest

from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Choices
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.cards import Army
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.plugin import PLUGIN
from pokemini.games.skirmish.rules.state import tokens
from pokemini.server.challenges import Terms
from pokemini.ui.new_game import NewGamePage
from tests.games.skirmish.tables import Game, card
from tests.games.skirmish.test_army_builder import names
from tests.ui.driving import piloted, playing

ON = {"duplicates": "on"}


def test_the_command_line_allows_them_only_when_told():
    assert names(GAME.load_team("Key,Key,Mug", ON)[0]) == ["Key", "Key", "Mug"]
    with pytest.raises(BadInput, match=r"Key twice.*--option duplicates=on"):
        GAME.load_team("Key,Key,Mug", {})
    with pytest.raises(BadInput, match="one BIG"):
        GAME.load_team("Mug,Mug", ON)


def test_a_saved_army_gives_up_its_spares_where_they_are_off():
    army = Army("Keys", (card("Key"), card("Key"), card("Mug")))
    on, off = (GAME.setup(Choices(options, {"red": army}), random.Random(1)).red for options in (ON, {}))
    assert on == army and len(set(names(off))) == 3
    assert armies.changes(army, off)[0] == "with duplicates off, a spare Key will sit out"


def test_each_has_a_number_and_a_token_of_its_own():
    assert tokens([card(name) for name in ("Marble", "Magnet", "Key", "Marble", "Magnet")]) == [
        "1M",
        "1G",
        "KE",
        "2M",
        "2G",
    ]
    assert len(set(tokens([card("Key")] * 12))) == 12


@pytest.mark.parametrize("name", ["key 2", "Key2", "2k", "d3"])
def test_a_command_names_one_by_its_number(name):
    assert Game("Key c3, Key d3", "Key e3, Key h9").do(f"pick {name}").state.actor.name == "Key 2"


def test_the_bare_name_serves_once_only_one_is_left():
    game = Game("Marble d3", "Key e3, Key d4").do("pick marble")
    with pytest.raises(Refused, match="Say which: Key 1 on e3 or Key 2 on d4"):
        game.do("attack key")
    assert game.do("attack key 1", "HTT").do("attack key", "HTT").state.winner == "red"


def test_a_challenge_says_that_they_are_on():
    assert Terms("skirmish", options=ON).about == "Skirmish, duplicates on"


@piloted
async def test_new_game_starts_with_them_on_and_the_builder_numbers_them():
    taken = []
    async with playing() as player:
        player.app.push_screen(form := NewGamePage())
        await player.press("right")
        assert form.chosen["duplicates"] == "on"
        player.app.push_screen(PLUGIN.team_page({"size": "2", "duplicates": "off"}, "red", taken.append))
        await player.press("n")
        await player.press("enter", "plus")
        assert "cannot have Key twice" in player.text
        player.app.push_screen(PLUGIN.team_page({"size": "2", **ON}, "red", taken.append))
        await player.press("n")
        await player.press("enter", "plus", "minus", "plus")
        assert "[2] Key" in player.text and "Key 1" in player.text and "Key 2" in player.text
        await player.press("b")
    assert names(taken[0]) == ["Key", "Key"]
