from itertools import count
from pathlib import Path

from pokemini.games.arena.plugin import PLUGIN
from tools.shots import shoot
from tools.terminal import COLOURFUL, POKEMINI, Terminal

GAME = ("play", "--seed", 4, "--arena", "Garden", "--team", "Pallet Pals", "--team", "Green Thumb")
FLAGS = ("play", "--format", "flags", "--seed", 6, "--arena", "Riverbend", "--team", "Pallet Pals")
FLAGS += ("--team", "Power Plant")
PLAIN = {"TERM": "xterm", "NO_COLOR": "1", "LANG": "C.UTF-8"}


def battle(home: Path, name: str, size: tuple[int, int], env: dict[str, str] = COLOURFUL) -> None:
    with Terminal([*POKEMINI, *GAME], home, size, env) as terminal:
        terminal.wait_for("Roll-offs")
        if name == "battle" and size == (80, 24):
            shoot(terminal, "reveal")
        terminal.press("enter", "tab")
        # Play on to a turn that has something to show: an attack after a move, and some rolls in the log.
        while not all(text in terminal.text for text in ("best attack", "Enter move", "]+", "takes")):
            terminal.press(*(["enter"] if "send it in" in terminal.text else ["enter", "enter"]), "tab")
        shoot(terminal, name)


def flags(home: Path, size: tuple[int, int]) -> None:
    with Terminal([*POKEMINI, *FLAGS], home, size) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.press("enter")
        for turn in count():
            terminal.press("h")
            terminal.wait_until(lambda: "thinking" not in terminal.text)
            if turn > 3 and all(text in terminal.text for text in ("You, at", "Flag!", "|*")):
                break
            terminal.press(*(["enter"] if "send it in" in terminal.text else ["enter", "enter"]))
        shoot(terminal, "flags")


def draw(home: Path) -> None:
    (home / "settings.toml").write_text('animation = "off"\nassist = "on"\n')
    flags(home, (120, 40))
    battle(home, "battle", (120, 40))
    battle(home, "battle", (80, 24))
    with Terminal(POKEMINI, home) as terminal:
        terminal.wait_for("Quick battle")
        shoot(terminal, "menu")
    with Terminal(POKEMINI, home, (100, 30)) as terminal:
        terminal.wait_for("Quick battle")
        terminal.press("t", "a", "e", "F", "tab", "end", "x", "tab", "tab", "/", "speed>8", "tab", *["down"] * 7)
        shoot(terminal, "team")
    with Terminal([*POKEMINI, "replay", PLUGIN.example_log()], home, (120, 40)) as terminal:
        terminal.wait_for("analysing")
        terminal.wait_until(lambda: "analysing" not in terminal.text)
        terminal.press(*["]"] * 4)
        shoot(terminal, "replay")
    (home / "settings.toml").write_text('animation = "off"\nassist = "on"\nglyphs = "ascii"\n')
    battle(home, "battle-ascii", (80, 24), PLAIN)
