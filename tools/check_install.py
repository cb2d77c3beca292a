"""Install the wheel, and then the last commit by its git URL, outside the checkout; play a game of each kind."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from pokemini.runtime.registry import GAMES
from tools.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
os.environ.pop("PYTHONPATH", None)


def play_everything(command: Path, folder: Path) -> None:
    def run(*arguments: object, typed: str = "") -> str:
        environment = {**os.environ, "POKEMINI_HOME": str(folder)}
        parts = [str(part) for part in (command, *arguments)]
        return subprocess.run(
            parts, input=typed, cwd=folder, env=environment, text=True, stdout=subprocess.PIPE, check=True
        ).stdout

    folder.mkdir()
    for game in GAMES:
        assert json.loads(run("simulate", "--game", game, "--games", 1, "--logs", game, "--json"))["games"] == 1
        (log,) = (folder / game).iterdir()
        assert "verified" in run("replay", log, "--verify")
        run("play", "--game", game, "--plain", "--log", f"{game}.jsonl", typed="look\nrules\nlegal\nconcede\n")
        assert json.loads(run("replay", f"{game}.jsonl", "--json"))["over"]
        with Terminal([command, "replay", log], folder) as terminal:
            terminal.wait_for("REPLAY")
    assert "sheets" in run("print", "--team", "Wildfire", "-o", "kit.pdf")
    for key, shown in (("l", "lesson 1"), ("g", "Pewter"), ("r", "An example")):
        with Terminal([command], folder) as terminal:
            terminal.wait_for("Quick battle")
            terminal.send(key)
            terminal.wait_for(shown)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
        venv.create(folder / "venv", with_pip=True)
        pip = [folder / "venv" / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
        sources = {"wheel": [*folder.glob("*.whl")], "git": ["--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}"]}
        for kind, source in sources.items():
            subprocess.run([*pip, *source], cwd=folder, check=True)
            play_everything(folder / "venv" / "bin" / "pokemini", folder / kind)
            print(f"Installed from the {kind}, every game plays.", flush=True)


main()
