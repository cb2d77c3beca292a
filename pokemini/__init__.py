"""pokemini: tabletop tactics in the terminal.

The names in `__all__` are the public API, which docs/bots.md describes. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"
__all__ = ["Bot", "Refused", "View"]

if TYPE_CHECKING:
    from pokemini.arena.views import View
    from pokemini.core.errors import Refused
    from pokemini.core.game import Bot

_HOMES = {"Bot": "core.game", "Refused": "core.errors", "View": "arena.views"}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that the menu does not wait for the rules."""
    if name not in _HOMES:
        raise AttributeError(f"module 'pokemini' has no attribute {name!r}")
    return getattr(import_module(f"pokemini.{_HOMES[name]}"), name)
