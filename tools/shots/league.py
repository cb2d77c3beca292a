import shutil
from pathlib import Path

from tools.shots import shoot
from tools.terminal import POKEMINI, Terminal


def draw(home: Path) -> None:
    with Terminal(POKEMINI, home) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("l")
        terminal.wait_for("lesson 1")
        terminal.press("up", *["right"] * 7, "enter", "enter", "enter", "tab")
        shoot(terminal, "lesson")
    (home / "runs").mkdir()
    shutil.copy(Path(__file__).parents[2] / "tests" / "formats" / "v2" / "run.toml", home / "runs")
    with Terminal(POKEMINI, home, (120, 40)) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("g", "enter")
        terminal.wait_for("go there")
        shoot(terminal, "league")
