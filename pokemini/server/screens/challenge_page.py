"""Waiting for a game to fill, and for everyone's team."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from pokemini.core.text import Line, Span, Words, line
from pokemini.runtime.registry import plugin_of
from pokemini.server import lobby_text
from pokemini.server.challenges import Challenge
from pokemini.server.screens.item_offer import with_items
from pokemini.server.users import Person
from pokemini.server.visit import Visit
from pokemini.ui.plugin import ScreenPlugin
from pokemini.ui.scenery import centred_over_scenery
from pokemini.ui.toolkit.fragments import badge, page_title
from pokemini.ui.toolkit.keys import (
    BACK,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import fit, quiet, strong, wrap
from pokemini.ui.toolkit.page import FullPage, Page
from pokemini.ui.toolkit.panel import Panel

_CHOOSE = key("enter", help="choose your team, once every seat is taken")
_BOTS = key("b", "play a bot instead", "give the empty seats to bots, if you were here first")
_WITHDRAW = key("x", "withdraw", "take back a challenge that would be kept")


class ChallengePage(FullPage):
    def __init__(self, visit: Visit, challenge: Challenge) -> None:
        super().__init__()
        self._visit, self._challenge = visit, challenge
        self._seat = challenge.seat_of(visit.person)
        self._plugin = plugin_of(challenge.terms.game, ScreenPlugin, "screens")
        self._was_full = False
        self._waited = False
        self._own_app, self._host = (
            self.app,
            self.host,
        )  # changes are told from other players' tasks, where `app` is theirs

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def open(self) -> None:
        self._host.show(self)
        self._challenge.listeners.append(self._queue_change)
        if not self._plugin.team or self._challenge.terms.dealt:
            self._visit.ready(None)
        self._changed()
        if self._challenge.is_kept and self._challenge.empty:
            self.choose_team()

    def on_unmount(self) -> None:
        self._challenge.listeners.remove(self._queue_change)
        self._visit.leave(self._challenge)

    def _queue_change(self) -> None:
        # On the app's queue, in order with the keys, since it may change the page that they go to.
        self.call_from_elsewhere(self._own_app.call_later, self._changed)

    def _changed(self) -> None:
        host, challenge = self._host, self._challenge
        if self not in self._own_app.screen_stack:
            return
        full = not challenge.empty
        if full and not self._was_full and self._waited:
            self._own_app.bell()
        if room := challenge.room:
            host.back_to_menu()
            host.open(lambda: self._visit.enter(room.entry.id, fresh=True))
        elif challenge.called_off:
            host.back_to_menu()
            host.show_notices([challenge.called_off])
        elif not challenge.seat_of(self._visit.person):  # withdrawn in another window
            host.back_to_menu()
        elif challenge.terms.draft and not full:
            host.back_to(self)
        elif full and not self._was_full:
            self.choose_team()
        self._was_full, self._waited = full, not full
        self.repaint()

    @property
    def _must_choose(self) -> bool:
        challenge = self._challenge
        return (challenge.is_kept or not challenge.empty) and self._seat not in challenge.teams

    @property
    def _may_leave_it_open(self) -> bool:
        return self._challenge.is_kept and not self._must_choose

    @property
    def _may_seat_bots(self) -> bool:
        return self._challenge.may_seat_bots(self._visit.person)

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("WAITING"), self._challenge.about

    def hints(self) -> Sequence[Key]:
        hints = [_CHOOSE.says(f"choose your {self._plugin.team}")] if self._must_choose else []
        if self._may_leave_it_open:
            return [BACK.says("leave it open"), _WITHDRAW]
        return [*hints, *([_BOTS] if self._may_seat_bots else []), BACK.says("leave")]

    def _seat_row(self, seat: str) -> Line:
        challenge, who = self._challenge, self._challenge.seats[seat]
        if who is None and challenge.invited:
            who, doing = challenge.invited, quiet("has not answered")
        elif who is None:
            doing = quiet("invited to a rematch" if challenge.reserved else "waiting for a player")
        elif not isinstance(who, Person) or seat in challenge.teams:
            doing = Span("ready", "good")
        else:
            is_choosing = challenge.is_kept or not challenge.empty
            doing = quiet(f"choosing their {self._plugin.team}" if is_choosing else "here")
        return line(fit(badge(seat), 8), fit(strong(who.name if who else "-"), 26), fit(doing, 20))

    def _paint(self, width: int, height: int) -> list[Line]:
        challenge = self._challenge
        rows = [line(strong(challenge.about)), [], *map(self._seat_row, challenge.seats), []]
        if challenge.empty and not challenge.reserved:
            listed = "It is private." if challenge.terms.private else "It is listed in the lobby."
            rows += [line("Code  ", Span(f" {challenge.code} ", "fill-warn")), []]
            rows += [line(quiet(f"{listed} A friend presses j there and types the code."))]
        if challenge.empty and challenge.invited:
            rows += [line(quiet(lobby_text.invited(challenge)))]
        if challenge.is_kept and self._must_choose:
            rows += [line(quiet(f"Choose your {self._plugin.team} first."))]
        elif challenge.is_kept:
            rows += wrap(quiet(lobby_text.kept(challenge)), width - 2)
        elif challenge.empty:
            rows += [line(quiet("The bell rings when the table is full."))]
        return centred_over_scenery(rows, width, height, self.host.look)

    def _ready(self, team: Any) -> None:
        self._host.back_to(self)
        self._visit.ready(team)
        self._changed()

    def _chosen(self, team: Any) -> None:
        with_items(self._host, self._challenge.terms, team, self._ready)

    @on(_CHOOSE)
    def choose_team(self) -> None:
        def show(team_list: Page) -> None:
            if self in self._own_app.screen_stack and self._must_choose:  # the game may have been called off meanwhile
                self._host.back_to(self)
                self._host.show(team_list)

        if not self._must_choose or self._seat is None:
            return
        self.host.back_to(self)
        if draft := self._challenge.draft:
            names = {seat: who.name for seat, who in self._challenge.seats.items() if who}
            self.host.show(self._plugin.draft_page(draft, [self._seat], names, lambda: self._ready(None)))
        else:
            self.host.work(
                lambda: self._plugin.team_page(self._challenge.terms.options, self._seat, self._chosen), show
            )

    @on(_BOTS)
    def seat_bots(self) -> None:
        if self._may_seat_bots:
            with self.host.showing_errors():
                self._visit.club.board.fill_with_bots(self._challenge)

    @on(_WITHDRAW)
    def withdraw(self) -> None:
        if self._may_leave_it_open:
            self._host.back_to_menu()
            self._visit.club.board.withdraw(self._challenge, self._visit.person)
