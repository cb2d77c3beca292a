"""Choosing whom to Prepare for or use a trick on, and for Tug, where to."""

from collections.abc import Sequence

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line
from pokemini.games.skirmish.content.cards import GRID, Drag
from pokemini.games.skirmish.rules import actions, geometry
from pokemini.games.skirmish.rules.commands import Command, Prepare, UseTrick
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.rules.threats import prepared_chance
from pokemini.games.skirmish.text.card_text import effect_text
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.board import pointed_at
from pokemini.games.skirmish.ui.controls import AIM
from pokemini.games.skirmish.ui.offers import best_blow, offer
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.turn_input import Commands, Deciding, chance, ground_words
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import BONUS, CURSOR, SAFE, Marks, path_marks
from pokemini.ui.toolkit.keys import BACK, ENTER, Key
from pokemini.ui.toolkit.layout import quiet, strong, warn, wrap


class Targeting(Deciding):
    def __init__(self, state: State, cursor: Cell, preparing: bool) -> None:
        """Raises Refused if there is no target."""
        super().__init__(state, cursor)
        self._unit = unit = state.actor
        self._preparing, self._trick = preparing, unit.card.trick
        self._name = "Prepare" if preparing else self._trick.name
        self._dragged: Unit | None = None
        foes = sorted(state.living(FOE[unit.seat]), key=lambda foe: unit.base.gap_squared(foe.base))
        if preparing:
            foes.sort(key=lambda foe: -prepared_chance(state, unit, foe))
        order = [foe.at for foe in foes]
        self._targets = (
            order if preparing else sorted(actions.trick_targets(state, unit), key=lambda at: at not in order)
        )
        if unit.mp < self._trick.mp and not preparing:
            raise Refused(f"{self._name} costs {self._trick.mp} MP; {unit.name} gains 1 when you pick another", "S10")
        if not self._targets:
            raise Refused(f"{self._name} has no target in range and sight", "S23")
        if self._pointed not in self._targets:
            self.cursor = self._targets[0]

    @property
    def _pointed(self) -> Cell:
        unit = self.state.unit_on(self.cursor)
        return unit.at if unit else self.cursor

    @property
    def _drag(self) -> Drag | None:
        effect = self._trick.effect
        return effect if isinstance(effect, Drag) and not self._preparing else None

    def _places(self) -> tuple[int, int]:
        """Where the dragged unit can go, and of those, where it could be attacked."""
        assert self._dragged and self._drag
        state, unit, dragged = self.state, self._unit, self._dragged
        places = actions.drags(state, dragged, self._drag)
        in_range = geometry.vantage(geometry.blockers(state), dragged, unit, unit.card.range)
        return places, places & in_range if dragged.seat is not unit.seat else 0

    def stops(self) -> Sequence[Cell]:
        if self._dragged is None:
            return self._targets
        places, in_range = self._places()
        moved = self._dragged.placed
        return sorted(GRID.cells(in_range or places), key=lambda at: self._unit.base.gap_squared(moved(at).base))[:6]

    def nudge(self, dx: int, dy: int) -> None:
        if self._dragged:
            self.aim(Cell(self.cursor.x + dx, self.cursor.y + dy))
        else:
            super().nudge(dx, dy)

    def _command(self) -> Command:
        if self._preparing:
            return Prepare(self._pointed)
        return UseTrick(bool(self._trick.mp), (self._dragged.at, self.cursor) if self._dragged else (self._pointed,))

    def _refusal(self) -> Refused | None:
        if self._drag and not self._dragged:
            return (
                None
                if self._pointed in self._targets
                else Refused(f"{self._name} needs a unit in range and sight", "S23")
            )
        return offer(self.state, self._unit, self._command()).refusal

    def commit(self) -> Commands:
        if refusal := self._refusal():
            raise refusal
        if self._drag and not self._dragged:
            self._dragged = self.state.unit_on(self.cursor)
            self.cursor = self.stops()[0]
            return ()
        return [self._command()]

    def choose(self, row: int) -> Commands:
        if self._dragged or row >= len(self._targets):
            return ()
        self.aim(self._targets[row])
        return self.commit()

    def row_pointed(self) -> None:
        if not self._dragged:
            self.aim(self._targets[self.list_view.selected])

    def back(self) -> bool:
        dragged, self._dragged = self._dragged, None
        self.cursor = dragged.at if dragged else self.cursor
        return dragged is not None

    def show(self, command: Command) -> None:
        if isinstance(command, UseTrick):
            self._dragged = self.state.unit_on(command.cells[0]) if self._drag else None
            self.aim(command.cells[-1])

    def _words(self, cell: Cell) -> Line:
        unit = self.state.unit_on(cell)
        return line(token(unit), f" {unit.name}") if unit else ground_words(self.state, cell)

    def _status(self) -> list[Line]:
        if refusal := self._refusal():
            return wrap(warn(refusal), 49)
        target = self.state.unit_on(self.cursor)
        if dragged := self._dragged:
            moved = dragged.placed(self.cursor)
            blow = best_blow(self.state.with_unit(moved), self._unit, False, moved)
            then = line(quiet("then "), blow.sums) if blow.blows else []
            return [line(f"{self._name} ", self._words(dragged.at), " to ", strong(self.cursor)), then]
        about = line(quiet(effect_text(self._trick)))
        if self._preparing and target:
            odds = chance(actions.kill_chance(coins := self._unit.atk + 1 - target.card.defence))
            about = line(odds, quiet(" if attacking it is your very next action"))
            if not prepared_chance(self.state, self._unit, target):
                reach = self._unit.card.prepared_range
                near = f"in sight within {reach}" if reach else "close enough to touch"
                about = line(odds, warn(f" only if it comes {near}")) if coins > 0 else about
        return [line(f"{self._name}: ", self._words(self.cursor)), about]

    def scene(self) -> Scene:
        state, unit, marks = self.state, self._unit, Marks()
        reach = unit.card.body.prepared_range if self._preparing else self._trick.range
        lit = -1 if self._preparing and not reach else geometry.near(unit.mask, reach)
        over, target = pointed_at(state, self.cursor), self._dragged or state.unit_on(self.cursor)
        if self._dragged and self._drag:
            lit, in_range = self._places()
            marks = dict.fromkeys(GRID.cells(lit), SAFE) | dict.fromkeys(GRID.cells(in_range), BONUS)
            marks |= path_marks(geometry.walk(state, self._dragged, self._drag.inches).path(self.cursor))
            over = dict.fromkeys(self._dragged.placed(self.cursor).base.cells(), CURSOR)
        at = self._dragged.at if self._dragged else self._pointed
        rows = [
            line(Span(f"{n} " if n < 10 else "  ", "key"), self._words(cell)) for n, cell in enumerate(self._targets, 1)
        ]
        listing = self.listing(
            f"{self._name}: on what?", rows, self._targets.index(at) if at in self._targets else None
        )
        follow = [unit.at, self.cursor]
        return Scene(
            state,
            lit,
            marks,
            over,
            self.cursor,
            follow,
            self._status(),
            "",
            listing,
            unit.id,
            target.id if target else None,
        )

    def hints(self) -> Sequence[Key]:
        doing = "drag it here" if self._dragged else "choose it" if self._drag else self._name.lower()
        return [ENTER.says(doing), AIM, BACK.says("back")]
