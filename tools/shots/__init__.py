"""Draw screenshots/ from the real program, running on a pseudo-terminal. Each module here has a `draw`."""

from pathlib import Path

from rich.segment import Segment
from rich.style import Style

from tools import picture
from tools.terminal import Terminal

FOLDER = Path(__file__).parents[2] / "screenshots"


def _colour(name: str) -> str | None:
    return None if name == "default" else f"#{name}"


def shoot(terminal: Terminal, name: str) -> None:
    terminal.settle(0.5)
    assert terminal.text.strip()
    screen = terminal.screen
    rows = [
        [
            Segment(
                cell.data,
                Style(
                    color=_colour(cell.fg),
                    bgcolor=_colour(cell.bg),
                    bold=cell.bold,
                    reverse=cell.reverse,
                    underline=cell.underscore,
                ),
            )
            for cell in (screen.buffer[y][x] for x in range(screen.columns))
        ]
        for y in range(screen.lines)
    ]
    picture.save(rows, screen.columns, FOLDER / f"{name}-{screen.columns}x{screen.lines}.png")
