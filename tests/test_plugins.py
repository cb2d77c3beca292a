"""A game that pokemini has never heard of, brought in by its plugin alone."""

import asyncio
import re
import subprocess
import sys

import pytest

from pokemini.runtime.registry import GAMES
from tests.support import ROOT
from tests.ui.driving import piloted
from tools.ssh_client import Client, Host, connect, new_key
from tools.terminal import COLOURFUL, Terminal

PROGRAM = (sys.executable, "-m", "tests.tiny_game")
HERE = {**COLOURFUL, "PYTHONPATH": str(ROOT)}
TAKE_ONE = "take 1\n" * 4


def test_it_plays_on_screen_from_the_menu_and_in_the_replay(home):
    with Terminal(PROGRAM, home, env=HERE) as terminal:
        terminal.wait_for("or Stones")
        terminal.send("n", "left")
        terminal.wait_for("take the last stone")
        terminal.send("enter")
        terminal.wait_for("4 stones are left")
        while "No stone is left" not in terminal.text:
            terminal.press("1")
        terminal.send("w")
        terminal.wait_for("REPLAY")
        terminal.send("down")
        terminal.wait_for("3 stones are left")


def test_it_plays_in_plain_mode_and_its_log_verifies(home):
    def run(*arguments, typed=""):
        return subprocess.run([*PROGRAM, *arguments], input=typed, cwd=ROOT, text=True, capture_output=True).stdout

    assert " wins." in run("play", "--game", "stones", "--plain", "--log", home / "game.jsonl", typed=TAKE_ONE)
    assert "verified" in run("replay", home / "game.jsonl", "--verify")


@piloted
async def test_it_plays_over_ssh(home):
    with Host(home, env=HERE, program=PROGRAM) as host:
        async with await connect(host.port, "ash", new_key()) as connection:
            assert " wins." in (await connection.run("play --game stones", input=TAKE_ONE)).stdout
            client = await Client.open(connection)
            await client.wait_for("LOBBY")
            await client.press("n", "left", "down", "left", then="normal")
            await client.press("enter", then="4 stones are left")
            async with asyncio.timeout(60):
                while "No stone is left" not in client.text:
                    client.send("1")
                    await asyncio.sleep(0.2)


@pytest.mark.parametrize("package", ["core", "grid", "runtime", "ui", "printing", "server"])
def test_shared_code_names_no_game(package):
    """`--arena` is a flag of the released command line, so only a game's name as a value or a title counts."""
    named = re.compile("|".join(f'== "{name}"|"{name}"\\s*[:/]|\\b{name.title()}\\b' for name in GAMES))
    lines = (
        (path, line) for path in (ROOT / "pokemini" / package).rglob("*.py") for line in path.read_text().split("\n")
    )

    assert [f"{path.name}: {line}" for path, line in lines if named.search(line)] == []


def test_the_menu_loads_no_game():
    code = "import sys, pokemini.ui.app; print(*(name for name in sys.modules if name.startswith('pokemini.games.')))"
    loaded = subprocess.run([sys.executable, "-c", code], text=True, capture_output=True, check=True).stdout.split()

    assert sorted(loaded) == sorted(f"pokemini.games.{name}{part}" for name in GAMES for part in ("", ".plugin"))
