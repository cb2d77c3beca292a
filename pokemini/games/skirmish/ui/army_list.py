"""Skirmish's list of armies."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pokemini.core.text import Line, counted, line, sentence
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.armies import SavedArmies
from pokemini.games.skirmish.content.cards import USUAL_SIZE, Army, copies
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.text.card_text import effect_text
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.army_builder import ArmyBuilder, UnfinishedArmy
from pokemini.games.skirmish.ui.cards import ROW_HEADING, card_box, card_row, trick_name
from pokemini.games.skirmish.ui.controls import OWN_OBJECT
from pokemini.games.skirmish.ui.import_export import ArmyImportExport
from pokemini.games.skirmish.ui.unit_editor import open_unit_editor
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_list import LONGEST_ABOUT
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.keys import Key, on
from pokemini.ui.toolkit.layout import fit, framed, quiet, strong, warn, wrap


class ArmyList(PrintingList):
    plural = "Armies"
    import_export = ArmyImportExport()
    saved: SavedArmies

    def __init__(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Army], None] | None) -> None:
        size = int(options.get("size", USUAL_SIZE))
        super().__init__(SavedArmies(), library().all(Army), seat, chosen, counted(size, "unit") + " a side")
        self._army_size, self._library = size, library()
        self._duplicates = armies.allows_duplicates(options) or chosen is None

    def on_mount(self) -> None:
        self.host.show_once([*library().problems, *self.saved.problems])

    def on_screen_resume(self) -> None:
        """An object of the player's may have been changed or deleted meanwhile."""
        if self._library is not library():
            self.saved, self._library = SavedArmies(), library()

    def more_hints(self) -> Sequence[Key]:
        return super().more_hints() if self.host.remote else (OWN_OBJECT, *super().more_hints())

    def _playing(self, army: Army) -> Army:
        return armies.fitted(army, self._army_size, self._duplicates) if self.chosen else army

    def paint_team(self, width: int, height: int) -> list[Line]:
        army, inside = self.current[1], width - 4
        playing = self._playing(army)
        rows = [*wrap(army.text[:LONGEST_ABOUT], inside), []] if army.text else []
        rows += [line(quiet(ROW_HEADING)), *map(card_row, playing.units, copies(playing.units)), []]
        rows += [row for note in armies.changes(army, playing) for row in wrap(warn(sentence(note)), inside)]
        for trick in dict.fromkeys(unit.trick for unit in playing.units):
            about = wrap(line(fit(trick_name(trick), 6), quiet(effect_text(trick))), inside, 6)
            rows += about if len(rows) + len(about) <= height - 2 else []
        if self.host.look.pictures:
            rows += [[], *miniatures.line_up(playing.units, inside, height - 3 - len(rows))]
        return framed(rows, (width, height), strong(army.name), foot=quiet("∆ is flammable"))

    def build(self, team: Army, path: Path | None = None, changed: bool = False) -> None:
        team = team if path else self.freshly_named(team)
        self.host.show(ArmyBuilder(team, path, self, self._army_size, changed, self._duplicates))

    def battle(self) -> None:
        if self.chosen:
            with self.host.showing_errors():
                self.chosen(self._playing(self.current[1]))

    def make_new(self) -> None:
        self.build(UnfinishedArmy("My army", ()))

    def make_random(self) -> None:
        self.build(armies.random_army(self._army_size, random.Random()), changed=True)

    def show_cards(self) -> None:
        army = self._playing(self.current[1])
        units = dict.fromkeys(army.units)

        def rows(width: int) -> list[Line]:
            return [row for unit in units for row in card_box(unit, width, pictures=self.host.look.pictures)]

        self.host.show(Reader(army.name, rows))

    def offers(self, key: Key) -> bool:
        return not (self.host.remote and key == OWN_OBJECT) and super().offers(key)

    @on(OWN_OBJECT)
    def make_object(self) -> None:
        open_unit_editor(self)
