"""The first screen. It imports no game, so that it is up at once."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, Words, line
from pokemini.core.version import VERSION
from pokemini.ui import menu_entries, scenery
from pokemini.ui.plugin import Entry
from pokemini.ui.toolkit.fragments import centred
from pokemini.ui.toolkit.keys import ENTER, Key, key, on
from pokemini.ui.toolkit.layout import fit, quiet, strong
from pokemini.ui.toolkit.list_view import STEP
from pokemini.ui.toolkit.menu_page import MenuPage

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
_ABOUT = "Pokémon miniatures on a grid, with terrain, cards and dice"
_WIDTH = 62
_QUIT = key("q", "quit", "quit")


class Menu(MenuPage):
    def __init__(self) -> None:
        self._entries = [
            *(menu_entries.QUICK_BATTLE, *menu_entries.games_entries(), menu_entries.new_game()),
            Entry("c", "Continue", "where you left off", lambda _: self._continue()),
            *(menu_entries.REPLAYS, menu_entries.TEAMS, menu_entries.RULES, menu_entries.SETTINGS),
        ]
        suggested = next((index for index, entry in enumerate(self._entries) if entry.is_suggested()), 0)
        super().__init__([entry.letter for entry in self._entries], suggested)

    def heading(self, width: int) -> tuple[Words, Words]:
        return line(strong("pokemini"), quiet(f" {VERSION}")), quiet("an unofficial fan project")

    def hints(self) -> Sequence[Key]:
        return [ENTER.says(self._entries[self.list_view.selected].name.lower()), STEP, _QUIT]

    def paint(self, width: int, height: int) -> list[Line]:
        entries = [
            self.list_view.row(index, line(Span(f"{letter}  ", "key"), fit(strong(name), 15), quiet(about)), _WIDTH)
            for index, (letter, name, about, *_) in enumerate(self._entries)
        ]
        if self.host.look.pictures:
            scale, gap = max(1, min(width // 50, height // 16)), [[]] if height >= 28 else list[Line]()
            title = [*gap, *scenery.lettering(scale), *gap, line(quiet(_ABOUT))]
            table = scenery.table_scene(width, max(1, height - len(title) - len(entries) - 1 - len(gap)))
            return centred([*title, *table, [], *entries, *gap], width, height)
        logo = _ASCII_LOGO if self.host.look.ascii else _LOGO
        rows = [line(Span(row[: len(row) // 2], "red"), Span(row[len(row) // 2 :], "blue")) for row in logo]
        rows += [line(quiet(_ABOUT)), []]
        rows += [[Span(*_TILES[sign]) for sign in row] for row in _VIGNETTE]
        return centred([*rows, [], *entries], width, height)

    def open_entry(self, index: int) -> None:
        self._entries[index].open(self.host)

    @on(_QUIT)
    def quit(self) -> None:
        self.host.save_and_quit()

    def _continue(self) -> None:
        """The latest unfinished game. Older ones are under Replays."""
        from pokemini.runtime import saves

        summaries = (saves.summarise(*entry) for entry in self.host.own_games())
        if latest := next((saved for saved in summaries if saved.unfinished), None):
            self.host.resume(latest.path)
        else:
            self.tell("There is no unfinished game. Press b for a quick battle.")
