"""Journey with its optional Arena battles (J34). Arena is imported only by a game that has them, or to read a log."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import attrs

from pokemini.core import game
from pokemini.core.dice import Dice
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Told
from pokemini.journey.game import JourneyGame
from pokemini.journey.library import RIVAL, Setup
from pokemini.journey.state import State, Step
from pokemini.journey.views import View

BATTLES = Option(
    "battles",
    "Battles",
    (Choice("dice", "One roll each, as on the table."), Choice("arena", "Short Arena battles, up to three a side.")),
    "dice",
)


def in_bout(state: State) -> bool:
    return state.step is Step.ARENA and state.fight.bout is not None


class _Fighter:
    """A Journey bot, which hands its Arena battles to an Arena bot."""

    def __init__(self, trainer: Bot, level: str) -> None:
        self._trainer, self._level = trainer, level

    def choose(self, view: View, rng: random.Random) -> Any:
        if not in_bout(view.state):
            return self._trainer.choose(view, rng)
        from pokemini.box import bouts

        return bouts.choose(self._level, view, rng)


def _fighting(level: str, make: Callable[[], Bot]) -> Callable[[], Bot]:
    def fighter() -> Bot:
        return _Fighter(make(), level)

    fighter.__doc__ = make.__doc__
    return fighter


class JourneyWithArena(JourneyGame):
    house: Mapping[str, str] = {RIVAL: "normal"}

    @cached_property
    def _staged(self) -> JourneyGame:
        from pokemini.box.bouts import StagedJourney

        return StagedJourney()

    def _for(self, stadium: object) -> JourneyGame:
        return self._staged if stadium else _PLAIN

    @property
    def setup_type(self) -> Any:
        return self._staged.setup_type

    @property
    def event_type(self) -> Any:
        return self._staged.event_type

    def options(self) -> Sequence[Option]:
        return (BATTLES, *super().options())

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        return self._for(choices.options.get(BATTLES.key) == "arena").setup(choices, rng)

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        return {level: _fighting(level, make) for level, make in super().bots().items()}

    def advise(self, view: View) -> Advice:
        return self._for(view.state.stadium).advise(view)

    def legal(self, state: State) -> Sequence[Any]:
        return self._for(state.stadium).legal(state)

    def decide(self, state: State, seat: str, command: Any, dice: Dice) -> game.Step[State, Any]:
        return self._for(state.stadium).decide(state, seat, command, dice)

    def evolve(self, state: State, event: Any) -> State:
        return self._for(state.stadium).evolve(state, event)

    def check(self, state: State) -> None:
        self._for(state.stadium).check(state)

    def view(self, state: State, seat: str | None) -> View:
        return self._for(state.stadium).view(state, seat)

    def revealed(self, state: State) -> View:
        return attrs.evolve(self.view(state, None), state=state)

    def parse(self, text: str, view: View) -> Any:
        return self._for(view.state.stadium).parse(text, view)

    def narrate(self, event: Any, view: View) -> Told | None:
        return self._for(view.state.stadium).narrate(event, view)

    def prompt(self, view: View) -> str:
        return self._for(view.state.stadium).prompt(view)

    def describe(self, view: View) -> list[str]:
        return self._for(view.state.stadium).describe(view)

    def odds(self, view: View, about: str) -> list[str]:
        return self._for(view.state.stadium).odds(view, about)


_PLAIN = JourneyGame()
GAME = JourneyWithArena()
