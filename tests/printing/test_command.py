"""`pokemini print` as a real process, and the team builder's key."""

import subprocess
import sys

import pytest

from tests.printing.reading import cards, sheets, titled
from tests.support import run
from tests.ui.driving import piloted, playing

WORDY = f'[[item]]\nname = "Long Scroll"\ntext = "{"Words and words. " * 100}"\neffects = [{{ do = "revive" }}]\n'


def add_pack(home, text):
    (folder := home / "packs" / "arena").mkdir(parents=True)
    (folder / "own.toml").write_text(text)


def test_a_kit_is_written_for_a_team_file_and_replaces_an_older_pdf(tmp_path):
    (team := tmp_path / "pair.txt").write_text("Onix\nMissingno\nMew\n")
    (path := tmp_path / "kit.pdf").write_bytes(b"%PDF old")

    done = run("print", "--team", team, "--paper", "Letter", "-o", path)

    printed = sheets(path)
    assert (done.returncode, "Missingno" in done.stderr) == (0, True)
    assert f"{len(printed)} sheets of Letter" in done.stdout
    assert [card[0].text for card in cards(printed)] == ["Onix", "Mew", "Open Field", "Clear"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "nowhere/kit.pdf"], "nowhere/kit.pdf: cannot write it: there is no folder nowhere"),
        (["-o", "."], "it is a folder"),
        (["-o", "notes.txt"], "notes.txt: cannot write it: it exists and is not a PDF"),
        (["-o", "x" * 300], "cannot write it"),
        (["-o", "kit.pdf", "--arena", "Gardn"], "Garden"),
        (["-o", "kit.pdf", "--team", "Wildfir"], "Wildfire"),
        (["-o", "kit.pdf", *["--team", "Wildfire"] * 3], "at most 2 teams, not 3"),
    ],
)
def test_a_bad_order_gets_a_message_and_changes_nothing(tmp_path, arguments, message):
    (folder := tmp_path / "here").mkdir()
    (folder / "notes.txt").write_text("mine")

    done = run("print", *arguments, cwd=folder)

    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"notes.txt": "mine"}


def test_a_card_that_cannot_fit_is_named_and_the_older_file_is_kept(tmp_path, home):
    add_pack(home, WORDY)
    (folder := tmp_path / "here").mkdir()
    (path := folder / "cards.pdf").write_bytes(b"%PDF old")

    done = run("print", "-o", path)

    assert (done.returncode, "Long Scroll" in done.stderr, "does not fit" in done.stderr) == (2, True, True)
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], b"%PDF old")


def test_nothing_else_imports_reportlab():
    script = "import sys, pokemini.cli.print, pokemini.games.arena.ui.team_editor; print('reportlab' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


async def written(player):
    await player.press("enter")
    await player.app.workers.wait_for_complete()
    await player.press()


@piloted
async def test_the_builder_prints_the_team_with_the_choices_made(home):
    async with playing() as player:
        await player.press("t", "a", "n", "p")
        assert "Add a Pokémon first." in player.text
        await player.press("enter", "p", "right", "up", "right")
        await written(player)
        assert "sheets of Letter" in player.text

    printed = sheets(home / "exports" / "my-team.pdf")
    assert (printed[0].width, cards(printed)[0][0].text, len(titled(printed, "Garden"))) == (612, "Bulbasaur", 6)


@piloted
async def test_the_builder_tells_why_it_cannot_write(home):
    (home / "exports").write_text("in the way")
    async with playing() as player:
        await player.press("t", "a", "n", "enter", "p")
        await written(player)
        assert "That did not work" in player.text


@piloted
async def test_a_remote_player_has_no_print_key(monkeypatch):
    async with playing(size=(160, 40)) as player:
        await player.press("t", "a", "n", "enter")
        assert "p print" in player.text
        monkeypatch.setattr(player.app, "remote", True)
        await player.press("p")
        assert ("Coverage" in player.text, "p print" in player.text) == (True, False)
        await player.press("question_mark")
        assert ("rename" in player.text, "print" in player.text) == (True, False)
