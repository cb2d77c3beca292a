"""Fighting an Arena battle (J34) on Arena's own page, which sees the Journey's table as a table of Arena."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import define, field
from textual import events

from pokemini.core import log
from pokemini.core.record import Entry, Record
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.table import Table
from pokemini.core.text import Line, Words, joined, line
from pokemini.games.arena.game import GAME as ARENA
from pokemini.games.arena.rules import events as arena_events
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.ui.page import BattlePage
from pokemini.games.journey.arena_battles import rules
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.commands import Verb
from pokemini.games.journey.rules.state import in_bout
from pokemini.games.journey.ui.arena_panels import standing
from pokemini.games.journey.ui.controls import YIELD
from pokemini.runtime.matches import Match
from pokemini.runtime.questions import first_word
from pokemini.ui.table.game_view import LOG
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.fragments import badge, centred
from pokemini.ui.toolkit.keys import ENTER, Key, on
from pokemini.ui.toolkit.layout import cell_width, quiet, strong, wrap
from pokemini.ui.toolkit.remote_hooks import RemoteHooks


def _start_of(journey: Table) -> int:
    """The command that began the latest Arena battle."""
    indexes = range(journey.commands, 0, -1)
    return next(
        i
        for i in indexes
        if any(isinstance(shown_event.event, rules.BoutBegan) for shown_event in journey.shown_events(i, None))
    )


class ArenaBattleTable(Table):
    """A mirror: commands go to the Journey's table, and come back as that table's events."""

    def __init__(self, journey: Table) -> None:
        self._journey, self._read = journey, _start_of(journey)
        began = next(
            shown_event
            for shown_event in journey.shown_events(self._read, None)
            if isinstance(shown_event.event, rules.BoutBegan)
        )
        state = began.before.state
        self.stadium: rules.Stadium = state.stadium
        self.seats = {colour: rules.corner(state, colour).seat for colour in FOE}
        self.ending: list[Line] = []
        players = {str(colour): journey.player(seat) for colour, seat in self.seats.items()}
        setup = rules.arena_setup(state, began.event)
        header = log.Header(log.FORMAT, ARENA.name, ARENA.rules_version, "", players, 0, 0, setup, ())
        super().__init__(Record(ARENA, header, setup, self._entry(ARENA.initial(setup))))
        self._catch_up()
        self._stop_watching = journey.watch(self._catch_up)

    def _entry(self, state: State) -> Entry:
        happened: list[Any] = []
        for shown_event in self._journey.shown_events(self._read, None):
            match shown_event.event:
                case rules.InBout(event):
                    happened.append(event)
                case ev.BattleWon(seat):
                    happened.append(arena_events.Won(RED if seat == self.seats[RED] else BLUE))
                case ev.Conceded(seat) if seat in self.seats.values():
                    happened.append(arena_events.Won(BLUE if seat == self.seats[RED] else RED, conceded=True))
            if shown_event.narration and isinstance(
                shown_event.event, rules.BoutEnded | ev.Clashed | ev.BattleWon | ev.Conceded
            ):
                self.ending.append(shown_event.narration.text)
        for event in happened:
            state = ARENA.evolve(state, event)
        self._read += 1
        return Entry(None, "", tuple(happened), state, 0, 0, ARENA.rules_version)

    def _catch_up(self) -> None:
        while self._read <= self._journey.commands and not self.progress.over:
            self.ending = []
            self._record.entries.append(self._entry(self._record.state))
        self.waiting = ARENA.waiting(self._record.state)
        for watcher in tuple(self._watchers):
            watcher()

    def submit(self, seat: str, command: Any, reason: str | None = None) -> None:
        self._journey.submit(self.seats[RED if seat == RED else BLUE], str(command))

    def close(self) -> None:
        self._stop_watching()


@define
class ArenaBattleMatch(Match):
    """Its bots are played by the Journey's page, or by the server."""

    seats: Mapping[Seat, str] = field(kw_only=True)
    journey: Match = field(kw_only=True)

    @property
    def people(self) -> list[str]:
        return [colour for colour, seat in self.seats.items() if seat in self.journey.people]

    def check_hints(self) -> None:
        self.journey.check_hints()


class ArenaBattlePage(BattlePage):
    table: ArenaBattleTable

    def __init__(self, journey: Match, hooks: RemoteHooks, closed: Callable[[], None]) -> None:
        assert in_bout(journey.table.view(None).state)
        table = ArenaBattleTable(journey.table)
        super().__init__(
            ArenaBattleMatch(table, {}, resumed=table.progress.turn > 2, seats=table.seats, journey=journey)
        )
        self.hooks, self._closed_by = hooks, closed
        self.cover(self._paint_card)

    def _paint_card(self, width: int, height: int) -> list[Line]:
        rows: list[Line] = [line(strong("Arena battle")), []]
        for colour in FOE:
            side = self.state.side(colour)
            team = joined(", ", (line(member.name, quiet(f" {member.printed.hp} HP")) for member in side.team))
            mine = quiet(" (you)" if self.match.people == [colour] else "")
            rows += [line(badge(colour), " ", strong(side.name), mine), team, []]
        rule = f"After {self.table.stadium.rounds} rounds, the greater share of printed HP left wins."
        rule += " Red goes first; press y to give up."
        rows += wrap(quiet(rule), min(width, 60))
        return centred(rows, width, height)

    def heading(self, width: int) -> tuple[Words, Words]:
        left, _ = super().heading(width)
        return left, standing(self.game_view.scene.state, self.table.stadium, width - cell_width(left) - 1)

    def typed(self, text: str) -> None:
        if first_word(text)[0] == Verb.YIELD:
            self.submit(text)
        else:
            super().typed(text)

    def hints(self) -> Sequence[Key]:
        over = self.table.progress.over and not self.animating
        return [ENTER.says("back to the map"), LOG] if over else super().hints()

    def intercept(self, event: events.Key) -> bool:
        if self.table.progress.over and not self.animating and event.key in ENTER:
            self._return()
            return True
        return super().intercept(event)

    def _return(self) -> None:
        self.host.back()
        self._closed_by()

    def show_result(self) -> None:
        def above(width: int) -> list[Line]:
            return [row for words in self.table.ending for row in wrap(words, width)]

        self.host.show(Picker("Arena battle", [Pick("Back to the map", self._return)], above))

    def back(self) -> None:
        if self.table.progress.over:
            self._return()
        else:
            super().back()

    @on(YIELD)
    def give_up(self) -> None:
        give_up = Pick("Yield", lambda: self.typed("yield"), "You lose this battle, and travel on.")
        if not self.table.progress.over:
            self.host.show(Picker("Yield?", [Pick("Fight on", lambda: None), give_up]))
