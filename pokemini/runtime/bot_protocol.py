"""What a club and a bot on another machine must agree on. docs/connect.md describes the messages."""

import json
from typing import Any

from pokemini.core.game import Sharing
from pokemini.runtime.registry import DEFAULT_GAME, load_game

PROTOCOL = 1
BOTS_GAME = DEFAULT_GAME


def sharing() -> Sharing:
    game = load_game(BOTS_GAME)
    assert isinstance(game, Sharing)
    return game


def as_line(kind: str, **fields: Any) -> str:
    """It is ASCII, so no name in it can reach a terminal as an escape sequence."""
    return json.dumps({"type": kind, **fields}, separators=(",", ":")) + "\n"
