"""Journey, as the rest of pokemini finds it."""

from typing import TYPE_CHECKING

from pokemini.printing.plugin import PrintPlugin
from pokemini.ui.plugin import CardView, ExercisePages, Screens, TeachingPlugin

if TYPE_CHECKING:
    from pokemini.core.game import AnyGame
    from pokemini.printing.orders import Printer
    from pokemini.runtime.learning.exercise import Exercise


class JourneyPlugin(TeachingPlugin, PrintPlugin):
    name = "journey"
    about = "a race across Kanto, for two to six"

    def game(self) -> "AnyGame":
        from pokemini.games.journey.game import GAME

        return GAME

    def screens(self) -> Screens:
        from pokemini.games.journey.ui.screens import UI

        return UI

    def exercise_type(self) -> "type[Exercise]":
        from pokemini.games.journey.study import JourneyLesson

        return JourneyLesson

    def exercise_page(self) -> ExercisePages:
        from pokemini.games.journey.ui.lesson import JourneyLessonPage

        return JourneyLessonPage

    def card_view(self) -> CardView:
        from pokemini.games.journey.ui import cards

        return cards

    def printer(self) -> "Printer":
        from pokemini.games.journey.printing.printer import PRINTER

        return PRINTER


PLUGIN = JourneyPlugin()
