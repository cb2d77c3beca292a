"""The army builder and the unit editor under the pilot."""

import pytest

from pokemini.core.errors import BadInput
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.armies import SavedArmies
from pokemini.games.skirmish.content.cards import Army, UnitCard
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.plugin import PLUGIN
from pokemini.games.skirmish.ui.import_export import ArmyImportExport
from tests.ui.driving import piloted, playing, until


def names(army):
    return [unit.name for unit in army.units]


@piloted
async def test_an_object_made_in_the_form_joins_an_army():
    async with playing() as player:
        player.app.push_screen(PLUGIN.team_page({}, None, None))
        await player.press("n", "y", "down", "down", *["right"] * 4, "down", "right")
        assert "ATK 6 DEF 0 Move 6 Range 0" in player.text
        await player.press("enter")
        await player.pilot.press(*"[/b", "enter")
        await player.press("enter")
        await player.pilot.press("slash", *"mug", "enter")
        assert "at most one BIG" in player.text
        await player.press("s")
        assert [army.units for army in SavedArmies().teams.values()] == [(library().get(UnitCard, "[/b"),)]

        await player.press("escape", "end", "y", "x", "down", "enter")
        assert "0 units" in player.text and library().find(UnitCard, "[/b") is None


@piloted
async def test_an_army_is_searched_for_filled_undone_and_taken_to_battle():
    taken = []
    async with playing() as player:
        player.app.push_screen(PLUGIN.team_page({"size": "3"}, "red", taken.append))
        await player.press("n")
        await player.pilot.press("slash", *"magnet", "enter", "b")
        assert "needs 3 units, and your army has 1" in player.text
        await player.press("r", "u", "f", "b")

    assert list(SavedArmies().teams.values()) == taken
    assert type(taken[0]) is Army and len(taken[0].units) == 3 and names(taken[0])[0] == "Magnet"


@piloted
async def test_the_list_sorts_and_pasted_names_become_the_army():
    async with playing() as player:
        player.app.push_screen(PLUGIN.team_page({}, None, None))
        await player.press("n", "o")
        page = player.app.screen
        assert page.cards.card.name == min(unit.name for unit in library().all(UnitCard))
        page.pasted("key, Mug\nKey, Candle, Teapott")
        await until(player, "one BIG unit, not")
        assert names(page.team) == ["Key", "Mug", "Key"] and "Teapott" in player.text


def test_an_exported_army_is_imported_and_played_as_it_was(tmp_path):
    for army in library().all(Army):
        text = ArmyImportExport().as_text(army)
        (path := tmp_path / "army.txt").write_text(text, encoding="utf-8")
        assert [found.team for found in ArmyImportExport().parse(text, "it", "Any")] == [army]
        assert armies.find(str(path))[0] == army


@pytest.mark.parametrize("text", ["[[army", "[[army]]", '[[army]]\nname = "A"\nunits = 3', "Key," * 101])
def test_a_text_that_is_no_army_is_refused(text):
    with pytest.raises(BadInput, match="the text"):
        list(ArmyImportExport().parse(text, "the text", "Any"))
