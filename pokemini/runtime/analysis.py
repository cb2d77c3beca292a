"""A game's graph and turning points, and how much of it was dice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pokemini.core.analysis_types import LEAST_MISTAKE, Analyst, Mistake, Review, Roll
from pokemini.core.errors import BadInput
from pokemini.core.record import Entry, Record
from pokemini.core.text import listed
from pokemini.runtime.registry import GAMES

LEAST_SWING = 0.08
MOST_MISTAKES, MOST_SWINGS = 8, 4
MOST_MARGINS = 3  # for each seat


def analyst_for(record: Record) -> Analyst:
    if analyst := GAMES[record.game.name].analyst():
        return analyst
    able = listed(name.title() for name, plugin in GAMES.items() if plugin.analyst())
    raise BadInput(f"this is a game of {record.game.title}; only {able} has analysis and scenarios")


class Point(NamedTuple):
    turn: int
    index: int  # type: ignore[assignment]  # the entry after which the choice was made, or the dice's own
    found: Mistake | Roll

    @property
    def change(self) -> float:
        return -self.found.loss if isinstance(self.found, Mistake) else self.found.gain

    @property
    def cost(self) -> str:
        """In five columns: the change in the chance to win, or in the margin, or that it was an item."""
        found = self.found
        if isinstance(found, Mistake) and found.item:
            return "item"
        if isinstance(found, Mistake) and found.margin:
            return f"-{round(found.margin)}{found.unit}"
        return points_of(self.change)


def _mistake(point: Point) -> Mistake:
    assert isinstance(point.found, Mistake)
    return point.found


def _lessons(mistakes: Iterable[Point]) -> list[Point]:
    """A chance that was missed turn after turn is told once."""
    lessons: dict[object, Point] = {}
    for point in mistakes:
        lessons.setdefault((point.found.seat, *_mistake(point).played, *_mistake(point).better), point)
    return list(lessons.values())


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
        self._margins: list[Point] = []
        self._items: dict[tuple[str, str], Point] = {}  # the best moment for each that was never played
        self.points: list[Point] = []  # the greatest mistakes, unplayed items and swings of the dice, in order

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
            if mistake.loss >= LEAST_MISTAKE:
                self._found.append(Point(turn, start + mistake.offset, mistake))
            elif mistake.margin:
                self._margins.append(Point(turn, start + mistake.offset, mistake))
        for chance in review.items if self.record.progress.over else ():
            known = self._items.get((chance.seat, chance.item))
            is_left = chance.item in self.analyst.items_left(self.record.state, chance.seat)
            if is_left and (known is None or chance.worth > _mistake(known).worth):
                self._items[chance.seat, chance.item] = Point(turn, start + chance.offset, chance)
        for roll in review.rolls:
            self.luck[roll.seat] += roll.gain
            if abs(roll.gain) >= LEAST_SWING:
                self._found.append(Point(turn, start + roll.offset + 1, roll))
        greatest = sorted(self._found, key=lambda point: -abs(point.change))
        mistakes = _lessons(point for point in greatest if isinstance(point.found, Mistake))[:MOST_MISTAKES]
        widest = _lessons(sorted(self._margins, key=lambda point: -_mistake(point).margin))
        for seat in self.record.players:
            mistakes += [point for point in widest if point.found.seat == seat][:MOST_MARGINS]
        swings = [point for point in greatest if isinstance(point.found, Roll)][:MOST_SWINGS]
        self.points = sorted([*self._items.values(), *mistakes, *swings], key=lambda point: point.index)

    def as_json(self) -> dict[str, Any]:
        def told(turn: int, mistake: Mistake, **more: object) -> dict[str, object]:
            return {"turn": turn, "seat": mistake.seat, **more, "better": mistake.better, "reason": mistake.reason}

        mistakes = [(point.turn, point.found) for point in self.points if isinstance(point.found, Mistake)]
        rolls = [(point.turn, point.found) for point in self.points if isinstance(point.found, Roll)]
        return {
            "win_chance": [round(chance, 4) for chance in self.chances],
            "turning_points": [
                told(turn, m, played=m.played, loss=round(m.loss, 4))
                for turn, m in mistakes
                if not (m.margin or m.item)
            ],
            "margin_mistakes": [
                told(turn, m, played=m.played, margin=round(m.margin, 2), unit=m.unit)
                for turn, m in mistakes
                if m.margin
            ],
            "unplayed_items": [told(turn, m, item=m.item) for turn, m in mistakes if m.item],
            "luck": {seat: round(gain, 4) for seat, gain in self.luck.items()},
            "lost_by_choices": {seat: round(loss, 4) for seat, loss in self.lost.items()},
            "dice_swings": [
                {"turn": turn, "seat": r.seat, "played": [r.command], "gain": round(r.gain, 4)} for turn, r in rolls
            ],
        }


def points_of(chance: float) -> str:
    return f"{round(100 * chance):+}"
