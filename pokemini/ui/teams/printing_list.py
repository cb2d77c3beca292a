"""A list of teams whose selected one can be printed."""

from collections.abc import Sequence
from typing import Any

from pokemini.core.game import Choice
from pokemini.core.saved_teams import file_stem
from pokemini.runtime.registry import load_game
from pokemini.ui.teams.import_export import ImportingList
from pokemini.ui.toolkit.keys import Key, key, on

PRINT = key("p", "print", "print it, for a real table")


class PrintingList(ImportingList):
    def more_hints(self) -> Sequence[Key]:
        return super().more_hints() if self.host.remote else (*super().more_hints(), PRINT)

    def offers(self, key: Key) -> bool:
        return not (self.host.remote and key == PRINT) and super().offers(key)

    def mats(self) -> Sequence[Choice]:
        return ()

    def print_team(self, team: Any) -> None:
        if not self.host.remote:
            from pokemini.ui.teams.print_page import PrintPage

            stem = file_stem(team.name, self.saved.kind)
            self.host.show(PrintPage(load_game(self.saved.game), team, stem, self.mats()))

    @on(PRINT)
    def print_cards(self) -> None:
        self.print_team(self.current[1])
