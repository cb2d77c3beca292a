"""Duel, as the rest of pokemini finds it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from pokemini.printing.plugin import PrintPlugin
from pokemini.ui.plugin import CardView, ExercisePages, Screens, TeachingPlugin

if TYPE_CHECKING:
    from pokemini.core.game import AnyGame
    from pokemini.printing.orders import Printer
    from pokemini.runtime.learning.exercise import Exercise
    from pokemini.ui.teams.team_list import TeamList


class DuelPlugin(TeachingPlugin, PrintPlugin):
    name = "duel"
    about = "a card game of Pokémon and creatures"
    team = "deck"

    def game(self) -> "AnyGame":
        from pokemini.games.duel.game import GAME

        return GAME

    def screens(self) -> Screens:
        from pokemini.games.duel.ui.screens import UI

        return UI

    def exercise_type(self) -> "type[Exercise]":
        from pokemini.games.duel.study import DuelLesson

        return DuelLesson

    def exercise_page(self) -> ExercisePages:
        from pokemini.games.duel.ui.lesson import DuelLessonPage

        return DuelLessonPage

    def card_view(self) -> CardView:
        from pokemini.games.duel.ui import cards

        return cards

    def printer(self) -> "Printer":
        from pokemini.games.duel.printing.printer import PRINTER

        return PRINTER

    def team_page(
        self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None
    ) -> "TeamList":
        from pokemini.games.duel.ui.deck_list import DeckList

        return DeckList(options, seat, chosen)


PLUGIN = DuelPlugin()
