"""The position that a lesson's file describes."""

from attrs import frozen

from pokemini.core.fast_copy import evolve
from pokemini.games.skirmish.content.cards import Army, Tabletop, UnitCard, new_setup
from pokemini.games.skirmish.content.packs import Library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules.state import Phase, State, initial
from pokemini.grid.cells import Cell
from pokemini.runtime.learning.scripted import ScriptedLesson


@frozen
class _Unit:
    card: str
    at: Cell | None = None  # nowhere, if it has died
    mp: int = 0


@frozen
class _Start:
    table: str
    red: tuple[_Unit, ...]
    blue: tuple[_Unit, ...]

    def position(self) -> State:
        library = Library.shipped()
        red, blue = (
            Army("Lesson", tuple(library.get(UnitCard, unit.card) for unit in side)) for side in (self.red, self.blue)
        )
        state = initial(new_setup(library.get(Tabletop, self.table), red, blue))
        for unit, given in zip(state.units, (*self.red, *self.blue), strict=True):
            state = state.with_unit(evolve(unit.placed(given.at), mp=given.mp)) if given.at else state
        earlier_turns = 2 * max(unit.mp for unit in state.units)  # in which the MP was gained
        return evolve(state, phase=Phase.PICK, number=earlier_turns + 1, quiet_since=earlier_turns)


class SkirmishLesson(ScriptedLesson):
    game = GAME
    start_type = _Start
