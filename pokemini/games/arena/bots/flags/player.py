"""A turn of Flags, a command at a time."""

from collections.abc import Callable

from pokemini.core.fast_copy import evolve
from pokemini.games.arena.bots.flags.one_turn import replacement
from pokemini.games.arena.bots.item_use import outlasts_a_switch
from pokemini.games.arena.content.enums import FOE, Phase
from pokemini.games.arena.rules.commands import END, Choose, Command, Move, PlayItem, Send, Switch
from pokemini.games.arena.rules.state import State, must_choose, must_send

Planner = Callable[[State], list[Command]]


def _as_it_began(state: State) -> State:
    """The position before the figure was chosen and moved, with the focus always on the same figures."""
    seat, side = state.turn, state.side(state.turn)
    if state.actor is not None:
        state = state.with_side(seat, evolve(side, at=side.began_at, spent=side.spent - {state.actor}))
    for seat in FOE:
        side = state.side(seat)
        state = state.with_side(seat, side.focused(None).focused(side.figures[0].slot))
    return evolve(state, actor=None, phase=Phase.BEGINNING)


class FlagsPlayer:
    """Thinks once a turn. What it remembers follows from the position, so resuming changes no decision."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._thought: tuple[State, list[Command]] | None = None

    def plan(self, state: State) -> list[Command]:
        """The rest of the turn, up to its End Phase."""
        began, side = _as_it_began(state), state.side(state.turn)
        if self._thought is None or self._thought[0] != began:
            self._thought = began, self._planner(began)
        plan = self._thought[1]
        if must_choose(state):
            return plan
        done: list[Command] = [Choose(side.active or 0), *([Move(side.cell)] if side.at != side.began_at else [])]
        rest = plan[len(done) :]
        if plan[: len(done)] == done and (state.phase is Phase.BEGINNING or not isinstance(rest[0], Move | Switch)):
            return rest
        return self._planner(state)

    def choose(self, state: State, pick_item: Callable[[State], PlayItem | None]) -> Command:
        if seat := must_send(state):
            return Send(replacement(state, seat))
        if state.phase is Phase.END:
            return pick_item(state) or END
        item = pick_item(state) if state.phase is Phase.BEGINNING and not must_choose(state) else None
        if item and outlasts_a_switch(state, item):
            return item
        first = self.plan(state)[0]
        return item if item and not isinstance(first, Switch) else first
