"""Fighting an Arena battle (J34) on Arena's own page, which sees the Journey's table as a table of Arena."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import define, field
from textual import events

from pokemini.arena import events as deeds
from pokemini.arena.game import GAME as ARENA
from pokemini.arena.state import State
from pokemini.box import bouts
from pokemini.box.journey import in_bout
from pokemini.box.matches import Match
from pokemini.box.plain import first_word
from pokemini.core import log
from pokemini.core.record import Entry, Record
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.table import Table
from pokemini.core.text import Line, Words, joined, line
from pokemini.journey import events as ev
from pokemini.journey.commands import Verb
from pokemini.ui.arena.battle import BattlePage
from pokemini.ui.company import Company
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.journey.ringside import standing
from pokemini.ui.lines import quiet, strong, width, wrap
from pokemini.ui.parts import badge, centred
from pokemini.ui.screen import Hint, key


def _start_of(journey: Table) -> int:
    """The command that began the latest bout."""
    indexes = range(journey.commands, 0, -1)
    return next(i for i in indexes if any(isinstance(beat.event, bouts.BoutBegan) for beat in journey.beats(i, None)))


class BoutTable(Table):
    """A mirror: commands go to the Journey's table, and come back as that table's events."""

    def __init__(self, journey: Table) -> None:
        self._journey, self._read = journey, _start_of(journey)
        began = next(beat for beat in journey.beats(self._read, None) if isinstance(beat.event, bouts.BoutBegan))
        state = began.before.state
        self.stadium: bouts.Stadium = state.stadium
        self.seats = {colour: bouts.corner(state, colour).seat for colour in FOE}
        self.ending: list[Line] = []
        players = {str(colour): journey.player(seat) for colour, seat in self.seats.items()}
        setup = bouts.arena_setup(state, began.event)
        header = log.Header(log.FORMAT, ARENA.name, ARENA.rules_version, "", players, 0, 0, setup, ())
        super().__init__(Record(ARENA, header, setup, self._entry(ARENA.initial(setup))))
        self._catch_up()
        self._stop_watching = journey.watch(self._catch_up)

    def _entry(self, state: State) -> Entry:
        happened: list[Any] = []
        for beat in self._journey.beats(self._read, None):
            match beat.event:
                case bouts.InBout(deed):
                    happened.append(deed)
                case ev.BattleWon(seat):
                    happened.append(deeds.Won(RED if seat == self.seats[RED] else BLUE))
                case ev.Conceded(seat) if seat in self.seats.values():
                    happened.append(deeds.Won(BLUE if seat == self.seats[RED] else RED, conceded=True))
            if beat.told and isinstance(beat.event, bouts.BoutEnded | ev.Clashed | ev.BattleWon | ev.Conceded):
                self.ending.append(beat.told.text)
        for deed in happened:
            state = ARENA.evolve(state, deed)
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
class BoutMatch(Match):
    """Its bots are played by the Journey's page, or by the server."""

    seats: Mapping[Seat, str] = field(kw_only=True)
    journey: Match = field(kw_only=True)

    @property
    def people(self) -> list[str]:
        return [colour for colour, seat in self.seats.items() if seat in self.journey.people]

    def check_hints(self) -> None:
        self.journey.check_hints()


class BoutPage(BattlePage):
    BINDINGS = [key("y", "give_up", "yield this battle, and travel on")]
    table: BoutTable

    def __init__(self, journey: Match, company: Company, closed: Callable[[], None]) -> None:
        assert in_bout(journey.table.view(None).state)
        table = BoutTable(journey.table)
        super().__init__(BoutMatch(table, {}, resumed=table.progress.turn > 2, seats=table.seats, journey=journey))
        self.company, self._closed_by = company, closed
        self.cover(self._paint_card)

    def _paint_card(self, room: int, height: int) -> list[Line]:
        rows: list[Line] = [line(strong("Arena battle")), []]
        for colour in FOE:
            side = self.state.side(colour)
            team = joined(", ", (line(member.name, quiet(f" {member.printed.hp} HP")) for member in side.team))
            mine = quiet(" (you)" if self.match.people == [colour] else "")
            rows += [line(badge(colour), " ", strong(side.name), mine), team, []]
        rule = f"After {self.table.stadium.rounds} rounds, the greater share of printed HP left wins."
        rule += " Red goes first; y yields."
        rows += wrap(quiet(rule), min(room, 60))
        return centred(rows, room, height)

    def heading(self, room: int) -> tuple[Words, Words]:
        left, _ = super().heading(room)
        return left, standing(self.stage.scene.state, self.table.stadium, room - width(left) - 1)

    def typed(self, text: str) -> None:
        if first_word(text)[0] == Verb.YIELD:
            self.submit(text)
        else:
            super().typed(text)

    def hints(self) -> Sequence[Hint]:
        over = self.table.progress.over and not self.animating
        return [Hint("Enter", "back to the map", "enter"), Hint("L", "log", "L")] if over else super().hints()

    def intercept(self, event: events.Key) -> bool:
        if self.table.progress.over and not self.animating and event.key in ("enter", "space"):
            self._return()
            return True
        return super().intercept(event)

    def _return(self) -> None:
        self.pokemini.back()
        self._closed_by()

    def show_result(self) -> None:
        def above(room: int) -> list[Line]:
            return [row for words in self.table.ending for row in wrap(words, room)]

        self.app.push_screen(Picker("Arena battle", [Pick("Back to the map", self._return)], above))

    def action_back(self) -> None:
        if self.table.progress.over:
            self._return()
        else:
            super().action_back()

    def action_give_up(self) -> None:
        give_up = Pick("Yield", lambda: self.typed("yield"), "You lose this battle, and travel on.")
        if not self.table.progress.over:
            self.app.push_screen(Picker("Yield?", [Pick("Fight on", lambda: None), give_up]))
