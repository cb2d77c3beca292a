"""The games, by name."""

from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from pokemini.core.errors import BadInput
from pokemini.core.text import listed, normalise, quoted
from pokemini.runtime.plugin import Plugin

if TYPE_CHECKING:
    from pokemini.core.game import AnyGame

P = TypeVar("P", bound=Plugin)
GAMES: dict[str, Plugin] = {}


def register(plugin: Plugin) -> None:
    GAMES[plugin.name] = plugin


def plugins(kind: type[P]) -> list[P]:
    return [plugin for plugin in GAMES.values() if isinstance(plugin, kind)]


def plugin_of(name: str, kind: type[P], what: str) -> P:
    """`what` is for the message, if the game's plugin is not of that kind."""
    if isinstance(plugin := GAMES[name], kind):
        return plugin
    raise BadInput(f"--game: {name.title()} has no {what}; try {listed((p.name for p in plugins(kind)), 'or')}")


def load_game(name: str, place: str = "--game") -> "AnyGame":
    if normalise(name) not in GAMES:
        raise BadInput(f"{place}: this pokemini has no game called {quoted(name)}; it has {listed(GAMES)}")
    return GAMES[normalise(name)].game()


for _name in import_module("pokemini.games").SHIPPED:
    register(import_module(f"pokemini.games.{_name}.plugin").PLUGIN)
DEFAULT_GAME = next(iter(GAMES))
