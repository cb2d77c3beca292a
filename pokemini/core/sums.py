"""Adding floats so that a seed gives the same game on every Python."""

from collections.abc import Iterable


def add_up(values: Iterable[float]) -> float:
    """From left to right. `sum` rounds in another way from Python 3.12 on, which changes a bot's near ties."""
    total = 0.0
    for value in values:
        total += value
    return total
