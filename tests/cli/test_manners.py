"""How the command behaves among pipes, shells and failing disks."""

import os
import resource
import subprocess
import sys
import termios

import pytest
from click.testing import CliRunner

import pokemini
from pokemini.cli import _COMMANDS, cli
from pokemini.games.arena.plugin import PLUGIN
from pokemini.runtime import matches
from pokemini.runtime.registry import GAMES
from tests.support import run
from tools.terminal import POKEMINI, Terminal

BROKEN = """
from pokemini.games.arena.ui.aiming import Aiming
Aiming.suggest = lambda self, by: 1 / 0
from pokemini.cli import main
main()
"""
WITHOUT_POSIX = """
import sys
import asyncio, getpass, multiprocessing, subprocess, tempfile, textual.app, click  # which see to their own platforms
sys.modules.update(dict.fromkeys(["fcntl", "termios", "tty", "pty", "resource", "pwd", "grp", "asyncssh"]))
import importlib, pkgutil, pokemini
for module in pkgutil.walk_packages(pokemini.__path__, "pokemini."):
    if not module.name.startswith(("pokemini.server", "pokemini.__main__", "pokemini.ui.toolkit.posix_driver")):
        importlib.import_module(module.name)
"""


def test_every_command_has_examples_and_the_shell_completes_them(monkeypatch):
    assert all("Examples:" in CliRunner().invoke(cli, [name, "--help"]).output for name in _COMMANDS)
    assert run("--version").stdout == f"pokemini, version {pokemini.__version__}\n"
    for name, value in (
        ("_POKEMINI_COMPLETE", "bash_complete"),
        ("COMP_WORDS", "pokemini play --game s"),
        ("COMP_CWORD", "3"),
    ):
        monkeypatch.setenv(name, value)
    assert run().stdout == "plain,skirmish\n"


@pytest.mark.parametrize("arguments", [["cards", "list", "--json"], ["replay", PLUGIN.example_log(), "--text"]])
def test_a_closed_pipe_ends_it_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*POKEMINI, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)

    assert done.stderr == b""


@pytest.mark.parametrize("game", GAMES)
def test_a_pipe_gets_no_colour(game):
    shown = run("cards", "list", "--game", game).stdout + run("play", "--game", game, "--plain", typed="look\n").stdout

    assert len(shown) > 1000
    assert "\x1b" not in shown


def test_a_full_disk_is_told_and_the_game_resumes_as_it_was_shown(tmp_path):
    path = tmp_path / "game.jsonl"
    run("play", "--plain", "--vs", "human", "--log", path, typed="end\n")
    room = path.stat().st_size + 300

    done = subprocess.run(
        [*POKEMINI, "play", "--plain", "--log", path],
        input="end\n" * 9,
        text=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert (done.returncode, done.stderr) == (2, f"pokemini: {path}: cannot save the game: file too large\n")
    match = matches.resume(path)
    assert not match.notices
    assert f"Turn {match.table.progress.turn}" in done.stdout
    assert f"Turn {match.table.progress.turn + 1}" not in done.stdout


def test_a_home_that_cannot_be_written_is_told_at_every_entry(home):
    (home / "file").touch()  # which stops root too, unlike a mode
    for key in "bgl":
        with Terminal(POKEMINI, home / "file" / "home") as terminal:
            terminal.wait_for("Quick battle")
            terminal.send(key, *{"b": [], "g": ["enter"], "l": ["up", *["right"] * 7, "enter", "enter"]}[key])
            terminal.wait_for("That did not work")


def test_an_unexpected_error_restores_the_terminal_and_keeps_the_game_and_a_report(home):
    command = [sys.executable, "-c", BROKEN, "play", "--vs", "human", "--log", home / "game.jsonl"]
    with Terminal(command, home) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.send(":end", "enter")
        terminal.wait_for("Turn 2")
        terminal.send("tab")

        assert terminal.wait_for_exit() == 70
        (report,) = (home / "reports").iterdir()
        assert termios.tcgetattr(terminal.slave)[3] & termios.ECHO
        assert terminal.output.rindex(b"\x1b[?1049l") < terminal.output.index(str(report).encode())
        assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError" in report.read_text()
    assert matches.resume(home / "game.jsonl").table.commands == 1


def test_local_play_imports_nothing_that_windows_lacks():
    subprocess.run([sys.executable, "-c", WITHOUT_POSIX], check=True)
