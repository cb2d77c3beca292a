import re
from pathlib import Path

from tools.shots import shoot
from tools.terminal import POKEMINI, Terminal

GAME = ("play", "--game", "journey", "--seed", 11, "--vs", "normal", "--vs", "hard", "--vs", "easy")


def draw(home: Path) -> None:
    for size in ((120, 40), (80, 24)):
        with Terminal([*POKEMINI, *GAME], home, size) as terminal:
            terminal.wait_for("pick your Starter")
            # Play on to the middle of the game, and a roll with several landings.
            while not (re.search(r"Round 1\d .*Where to", terminal.text) and re.search("1-[34] choose", terminal.text)):
                terminal.press("enter")
            shoot(terminal, "journey")
