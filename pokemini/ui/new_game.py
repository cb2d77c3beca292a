"""Setting up a game: the opponent, the game's own options, then each person's team in secret."""

from collections.abc import Sequence
from typing import Any

import attrs
from textual.app import ComposeResult

from pokemini.box import matches
from pokemini.box.players import DEFAULT_BOT, HUMAN
from pokemini.core.game import AnyGame, Choice, Choices, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.ui import launch
from pokemini.ui.curtain import CurtainPage
from pokemini.ui.form import FormPage
from pokemini.ui.games import ui_of
from pokemini.ui.lines import centre, quiet, strong
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, key

_ANY = Choice("any", "drawn at random")


class NewGamePage(FormPage):
    BINDINGS = [key("enter", "go_on", "go on to choose a team")]

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._ui = ui_of(game.name)
        bots = [Choice(name, (make.__doc__ or "").split("\n")[0]) for name, make in game.bots().items()]
        rivals = (*bots, Choice(HUMAN, "A friend at this keyboard."))
        options = [Option("vs", "Opponent", rivals, DEFAULT_BOT)]
        options += [o if o.default else attrs.evolve(o, choices=(*o.choices, _ANY)) for o in game.options()]
        super().__init__(options, {option.key: option.default or option.choices[0].value for option in options})

    @property
    def _chosen(self) -> dict[str, str]:
        return {name: value for name, value in self.values.items() if name != "vs" and value != _ANY.value}

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return line(strong("pokemini  "), Span(" NEW GAME ", "fill-warn"), quiet(" › Team › Battle")), ""

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Enter", "choose a team", "enter"),
            Hint("Up/Down", "choose"),
            Hint("Left/Right", "change", "right"),
            Hint("Esc", "back", "escape"),
        ]

    def _paint(self, room: int, height: int) -> list[Line]:
        form = [[], *(centre(row, room) for row in self.form(min(room, 100))), []]
        return [*form, *self._ui.preview(self._chosen, room, height - len(form))]

    def action_go_on(self) -> None:
        self._ask_for_teams({})

    def _ask_for_teams(self, teams: dict[str, Any]) -> None:
        players = matches.seat_players(self._game, [self.values["vs"]], self.pokemini.settings.name)
        people = [seat for seat, player in players.items() if not player.bot]
        seat = next((seat for seat in people if seat not in teams), None)
        if seat is None:
            launch.start(self.pokemini, self._game, Choices(self._chosen, teams), players)
            return

        def chosen(team: Any) -> None:
            # The next player must find no way back to this choice.
            while self.app.screen is not self:
                self.pokemini.back()
            self._ask_for_teams({**teams, seat: team})

        def ask() -> None:
            self.app.push_screen(self._ui.team_page(self._chosen, seat, chosen))

        if len(people) > 1:
            self.app.push_screen(CurtainPage(seat, "choose your team", ask))
        else:
            ask()
