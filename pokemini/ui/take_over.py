"""Choosing who plays on from a replay's position."""

from collections.abc import Sequence

from textual.app import ComposeResult

from pokemini.box import matches
from pokemini.box.players import DEFAULT_BOT, HUMAN, bot_player
from pokemini.core.game import Choice, Option
from pokemini.core.log import Player
from pokemini.core.record import Record
from pokemini.core.text import Line, Words, line
from pokemini.ui import launch
from pokemini.ui.form import FormPage
from pokemini.ui.lines import centre, quiet
from pokemini.ui.new_game import FRIEND, bot_choices
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import Hint, key


class TakeOverPage(FormPage):
    BINDINGS = [key("enter", "start", "start")]

    def __init__(self, record: Record, index: int) -> None:
        self._record, self._index = record, index
        state = record.entries[index].state
        self._turn, awaited = record.game.progress(state).turn, record.game.waiting(state)
        seats = tuple(
            Choice(seat, f"{player.name}'s side" + ", to act now" * (seat == awaited))
            for seat, player in record.players.items()
        )
        options = [Option("seat", "Play as", seats), Option("vs", "Against", (*bot_choices(record.game), FRIEND))]
        super().__init__(
            options, {"seat": awaited if awaited and awaited in record.players else seats[0].value, "vs": DEFAULT_BOT}
        )

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("PLAY ON"), f"from turn {self._turn}"

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Enter", "start", "enter"),
            Hint("Up/Down", "choose"),
            Hint("Left/Right", "change", "right"),
            Hint("Esc", "back", "escape"),
        ]

    def _paint(self, room: int, height: int) -> list[Line]:
        rows = [
            *self.form(min(room, 76)),
            [],
            line(quiet("It goes on in a new log, with fresh dice. The original stays as it is.")),
        ]
        return [*[[]] * (height // 3), *(centre(row, room) for row in rows)]

    def action_start(self) -> None:
        rival = self.values["vs"]
        players = {
            seat: Player(f"Player {number}") if rival == HUMAN else bot_player(rival)
            for number, seat in enumerate(self._record.players, 1)
        }
        players[self.values["seat"]] = Player(self.pokemini.player_name)
        launch.open_with_notices(self.pokemini, lambda: matches.take_over(self._record, self._index, players))
