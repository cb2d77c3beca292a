"""The speed and memory figures of docs/speed.md, measured on a pseudo-terminal."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from tools.figures import latency, report, spread
from tools.terminal import POKEMINI, Terminal

BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Quick battle")
Bare().run()
"""
LOAD_CARDS = """
import time, tomllib
from pokemini.games.arena.content import cards, packs
began = time.perf_counter()
packs.shipped_library().all(cards.PokemonCard)
print(time.perf_counter() - began)
"""
LAUNCHES = 15
WANDER = (*["right"] * 5, *["up"] * 3, *["left"] * 7, *["down"] * 6, *["right"] * 2, *["up"] * 3)


def first_frame(command: Sequence[object], home: Path, text: bytes = b"Quick battle") -> float:
    with Terminal(command, home) as terminal:
        while text not in terminal.output:
            assert terminal.read(30), "the program drew nothing"
        return time.perf_counter() - terminal.began


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def start_up(home: Path) -> None:
    pairs = [
        (first_frame([sys.executable, "-c", BARE_APP], home), first_frame(POKEMINI, home)) for _ in range(LAUNCHES)
    ]
    bare, menu = map(statistics.median, zip(*pairs, strict=True))
    report("Menu against a bare Textual app", f"{menu:.3f} s / {bare:.3f} s = {menu / bare:.2f}x", "1.5x")
    battle = statistics.median(first_frame([*POKEMINI, "play"], home, b"Roll-offs") for _ in range(5))
    report("Straight into a battle", f"{battle:.3f} s", "none")
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD_CARDS])) for _ in range(7)]
    report("Reading and building the whole card set", f"{1000 * statistics.median(loads):.0f} ms", "80 ms")


def cursor(home: Path, size: tuple[int, int], form: str = "classic") -> None:
    with Terminal([*POKEMINI, "play", "--format", form, "--seed", 4, "--arena", "Garden"], home, size) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.press("enter")
        times, sizes = [], []
        for _ in range(6):
            for key in WANDER:
                before = len(terminal.output)
                times.append(latency(terminal, key))
                sizes.append(len(terminal.output) - before)
            terminal.press("tab", "enter", "enter")
            if "send it in" in terminal.text:
                terminal.press("enter")
        report(
            f"Cursor move in {form}, {size[0]}x{size[1]}",
            spread(times),
            "p95 16 ms" if size[0] <= 120 else "p95 25 ms",
        )
        report("  bytes sent", f"p95 {statistics.quantiles(sizes, n=20)[-1]:,.0f}", "6,000 at 120x40")
        if sys.platform == "linux":
            report("  peak memory", f"{peak_megabytes(terminal):.0f} MB", "70 MB")


def skirmish(home: Path) -> None:
    command = [*POKEMINI, "play", "--game", "skirmish", "--seed", 3]
    start = statistics.median(first_frame(command, home, b"The toss") for _ in range(5))
    report("Straight into Skirmish", f"{start:.3f} s", "as Arena")
    with Terminal(command, home) as terminal:
        terminal.wait_for("The toss")
        terminal.press("enter", "enter")
        times = []
        for _ in range(6):
            terminal.press("tab", "enter")
            times += [latency(terminal, key) for key in WANDER]
            terminal.press("e")
        report("Cursor move in Skirmish, 80x24", spread(times), "p95 16 ms")


def journey(home: Path) -> None:
    command = [*POKEMINI, "play", "--game", "journey", "--seed", 3, *["--vs", "normal"] * 3]
    arena = [*POKEMINI, "play"]
    pairs = [(first_frame(command, home, b"Starter"), first_frame(arena, home, b"Roll-offs")) for _ in range(7)]
    start, battle = map(statistics.median, zip(*pairs, strict=True))
    report("Straight into Journey, beside Arena", f"{start:.3f} s / {battle:.3f} s", "as Arena")
    for size in ((80, 24), (120, 40)):
        with Terminal(command, home, size) as terminal:
            terminal.wait_for("Starter")
            choosing = []
            while "Rematch" not in terminal.text:
                choosing += [latency(terminal, key) for key in ("down", "up")]
                terminal.press("enter")
                terminal.settle(0.2)  # or a late repaint would be charged to the next key
            report(f"Another choice in Journey, {size[0]}x{size[1]}", spread(choosing), "p95 16 ms")


def duel(home: Path) -> None:
    command, arena = [*POKEMINI, "play", "--game", "duel", "--seed", 8], [*POKEMINI, "play"]
    pairs = [(first_frame(command, home, b"opening hand"), first_frame(arena, home, b"Roll-offs")) for _ in range(7)]
    start, battle = map(statistics.median, zip(*pairs, strict=True))
    report("Straight into Duel, beside Arena", f"{start:.3f} s / {battle:.3f} s", "as Arena")
    for size in ((80, 24), (120, 40)):
        with Terminal(command, home, size) as terminal:
            terminal.wait_for("opening hand")
            moves, commands = [], []
            while "Rematch" not in terminal.text:
                moves += [latency(terminal, key) for key in ("tab", "\x1b[Z")]  # and Shift+Tab
                commands.append(latency(terminal, "enter"))
            report(f"Cursor move in Duel, {size[0]}x{size[1]}", spread(moves), "p95 16 ms")
            report("  Enter, with odds or the bot's turn", spread(commands), "none")


def search(home: Path) -> None:
    with Terminal(POKEMINI, home, (100, 30)) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("t", "a", "n")
        times = []
        for query in ("charizard", "water speed>7", "thunderbolt", "push home", "mr mime"):
            terminal.press("/")
            times += [latency(terminal, letter) for letter in query]
            terminal.press("tab")
        report("A letter typed into the builder's search", spread(times), "p95 16 ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "settings.toml").write_text('animation = "off"\nassist = "on"\n')  # so that Tab leads into the fight
        start_up(home)
        for form in ("classic", "flags"):
            for size in ((80, 24), (120, 40), (200, 55)):
                cursor(home, size, form)
        search(home)
        skirmish(home)
        journey(home)
        duel(home)


if __name__ == "__main__":
    main()
