"""Applying events to a state: one at a time, and as a rule yields them."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar, get_type_hints

from pokemini.core.dice import Dice
from pokemini.core.game import Step

State = TypeVar("State")
Event = TypeVar("Event")
Handler = TypeVar("Handler", bound=Callable[..., Any])


class Reducer(Generic[State]):
    """A game's `evolve`, from one decorated function for each class of event. Other events change nothing."""

    def __init__(self) -> None:
        steps: dict[type, Callable[[State, Any], State]] = {}

        def apply_event(state: State, event: Any) -> State:
            step = steps.get(event.__class__)
            return step(state, event) if step else state

        self._steps, self.apply = steps, apply_event

    def __call__(self, step: Handler) -> Handler:
        self._steps[get_type_hints(step)["event"]] = step
        return step


class Play(Generic[State, Event]):
    """A rule yields events and reads `state`, which already has the last one applied."""

    __slots__ = ("_evolve", "_is_over", "roll", "state")

    def __init__(
        self, state: State, dice: Dice, evolve: Callable[[State, Event], State], is_over: Callable[[State], bool]
    ) -> None:
        self.state = state
        self.roll = dice.roll
        self._evolve = evolve
        self._is_over = is_over

    def run(self, rule: Iterator[Event]) -> Step[State, Event]:
        events = []
        evolve, is_over = self._evolve, self._is_over
        for event in rule:
            events.append(event)
            self.state = state = evolve(self.state, event)
            if is_over(state):
                break
        return Step(tuple(events), self.state)
