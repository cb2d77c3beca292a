"""Dice and other chance, as functions of a seed."""

import hashlib
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, sides: int = 6) -> int: ...


def derive(*parts: object) -> int:
    """A one-way 64-bit hash of the parts, the same on every platform and Python version."""
    text = ":".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big")


def rng_from(*parts: object) -> random.Random:
    return random.Random(derive(*parts))


def shuffled(things: Sequence[T], roll: Callable[[int], int]) -> tuple[T, ...]:
    """In an order that one roll of a huge die decides."""
    key = roll(2**62)
    return tuple(things[index] for index in sorted(range(len(things)), key=lambda index: derive(key, index)))


class SeededDice:
    """Die number n depends on the seed and n alone, so reloading changes nobody's luck."""

    def __init__(self, seed: int, drawn: int = 0, script: Sequence[int] = ()) -> None:
        self._script = script
        self._seed = seed
        self.drawn = drawn

    def roll(self, sides: int = 6) -> int:
        scripted = self.drawn < len(self._script)
        face = self._script[self.drawn] if scripted else derive("die", self._seed, self.drawn) % sides + 1
        self.drawn += 1
        return face


class OutOfDice(Exception):
    """A script of dice ended before the rules did."""


class ScriptedDice:
    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = list(faces)[::-1]

    @property
    def left(self) -> int:
        return len(self._faces)

    def roll(self, sides: int = 6) -> int:
        if not self._faces:
            raise OutOfDice
        return self._faces.pop()
