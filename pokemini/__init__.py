"""pokemini: tabletop tactics in the terminal.

The names in `__all__` and `pokemini.training` are the public API, which docs/bots.md describes. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pokemini.core.version import VERSION

__version__ = VERSION
__all__ = ["BadInput", "Bot", "Game", "Log", "Refused", "View", "new_game", "open_log"]

if TYPE_CHECKING:
    from pokemini import training as training
    from pokemini.api import Game, Log, new_game, open_log
    from pokemini.core.errors import BadInput, Refused
    from pokemini.core.game import Bot
    from pokemini.games.arena.rules.views import View

_HOMES = {
    "BadInput": "core.errors",
    "Bot": "core.game",
    "Refused": "core.errors",
    "View": "games.arena.rules.views",
    **dict.fromkeys(("Game", "Log", "new_game", "open_log"), "api"),
}


def _on_first_use(name: str) -> Any:
    """Imported only now, so that the menu does not wait for the rules."""
    if name == "training":
        return import_module("pokemini.training")
    if name not in _HOMES:
        raise AttributeError(f"module 'pokemini' has no attribute {name!r}")
    return getattr(import_module(f"pokemini.{_HOMES[name]}"), name)


if not TYPE_CHECKING:  # or a checker would take any misspelt name for one of ours
    __getattr__ = _on_first_use


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
