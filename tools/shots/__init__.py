"""Draw screenshots/ from the real program, running on a pseudo-terminal. Each module here has a `draw`."""

from pathlib import Path

from PIL import Image
from pyte import graphics
from rich.segment import Segment
from rich.style import Style

from tools import picture
from tools.terminal import Terminal

FOLDER = Path(__file__).parents[2] / "screenshots"
_SIXTEEN = {
    name: first + code % 10
    for first, names in ((0, graphics.FG_ANSI), (8, graphics.FG_AIXTERM), (8, graphics.BG_AIXTERM))
    for code, name in names.items()
    if name != "default"
}


def _colour(name: str) -> str | None:
    """pyte gives six hex digits, or its own name for one of the sixteen colours."""
    if name in _SIXTEEN:
        return f"color({_SIXTEEN[name]})"
    return None if name == "default" else f"#{name}"


def photograph(terminal: Terminal) -> Image.Image:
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
    return picture.draw_cells(rows, screen.columns)


def shoot(terminal: Terminal, name: str) -> None:
    terminal.settle(0.5)
    photograph(terminal).save(FOLDER / f"{name}-{terminal.screen.columns}x{terminal.screen.lines}.png", optimize=True)
