"""Files into and out of a shelf."""

import shlex

import pytest
from textual import events

from pokemini.core.saved_teams import file_stem
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.team_files import SavedTeams
from pokemini.ui.teams.dropped_paths import dropped_path
from pokemini.ui.toolkit.export import export_path
from tests.support import ROOT
from tests.ui.driving import piloted, playing, until


@pytest.mark.parametrize("name", ["my team.txt", "Ash's (old) é & #1 100%.txt", "a%20b", "what?.txt"])
@pytest.mark.parametrize(
    "spell",
    [
        str,
        lambda path: path.as_uri(),
        lambda path: path.as_uri().replace("file://", "file://localhost"),
        lambda path: shlex.quote(str(path)),
        lambda path: f'"{path}"',
        lambda path: "".join(char if char.isalnum() or char in "/." else f"\\{char}" for char in str(path)),
    ],
)
def test_a_dropped_file_is_found(tmp_path, name, spell):
    (path := tmp_path / name).touch()

    assert dropped_path(spell(path)) == path


@pytest.mark.parametrize("text", ["Mew / Mr.Mime, Abra", "Farfetch'd", "4 Pikachu", "gen1ou]a/b|Mew||||a.b"])
def test_a_list_is_no_path(text):
    assert dropped_path(text) is None


@pytest.mark.parametrize("name", ["Con", "NUL", "com1", "LPT³", "aux!"])
def test_no_export_has_the_name_of_a_windows_device(name):
    assert export_path(f"{file_stem(name)}.deck.txt").name == f"{file_stem(name)}-1.deck.txt"


@piloted
async def test_no_export_replaces_another(home):
    async with playing() as player:
        await player.press("t", "a")
        for text in (str(ROOT / "tests" / "samples" / "teams-two-scripts.toml"), "=== ! ===\nMew\n=== ? ===\nAbra"):
            player.app.post_message(events.Paste(text))
            await player.press()
            await player.press("escape")
        for _ in range(4):
            await player.press("w", "escape", "w", "escape", "down")
    found = {path.name: path.read_text("utf-8").split()[0] for path in (home / "exports").iterdir()}

    assert found == {"team.txt": "Mew", "team-2.txt": "Abra", "огонь.txt": "Charmander", "みず.txt": "Squirtle"}


@piloted
async def test_nor_does_a_print(home):
    (home / "exports").mkdir()
    (earlier := home / "exports" / "my-pallet-pals.pdf").write_bytes(b"%PDF-another team's")
    async with playing() as player:
        await player.press("t", "a", "e", "p", "enter")
        await until(player, "Written to")

    assert earlier.read_bytes() == b"%PDF-another team's"
    assert (home / "exports" / "my-pallet-pals-2.pdf").read_bytes().startswith(b"%PDF-1")


@piloted
async def test_a_team_with_too_many_items_is_cut_so_that_it_opens_again():
    async with playing() as player:
        await player.press("t", "a")
        player.app.post_message(events.Paste(f'pokemon = ["Mew"]\nitems = {["Potion"] * 5 + ["Ether"]}'))
        await player.press()
        assert "Left out: Ether" in player.text

    assert [len(team.items) for team in SavedTeams(library()).teams.values()] == [5]
