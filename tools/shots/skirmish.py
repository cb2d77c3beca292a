from pathlib import Path

from tools.shots import shoot
from tools.terminal import POKEMINI, Terminal

ARMIES = ("--team", "Coat Pocket", "--team", "Kitchen Drawer")
GAME = ("play", "--game", "skirmish", "--seed", 11, "--option", "table=Lunch Room", *ARMIES)


def battle(home: Path, size: tuple[int, int]) -> None:
    with Terminal([*POKEMINI, *GAME], home, size) as terminal:
        terminal.wait_for("The toss")
        # Play on to a turn that has something to show: a strike after a move, and some coins in the log.
        while not all(text in terminal.text for text in ("move and", "dies")):
            assert "Rematch" not in terminal.text, "the game ended first; try another seed"
            terminal.press("enter")
        shoot(terminal, "skirmish")


def draw(home: Path) -> None:
    (home / "settings.toml").write_text('animation = "off"\n')
    battle(home, (120, 40))
    battle(home, (80, 24))
