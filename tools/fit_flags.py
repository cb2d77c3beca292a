"""Fit the evaluation of Flags to games played in the bots' sketch, and write its weights. See docs/bots.md."""

import random
from pathlib import Path

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.arena.bots.flags import weights
from pokemini.games.arena.bots.flags.evaluation import features
from pokemini.games.arena.bots.flags.plays import Values, greedy_play
from pokemini.games.arena.bots.flags.sketch import Sketch
from pokemini.games.arena.game import GAME
from tools.fit import Sample, fit_and_write

SETUPS, GAMES_EACH = 1600, 4
_USUAL, _BLIND = Values(), Values(flag=0)


def samples(number: int) -> list[Sample]:
    """Games from one set-up, with some odd turns, so that the fit sees what a search will ask about."""
    rng, found = random.Random(f"fit flags {number}"), list[Sample]()
    setup = GAME.setup(Choices({"format": "flags"}, round=number, mirror=number % 5 == 1), rng)
    start = Sketch(GAME.start(setup, SeededDice(number + 10**9)).state)
    for _ in range(GAMES_EACH):
        sketch, seen = start.copy(), []
        for _ in range(200):
            if sketch.winner is not None:
                found += [(position, side == sketch.winner) for position, side in seen]
                break
            if rng.random() < 0.3:
                seen.append((features(sketch), sketch.turn))
            sketch.play(greedy_play(sketch, _BLIND if rng.random() < 0.03 else _USUAL), rng.random())
    return found


if __name__ == "__main__":
    collect_rarely()
    fit_and_write([samples(number) for number in range(SETUPS)], Path(weights.__file__), "make fit-flags")
