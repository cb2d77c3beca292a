"""A page of options, each turned with Left and Right."""

from collections.abc import Mapping, Sequence

from pokemini.core.game import Option
from pokemini.core.text import Line, Span, line
from pokemini.ui.lines import fit, quiet, selectable, strong, width
from pokemini.ui.screen import FullPage, key


class FormPage(FullPage):
    BINDINGS = [
        key("up,shift+tab", "step(-1)", "previous row"),
        key("down,tab", "step(1)", "next row"),
        key("left", "turn(-1)", "previous choice"),
        key("right,space", "turn(1)", "next choice"),
    ]

    def __init__(self, options: Sequence[Option], values: Mapping[str, str]) -> None:
        super().__init__()
        self.options = options
        self.values = dict(values)
        self.selected = 0

    def form(self, room: int) -> list[Line]:
        rows = []
        labels = max(10, *(len(option.label) + 1 for option in self.options))
        values = min(20, max(10, *(width(choice.value) for option in self.options for choice in option.choices)))
        for index, option in enumerate(self.options):
            value = self.values[option.key]
            about = next((choice.about for choice in option.choices if choice.value == value), "")
            back, on = (Span(sign, "key", f"turn({by}, {index})") for sign, by in (("‹ ", -1), (" › ", 1)))
            row = line(fit(option.label, labels), back, fit(strong(value), values), on, quiet(about))
            rows.append(selectable(row, room, index == self.selected, f"turn(1, {index})"))
        return rows

    def changed(self) -> None:
        pass

    def action_step(self, by: int) -> None:
        self.selected = (self.selected + by) % len(self.options)

    def action_turn(self, by: int, row: int | None = None) -> None:
        self.selected = self.selected if row is None else row
        option = self.options[self.selected]
        values = [choice.value for choice in option.choices]
        self.values[option.key] = values[(values.index(self.values[option.key]) + by) % len(values)]
        self.changed()
