"""Picking from the twelve face-up cards."""

from collections.abc import Callable, Collection, Mapping, Sequence

from textual.app import ComposeResult

from pokemini.core.errors import Refused
from pokemini.core.text import Line, Span, Words, line, listed
from pokemini.games.arena.content.board import FIGURES
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.teams import FLAGS, points
from pokemini.games.arena.league.draft import Draft
from pokemini.games.arena.ui.cards import card_box, type_names
from pokemini.games.arena.ui.line_up import Standing, filling
from pokemini.ui.toolkit.fragments import badge, page_title
from pokemini.ui.toolkit.keys import BACK, ENTER, Key, on
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, right, strong, wrap
from pokemini.ui.toolkit.list_view import STEP, ListView, Row
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

_LIST_WIDTH = 45


class DraftPage(FullPage):
    def __init__(
        self, draft: Draft, own: Collection[str], names: Mapping[str, str], done: Callable[[], object]
    ) -> None:
        super().__init__()
        self._draft, self._own, self._names, self._done = draft, own, names, done
        self._list = ListView(lambda: len(draft.cards), self.pick, browsing=True)
        self._taken: list[str | None] = []

    @property
    def active_list(self) -> ListView:
        return self._list

    def on_mount(self) -> None:
        self._draft.listeners.append(self._queue_change)

    def on_unmount(self) -> None:
        self._draft.listeners.remove(self._queue_change)

    def _queue_change(self) -> None:
        self.call_from_elsewhere(self.repaint)

    def repaint(self) -> None:
        """The cursor leaves a card that has just been taken."""
        taken = [self._draft.owner(card) for card in self._draft.cards]
        if taken != self._taken and taken[self._list.selected] and None in taken:
            self._list.selected = taken.index(None)
        self._taken = taken
        super().repaint()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        seat = self._draft.waiting
        turn = (
            line(
                badge(seat),
                " your pick" if seat in self._own else f" {self._names[seat]} is picking",
            )
            if seat
            else "The teams are picked"
        )
        form = self._draft.form
        starters = f"; the first {FIGURES} start" if form is FLAGS else ""
        return line(page_title("DRAFT"), "  ", turn), line(strong(form.name), quiet(starters))

    def hints(self) -> Sequence[Key]:
        seat = self._draft.waiting
        enter = [ENTER.says("pick" if seat else "battle")] if seat is None or seat in self._own else []
        return [*enter, STEP.says("compare"), BACK.says("leave")]

    def _paint(self, width: int, height: int) -> list[Line]:
        draft, rows, inside = self._draft, [], _LIST_WIDTH - 4
        for index, card in enumerate(draft.cards):
            owner = draft.owner(card)
            taken = badge(owner) if owner else ""
            row = line(
                fit(Span(card.name, "quiet" if owner else "strong"), 12),
                fit(type_names(card.types), 16),
                right(quiet(points(card)), 3),
                " ",
                taken,
            )
            rows.append(self._list.row(index, row, inside))
        rows.append([])
        for seat, picks in draft.picks.items():
            rows += wrap(
                line(
                    Span(f"{self._names[seat]} ", seat),
                    quiet(f"{len(picks)} of {draft.form.pokemon} "),
                    listed(card.name for card in picks) if picks else "",
                ),
                inside,
                2,
            )
        pictures, rest = self.host.look.pictures, width - _LIST_WIDTH
        card = draft.cards[self._list.selected]
        title = Span("One pick, then two each", "key")
        if not pictures or width < 110 or height < 36:
            rows += filling(self._face_up(), inside, height - 2 - len(rows)) if pictures else []
            shown = card_box(card, rest if pictures else min(64, rest), height, pictures=pictures)
            return beside([(framed(rows, (_LIST_WIDTH, height), title, tone="warn"), _LIST_WIDTH), (shown, rest)])
        tall = max(24, height - 22)
        left = framed(rows, (_LIST_WIDTH, tall), title, tone="warn")
        top = beside([(left, _LIST_WIDTH), (card_box(card, rest, tall, pictures=True), rest)])
        return [*top, *filling(self._face_up(), width, height - tall)]

    def _face_up(self) -> list[Standing]:
        def standing(index: int, card: PokemonCard) -> Standing:
            owner = self._draft.owner(card)
            tone = "fill-warn" if index == self._list.selected else f"fill-{owner}" if owner else ""
            return Standing(card, [Span(f" {card.name} ", tone)], faded=bool(owner), action=Row(self._list, index))

        return [standing(index, card) for index, card in enumerate(self._draft.cards)]

    @on(ENTER, "pick it; a double click does too. Your team plays in the order picked")
    def pick(self) -> None:
        self.repaint()
        draft = self._draft
        if (seat := draft.waiting) is None:
            self._done()
            return
        try:
            draft.pick(seat if seat in self._own else "", draft.cards[self._list.selected])
        except Refused as refusal:
            self.tell(f"{refusal}.")
