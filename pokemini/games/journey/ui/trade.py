"""Putting a trade together: a chip from each team, and any cards to go with it."""

from collections.abc import Callable, Sequence
from functools import partial

from pokemini.core.text import Line, line
from pokemini.games.journey.rules import trading
from pokemini.games.journey.rules.state import Offer, State
from pokemini.games.journey.text.card_text import who
from pokemini.games.journey.ui import menus, panels
from pokemini.ui.toolkit.dialogs import Dialog
from pokemini.ui.toolkit.form import GO_ON
from pokemini.ui.toolkit.keys import ARROWS, BACK, LEFT_RIGHT, TAB, Key, key, on
from pokemini.ui.toolkit.layout import beside, fit, quiet, strong, toned
from pokemini.ui.toolkit.list_view import ListView, Row

_GIVE, _TAKE, _CARDS = range(3)
_CHIP_WIDTH = 27
_MARK = key("space", "add a card")


class TradeDialog(Dialog):
    def __init__(self, state: State, start: Offer, offered: Callable[[Offer], object]) -> None:
        super().__init__(line(strong("Forced Trade with " if start.forced else "Trade with "), who(start.to)))
        self._state, self._start, self._offered = state, start, offered
        self._pairs = trading.swaps(state, state.trainers[start.to], start.forced)
        self._cards = () if start.forced else state.mover.hand
        self._column = _GIVE
        self._lists = [ListView(partial(self._count, column), browsing=True) for column in (_GIVE, _TAKE, _CARDS)]
        self._marked: set[int] = set()
        if start.give:
            self._lists[_GIVE].selected = self._names(_GIVE).index(start.give)
            self._lists[_TAKE].selected = self._names(_TAKE).index(start.take)
            self._marked = {self._cards.index(card) for card in start.cards}

    def _names(self, column: int) -> Sequence[str]:
        gives = list(dict(self._pairs))
        if column == _TAKE:
            return [take for give, take in self._pairs if give == gives[self._lists[_GIVE].selected]]
        return gives if column == _GIVE else self._cards

    def _count(self, column: int) -> int:
        return len(self._names(column))

    @property
    def active_list(self) -> ListView:
        return self._lists[self._column]

    @property
    def offer(self) -> Offer:
        give, take = (self._names(column)[self._lists[column].selected] for column in (_GIVE, _TAKE))
        return Offer(
            self._start.to, give, take, tuple(self._cards[i] for i in sorted(self._marked)), self._start.forced
        )

    def _list(self, column: int, title: str, width: int, height: int) -> list[Line]:
        state, names, rows = self._state, self._names(column), list[Line]()
        owner = state.trainers[self._start.to] if column == _TAKE else state.mover
        for index in self._lists[column].in_view(height):
            if column == _CARDS:
                label = line("[x] " if index in self._marked else "[ ] ", panels.item_word(state, names[index]))
            else:
                label = panels.chip_row(state, owner, names[index], width - 3)
            here = column != _CARDS or column == self._column
            rows.append(self._lists[column].row(index, label, width, here))
        heading = line(fit(f" {title}", 14), "PP Str Group" if column != _CARDS else "")
        return [toned(fit(heading, width), "fill-warn" if column == self._column else "on-bar quiet"), *rows]

    def rows(self, width: int, height: int) -> Sequence[Line]:
        state, offer = self._state, self.offer
        tallest = max(len(state.mover.team), len(state.trainers[offer.to].team), len(self._cards))
        deep = max(1, min(tallest, height - 5))
        columns = [(self._list(_GIVE, "You give", _CHIP_WIDTH, deep), _CHIP_WIDTH)]
        columns.append((self._list(_TAKE, "You get", _CHIP_WIDTH, deep), _CHIP_WIDTH))
        if self._cards:
            columns.append(
                (self._list(_CARDS, "Throw in", width - 2 * _CHIP_WIDTH - 2, deep), width - 2 * _CHIP_WIDTH - 2)
            )
        lists = beside(columns, 1)
        about = "Only a Poké Doll can stop it." if offer.forced else "They may refuse, and then you walk on."
        return [*lists, *[[]] * (deep + 2 - len(lists)), *menus.outcome_of(state, offer), line(quiet(about))]

    def hints(self) -> Sequence[Key]:
        mark = [_MARK] if self._cards else []
        enter = GO_ON.says("trade" if self._start.forced else "offer")
        return [ARROWS.says("choose"), *mark, enter, BACK]

    @on(TAB)
    @on(LEFT_RIGHT)
    def next_column(self, by: int) -> None:
        self._column = (self._column + by) % (3 if self._cards else 2)

    @on(_MARK)
    def mark(self) -> None:
        if self._column == _CARDS:
            self._marked ^= {self._lists[_CARDS].selected}
        elif self._cards:
            self._column = _CARDS

    def clicked(self, action: object, clicks: int) -> None:
        super().clicked(action, clicks)
        if isinstance(action, Row):
            self._column = self._lists.index(action.view)
            if self._column == _CARDS:
                self.mark()

    @on(GO_ON)
    def make_offer(self) -> None:
        self.back()
        self._offered(self.offer)
