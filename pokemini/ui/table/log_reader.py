"""The whole log, whose lines lead to their rules."""

from collections.abc import Callable, Sequence

from pokemini.core.text import Line
from pokemini.ui.table.event_log import RuleLink
from pokemini.ui.toolkit.dialogs import Reader, Rows
from pokemini.ui.toolkit.keys import Key, key, on
from pokemini.ui.toolkit.list_view import ListView, Row

_RULE = key("enter,R")


class LogReader(Reader):
    def __init__(self, text: Rows, show_rule: Callable[[str], None]) -> None:
        super().__init__("Log", lambda width: text(width - 2), widest=100, is_long=True)
        self._show_rule = show_rule
        self._list = ListView(lambda: len(self.whole()), selected=1_000_000, browsing=True, wraps=False)

    def rows(self, width: int, height: int) -> Sequence[Line]:
        super().rows(width, height)
        rows = self._list.rows(self.whole().__getitem__, width, height)
        self.top = first.index if rows and isinstance(first := rows[0][0].action, Row) else 0
        return rows

    def _rule_here(self) -> str:
        row = self.whole()[self._list.selected] if self.whole() else []
        return next((span.action.number for span in row if isinstance(span.action, RuleLink)), "")

    def hints(self) -> Sequence[Key]:
        return [_RULE.says(f"rule {self._rule_here()}"), *super().hints()] if self._rule_here() else super().hints()

    def roll(self, by: int) -> None:
        self._list.step(by)

    @on(_RULE)
    def show_rule_here(self) -> None:
        if number := self._rule_here():
            self._show_rule(number)
        else:
            self.back()

    def clicked(self, action: object, clicks: int) -> None:
        if isinstance(action, RuleLink):
            self._show_rule(action.number)
        super().clicked(action, clicks)
