"""The engine's speed beside Pokémon Showdown's simulator, on one core, in one run. Needs Node and npm."""

import itertools
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.runtime.simulation import Simulation, play_one

HERE = Path(__file__).parent
MODULES = HERE.parent / "build" / "showdown"
WARM_UP, ROUNDS, SECONDS = 30, 9, 1.5
GAMES = Simulation("arena", 0, 0, ("random", "random"), Choices())
_numbers = itertools.count()


def ours(seconds: float) -> float:
    """Pairs of turns a CPU second, as `simulate` plays them, since a Showdown turn is both players'."""
    began, turns = time.process_time(), 0
    while time.process_time() - began < seconds:
        turns += play_one(GAMES, next(_numbers)).turns
    return turns / 2 / (time.process_time() - began)


def main() -> None:
    if not shutil.which("npm"):
        sys.exit("This benchmark needs Node and npm.")
    if not (MODULES / "node_modules" / "pokemon-showdown").is_dir():
        flags = ["--prefix", str(MODULES), "--omit=optional", "--ignore-scripts", "--silent"]
        subprocess.run(["npm", "install", "pokemon-showdown@0.11.11", *flags], check=True)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    command = ["node", str(HERE / "showdown.cjs"), str(MODULES)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def theirs(seconds: float) -> float:
            print(seconds, file=node.stdin, flush=True)
            return float(node.stdout.readline())

        theirs(WARM_UP)  # it starts at under half speed
        collect_rarely()  # as `simulate` does
        ours(WARM_UP / 6)
        rounds = [(ours(SECONDS), theirs(SECONDS)) for _ in range(ROUNDS)]
    mine, peer = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(a / b for a, b in rounds)
    print(f"pokemini {mine:.0f} and Showdown {peer:.0f} turns a CPU second: {ratio:.2f}x (target 1.6x, aim 2x)")


main()
