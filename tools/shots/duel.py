from pathlib import Path

from tools.shots import shoot
from tools.terminal import POKEMINI, Terminal

GAME = ("play", "--game", "duel", "--seed", 4, "--team", "Rift", "--team", "Circuit", "--vs", "easy")


def table(home: Path, size: tuple[int, int]) -> None:
    with Terminal([*POKEMINI, *GAME], home, size) as terminal:
        terminal.wait_for("Your opening hand")
        # Play on to a turn that has something to show: an attack that may be blocked, and both kinds of monster.
        while not all(text in terminal.text for text in ("► Attack with", "blocked by", "KO ", "╔", "┏")):
            assert "Rematch" not in terminal.text, "the game ended first; try another seed"
            terminal.press("enter")
        shoot(terminal, "duel")


def draw(home: Path) -> None:
    table(home, (120, 40))
    table(home, (80, 24))
    with Terminal(POKEMINI, home, (100, 30)) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("t", "d", *["down"] * 5, "e", *["down"] * 5)
        shoot(terminal, "duel-deck")
