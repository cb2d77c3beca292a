"""Skirmish's shelf of armies."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from pokemini.core.saved_teams import file_stem
from pokemini.core.text import Line, counted, line, sentence
from pokemini.skirmish import armies
from pokemini.skirmish.armies import SavedArmies
from pokemini.skirmish.cards import LARGEST_SIZE, Army
from pokemini.skirmish.game import GAME
from pokemini.skirmish.library import library
from pokemini.skirmish.wording import effect_text
from pokemini.ui.dialogs import Reader
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import fit, framed, quiet, strong, warn, wrap
from pokemini.ui.screen import Hint, key
from pokemini.ui.shelf import Shelf
from pokemini.ui.skirmish.cards import ROW_HEADING, card_box, card_row, trick_name
from pokemini.ui.skirmish.muster import MusterPage
from pokemini.ui.skirmish.workshop import open_workshop


class ArmyShelf(Shelf):
    BINDINGS = [key("o", "object", "make a unit from an object of your own"), key("p", "print", "print its cards")]
    plural = "Armies"
    saved: SavedArmies

    def __init__(self, size: int, seat: str | None, chosen: Callable[[Army], None] | None) -> None:
        super().__init__(SavedArmies(), library().all(Army), seat, chosen, counted(size, "unit") + " a side")
        self._army_size = size

    def on_mount(self) -> None:
        self.pokemini.show_once([*library().problems, *self.saved.problems])

    def on_screen_resume(self) -> None:
        """An object of the player's may have been changed or deleted meanwhile."""
        self.saved = SavedArmies()

    def more_hints(self) -> Sequence[Hint]:
        return () if self.pokemini.remote else (Hint("o", "your own object", "o"), Hint("p", "print", "p"))

    def _playing(self, army: Army) -> Army:
        return armies.fitted(army, self._army_size) if self.chosen else army

    def paint_team(self, room: int, height: int) -> list[Line]:
        army, inside = self.current[1], room - 4
        playing = self._playing(army)
        rows = [*wrap(army.text, inside), []] if army.text else []
        rows += [line(quiet(ROW_HEADING)), *map(card_row, playing.units), []]
        rows += [row for note in armies.changes(army, playing) for row in wrap(warn(sentence(note)), inside)]
        for trick in dict.fromkeys(unit.trick for unit in playing.units):
            about = wrap(line(fit(trick_name(trick), 6), quiet(effect_text(trick))), inside, 6)
            rows += about if len(rows) + len(about) <= height - 2 else []
        return framed(rows, (room, height), strong(army.name), foot=quiet("∆ is flammable"))

    def build(self, team: Army, path: Path | None = None, changed: bool = False) -> None:
        team = team if path else self.freshly_named(team)
        size = self._army_size if self.chosen else LARGEST_SIZE
        self.app.push_screen(MusterPage(team.name, team.units, path, size, self, changed))

    def action_take(self) -> None:
        if self.chosen is None:
            self.action_edit()
            return
        with telling_faults(self.pokemini):
            self.chosen(self._playing(self.current[1]))

    def action_new(self) -> None:
        size = self._army_size if self.chosen else LARGEST_SIZE
        self.app.push_screen(MusterPage(self.saved.free_name("My army"), (), None, size, self, False))

    def action_random(self) -> None:
        self.build(armies.random_army(self._army_size, random.Random()), changed=True)

    def action_cards(self) -> None:
        army = self._playing(self.current[1])
        self.app.push_screen(
            Reader(army.name, lambda room: [row for unit in army.units for row in card_box(unit, room)])
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action in ("object", "print") and self.pokemini.remote)

    def action_object(self) -> None:
        open_workshop(self)

    def action_print(self) -> None:
        if not self.pokemini.remote:
            from pokemini.ui.print_kit import PrintPage

            self.app.push_screen(PrintPage(GAME, self.current[1], file_stem(self.current[1].name, "army")))
