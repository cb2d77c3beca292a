"""The end of a game: who won, and what next."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual import events

from pokemini.box.matches import Match
from pokemini.core.game import Swapping
from pokemini.core.text import Line, Span, counted, line
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker, Rows
from pokemini.ui.games import ui_of
from pokemini.ui.lines import centre, fit, quiet

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp

_GRACE = 0.7


class GuardedPicker(Picker):
    """The keys that skipped the last animation must not also dismiss the result, unseen."""

    _opened = 0.0

    def on_mount(self) -> None:
        self._opened = time.monotonic()

    def intercept(self, event: events.Key) -> bool:
        early = not self._opened or time.monotonic() - self._opened < _GRACE
        return bool(early and self.pokemini.look.pace and event.key in ("enter", "space", "tab")) or super().intercept(
            event
        )


class ResultBox(GuardedPicker):
    """The table's last line stays in sight under it, so the keys that it names must work."""

    def __init__(self, picks: Sequence[Pick], above: Rows, table_key: Callable[[str], bool]) -> None:
        super().__init__("Result", picks, above, widest=76)
        self._table_key = table_key

    def intercept(self, event: events.Key) -> bool:
        return self._table_key(event.key) or super().intercept(event)


def _verdict(match: Match) -> Line:
    winner = match.table.progress.winner
    if winner is None:
        return line(Span(" A DRAW ", "fill-warn"))
    words = f"{winner} wins" if not match.onlooker else "you win" if winner == match.onlooker else "you lose"
    return line(Span(f"  {words.upper()}  ", f"fill-{winner}"))


def result_page(
    app: "PokeminiApp", match: Match, more: Callable[[], Sequence[Line]], table_key: Callable[[str], bool]
) -> Picker:
    record = match.table.finished_record()

    told, again = "", list[tuple[str, str, str, Callable[[], object]]]()
    if record.occasion and match.people:
        from pokemini.ui.league.sequels import sequel

        told, again = sequel(app, record)
    elif match.people:
        team = ui_of(record.game.name).team
        again.append(("r", "Rematch", f"the same {team or 'players'}, fresh luck", lambda: app.rematch(match, False)))
        if isinstance(record.game, Swapping):
            again.append(("s", "Swap and rematch", f"each plays the other's {team}", lambda: app.rematch(match, True)))

    def above(room: int) -> list[Line]:
        verdict = line(_verdict(match), quiet(f"  after {counted(record.progress.turn, 'turn')}"))
        notes = [line(text) for text in (match.table.reason(record.commands), told) if text]
        heading = [centre(row, room) for row in (verdict, *notes, *more())]
        return [[], *heading, [], *ui_of(record.game.name).result(record, room)]

    actions = (
        *again,
        ("w", "Watch the replay", "", lambda: launch.open_any(app, record)),
        ("m", app.home_name.title(), "", app.back_to_menu),
    )
    picks = [
        Pick(line(Span(f"{letter}  ", "key"), fit(name, 18), quiet(about)), act, key=letter)
        for letter, name, about, act in actions
    ]
    return ResultBox(picks, above, table_key)
