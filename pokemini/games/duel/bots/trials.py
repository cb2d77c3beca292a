"""Choosing among a few candidates by trying each in the same imagined worlds."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def best_by_trials(
    candidates: Sequence[T],
    trial: Callable[[T, random.Random], float],
    rng: random.Random,
    trials: int,
    loyalty: float = 0.0,
) -> T:
    """The candidate with the highest mean score, after about `trials` calls in all.

    Every candidate's nth trial gets an equal rng, for its hidden cards and dice, so that luck cancels. The worse half
    is dropped after each round. The first candidate, a simpler player's choice, gets `loyalty` added to its mean.
    """
    alive, totals = list(range(len(candidates))), [0.0] * len(candidates)
    rounds = max(1, (len(candidates) - 1).bit_length())
    while len(alive) > 1:
        for _ in range(max(1, trials // (rounds * len(alive)))):
            world = rng.getrandbits(64)
            for index in alive:
                totals[index] += trial(candidates[index], random.Random(world)) + (loyalty if index == 0 else 0)
        alive = sorted(alive, key=lambda index: (-totals[index], index))[: (len(alive) + 1) // 2]
    return candidates[alive[0]]
