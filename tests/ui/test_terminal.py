"""The real program on a real pseudo-terminal."""

import re
import signal
import termios

import pytest

from pokemini.box import matches
from tools.terminal import POKEMINI, Terminal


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


@pytest.mark.parametrize("how", ["ctrl+q", "\x03", signal.SIGTERM, signal.SIGINT])
def test_the_terminal_is_restored_on_every_exit(home, how):
    with in_battle(home) as terminal:
        terminal.send(how) if isinstance(how, str) else terminal.process.send_signal(how)

        assert terminal.wait_for_exit() == 0
        assert termios.tcgetattr(terminal.slave)[3] & termios.ECHO
        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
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
        terminal.wait_for("Two dice")
        terminal.send("e")

        terminal.wait_for("Turn 3")


def test_no_color_sends_no_colour(home):
    with in_battle(home, env={"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": "1"}) as terminal:
        codes = {code for found in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in found.split(b";")}

        assert b"7" in codes
        assert codes <= {b"", b"0", b"1", b"4", b"7", b"39", b"49"}
