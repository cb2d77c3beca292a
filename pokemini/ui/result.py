"""The end of a game: who won, and what next."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from textual import events

from pokemini.core.game import Swapping
from pokemini.core.text import Line, Span, counted, line
from pokemini.runtime.matches import Match
from pokemini.runtime.registry import plugin_of
from pokemini.ui.plugin import Entry, ScreenPlugin
from pokemini.ui.toolkit.dialogs import Pick, Picker, Rows
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.layout import centre, fit, quiet

_GRACE = 0.7
_REMATCH = "r"


class GuardedPicker(Picker):
    """The keys that skipped the last animation must not also dismiss the result, unseen."""

    _opened = 0.0

    def on_mount(self) -> None:
        self._opened = time.monotonic()

    @property
    def _is_guarded(self) -> bool:
        return bool(self.host.look.pace)

    def intercept(self, event: events.Key) -> bool:
        is_early = not self._opened or time.monotonic() - self._opened < _GRACE
        return (is_early and self._is_guarded and event.key in ("enter", "space", "tab")) or super().intercept(event)


class ResultBox(GuardedPicker):
    """The table's last line stays in sight under it, so the keys that it names must work."""

    def __init__(self, picks: Sequence[Pick], above: Rows, table_key: Callable[[str], bool]) -> None:
        super().__init__("Result", picks, above, widest=76)
        self._table_key, self._offers_rematch = table_key, picks[0].key == _REMATCH

    @property
    def _is_guarded(self) -> bool:
        """Even with no animation, if an Enter too many would start a rematch."""
        return self._offers_rematch or super()._is_guarded

    def on_resize(self, event: events.Resize) -> None:
        """A game draws larger pictures in a wider box, so it is wide only in a window that is tall too."""
        self.widest = 108 if self.host.look.pictures and event.size.height >= 40 else 76

    def intercept(self, event: events.Key) -> bool:
        return self._table_key(event.key) or super().intercept(event)


def _verdict(match: Match) -> Line:
    winner = match.table.progress.winner
    if winner is None:
        return line(Span(" A DRAW ", "fill-warn"))
    words = f"{winner} wins" if not match.onlooker else "you win" if winner == match.onlooker else "you lose"
    return line(Span(f"  {words.upper()}  ", f"fill-{winner}"))


def result_page(
    host: Host,
    match: Match,
    more: Callable[[], Sequence[Line]],
    table_key: Callable[[str], bool],
    onward: Entry | None = None,
) -> Picker:
    """`onward` takes the place of a rematch."""
    record = match.table.finished_record()
    plugin = plugin_of(record.game.name, ScreenPlugin, "screens")
    note, again = "", list[Entry]()
    if onward:
        again.append(onward)
    elif record.occasion and match.people:
        note, entries = plugin.after_game(host, record)
        again += entries
    elif match.people:
        team = plugin.team or "players"
        again.append(Entry(_REMATCH, "Rematch", f"the same {team}, fresh luck", lambda _: host.rematch(match, False)))
        if isinstance(record.game, Swapping):
            again.append(
                Entry("s", "Swap and rematch", f"each plays the other's {team}", lambda _: host.rematch(match, True))
            )

    def above(width: int) -> list[Line]:
        verdict = line(_verdict(match), quiet(f"  after {counted(record.progress.turn, 'turn')}"))
        notes = [line(text) for text in (match.table.reason(record.commands), note) if text]
        heading = [centre(row, width) for row in (verdict, *notes, *more())]
        return [[], *heading, [], *plugin.screens().result(record, width, host.look)]

    again.append(Entry("w", "Watch the replay", "", lambda _: host.open(lambda: record)))
    again.append(Entry("m", host.home_name.title(), "", lambda _: host.back_to_menu()))
    picks = [
        Pick(line(Span(f"{letter}  ", "key"), fit(name, 18), quiet(about)), partial(act, host), key=letter)
        for letter, name, about, act, _ in again
    ]
    return ResultBox(picks, above, table_key)
