"""Choosing the turn's active unit, with a look at what each could do."""

from collections.abc import Sequence
from functools import cache

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line, percent
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.rules import geometry, turn
from pokemini.games.skirmish.rules.commands import Command, Pick
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.rules.threats import Threat, best_threat, risks, threats_by, worst_threat
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.board import pointed_at
from pokemini.games.skirmish.ui.cards import short_name
from pokemini.games.skirmish.ui.controls import THREATS
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.turn_input import Commands, Deciding, chance, ground_words, risk_marks, risk_words
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import THREAT
from pokemini.ui.toolkit.keys import ARROWS, ENTER, TAB, Key
from pokemini.ui.toolkit.layout import quiet, right, strong, toned, warn


class Picking(Deciding):
    def __init__(self, state: State, last: Scene) -> None:
        """`last` has the traces of what has happened since this player's last command."""
        self._units, self._last = state.living(state.turn), last
        self._free = turn.pickable(state, state.turn)
        self._gives = {unit.id: best_threat(state, unit) for unit in self._free}
        self._takes = {unit.id: worst_threat(state, unit) for unit in self._units}
        self._view_of = cache(self._outlook)

        def chances(unit: Unit) -> tuple[float, float]:
            return _odds(self._gives[unit.id]), _odds(self._takes[unit.id])

        super().__init__(state, max(self._free, key=chances).at)

    def stops(self) -> Sequence[Cell]:
        return [unit.at for unit in self._units]

    def commit(self) -> Commands:
        unit = self.state.unit_on(self.cursor)
        if unit is None or unit.seat is not self.state.turn:
            raise Refused("First pick one of your own units: Tab goes from one to the next", "S10")
        return [Pick(unit.at)]

    def choose(self, row: int) -> Commands:
        return [Pick(unit.at) for unit in self._units[row : row + 1]]

    def row_pointed(self) -> None:
        self.aim(self._units[self.list_view.selected].at)

    def show(self, command: Command) -> None:
        if isinstance(command, Pick):
            self.aim(command.cell)

    def _row(self, number: int, unit: Unit) -> Line:
        gives, takes = self._gives.get(unit.id), self._takes[unit.id]
        can = chance(gives.chance) if gives else quiet("-" if unit in self._free else "stuck")
        risk = warn(percent(takes.chance)) if takes else quiet("-")
        name = toned(short_name(unit.card, unit.copy, 11), "Fire" if unit.lit else "")
        return line(
            Span(f"{number if number < 10 else ' '} ", "key"),
            token(unit),
            " ",
            name,
            right(can, 5),
            right(risk, 5),
        )

    def _outlook(self, id: int, everywhere: bool) -> Scene:
        state, unit = self.state, self.state.units[id]
        by = threats_by(state, unit, state.occupied)
        if unit.seat is not state.turn:
            threat = best_threat(state, unit)
            could = (
                line(warn("! "), "it could kill ", token(threat.target), ", ", chance(threat.chance)) if threat else []
            )
            status = [line(token(unit), f" {unit.name}", quiet("  its reach is lit")), could]
            return Scene(state, by.zone, dict.fromkeys(GRID.cells(by.zone), THREAT), status=status, target=id)
        shown = geometry.standing_room(state.land.tall, unit.card.side) if everywhere else by.places
        marks = risk_marks(risks(state, unit, shown), by.places) | dict(self._last.marks)
        can = line(quiet("stuck: it cannot be picked" if unit not in self._free else "no foe in reach this turn"))
        if gives := self._gives.get(id):
            can = line("can kill ", token(gives.target), f" {gives.target.name}, ", chance(gives.chance))
        status = [line(strong(unit.name), " ", can), line(quiet("If it stays: "), risk_words(self._takes[id]))]
        nearest = min(state.living(FOE[unit.seat]), key=lambda foe: unit.base.gap_squared(foe.base))
        return Scene(state, by.places, marks, status=status, subject=id, target=(gives.target if gives else nearest).id)

    def scene(self) -> Scene:
        state, unit = self.state, self.state.unit_on(self.cursor)
        scene = Scene(state, marks=self._last.marks, status=[ground_words(state, self.cursor)])
        if unit:
            scene = self._view_of(unit.id, self.all_threats)
        rows = [self._row(number, own) for number, own in enumerate(self._units, 1)]
        listing = self.listing(
            "Pick a unit      kills  risk", rows, self._units.index(unit) if unit in self._units else None
        )
        follow = [*(foe.at for foe in state.living(FOE[state.turn])), *self._last.follow, self.cursor]
        return evolve(scene, over=pointed_at(state, self.cursor), cursor=self.cursor, follow=follow, listing=listing)

    def tip(self) -> str:
        return "One unit acts each turn, twice. The others charge their spells."

    def hints(self) -> Sequence[Key]:
        unit = self.state.unit_on(self.cursor)
        pick = [ENTER.says(f"pick {unit.name[:16]}")] if unit in self._free and unit else []
        return [*pick, TAB.says("next unit"), ARROWS.says("look"), THREATS]


def _odds(threat: Threat | None) -> float:
    return threat.chance if threat else 0.0
