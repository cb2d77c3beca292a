"""A page of options, each turned with Left and Right."""

from collections.abc import Mapping, Sequence

from pokemini.core.game import Option
from pokemini.core.text import Line, Span, line
from pokemini.ui.toolkit.keys import (
    BACK,
    LEFT_RIGHT,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import cell_width, fit, quiet, strong
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import Call, FullPage

GO_ON = key("enter")  # Space changes a choice


class FormPage(FullPage):
    def __init__(self, options: Sequence[Option], values: Mapping[str, str]) -> None:
        super().__init__()
        self.options = options
        self.values = dict(values)
        self._list = ListView(lambda: len(self.options), lambda: self.turn(1))

    @property
    def active_list(self) -> ListView:
        return self._list

    @property
    def selected_option(self) -> Option:
        return self.options[self._list.selected]

    def form(self, width: int) -> list[Line]:
        rows = []
        labels = max(10, *(len(option.label) + 1 for option in self.options))
        values = min(20, max(10, *(cell_width(choice.value) for option in self.options for choice in option.choices)))
        for index, option in enumerate(self.options):
            value = self.values[option.key]
            about = next((choice.about for choice in option.choices if choice.value == value), "")
            back, on = (Span(sign, "key", Call(self._turn_row, (index, by))) for sign, by in (("‹ ", -1), (" › ", 1)))
            row = line(fit(option.label, labels), back, fit(strong(value), values), on, quiet(about))
            rows.append(self._list.row(index, row, width))
        return rows

    def hints(self) -> Sequence[Key]:
        return [STEP, LEFT_RIGHT, BACK]

    def changed(self) -> None:
        pass

    def _turn_row(self, index: int, by: int) -> None:
        self._list.selected = index
        self.turn(by)

    @on(LEFT_RIGHT, "change the choice")
    def turn(self, by: int) -> None:
        option = self.selected_option
        values = [choice.value for choice in option.choices]
        self.values[option.key] = values[(values.index(self.values[option.key]) + by) % len(values)]
        self.changed()
