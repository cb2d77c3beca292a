"""The figures for replays, analysis, long lists and large files, in docs/speed.md."""

import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import attrs

from pokemini.core.game import Choices
from pokemini.core.log import Player
from pokemini.games.arena.game import GAME
from pokemini.runtime import matches
from pokemini.runtime.players import bot_player, make_bots, play_bot
from tools.figures import latency, report, spread
from tools.terminal import POKEMINI, Terminal, child_environment

PACK = Path(__file__).parent.parent / "cards" / "arena" / "pokemon.toml"


def classic_game(path: Path, times: int = 1) -> Path:
    """Made longer by giving every Pokémon that many times its HP and PP."""
    setup = GAME.setup(Choices(round=0), random.Random(3))
    teams = {
        seat: attrs.evolve(team, pokemon=tuple(attrs.evolve(c, hp=c.hp * times, pp=c.pp * times) for c in team.pokemon))
        for seat, team in (("red", setup.red), ("blue", setup.blue))
    }
    match = matches.begin(
        GAME, attrs.evolve(setup, **teams), {"red": Player("You"), "blue": bot_player("normal")}, 3, path
    )
    bot = make_bots(GAME, match.table.players)["blue"]
    while match.table.waiting:
        play_bot(match.table, bot)
    match.close()
    return path


def until_shown(terminal: Terminal, text: bytes, began: float) -> float:
    while text not in terminal.output:
        assert terminal.read(60), f"{text!r} never showed"
    return time.perf_counter() - began


def viewer(home: Path, path: Path, usual: bool) -> None:
    record = matches.open_record(path)
    size = f"{record.progress.turn} turns"
    with Terminal([*POKEMINI, "replay", path], home, (120, 40)) as terminal:
        began = terminal.began + until_shown(terminal, b"REPLAY", terminal.began)
        graph = until_shown(terminal, b"even", began)
        while terminal.read(3 if usual else 20):  # a long game's percentage moves seldom
            last = time.perf_counter() - began
        report(
            f"Analysis of {size}: graph, turning points",
            f"{graph:.1f} s, {last:.1f} s",
            "2 s, 30 s" if usual else "none",
        )
        keys = ("end", "left", "\x1b[5~", "up", ",", "home", "\x1b[6~", "right", ".", "down") * 8
        report("  a seek, 120x40", spread([latency(terminal, key) for key in keys]), "30 ms")


def long_lists(home: Path, path: Path) -> None:
    (home / "saves").mkdir()
    for number in range(1000):
        shutil.copy(path, home / "saves" / f"{number}.jsonl")
    with Terminal(POKEMINI, home) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("g")
        terminal.wait_for("My record")
        began = time.perf_counter()
        terminal.send("r")
        opened, whole = (until_shown(terminal, text, began) for text in (b"Best Pok", b"1000 games"))
        report("My record with 1,000 logs: open, complete", f"{1000 * opened:.0f} ms, {1000 * whole:.0f} ms", "200 ms")
        terminal.press("escape", "escape")
        terminal.send("r")
        report(
            "Replays with 1,000 logs",
            f"{1000 * until_shown(terminal, b'Saved games', time.perf_counter()):.0f} ms",
            "at once",
        )


def cost(home: Path, *arguments: object, runs: int = 3) -> tuple[float, float]:
    """CPU seconds and peak megabytes, the least of these runs."""
    costs = []
    for _ in range(runs):
        command = [*POKEMINI, *map(str, arguments)]
        process = subprocess.Popen(
            command,
            env=child_environment(home, {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        usage = os.wait4(process.pid, 0)[2]
        costs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return min(costs)


def large_files(home: Path, logs: list[Path]) -> None:
    def written(text: str, suffix: str) -> Path:
        (path := home / f"{hash(text)}{suffix}").write_text(text)
        return path

    cards = PACK.read_text()
    packs = [
        written("".join(cards.replace('\nname = "', f'\nname = "{copy} ') for copy in range(n)), ".toml")
        for n in (1, 10)
    ]
    teams = [
        written("".join(f"=== [gen1] T{n} ===\n\n" + "Pikachu\n- Surf\n\n" * 6 for n in range(count)), ".txt")
        for count in (50, 500)
    ]
    for what, command, paths in (
        ("log", ["replay", "--verify"], logs),
        ("pack", ["cards", "check"], packs),
        ("team backup", ["team", "check"], teams),
    ):
        sizes = " and ".join(f"{path.stat().st_size // 1024} KB" for path in paths)
        report(
            f"A {what} of {sizes}",
            ", ".join("{:.2f} s {:.0f} MB".format(*cost(home, *command, path)) for path in paths),
            "in proportion",
        )
    refused = [
        ("replay", written("x" * (40 << 20), ".jsonl")),
        ("replay", written("{}\n" * (10 << 20), ".jsonl")),
        ("replay", written("[]," * (10 << 20), ".jsonl")),
        ("referee", written("a." * 10**6 + "a=1", ".toml")),
        ("referee", written("a=" + "[" * 10**6, ".toml")),
        ("team", "check", written("a\n" * 10**6, ".txt")),
    ]
    seconds, megabytes = map(max, zip(*(cost(home, *arguments) for arguments in refused), strict=True))
    report("The costliest of six files past a limit", f"{seconds:.2f} s, {megabytes:.0f} MB", "2 s, 500 MB")


def largest_arena(home: Path) -> None:
    rows = ["1" + "." * 199, *["." * 200] * 198, "." * 199 + "2"]
    (packs := home / "packs" / "arena").mkdir(parents=True)
    (packs / "vast.toml").write_text('[[arena]]\nname = "Vast"\nmap = """\n' + "\n".join(rows) + '\n"""\n')
    seconds, megabytes = cost(
        home, "simulate", "--arena", "Vast", "--bots", "hard,normal", "--games", 4, "--jobs", 1, runs=1
    )
    report("Four games of hard and normal on an empty 200x200 map", f"{seconds:.0f} s, {megabytes:.0f} MB", "150 MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        logs = [classic_game(home / "usual.jsonl"), classic_game(home / "long.jsonl", 14)]
        for path in logs:
            viewer(home, path, path is logs[0])
        long_lists(home, logs[0])
        large_files(home, logs)
        largest_arena(home / "vast")


if __name__ == "__main__":
    main()
