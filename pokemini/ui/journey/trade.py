"""Putting a trade together: a chip from each team, and any cards to go with it."""

from collections.abc import Callable, Sequence

from pokemini.core.text import Line, line
from pokemini.journey import trading
from pokemini.journey.state import Offer, State
from pokemini.journey.wording import who
from pokemini.ui.dialogs import Dialog
from pokemini.ui.journey import menus, panels
from pokemini.ui.lines import beside, fit, quiet, selectable, strong, toned, window
from pokemini.ui.screen import Hint, key

_GIVE, _TAKE, _CARDS = range(3)
_CHIP_ROOM = 27


class TradeDialog(Dialog):
    BINDINGS = [
        key("up", "step(-1)"),
        key("down", "step(1)"),
        key("left,shift+tab", "column(-1)"),
        key("right,tab", "column(1)"),
        key("space", "mark"),
        key("enter", "offer"),
    ]

    def __init__(self, state: State, start: Offer, offered: Callable[[Offer], object]) -> None:
        super().__init__(line(strong("Forced Trade with " if start.forced else "Trade with "), who(start.to)))
        self._state, self._start, self._offered = state, start, offered
        self._pairs = trading.swaps(state, state.trainers[start.to], start.forced)
        self._cards = () if start.forced else state.mover.hand
        self._column, self._at = _GIVE, [0, 0, 0]
        self._marked: set[int] = set()
        if start.give:
            self._at[_GIVE] = self._names(_GIVE).index(start.give)
            self._at[_TAKE] = self._names(_TAKE).index(start.take)
            self._marked = {self._cards.index(card) for card in start.cards}

    def _names(self, column: int) -> Sequence[str]:
        gives = list(dict(self._pairs))
        if column == _TAKE:
            return [take for give, take in self._pairs if give == gives[self._at[_GIVE]]]
        return gives if column == _GIVE else self._cards

    @property
    def offer(self) -> Offer:
        give, take = (self._names(column)[self._at[column]] for column in (_GIVE, _TAKE))
        return Offer(
            self._start.to, give, take, tuple(self._cards[i] for i in sorted(self._marked)), self._start.forced
        )

    def _list(self, column: int, title: str, room: int, height: int) -> list[Line]:
        state, names, rows = self._state, self._names(column), list[Line]()
        owner = state.trainers[self._start.to] if column == _TAKE else state.mover
        for index in window(len(names), self._at[column], height):
            if column == _CARDS:
                label = line("[x] " if index in self._marked else "[ ] ", panels.item_word(state, names[index]))
            else:
                label = panels.chip_row(state, owner, names[index], room - 3)
            here = index == self._at[column] and (column != _CARDS or column == self._column)
            rows.append(selectable(label, room, here, f"point({column}, {index})"))
        heading = line(fit(f" {title}", 14), "PP Str Group" * (column != _CARDS))
        return [toned(fit(heading, room), "fill-warn" if column == self._column else "on-bar quiet"), *rows]

    def rows(self, room: int, height: int) -> Sequence[Line]:
        state, offer = self._state, self.offer
        tallest = max(len(state.mover.team), len(state.trainers[offer.to].team), len(self._cards))
        deep = max(1, min(tallest, height - 5))
        columns = [(self._list(_GIVE, "You give", _CHIP_ROOM, deep), _CHIP_ROOM)]
        columns.append((self._list(_TAKE, "You get", _CHIP_ROOM, deep), _CHIP_ROOM))
        if self._cards:
            columns.append((self._list(_CARDS, "Throw in", room - 2 * _CHIP_ROOM - 2, deep), room - 2 * _CHIP_ROOM - 2))
        lists = beside(columns, 1)
        about = "Only a Poké Doll can stop it." if offer.forced else "They may refuse, and then you walk on."
        return [*lists, *[[]] * (deep + 2 - len(lists)), *menus.outcome_of(state, offer), line(quiet(about))]

    def hints(self) -> Sequence[Hint]:
        mark = [Hint("Space", "add a card", "space")] * bool(self._cards)
        enter = Hint("Enter", "trade" if self._start.forced else "offer", "enter")
        return [Hint("Arrows", "choose"), *mark, enter, Hint("Esc", "back", "escape")]

    def action_step(self, by: int) -> None:
        self._at[self._column] = (self._at[self._column] + by) % len(self._names(self._column))
        self._at[_TAKE] = min(self._at[_TAKE], len(self._names(_TAKE)) - 1)

    def action_column(self, by: int) -> None:
        self._column = (self._column + by) % (3 if self._cards else 2)

    def action_mark(self) -> None:
        if self._column == _CARDS:
            self._marked ^= {self._at[_CARDS]}
        elif self._cards:
            self._column = _CARDS

    def action_point(self, column: int, index: int) -> None:
        self._column = column
        self.action_step(index - self._at[column])
        if column == _CARDS:
            self.action_mark()

    def action_offer(self) -> None:
        self.action_back()
        self._offered(self.offer)
