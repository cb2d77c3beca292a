"""Whole games through the real program on pseudo-terminals, with every animation watched to its end.

A person plays at home and watches the replay; another plays over the system's ssh, with a spectator.
"""

import random
import re
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.soak.frames import SIZES
from tools.soak.ways import WAYS
from tools.ssh_client import Host
from tools.terminal import POKEMINI, Terminal

SEED = 4
_LONGEST_SECONDS = 1800
_LOOKS = ("c", "L", "?")


def _set_up(name: str) -> list[str]:
    game, options = WAYS[name]
    return ["--game", game, *(word for key, value in options.items() for word in ("--option", f"{key}={value}"))]


def _last_line(terminal: Terminal) -> str:
    terminal.read_screen()
    row = terminal.screen.buffer[terminal.screen.lines - 1]
    return "".join(row[x].data for x in range(terminal.screen.columns))


def _look(terminal: Terminal, others: Sequence[Terminal] = ()) -> str:
    """The last line, once nothing more is drawn."""
    terminal.settle(0.06)
    for each in (terminal, *others):
        each.settle(0)
        assert each.process.poll() is None, f"it ended with {each.process.returncode}: {each.output[-400:]!r}"
    return _last_line(terminal)


def _has_result(terminal: Terminal) -> bool:
    return "Watch the replay" in terminal.text


def _concede(terminal: Terminal) -> None:
    terminal.send(":concede", "enter")
    terminal.wait_until(lambda: _has_result(terminal))


def play(terminal: Terminal, keys: int | None, others: Sequence[Terminal] = ()) -> int:
    """Mostly Enter, as the screen suggests, and never during an animation. After `keys` presses, concede."""
    rng, pressed, deadline = random.Random(SEED), 0, time.monotonic() + _LONGEST_SECONDS
    terminal.wait_until(lambda: "help" in _last_line(terminal))
    while True:
        hints = _look(terminal, others)
        assert time.monotonic() < deadline, terminal.text
        if "skips" in hints or "is thinking" in hints:
            continue
        if "result" in hints or (pressed % 10 == 9 and _has_result(terminal)):
            terminal.wait_until(lambda: _has_result(terminal))
            return pressed
        if keys is not None and pressed >= keys:
            _concede(terminal)
            return pressed
        if pressed > 6 and "c cards" in hints and rng.random() < 0.04:
            terminal.press(rng.choice(_LOOKS), "escape")
        elif re.search(r"Tab (?!next)", hints) and "Enter stay" in hints:
            terminal.send("tab")
        elif "a all attack" in hints and "Enter play" not in hints:
            terminal.send("a")
        terminal.send("enter")
        terminal.read(1)
        pressed += 1


def watch_replay(terminal: Terminal) -> None:
    terminal.wait_for("REPLAY")
    terminal.send("+", "space")
    terminal.wait_until(lambda: "Space pause" in _look(terminal))
    terminal.wait_until(lambda: "Space play" in _look(terminal), _LONGEST_SECONDS)


def at_home(program: Sequence[object], name: str, size: tuple[int, int], home: Path, keys: int | None = None) -> int:
    log = home / f"{name}-{size[0]}.jsonl"
    with Terminal([*program, "play", *_set_up(name), "--seed", SEED, "--log", log], home, size) as terminal:
        pressed = play(terminal, keys)
        terminal.send("ctrl+q")
        assert terminal.wait_for_exit() == 0
    assert '"outcome"' in log.read_text().splitlines()[-1]
    with Terminal([*program, "replay", log], home, size) as terminal:
        watch_replay(terminal)
    return pressed


def over_ssh(program: Sequence[object], name: str, size: tuple[int, int], home: Path, keys: int | None = None) -> int:
    with Host(home, program=program) as host:
        player = host.ssh("ash")
        offer = [*player, "play", *_set_up(name)]
        subprocess.run([str(part) for part in offer], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        with Terminal(player, home, size) as playing:
            playing.wait_for("Your games")
            playing.press("enter")
            with Terminal(host.ssh("brock"), home, size) as watching:
                watching.wait_for("LOBBY")
                watching.press("right", "enter")
                watching.wait_until(lambda: "LOBBY" not in watching.text)
                pressed = play(playing, keys, [watching])
                watching.wait_until(lambda: "result" in _look(watching), _LONGEST_SECONDS)
    assert "Traceback" not in host.errors.read_text() + (home / "server" / "server.log").read_text()
    return pressed


def soak(name: str, folder: Path, program: Sequence[object] = POKEMINI) -> str:
    with ThreadPoolExecutor(2 * len(SIZES)) as pool:
        runs = {}
        for way in (at_home, over_ssh):
            for size in SIZES:
                label = f"{way.__name__} {size[0]}x{size[1]}"
                (folder / label).mkdir()
                runs[label] = pool.submit(way, program, name, size, folder / label)
        return ", ".join(f"{label}: {run.result()} keys" for label, run in runs.items())
