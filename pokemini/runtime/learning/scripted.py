"""A lesson whose foe follows a script. A game gives only the position that its file describes."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from attrs import frozen

from pokemini.core import files, folders, schema
from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.expected import differences
from pokemini.core.game import Advice
from pokemini.runtime.learning.attempt import Attempt
from pokemini.runtime.learning.exercise import LESSONS, Exercise, Task, Verdict
from pokemini.runtime.players import DEFAULT_BOT, play_bot


@frozen
class _File:
    title: str
    text: str
    plain: str
    hint: str
    after: str
    goal: dict[str, Any]  # a part of `winner` and the game's `summary`
    play: tuple[str, ...]
    start: dict[str, Any]
    dice: tuple[int, ...] = ()
    foe: tuple[str, ...] = ()
    turns: int = 1


@frozen
class ScriptedLesson(Exercise):
    start_type: ClassVar[Any]  # the class of a file's [start], whose `position` gives the state

    foe: tuple[str, ...] = ()  # it gives the first of these that is allowed, or else plays as a bot
    turns: int = 1  # of both sides

    @classmethod
    def read(cls, path: Path, key: str) -> Self:
        file = schema.structure(files.read_toml(path), _File, path)
        state = schema.structure(file.start, cls.start_type, f"{path}, start").position()
        cls.game.check(state)
        task = Task(file.goal, file.title, file.text, file.hint, file.after, file.plain)
        return cls(key, task, state, file.play, file.dice, file.foe, file.turns)

    @classmethod
    def collection(cls, kind: str) -> tuple[list[Self], list[str]]:
        folder = f"{cls.game.name}/{kind}"
        paths = files.toml_files(folders.shipped("cards") / folder) if kind == LESSONS else []
        return [cls.read(path, f"{folder}/{path.stem}") for path in paths], []

    def reply(self, state: Any, rng: random.Random) -> Any:
        game = self.game
        seat = str(game.waiting(state))
        view = game.view(state, seat)
        for text in self.foe:
            try:
                game.decide(state, seat, game.parse(text, view), SeededDice(0))
            except Refused:
                continue
            return text
        return game.bots()[DEFAULT_BOT]().choose(view, rng)

    def is_over(self, state: Any) -> bool:
        now = self.game.progress(state)
        is_late = now.turn >= self.game.progress(self.state).turn + self.turns
        return now.over or is_late or self.judge_position(state).right

    def judge_position(self, state: Any) -> Verdict:
        position = {"winner": self.game.progress(state).winner, **self.game.summary(state)}
        return Verdict(not list(differences(self.task.goal, position, "goal", self.key)))

    def _positions_of_answer(self) -> Iterator[Any]:
        """The one before each of its commands."""
        attempt = Attempt(self)
        table = attempt.table
        for text in self.answer:
            while table.waiting in attempt.bots:
                play_bot(table, attempt)
            yield table.trial_state()
            table.submit(self.seat, text)

    def rest_of_answer(self, state: Any, played: Sequence[str]) -> Advice:
        for text, position in zip(self.answer, self._positions_of_answer(), strict=True):
            if position == state:
                return Advice([text], f"The next step: {text}")
        return Advice([], f"From the start, the answer is: {', '.join(self.answer)}")
