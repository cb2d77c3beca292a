"""The end of a game: who won, and what next."""

import time
from typing import TYPE_CHECKING

from textual import events

from pokemini.core.record import Record
from pokemini.core.text import Line, Span, counted, line
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.games import ui_of
from pokemini.ui.lines import centre, fit, quiet

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp

_GRACE = 0.7


class _Result(Picker):
    """The keys that skipped the last animation must not also dismiss the result, unseen."""

    _opened = 0.0

    def on_mount(self) -> None:
        self._opened = time.monotonic()

    def intercept(self, event: events.Key) -> bool:
        early = not self._opened or time.monotonic() - self._opened < _GRACE
        return bool(early and self.pokemini.look.pace and event.key in ("enter", "space", "tab")) or super().intercept(
            event
        )


def _verdict(record: Record) -> Line:
    winner = record.progress.winner
    if winner is None:
        return line(Span(" A DRAW ", "fill-warn"))
    people = [seat for seat, player in record.players.items() if not player.bot]
    words = f"{winner} wins" if len(people) != 1 else "you win" if winner in people else "you lose"
    return line(Span(f"  {words.upper()}  ", f"fill-{winner}"))


def result_page(app: "PokeminiApp", record: Record) -> Picker:
    def above(room: int) -> list[Line]:
        verdict = line(_verdict(record), quiet(f"  after {counted(record.progress.turn, 'turn')}"))
        return [[], centre(verdict, room), [], *ui_of(record.game.name).result(record, room)]

    actions = (
        (
            "r",
            "Rematch",
            "the same teams, fresh dice",
            lambda: launch.rematch(app, record.game, record.setup, record.players),
        ),
        ("w", "Watch the replay", "", lambda: launch.open_any(app, record)),
        ("m", "Menu", "", app.back_to_menu),
    )
    picks = [
        Pick(line(Span(f"{letter}  ", "key"), fit(name, 18), quiet(about)), act, key=letter)
        for letter, name, about, act in actions
    ]
    return _Result("Result", picks, above, widest=76)
