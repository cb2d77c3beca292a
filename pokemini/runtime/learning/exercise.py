"""A lesson or a puzzle: a position, a task, and a judge of what the player does."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from attrs import frozen

from pokemini.core.game import Advice, AnyGame

LESSONS, PUZZLES = "lessons", "puzzles"
PUZZLE_TEXT = "Find the turn with the best chance to win at once. You may hold items."


class Verdict(NamedTuple):
    right: bool
    why: str = ""


@frozen
class Task:
    goal: str | dict[str, Any]  # a lesson's is the part of the position that must come about
    title: str
    text: str
    hint: str = ""
    after: str = ""
    plain: str = ""  # the text for plain mode, which has no keys and no map


@frozen
class Exercise:
    """Each game has a subclass. `played` is always the player's commands so far, as text."""

    game: ClassVar[AnyGame]

    key: str  # under which its progress is kept
    task: Task
    state: Any
    answer: tuple[str, ...]
    dice: tuple[int, ...] = ()

    @classmethod
    def read(cls, path: Path, key: str) -> Self:
        raise NotImplementedError

    @classmethod
    def collection(cls, kind: str) -> tuple[list[Self], list[str]]:
        """All the lessons or all the puzzles, in order; and what could not be read."""
        raise NotImplementedError

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.task.goal, dict)

    @property
    def seat(self) -> str:
        return self.game.seats(2)[0]

    @property
    def first_game(self) -> tuple[str, dict[str, str]]:
        """The words and the options for a game to play after the last lesson."""
        return f"Play a game of {self.game.title}", {}

    def reply(self, state: Any, rng: random.Random) -> Any:
        """The foe's command."""
        raise NotImplementedError

    def is_over(self, state: Any) -> bool:
        raise NotImplementedError

    def judge_position(self, state: Any) -> Verdict:
        """A lesson, once it is over."""
        raise NotImplementedError

    def is_committed(self, played: Sequence[str]) -> bool:
        """Whether a puzzle's choices are made, and only the dice remain."""
        return False

    def judge_choices(self, played: Sequence[str]) -> Verdict:
        """A puzzle, once it is committed. This may take seconds."""
        raise NotImplementedError

    def rest_of_answer(self, state: Any, played: Sequence[str]) -> Advice:
        """With no commands if the player has left the answer's path."""
        raise NotImplementedError
