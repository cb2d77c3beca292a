"""A game's graph and turning points, and how much of it was dice."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from typing import Any, NamedTuple

from pokemini.core.errors import BadInput
from pokemini.core.record import Entry, Record
from pokemini.core.reviews import Analyst, Mistake, Review, Roll

LEAST_MISTAKE = 0.03  # smaller differences are within the evaluation's own error
LEAST_SWING = 0.08
MOST_MISTAKES, MOST_SWINGS = 8, 4


def analyst_of(game: str) -> Analyst | None:
    module = f"pokemini.{game}.analysis"
    analyst: Any = import_module(module) if find_spec(module) else None
    return analyst  # type: ignore[no-any-return]


def analyst_for(record: Record) -> Analyst:
    if analyst := analyst_of(record.game.name):
        return analyst
    raise BadInput(f"this is a game of {record.game.title}; analysis and scenarios are Arena's alone")


class Point(NamedTuple):
    turn: int
    index: int  # type: ignore[assignment]  # the entry after which the choice was made, or the dice's own
    found: Mistake | Roll

    @property
    def change(self) -> float:
        return -self.found.loss if isinstance(self.found, Mistake) else self.found.gain


class Analysis:
    """Its owner fills it in: `chances` for `positions`, then a review for each of `turns`."""

    def __init__(self, record: Record) -> None:
        self.analyst = analyst_for(record)
        self.record = record
        self.starts = record.turn_starts()
        self.chances: list[float] = []
        self.reviewed = 0
        self.luck = dict.fromkeys(record.players, 0.0)
        self.lost = dict.fromkeys(record.players, 0.0)
        self._found: list[Point] = []
        self.points: list[Point] = []  # the greatest mistakes and swings of the dice, in order

    @property
    def positions(self) -> list[Any]:
        return [self.record.entries[index].state for index in self.starts]

    def turns(self) -> Iterator[tuple[Any, Sequence[Entry]]]:
        entries = self.record.entries
        return ((entries[start].state, entries[start + 1 : end + 1]) for start, end in pairwise(self.starts))

    @property
    def progress(self) -> float:
        return self.reviewed / (len(self.starts) - 1) if self.starts[1:] else 1.0

    def add(self, review: Review) -> None:
        start = self.starts[self.reviewed]
        turn = self.record.game.progress(self.record.entries[start].state).turn
        self.reviewed += 1
        for mistake in review.mistakes:
            self.lost[mistake.seat] += mistake.loss
            self._found += [Point(turn, start + mistake.offset, mistake)] * (mistake.loss >= LEAST_MISTAKE)
        for roll in review.rolls:
            self.luck[roll.seat] += roll.gain
            self._found += [Point(turn, start + roll.offset + 1, roll)] * (abs(roll.gain) >= LEAST_SWING)
        greatest = sorted(self._found, key=lambda point: -abs(point.change))
        lessons: dict[object, Point] = {}  # a chance that was missed turn after turn is told once
        for point in greatest:
            if isinstance(point.found, Mistake):
                lessons.setdefault((point.found.seat, *point.found.played, *point.found.better), point)
        mistakes = list(lessons.values())[:MOST_MISTAKES]
        swings = [point for point in greatest if isinstance(point.found, Roll)][:MOST_SWINGS]
        self.points = sorted([*mistakes, *swings], key=lambda point: point.index)

    def as_json(self) -> dict[str, Any]:
        mistakes = [(point.turn, point.found) for point in self.points if isinstance(point.found, Mistake)]
        rolls = [(point.turn, point.found) for point in self.points if isinstance(point.found, Roll)]
        return {
            "win_chance": [round(chance, 4) for chance in self.chances],
            "turning_points": [
                {
                    "turn": turn,
                    "seat": m.seat,
                    "played": m.played,
                    "better": m.better,
                    "loss": round(m.loss, 4),
                    "reason": m.reason,
                }
                for turn, m in mistakes
            ],
            "luck": {seat: round(gain, 4) for seat, gain in self.luck.items()},
            "lost_by_choices": {seat: round(loss, 4) for seat, loss in self.lost.items()},
            "dice_swings": [
                {"turn": turn, "seat": r.seat, "played": [r.command], "gain": round(r.gain, 4)} for turn, r in rolls
            ],
        }


def points_of(chance: float) -> str:
    return f"{round(100 * chance):+}"
