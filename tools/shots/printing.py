"""A printed page, as the real command writes it."""

import os
import shutil
import subprocess
from pathlib import Path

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
