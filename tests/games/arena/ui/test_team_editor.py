import pytest
from textual import events

from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.team_files import SavedTeams
from pokemini.games.arena.content.teams import CLASSIC
from pokemini.runtime import matches, saves
from tests.ui.driving import piloted, playing


def saved():
    return {team.name: team for team in SavedTeams(library()).teams.values()}


def members(team):
    return [card.name for card in team.pokemon]


async def add(player, *names):
    for name in names:
        await player.pilot.press("/", *name, "enter")


@pytest.mark.parametrize("size", [(80, 24), (100, 30)])
@piloted
async def test_a_team_is_built_by_keys_and_goes_into_battle(size):
    async with playing(size=size) as player:
        await player.press("n", "enter", "n")
        await add(player, "mew", "onix", "mime")
        await player.press("b")
        assert "Classic needs 6 Pokémon; the team has 3." in player.text
        await player.press("tab", "down", "enter")  # Onix leads
        await player.press("tab", "right", "down", "right", "down", "enter", "down", "enter", "f", "b")
        assert "Roll-offs" in player.text

    team = matches.open_record(saves.save_paths()[0][1]).setup.red
    assert team == saved()["My team"]
    assert members(team)[:3] == ["Onix", "Mew", "Mr. Mime"]
    assert (team.terrain.name, team.weather.name, team.items[0].name) == ("Ponds", "Rain", "Super Potion")
    assert CLASSIC.problems(team) == []


@piloted
async def test_the_mouse_sorts_previews_and_adds():
    async with playing(size=(100, 30)) as player:
        await player.press("t", "a", "n")
        await player.click(" HP ".strip())
        await player.click("Snorlax")
        assert "No 143" in player.text
        await player.click("Chansey", times=2)
        await player.click("s save")

    assert members(saved()["My team"]) == ["Chansey"]


@piloted
async def test_teams_are_copied_renamed_and_deleted():
    async with playing() as player:
        await player.press("t", "a", "d", "d")
        assert set(saved()) == {"My Pallet Pals", "My Pallet Pals 2"}
        await player.pilot.press("m", "ctrl+u", *"[/] x", "enter")
        assert "[/] x" in player.text
        await player.press("down", "x", "enter")
        assert len(saved()) == 2
        await player.press("x", "down", "enter")

    assert set(saved()) == {"[/] x"}


@piloted
async def test_a_pasted_backup_is_imported_and_nothing_is_dropped_in_silence():
    text = "=== One ===\rMew\r- Pound\r\rLucario\r\r=== Two ===\rRaichu-Alola\r"
    async with playing() as player:
        await player.press("t", "a")
        player.app.post_message(events.Paste(text))
        await player.press()
        report = " ".join(player.text.replace("│", "").split())

    assert all(words in report for words in ("Lucario", "plays as Raichu", "Only species carry over"))
    assert {name: members(team) for name, team in saved().items()} == {"One": ["Mew"], "Two": ["Raichu"]}


@piloted
async def test_an_exported_file_is_imported_by_its_path(home):
    async with playing() as player:
        await player.press("t", "a", "w", "escape", "i")
        player.app.post_message(events.Paste(str(home / "exports" / "pallet-pals.txt")))
        await player.press("enter")
        while not saved():
            await player.pilot.pause(0.05)

    assert len(saved()["pallet-pals"].pokemon) == 6


@piloted
async def test_quitting_keeps_an_unsaved_team_beside_the_old_one():
    async with playing() as player:
        await player.press("t", "a", "d", "e", "r")
        changed = player.app.screen.team
        await player.pilot.press("ctrl+q")

    teams = saved()
    assert (teams["My Pallet Pals 2"].pokemon, len(teams)) == (changed.pokemon, 2)


@piloted
async def test_an_illegal_team_gives_its_reason_and_undo_mends_it():
    async with playing() as player:
        await player.press("t", "a", "n")
        await add(player, "mewtwo", "mewtwo")
        await player.press("F")
        assert "Budget needs" in player.text
        await player.press("u")

        assert "Budget needs" not in player.text
