"""The real program on a real pseudo-terminal."""

import fcntl
import os
import re
import signal
import termios
import time

import pytest

from pokemini.runtime import matches
from tools.terminal import COLOURFUL, POKEMINI, Terminal


def in_battle(home, **more):
    terminal = Terminal([*POKEMINI, "play", "--seed", 1, "--vs", "human", "--log", home / "game.jsonl"], home, **more)
    terminal.wait_for("Roll-offs")
    terminal.send(":end", "enter")  # typed ahead, in one burst
    terminal.wait_for("Turn 2")
    return terminal


def resumes(home):
    table = matches.resume(home / "game.jsonl").table
    table.close()
    return table.commands == 1


@pytest.mark.parametrize("how", ["ctrl+q", "\x03", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_the_terminal_is_restored_on_every_exit(home, how):
    with in_battle(home) as terminal:
        terminal.send(how) if isinstance(how, str) else terminal.process.send_signal(how)

        assert terminal.wait_for_exit() == 0
        assert termios.tcgetattr(terminal.slave)[3] & termios.ECHO
        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", bytes(terminal.output)))
        assert [modes[mode] for mode in (b"1049", b"1003", b"25")] == [b"l", b"l", b"h"]
    assert resumes(home)


def test_closing_the_terminal_ends_the_process_and_frees_the_log(home):
    with in_battle(home) as terminal:
        terminal.hang_up()

        terminal.process.wait(30)
        assert resumes(home)


def test_a_tiny_window_waits_and_play_goes_on(home):
    with in_battle(home) as terminal:
        terminal.resize(30, 6)
        terminal.wait_for("needs 80x24")
        terminal.resize(2, 2)
        terminal.settle()
        terminal.resize(120, 40)
        terminal.wait_for("L shows all")
        terminal.send("e")

        terminal.wait_for("Turn 3")


@pytest.mark.parametrize("sent", [b"\x1b[MC\x84*", b"\xff\xfe", b"\x1b[99999999999u", b"\x1b[57441;2u", b"\x1bx"])
def test_input_that_means_nothing_is_ignored(home, sent):
    with in_battle(home) as terminal:
        terminal.send(":en")
        os.write(terminal._master, sent)
        terminal.send("d", "enter")

        terminal.wait_for("Turn 3")


def test_the_c_locale_gets_ascii(home):
    with in_battle(home, env={"TERM": "xterm-256color", "LANG": "C"}) as terminal:
        assert terminal.output.isascii()


@pytest.mark.parametrize("arguments", [[], ["play"], ["daily"]])
def test_a_dumb_terminal_gets_plain_mode(home, arguments):
    with Terminal([*POKEMINI, *arguments], home, env={"TERM": "dumb"}) as terminal:
        terminal.send("quit\n")

        assert terminal.wait_for_exit() == 0
        assert b"the game is saved" in terminal.output
        assert b"\x1b" not in terminal.output


def test_no_color_sends_no_colour(home):
    with in_battle(home, env={"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": "1"}) as terminal:
        codes = {
            code for found in re.findall(rb"\x1b\[([\d;]*)m", bytes(terminal.output)) for code in found.split(b";")
        }

        assert b"7" in codes
        assert codes <= {b"", b"0", b"1", b"4", b"7", b"39", b"49"}


SLOW_BOT = """
import fcntl, os, pathlib
class Bot:
    def choose(self, view, rng):
        held = open(pathlib.Path(os.environ["POKEMINI_HOME"], "thinking"), "w")
        fcntl.flock(held, fcntl.LOCK_EX)
        print("thinking", file=held, flush=True)
        while True:
            pass
"""


def is_free(path):
    with path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


@pytest.mark.parametrize("how", ["ctrl+q", "kill", "hang up"])
def test_the_screen_is_live_while_a_bot_thinks_and_the_thinker_never_outlives_it(home, how):
    (home / "slow.py").write_text(SLOW_BOT)
    command = [*POKEMINI, "play", "--seed", 1, "--vs", "slow:Bot", "--log", home / "game.jsonl"]
    with Terminal(command, home, env={**COLOURFUL, "PYTHONPATH": str(home)}) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.send(":end", "enter")
        terminal.wait_until(lambda: (home / "thinking").exists() and (home / "thinking").read_text())
        terminal.send("?")
        terminal.wait_for("Arena in a minute")

        {"ctrl+q": lambda: terminal.send(how), "kill": terminal.process.kill, "hang up": terminal.hang_up}[how]()

        if how == "ctrl+q":
            assert terminal.wait_for_exit() == 0
        terminal.process.wait(30)
    deadline = time.monotonic() + 30
    while not is_free(home / "thinking"):
        assert time.monotonic() < deadline
        time.sleep(0.05)
