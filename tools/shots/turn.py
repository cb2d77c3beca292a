"""The README's moving picture: one real turn and the bot's answer, at two thirds of the usual speed."""

import time
from itertools import pairwise
from pathlib import Path

from PIL import Image

from tools.shots import FOLDER, photograph
from tools.terminal import POKEMINI, Terminal

GAME = ("play", "--format", "quick", "--seed", 12, "--arena", "Riverbend", "--team", "Tide Pool", "--team", "Wildfire")
_SLOWED = 2  # it is recorded at the slow setting, so that a busy machine drops no frame
_THINKING_SECONDS = 0.9


def _record(terminal: Terminal, key: str) -> list[tuple[bytes, float]]:
    """Each repaint that the key brings, and how long it stays."""
    terminal.send(key)
    ends: list[tuple[int, float]] = []
    start = len(terminal.output)
    while terminal.read(1.0):
        at = time.perf_counter()
        terminal.settle(0.012)
        ends.append((len(terminal.output), at))
    stays = [(after - at) / _SLOWED for (_, at), (_, after) in pairwise(ends)]
    output = bytes(terminal.output)
    del terminal.output[start:]
    starts = [start, *(end for end, _ in ends)]
    return [(output[a:b], stay) for a, b, stay in zip(starts, starts[1:], [*stays, _THINKING_SECONDS], strict=False)]


def draw(home: Path) -> None:
    (home / "settings.toml").write_text('animation = "slow"\nassist = "on"\n')
    with Terminal([*POKEMINI, *GAME], home, (120, 40)) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.send("enter")
        terminal.settle(1.5)
        images, seconds = [photograph(terminal)], [_THINKING_SECONDS]
        for key in ("tab", "enter", "enter", "tab", "enter", "enter"):
            for repaint, stay in _record(terminal, key):
                terminal.output += repaint
                images.append(photograph(terminal))
                seconds.append(stay)
    sample = Image.new("RGB", (images[0].width, 6 * images[0].height))
    for row in range(6):
        sample.paste(images[row * (len(images) - 1) // 5], (0, row * images[0].height))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [max(40, round(1500 * stay)) if stay < _THINKING_SECONDS else 1000 for stay in seconds]
    first.save(FOLDER / "turn.gif", save_all=True, append_images=rest, duration=durations, loop=0)
