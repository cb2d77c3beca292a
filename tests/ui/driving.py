"""The real app under Textual's pilot."""

import asyncio
import functools
from contextlib import asynccontextmanager

from pokemini.core.errors import Refused
from pokemini.games.arena.game import GAME
from pokemini.runtime import matches
from pokemini.runtime.settings import Animation, Settings, save_settings
from pokemini.ui.app import PokeminiApp
from pokemini.ui.toolkit.panel import Panel
from tests.support import kit_setup

RED_FIRST = 3  # a seed


def piloted(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def kit_match(opponent="normal", seed=RED_FIRST, name="", **setup):
    return matches.begin(GAME, kit_setup(**setup), matches.seat_players(GAME, [opponent], name), seed)


def make_app(opening=None, **settings):
    save_settings(Settings(**{"animation": Animation.OFF, **settings}))
    return PokeminiApp(opening)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, *keys):
        """Straight into the app's queue: the pilot's own press waits a tick for each key."""
        for key in keys:
            self.app.simulate_key(key)
        await self.pilot.pause()
        await self.pilot.pause()

    async def command(self, text):
        await self.press("colon")
        await self.pilot.press(*text, "enter")

    def _rows(self):
        for panel in self.app.screen.query(Panel):
            for y in range(panel.size.height if panel.region.area else 0):
                yield panel, y, panel.render_line(y).text

    @property
    def text(self):
        return "\n".join(text for _, _, text in self._rows())

    def _find(self, text):
        panel, y, row = next(found for found in self._rows() if text in found[2])
        return panel.region.x + row.index(text), panel.region.y + y

    def _cell(self, cell):
        columns, rows = self.app.screen.game_view.cell_size
        names = [name.ljust(2) if columns == 2 else name.center(columns) for name in "abcdefghij"]
        text = self.text  # a figure in the first row covers some of the columns' names
        runs = ((x, "".join(names[x : x + count])) for count in (4, 2) for x in range(len(names) - count + 1))
        first, run = next((x, run) for x, run in runs if run in text)
        left, top = self._find(run)
        return left + columns * (cell.x - first), top + rows * (cell.y + 1)

    async def click(self, target, times=1):
        await self.pilot.click(
            offset=self._find(target) if isinstance(target, str) else self._cell(target), times=times
        )
        await self.press()

    async def hover(self, cell):
        await self.pilot.hover(offset=self._cell(cell))
        await self.press()


@asynccontextmanager
async def playing(opening=None, size=(80, 24), **settings):
    async with make_app(opening, **settings).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)


def logged(match):
    record = matches.open_record(match.table.file.path)
    return [(entry.seat, entry.command) for entry in record.entries[1:]]


async def until(player, text):
    """For what another process works out."""
    async with asyncio.timeout(60):
        while text not in player.text:
            await asyncio.sleep(0.05)
            await player.press()


def without_hints(match):
    """As between people on a server."""

    class Unaided(matches.Match):
        def check_hints(self):
            raise Refused("Hints are off")

    return Unaided(match.table, match.bots, match.resumed)
