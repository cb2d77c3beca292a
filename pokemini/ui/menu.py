"""The first screen. It imports no game, so that it is up at once."""

import os
from collections.abc import Sequence

from textual.app import ComposeResult

import pokemini
from pokemini.core import folders
from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.lines import fit, quiet, selectable, strong
from pokemini.ui.panel import Panel
from pokemini.ui.parts import centred
from pokemini.ui.screen import FullPage, Hint, action_arguments, key

_LOGO = (
    "█▀▀▄ ▄▀▀▄ █ ▄▀ █▀▀▀ █▄ ▄█ ▀█▀ █▄  █ ▀█▀",
    "█▄▄▀ █  █ █▀▄  █▀▀  █ ▀ █  █  █ ▀▄█  █ ",
    "█    ▀▄▄▀ █  █ █▄▄▄ █   █ ▄█▄ █   █ ▄█▄",
)
_ASCII_LOGO = ("", "P  O  K  E  M  I  N  I", "")
_VIGNETTE = ("T.,,....#...~~....==.T", ".,,.R>>>>>>>~~~B.#.^^.", "..::...#...~~~...,,^^.")
_TILES = {
    ".": ("  ", "on-normal"),
    ",": ('" ', "on-grass grass"),
    "~": ("≋ ", "on-water water"),
    "=": ("◊ ", "on-ice ice"),
    "^": ("∆ ", "on-magma magma"),
    ":": (": ", "on-sand sand"),
    "#": ("##", "wall"),
    "T": ("/\\", "tree"),
    "R": ("CH", "fill-red"),
    "B": ("sq", "fill-blue"),
    ">": (" »", "on-normal key"),
}
_ENTRIES = (
    ("b", "Quick battle", "three a side, against the computer", "quick_battle"),
    ("l", "Tutorial", "six lessons in five minutes, and puzzles", "learn"),
    ("g", "League", "gym run, daily battle, draft, record", "league"),
    ("n", "New game", "Arena, Skirmish, Journey or Duel", "new_game"),
    ("c", "Continue", "where you left off", "continue_game"),
    ("r", "Replays", "watch a saved game", "replays"),
    ("t", "Teams", "build, import and keep teams", "teams"),
    ("h", "Rules", "how to play", "rules"),
    ("s", "Settings", "name, glyphs, colour, animation", "settings"),
    ("q", "Quit", "", "quit"),
)
_WIDTH = 62


class Menu(FullPage):
    BINDINGS = [
        key("up,k,shift+tab", "step(-1)", "previous entry"),
        key("down,j,tab", "step(1)", "next entry"),
        key("enter,space", "open", "open the entry; its letter or a click does too"),
        *(key(letter, f"open({index})") for index, (letter, *_) in enumerate(_ENTRIES)),
    ]

    def __init__(self) -> None:
        super().__init__()
        folder = folders.player_folder()
        is_first_run = not any(os.path.exists(folder / name) for name in ("saves", "progress.toml"))  # noqa: PTH110
        self.selected = int(is_first_run)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return line(strong("pokemini"), quiet(f" {pokemini.__version__}")), quiet("an unofficial fan project")

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", _ENTRIES[self.selected][1].lower(), "enter"), Hint("Up/Down", "choose")]

    def _paint(self, room: int, height: int) -> list[Line]:
        logo = _ASCII_LOGO if self.pokemini.look.ascii else _LOGO
        rows = [line(Span(row[: len(row) // 2], "red"), Span(row[len(row) // 2 :], "blue")) for row in logo]
        rows += [line(quiet("Pokémon miniatures on a grid, with terrain, cards and dice")), []]
        rows += [[Span(*_TILES[sign]) for sign in row] for row in _VIGNETTE]
        rows.append([])
        for index, (letter, name, about, _) in enumerate(_ENTRIES):
            entry = line(Span(f"{letter}  ", "key"), fit(strong(name), 15), quiet(about))
            rows.append(selectable(entry, _WIDTH, index == self.selected, f"open({index})"))
        return centred(rows, room, height)

    def hovered(self, action: str) -> None:
        name, numbers = action_arguments(action)
        if name == "open":
            self.selected = numbers[0]

    def action_step(self, by: int) -> None:
        self.selected = (self.selected + by) % len(_ENTRIES)

    def action_open(self, index: int | None = None) -> None:
        self.selected = self.selected if index is None else index
        if (name := _ENTRIES[self.selected][3]) == "quit":
            self.pokemini.save_and_quit()
            return
        from pokemini.ui import launch

        getattr(launch, name)(self.pokemini)
