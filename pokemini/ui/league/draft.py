"""Picking from the twelve face-up cards."""

from collections.abc import Callable, Collection, Mapping, Sequence

from textual.app import ComposeResult

from pokemini.arena.teams import points
from pokemini.core.errors import Refused
from pokemini.core.text import Line, Span, Words, line, listed
from pokemini.league.draft import Draft
from pokemini.ui.arena.cards import card_box, type_names
from pokemini.ui.lines import beside, fit, framed, quiet, right, selectable, strong, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, page_title
from pokemini.ui.screen import FullPage, Hint, key

_LIST = 45


class DraftPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous card"),
        key("down,j", "step(1)", "next card"),
        key("enter,space", "pick", "pick it; a double click does too. Your first pick leads"),
    ]

    def __init__(
        self, draft: Draft, own: Collection[str], names: Mapping[str, str], done: Callable[[], object]
    ) -> None:
        super().__init__()
        self._draft, self._own, self._names, self._done = draft, own, names, done
        self._selected = -1
        self._selected = 0
        self._taken: list[str | None] = []

    def on_mount(self) -> None:
        self._draft.listeners.append(self._queue_change)

    def on_unmount(self) -> None:
        self._draft.listeners.remove(self._queue_change)

    def _queue_change(self) -> None:
        self.call_from_elsewhere(self.repaint)

    def repaint(self) -> None:
        """The cursor leaves a card that has just been taken."""
        taken = [self._draft.owner(card) for card in self._draft.cards]
        if taken != self._taken and taken[self._selected] and None in taken:
            self._selected = taken.index(None)
        self._taken = taken
        super().repaint()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        seat = self._draft.waiting
        turn = (
            line(
                badge(seat),
                " your pick" if seat in self._own else f" {self._names[seat]} is picking",
            )
            if seat
            else "The teams are picked"
        )
        return line(page_title("DRAFT"), "  ", turn), strong(self._draft.form.name)

    def hints(self) -> Sequence[Hint]:
        seat = self._draft.waiting
        enter = [Hint("Enter", "pick" if seat else "battle", "enter")] * (seat is None or seat in self._own)
        return [*enter, Hint("Up/Down", "compare", "down"), Hint("Esc", "leave", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        draft, rows, inside = self._draft, [], _LIST - 4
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
            rows.append(selectable(row, inside, index == self._selected, f"point({index})"))
        rows.append([])
        for seat, picks in draft.picks.items():
            rows += wrap(
                line(
                    Span(f"{self._names[seat]} ", seat),
                    quiet(f"{len(picks)} of {draft.form.pokemon} "),
                    listed(card.name for card in picks) * bool(picks),
                ),
                inside,
                2,
            )
        left = framed(rows, (_LIST, height), Span("One pick, then two each", "key"), tone="warn")
        return beside(
            [(left, _LIST), (card_box(draft.cards[self._selected], min(64, room - _LIST), height), room - _LIST)]
        )

    def action_point(self, index: int) -> None:
        self._selected = index

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        if clicks == 2 and action.startswith("point"):
            self.action_pick()

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._draft.cards)

    def action_pick(self) -> None:
        self.repaint()
        draft = self._draft
        if (seat := draft.waiting) is None:
            self._done()
            return
        try:
            draft.pick(seat if seat in self._own else "", draft.cards[self._selected])
        except Refused as refusal:
            self.tell(f"{refusal}.")
