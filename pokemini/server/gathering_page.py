"""Offering a game, and waiting for it to fill and for everyone's team."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from pokemini.box.players import HUMAN
from pokemini.core.game import Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.server.gatherings import Gathering, Terms, minutes
from pokemini.server.people import Person
from pokemini.server.visit import Visit
from pokemini.ui import launch
from pokemini.ui.games import ui_of
from pokemini.ui.league.draft import DraftPage
from pokemini.ui.lines import fit, quiet, strong
from pokemini.ui.new_game import NewGamePage
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, centred, page_title
from pokemini.ui.screen import FullPage, Hint, key

_CLOCKS = {"off": 0, **{minutes(seconds): seconds for seconds in (30, 60, 120, 300)}}


class ChallengePage(NewGamePage):
    person = Choice(HUMAN, "Somebody on this server.")
    usual_opponent = HUMAN

    def __init__(self, visit: Visit, draft: bool) -> None:
        super().__init__(draft)
        self._visit = visit

    def more_options(self) -> Sequence[Option]:
        clocks = tuple(Choice(name, "A player who runs out of time concedes." * bool(s)) for name, s in _CLOCKS.items())
        seen = (Choice("open", "Listed in the lobby."), Choice("private", "Only for those who have its code."))
        return [*[Option(" clock", "Turn clock", clocks)] * (HUMAN in self.opponents), Option(" seen", "Access", seen)]

    def next_step(self) -> str:
        return "offer the game" if HUMAN in self.opponents else super().next_step()

    def action_go_on(self) -> None:
        clock = _CLOCKS[self.values[" clock"]] if HUMAN in self.opponents else 0
        terms = Terms(
            self.game.name, self.opponents, self.chosen, clock, self.values[" seen"] == "private", self.drafts
        )
        with launch.telling_faults(self.pokemini):
            GatheringPage(self._visit, self._visit.gather(terms)).open()


class GatheringPage(FullPage):
    BINDINGS = [
        key("enter", "choose_team", "choose your team, once every seat is taken"),
        key("b", "bots", "give the empty seats to bots, if you are first at the table"),
    ]

    def __init__(self, visit: Visit, gathering: Gathering) -> None:
        super().__init__()
        self._visit, self._gathering = visit, gathering
        self._seat = gathering.seat_of(visit.person)
        self._ui = ui_of(gathering.terms.game)
        self._was_full = False
        self._waited = False
        self._owner = self.pokemini  # changes are told from other players' tasks, where `app` is theirs

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def open(self) -> None:
        self._owner.push_screen(self)
        self._gathering.listeners.append(self._queue_change)
        if not self._ui.team:
            self._visit.ready(None)
        self._changed()

    def on_unmount(self) -> None:
        self._gathering.listeners.remove(self._queue_change)
        self._visit.withdraw(self._gathering)

    def _queue_change(self) -> None:
        # On the app's queue, in order with the keys, since it may change the page that they go to.
        self.call_from_elsewhere(self._owner.call_later, self._changed)

    def _changed(self) -> None:
        app, gathering = self.pokemini, self._gathering
        if self not in app.screen_stack:
            return
        full = not gathering.empty
        if full and not self._was_full and self._waited:
            app.bell()
        if room := gathering.room:
            app.back_to_menu()
            launch.open_with_notices(app, lambda: self._visit.enter(room.listed.id, fresh=True))
        elif gathering.called_off:
            app.back_to_menu()
            app.show_notices([gathering.called_off])
        elif gathering.terms.draft and not full:
            app.back_to(self)
        elif full and not self._was_full:
            self.action_choose_team()
        self._was_full, self._waited = full, not full
        self.repaint()

    @property
    def _must_choose(self) -> bool:
        return not self._gathering.empty and self._seat not in self._gathering.teams

    @property
    def _may_seat_bots(self) -> bool:
        gathering = self._gathering
        return bool(gathering.empty and gathering.people) and gathering.host is self._visit.person

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("WAITING"), self._gathering.about

    def hints(self) -> Sequence[Hint]:
        choose = [Hint("Enter", f"choose your {self._ui.team}", "enter")] * self._must_choose
        return [*choose, *[Hint("b", "play a bot instead", "b")] * self._may_seat_bots, Hint("Esc", "leave", "escape")]

    def _seat_row(self, seat: str) -> Line:
        gathering, who = self._gathering, self._gathering.seats[seat]
        if who is None:
            doing = quiet("invited to a rematch" if gathering.reserved else "waiting for a player")
        elif not isinstance(who, Person) or seat in gathering.teams:
            doing = Span("ready", "good")
        else:
            doing = quiet("here" if gathering.empty else f"choosing their {self._ui.team}")
        return line(fit(badge(seat), 8), fit(strong(who.name if who else "-"), 26), fit(doing, 20))

    def _paint(self, room: int, height: int) -> list[Line]:
        gathering = self._gathering
        rows = [line(strong(gathering.about)), [], *map(self._seat_row, gathering.seats), []]
        if gathering.empty and not gathering.reserved:
            listed = "It is private." if gathering.terms.private else "It is listed in the lobby."
            rows += [line("Code  ", Span(f" {gathering.code} ", "fill-warn")), []]
            rows += [line(quiet(f"{listed} A friend presses j there and types the code."))]
        if gathering.empty:
            rows += [line(quiet("The bell rings when the table is full."))]
        return centred(rows, room, height)

    def action_choose_team(self) -> None:
        def chosen(team: Any) -> None:
            self.pokemini.back_to(self)
            self._visit.ready(team)
            self._changed()

        if not self._must_choose or self._seat is None:
            return
        self.pokemini.back_to(self)
        if draft := self._gathering.draft:
            names = {seat: who.name for seat, who in self._gathering.seats.items() if who}
            self.app.push_screen(DraftPage(draft, [self._seat], names, lambda: chosen(None)))
        else:
            self.app.push_screen(self._ui.team_page(self._gathering.terms.options, self._seat, chosen))

    def action_bots(self) -> None:
        if self._may_seat_bots:
            with launch.telling_faults(self.pokemini):
                self._visit.club.fill_with_bots(self._gathering)
