"""Finding a game's screens by its name."""

from pathlib import Path

from pokemini.runtime.registry import plugin_of, plugins
from pokemini.ui.plugin import ScreenPlugin, Screens


def screens_of(game: str) -> Screens:
    return plugin_of(game, ScreenPlugin, "screens").screens()


def all_layouts() -> list[Path]:
    return [Path(__file__).with_name("app.tcss"), *(path for each in plugins(ScreenPlugin) for path in each.layouts())]
