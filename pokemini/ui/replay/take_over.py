"""Choosing who plays on from a replay's position."""

from collections.abc import Sequence

from textual.app import ComposeResult

from pokemini.core.game import Choice, Option
from pokemini.core.log import Player
from pokemini.core.record import Record
from pokemini.core.text import Line, Words, line
from pokemini.runtime import matches
from pokemini.runtime.players import DEFAULT_BOT, HUMAN, bot_player
from pokemini.ui.new_game import FRIEND, bot_choices
from pokemini.ui.scenery import centred_over_scenery
from pokemini.ui.toolkit.form import GO_ON, FormPage
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import (
    Key,
    on,
)
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.panel import Panel


class TakeOverPage(FormPage):
    def __init__(self, record: Record, index: int) -> None:
        self._record, self._index = record, index
        state = record.entries[index].state
        self._turn, awaited = record.game.progress(state).turn, record.game.waiting(state)
        seats = tuple(
            Choice(seat, f"{seat.title()} ({player.name})" + (", to act now" if seat == awaited else ""))
            for seat, player in record.players.items()
        )
        options = [Option("seat", "Play as", seats), Option("vs", "Against", (*bot_choices(record.game), FRIEND))]
        super().__init__(
            options, {"seat": awaited if awaited and awaited in record.players else seats[0].value, "vs": DEFAULT_BOT}
        )

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("PLAY ON"), f"from turn {self._turn}"

    def hints(self) -> Sequence[Key]:
        return [GO_ON.says("start"), *super().hints()]

    def _paint(self, width: int, height: int) -> list[Line]:
        rows = [
            *self.form(min(width, 76)),
            [],
            line(quiet("It goes on in a new log, with fresh dice. The original stays as it is.")),
        ]
        return centred_over_scenery(rows, width, height, self.host.look)

    @on(GO_ON, "start")
    def start(self) -> None:
        rival = self.values["vs"]
        players = {
            seat: Player(f"Player {number}") if rival == HUMAN else bot_player(rival)
            for number, seat in enumerate(self._record.players, 1)
        }
        players[self.values["seat"]] = Player(self.host.player_name)
        self.host.work(
            lambda: matches.take_over(self._record, self._index, players),
            lambda match: self.host.open(lambda: match),
        )
