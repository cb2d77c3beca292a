"""One try at an exercise, as a match that the screen or plain mode can play."""

import random
from typing import Any

from pokemini.core.errors import Refused
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.runtime.learning import progress
from pokemini.runtime.learning.exercise import Exercise, Verdict
from pokemini.runtime.matches import Match, new_seed


class Attempt(Match):
    """Once the exercise is over, nobody sits at the table, so the game goes no further."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.is_over = exercise, False
        self.verdict: Verdict | None = None
        (foe,) = (seat for seat in exercise.game.seats(2) if seat != exercise.seat)
        players = {str(exercise.seat): Player("You"), str(foe): Player("Foe", "none")}
        table = Table.at(exercise.game, exercise.state, players, new_seed(), exercise.dice)
        super().__init__(table, {foe: self}, resumed=True)
        table.watch(self._after_command)

    @property
    def people(self) -> list[str]:
        return [] if self.is_over else [self.exercise.seat]

    @property
    def onlooker(self) -> str:
        return self.exercise.seat

    @property
    def played(self) -> list[str]:
        return self.table.commands_of(self.exercise.seat)

    @property
    def awaits_judgement(self) -> bool:
        return not self.verdict and self.exercise.is_committed(self.played)

    def keep_progress(self) -> None:
        """Raises BadInput if it cannot be written. A file that is only being tried has no key."""
        if self.verdict and self.verdict.right and self.exercise.key:
            progress.mark_done(self.exercise.key)

    def own_seat(self) -> str:
        if self.is_over:
            raise Refused("This try is over")
        return self.exercise.seat

    def choose(self, view: Any, rng: random.Random) -> Any:
        """As the foe's bot."""
        return self.exercise.reply(self.table.trial_state(), rng)

    def _after_command(self) -> None:
        state = self.table.trial_state()
        if self.exercise.is_over(state):
            self.is_over = True
            self.bots.clear()
            if self.exercise.is_lesson:
                self.verdict = self.exercise.judge_position(state)
