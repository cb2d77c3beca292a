"""Skirmish, as the rest of pokemini finds it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from pokemini.printing.plugin import PrintPlugin
from pokemini.ui.plugin import CardView, ExercisePages, Screens, TeachingPlugin

if TYPE_CHECKING:
    from pokemini.core.game import AnyGame
    from pokemini.printing.orders import Printer
    from pokemini.runtime.learning.exercise import Exercise
    from pokemini.ui.teams.team_list import TeamList


class SkirmishPlugin(TeachingPlugin, PrintPlugin):
    name = "skirmish"
    about = "pocket objects fight with coins"
    team = "army"

    def game(self) -> "AnyGame":
        from pokemini.games.skirmish.game import GAME

        return GAME

    def screens(self) -> Screens:
        from pokemini.games.skirmish.ui.screens import UI

        return UI

    def exercise_type(self) -> "type[Exercise]":
        from pokemini.games.skirmish.study import SkirmishLesson

        return SkirmishLesson

    def exercise_page(self) -> ExercisePages:
        from pokemini.games.skirmish.ui.lesson import SkirmishLessonPage

        return SkirmishLessonPage

    def card_view(self) -> CardView:
        from pokemini.games.skirmish.ui import cards

        return cards

    def printer(self) -> "Printer":
        from pokemini.games.skirmish.printing.printer import PRINTER

        return PRINTER

    def team_page(
        self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None
    ) -> "TeamList":
        from pokemini.games.skirmish.ui.army_list import ArmyList

        return ArmyList(options, seat, chosen)


PLUGIN = SkirmishPlugin()
