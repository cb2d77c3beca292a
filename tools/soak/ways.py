"""What can be soaked by name: each game, and each variant of one."""

from typing import NamedTuple

from pokemini.runtime.registry import GAMES


class Way(NamedTuple):
    game: str
    options: dict[str, str]


WAYS = {name: Way(name, {}) for name in GAMES}
WAYS |= {variant: Way(name, {"format": variant}) for name, plugin in GAMES.items() for variant in plugin.variants}
