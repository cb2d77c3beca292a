"""A printed page, as the real command writes it."""

import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from tools.shots import FOLDER
from tools.terminal import POKEMINI

_TEAM = """[[team]]
name = "Sampler"
pokemon = ["Charmander", "Squirtle", "Bulbasaur", "Pikachu", "Gengar", "Mewtwo"]
terrain = "Ponds"
weather = "Sun"
items = ["Super Potion"]
"""


def draw(home: Path) -> None:
    if not shutil.which("pdftoppm"):
        raise SystemExit("The printed page needs pdftoppm (Debian: poppler-utils).")
    team, kit = home / "team.toml", home / "kit.pdf"
    team.write_text(_TEAM)
    environment = {**os.environ, "POKEMINI_HOME": str(home)}
    subprocess.run([*POKEMINI, "print", "--team", team, "-o", kit], env=environment, check=True)
    subprocess.run(["pdftoppm", "-png", "-r", "130", "-singlefile", kit, FOLDER / "print-cards"], check=True)
    _board(home, environment)


def _board(home: Path, environment: dict[str, str]) -> None:
    """Journey's six sheets, trimmed and joined."""
    subprocess.run([*POKEMINI, "print", "--game", "journey", "-o", home / "box.pdf"], env=environment, check=True)
    subprocess.run(["pdftoppm", "-png", "-r", "72", "-l", "6", home / "box.pdf", home / "part"], check=True)
    board = Image.new("RGB", (21 * 72, 19 * 72))
    for index, path in enumerate(sorted(home.glob("part-*.png"))):
        (row, column), sheet = divmod(index, 3), Image.open(path)
        width, height = 7 * 72, (9 + row) * 72
        left, top = (sheet.width - width) // 2, (sheet.height - height) // 2 - 6
        board.paste(sheet.crop((left, top, left + width, top + height)), (column * width, row * 9 * 72))
    board.quantize(256).save(FOLDER / "print-journey.png", optimize=True)
