"""Building an army: ticking units off the roster."""

import random
from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from pokemini.core.errors import BadInput
from pokemini.core.text import Line, Span, Words, counted, fold, joined, line, sentence
from pokemini.skirmish import armies
from pokemini.skirmish.cards import USUAL_SIZE, Army, UnitCard, army_fault
from pokemini.skirmish.library import library
from pokemini.ui.lines import framed, position, quiet, selectable, strong, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import FullPage, Hint, action_arguments, key
from pokemini.ui.shelf import Shelf, ask_name
from pokemini.ui.skirmish.cards import ROW_HEADING, card_box, card_row
from pokemini.ui.skirmish.workshop import open_workshop

_CARD_ROWS = 9


class MusterPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous unit"),
        key("down,j", "step(1)", "next unit"),
        key("enter,space", "toggle_unit", "add the unit, or take it out"),
        key("r", "fill", "fill the empty places at random; if there are none, start afresh"),
        key("m", "rename", "name the army"),
        key("o", "object", "make a unit from an object of your own; on one, change or delete it"),
        key("b", "battle", "save the army, and battle with it"),
    ]

    def __init__(
        self, name: str, units: Sequence[UnitCard], path: Path | None, most: int, shelf: Shelf, changed: bool
    ) -> None:
        super().__init__()
        self._army_name, self._path, self._most, self._shelf, self._changed = name, path, most, shelf, changed
        self._names = [unit.name for unit in units]
        self._selected = 0

    @property
    def _roster(self) -> list[UnitCard]:
        return library().all(UnitCard)

    @property
    def _pointed(self) -> UnitCard:
        return self._roster[min(self._selected, len(self._roster) - 1)]

    @property
    def _units(self) -> list[UnitCard]:
        """By name, since the player may change or delete an object of their own."""
        units: list[UnitCard] = []
        for name in self._names:
            unit: UnitCard | None = library().find(UnitCard, name)
            units += [unit] if unit and not army_fault([*units, unit]) else []
        return units

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self._paint_roster, classes="roster")
            yield Panel(self._paint_army)

    def heading(self, room: int) -> tuple[Words, Words]:
        return line(Span(" ARMY ", "fill-warn"), " ", Span(self._army_name, "strong", "rename")), quiet(
            "one BIG unit at most"
        )

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Enter", "remove" if self._pointed in self._units else "add", "enter"),
            *[Hint("b", "battle", "b")] * bool(self._shelf.chosen),
            Hint("Esc", "save", "escape"),
            *[Hint("o", "your own object", "o")] * (not self.pokemini.remote),
            Hint("r", "fill", "r"),
            Hint("m", "name", "m"),
        ]

    def _paint_roster(self, room: int, height: int) -> list[Line]:
        roster, units = self._roster, self._units
        rows = [line("      ", quiet(ROW_HEADING))]
        for index in window(len(roster), self._selected, height - 3):
            tick = Span("[x] ", "good strong") if roster[index] in units else quiet("[ ] ")
            rows.append(
                selectable(line(tick, card_row(roster[index])), room - 2, index == self._selected, f"point({index})")
            )
        note = position(self._selected, len(roster), height - 3)
        return framed(rows, (room, height), Span("Objects", "key"), note, quiet("∆ is flammable"), "warn", margin=0)

    def _paint_army(self, room: int, height: int) -> list[Line]:
        units = self._units
        names = [line(unit.name) for unit in units]
        rows = names if len(names) <= height - _CARD_ROWS - 2 else wrap(joined(", ", names), room - 4)
        count = quiet(f"{len(units)} of {self._most}" if self._shelf.chosen else counted(len(units), "unit"))
        army = framed(rows or [line(quiet("Enter adds a unit."))], (room, height - _CARD_ROWS), strong("Army"), count)
        return [*card_box(self._pointed, room, height=_CARD_ROWS), *army]

    def hovered(self, action: str) -> None:
        name, numbers = action_arguments(action)
        if name == "point" and len(self._roster) <= self.size.height - 5:
            self._selected = numbers[0]

    def action_point(self, index: int) -> None:
        self._selected = index
        self.action_toggle_unit()

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._roster)

    def _set(self, units: Sequence[UnitCard]) -> None:
        self._names, self._changed = [unit.name for unit in units], True

    def action_toggle_unit(self) -> None:
        unit, units = self._pointed, self._units
        if unit in units:
            self._set([other for other in units if other != unit])
        elif len(units) >= self._most:
            self.tell(f"The army is full at {self._most}. Take a unit out first.")
        elif fault := army_fault([*units, unit]):
            self.tell(sentence(fault))
        else:
            self._set([*units, unit])

    def action_fill(self) -> None:
        size = self._most if self._shelf.chosen else max(USUAL_SIZE, len(self._units))
        self._set(armies.filled(self._units if len(self._units) < size else (), size, random.Random()))

    def action_rename(self) -> None:
        def named(army: Army) -> None:
            self._army_name, self._changed = army.name, True

        ask_name(self, Army(self._army_name, (self._pointed,)), self._path, self._shelf.saved, named)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "object" and self.pokemini.remote)

    def action_object(self) -> None:
        def made(card: UnitCard) -> None:
            self._selected = [fold(unit.name) for unit in self._roster].index(fold(card.name))

        open_workshop(self, self._pointed, made)

    def _save(self) -> bool:
        try:
            if self._changed and self._units:
                self._path = self._shelf.saved.save(Army(self._army_name, tuple(self._units)), self._path)
                self._shelf.show(self._path)
        except BadInput as error:
            self.pokemini.show_notices([str(error), "Leaving again goes on without saving."], "The army was not saved")
            return False
        finally:
            self._changed = False
        return True

    def leaving(self) -> None:
        self._save()

    def action_back(self) -> None:
        if self._save():
            super().action_back()

    def action_battle(self) -> None:
        if not self._shelf.chosen:
            self.action_back()
        elif len(self._units) != self._most:
            self.tell(f"This game needs {self._most} units, and you have {len(self._units)}. r fills at random.")
        elif self._save():
            self._shelf.chosen(Army(self._army_name, tuple(self._units)))
