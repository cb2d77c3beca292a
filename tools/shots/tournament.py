import json
import random
import subprocess
from pathlib import Path

from tools.shots import shoot
from tools.ssh_client import Host
from tools.terminal import Terminal

NAMES = ("ash", "misty", "brock", "gary", "erika", "koga", "sabrina", "blaine", "lorelei", "bruno", "agatha", "lance")


def draw(home: Path) -> None:
    with Host(home) as host:

        def ask(name: str, command: str, typed: str = "") -> str:
            return subprocess.run([*host.ssh(name), command], input=typed, capture_output=True, text=True).stdout

        def finish(cup: str, games: int) -> None:
            for _ in range(games):
                last = json.loads(ask("ash", f"tournament show {cup} --json"))["rounds"][-1]
                pairing = next(each for each in last if each["result"] == "playing")
                ask(rng.choice(pairing["players"]), f"resume {pairing['game']}", "concede\n")

        rng = random.Random(3)
        for cup, kind, games, size in (("Friday Cup", "knockout", 6, (120, 40)), ("Club Night", "swiss", 15, (80, 24))):
            ask("ash", f"tournament new {cup} --kind {kind} --format quick")
            for name in NAMES:
                ask(name, f"tournament join {cup}")
            ask("ash", f"tournament start {cup}")
            finish(cup, games)
            with Terminal(host.ssh("oak"), home, size) as terminal:
                terminal.wait_for("LOBBY")
                terminal.press("u", "enter")
                terminal.wait_for("TOURNAMENT ")
                shoot(terminal, kind)
