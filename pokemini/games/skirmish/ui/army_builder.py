"""The army builder."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal

from pokemini.core.card_search import CardSearch
from pokemini.core.text import Line, Span, Words, counted, joined, line, sentence
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.cards import LARGEST_SIZE, Army, UnitCard, army_fault, numbered_names
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.text.card_text import effect_text, kind_text, prepared_text
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.cards import card_box, card_row
from pokemini.games.skirmish.ui.controls import OWN_OBJECT
from pokemini.games.skirmish.ui.unit_editor import open_unit_editor
from pokemini.ui.teams.card_list import SEARCH, CardList
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_editor import TeamEditor
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.keys import ENTER, LEFT_RIGHT, Key, key, on
from pokemini.ui.toolkit.layout import fit, framed, quiet, strong, wrap
from pokemini.ui.toolkit.panel import Panel

REMOVE = key("x,delete,backspace,minus", "remove", "take the unit out, or one of its duplicates")
ANOTHER = key("plus,equals_sign", "another", "add one more of the unit, where duplicates are on")
_CARD_ROWS = 9


class UnfinishedArmy(Army):
    """While it is being built, an army may have no units."""

    def __attrs_post_init__(self) -> None:
        pass


class UnitSearch(CardSearch[UnitCard]):
    numbers = {
        "ATK": lambda card: card.atk,
        "DEF": lambda card: card.defence,
        "Mov": lambda card: card.move,
        "Rng": lambda card: card.range,
    }
    spellings = {"ATK": "atk attack", "DEF": "def defence defense", "Mov": "mov move", "Rng": "rng range"}
    kinds = ("small", "wide", "big", "flammable")
    usual_order = "Set"

    def kinds_of(self, card: UnitCard) -> Sequence[str]:
        size = "big" if card.big else "wide" if card.side > 1 else "small"
        return (size, "flammable") if card.flammable else (size,)

    def texts(self, card: UnitCard) -> Iterable[str]:
        return card.trick.name, effect_text(card.trick), kind_text(card), prepared_text(card.body)


class UnitList(CardList[UnitCard]):
    title = "Objects"
    example = "name, trick, atk>2"
    any_kind = "any size"
    orders = ("Set", "Name", *UnitSearch.numbers)
    ticked: Sequence[UnitCard] = ()

    def heads(self, width: int) -> Line:
        names = fit(line(self.head("Name"), "  ", self.head("Set")), 13)
        return line("      ", names, joined(" ", map(self.head, UnitSearch.numbers)), quiet(" Trick Size"))

    def row(self, card: UnitCard, width: int) -> Line:
        count = self.ticked.count(card)
        tick = Span(f"[{count if count > 1 else 'x'}]".ljust(4), "good strong") if count else quiet("[ ] ")
        return line(tick, card_row(card))


def _still_known(army: Army) -> Army:
    """Units are found again by name, since the player may change or delete an object of their own."""
    units: list[UnitCard] = []
    for old in army.units:
        unit: UnitCard | None = library().find(UnitCard, old.name)
        if unit and not army_fault([*units, unit]):
            units.append(unit)
    return UnfinishedArmy(army.name, tuple(units), army.text)


class ArmyBuilder(TeamEditor[Army]):
    cards: UnitList
    needs = "Add a unit first."

    def __init__(
        self, army: Army, path: Path | None, team_list: PrintingList, size: int, changed: bool, duplicates: bool
    ) -> None:
        self._library = library()
        units = UnitList(UnitSearch(self._library.all(UnitCard)))
        super().__init__(_still_known(army), path, team_list, units, changed)
        self._army_size, self._duplicates = size, duplicates
        self._most = size if team_list.chosen else LARGEST_SIZE

    @property
    def is_empty(self) -> bool:
        return not self.team.units

    def finished(self) -> Army:
        return Army(self.team.name, self.team.units, self.team.text)

    def _with(self, units: Iterable[UnitCard]) -> Army:
        return attrs.evolve(self.team, units=tuple(units), text="")

    def imported(self, team: Army) -> Army:
        return self._with(team.units)

    def _follow_library(self) -> None:
        if self._library is not library():
            self._library = library()
            self.cards.card_search = UnitSearch(self._library.all(UnitCard))
            self.cards.refresh()
            self.team = _still_known(self.team)

    def repaint(self) -> None:
        self._follow_library()
        super().repaint()

    def undo(self) -> None:
        super().undo()
        self.team = _still_known(self.team)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self._paint_list, classes="roster")
            yield Panel(self._paint_army)

    def heading(self, width: int) -> tuple[Words, Words]:
        return self.named(), quiet("one BIG unit at most" + ("" if self._duplicates else ", no duplicates"))

    def own_hints(self) -> Sequence[Key]:
        toggle = ENTER.says("remove" if self.cards.card in self.team.units else "add")
        own = [] if self.host.remote else [OWN_OBJECT.says("own object")]
        return [toggle, *([ANOTHER] if self._duplicates and self.cards.card in self.team.units else []), SEARCH, *own]

    def offers(self, key: Key) -> bool:
        return not (self.host.remote and key.click == OWN_OBJECT.click) and super().offers(key)

    def _paint_list(self, width: int, height: int) -> list[Line]:
        self.cards.ticked = self.team.units
        return self.cards.rows(width, height, focused=True)

    def _paint_army(self, width: int, height: int) -> list[Line]:
        pictures = self.host.look.pictures
        top = _CARD_ROWS + 1 if pictures and height > 24 else _CARD_ROWS
        units, card, size = self.team.units, self.cards.card, (width, height - top)
        names = [line(name) for name in numbered_names(units)]
        rows = names if len(names) <= height - top - 2 else wrap(joined(", ", names), width - 4)
        if pictures:
            rows = miniatures.line_up(units, width - 4, height - top - 2) or rows
        count = quiet(f"{len(units)} of {self._most}" if self.team_list.chosen else counted(len(units), "unit"))
        army = framed(rows or [line(quiet("Enter adds a unit."))], size, strong("Army"), count, quiet("∆ is flammable"))
        return [*(card_box(card, width, height=top, pictures=pictures) if card else framed([], (width, top))), *army]

    @on(ENTER, "add the unit, or take it out")
    def add_card(self) -> None:
        if self.cards.card in self.team.units and not self.cards.searching:
            self.remove_unit()
        else:
            self.add_another()

    @on(ANOTHER)
    def add_another(self) -> None:
        unit, units = self.cards.card, self.team.units
        if unit is None:
            return
        if fault := army_fault([*units, unit], self._duplicates):
            self.tell(sentence(fault))
        elif len(units) >= self._most:
            self.tell(f"The army is full at {self._most}. Take a unit out first.")
        else:
            self.replace(self._with([*units, unit]))

    @on(REMOVE)
    def remove_unit(self) -> None:
        units = self.team.units
        if places := [index for index, unit in enumerate(units) if unit == self.cards.card]:
            self.replace(self._with(units[: places[-1]] + units[places[-1] + 1 :]))

    @on(LEFT_RIGHT, "show only small, wide, BIG or flammable units")
    def turn_type(self, by: int) -> None:
        self.cards.turn_type(by)

    def _fill_from(self, units: Sequence[UnitCard]) -> None:
        with self.host.showing_errors():
            self.replace(self._with(armies.filled(units, self._army_size, random.Random(), self._duplicates)))

    def fill(self) -> None:
        if len(self.team.units) >= self._army_size:
            self.tell("There is nothing left to fill.")
        else:
            self._fill_from(self.team.units)

    def make_random(self) -> None:
        self._fill_from(())

    def show_cards(self) -> None:
        if card := self.cards.card:
            self.host.show(Reader(card.name, lambda width: card_box(card, width, pictures=self.host.look.pictures)))

    @on(OWN_OBJECT, "make a unit from an object of your own; on one of yours, change or delete it")
    def edit_object(self) -> None:
        def select(card: UnitCard) -> None:
            self._follow_library()
            self.cards.query.clear()
            self.cards.kind = None
            self.cards.refresh()
            self.cards.list_view.selected = self.cards.found.index(library().get(UnitCard, card.name))

        open_unit_editor(self, self.cards.card, select)

    def battle(self) -> None:
        count = len(self.team.units)
        if self.is_empty or (self.team_list.chosen and count != self._most):
            advice = "Press f to fill it." if count < self._most else "Take some out."
            self.tell(f"This game needs {counted(self._army_size, 'unit')}, and your army has {count}. {advice}")
        elif fault := army_fault(self.team.units, self._duplicates):
            self.tell(sentence(fault))
        else:
            self.battle_with(self.finished())
