"""The bot that can play any game."""

import random
from typing import Any


class RandomBot:
    """Plays any legal command."""

    def choose(self, view: Any, rng: random.Random) -> Any:
        return rng.choice(view.legal)
