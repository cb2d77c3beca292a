"""A game's lessons and puzzles in their order, and which of them are done."""

from itertools import groupby
from typing import NamedTuple

from pokemini.runtime.learning import progress
from pokemini.runtime.learning.exercise import LESSONS, PUZZLES, Exercise

Series = list[Exercise]  # the parts of one lesson: files of one title, in a row


class Place(NamedTuple):
    kind: str
    number: int = 0
    part: int = 0

    @property
    def noun(self) -> str:
        return self.kind.removesuffix("s")


class Course:
    def __init__(self, exercise_type: type[Exercise]) -> None:
        self.game = exercise_type.game
        (lessons, problems), (puzzles, more) = map(exercise_type.collection, (LESSONS, PUZZLES))
        self.lists: dict[str, list[Series]] = {
            LESSONS: [list(group) for _, group in groupby(lessons, key=lambda lesson: lesson.task.title)],
            PUZZLES: [[puzzle] for puzzle in puzzles],
        }
        self._done, notices = progress.load_done()
        self.problems = [*problems, *more, *notices]

    def __getitem__(self, place: Place) -> Exercise:
        return self.lists[place.kind][place.number][place.part]

    def read_progress(self) -> None:
        self._done = progress.load_done()[0]

    def is_done(self, series: Series) -> bool:
        return all(exercise.key in self._done for exercise in series)

    @property
    def is_begun(self) -> bool:
        return any(part.key in self._done for listed in self.lists.values() for series in listed for part in series)

    def first_to_do(self) -> Place:
        to_do = (
            Place(kind, number)
            for kind, listed in self.lists.items()
            for number, series in enumerate(listed)
            if not self.is_done(series)
        )
        return next(to_do, Place(LESSONS))

    def label(self, place: Place) -> str:
        return f"{place.noun} {place.number + 1}" + (f" of {len(self.lists[LESSONS])}" if place.kind == LESSONS else "")

    def after(self, place: Place) -> Place | None:
        """Of the same kind."""
        listed = self.lists[place.kind]
        if listed[place.number][place.part + 1 :]:
            return place._replace(part=place.part + 1)
        return Place(place.kind, place.number + 1) if listed[place.number + 1 :] else None
