"""A recorded game in its game's own view, stepped both ways. The controls belong to no one game."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from attrs import frozen
from textual import events

from pokemini.core.game import Revealing
from pokemini.core.record import EVERYONE, Record
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.ui.table.event_log import EventLog
from pokemini.ui.table.game_view import GameView, GameViewPage
from pokemini.ui.toolkit.dialogs import Prompt
from pokemini.ui.toolkit.keys import (
    BACK,
    Key,
    key,
    keys,
    on,
)
from pokemini.ui.toolkit.layout import quiet, spread, strong

PLAY = key("space,enter", "play", "play or pause")
TURN = keys({"left": -1, "right": 1}, "turn", "a turn back, or on")
PHASE = keys({"comma": -1, "full_stop": 1}, "phase", "a phase back, or on", ", .")
COMMAND = keys({"up": -1, "down": 1}, help="a command back, or on")
TEN_TURNS = keys({"pageup": -10, "pagedown": 10}, help="ten turns back, or on")
GO_TO = key("g,colon", "go to", "go to a turn; you can also click or drag the bar")
ENDS = keys({"home": 0, "end": 10**9}, help="the start, or the end")
SPEED = keys({"minus": -1, "plus,equals_sign": 1}, "speed", "slower, or faster", "+ -")
VIEW = key("v", "view", "see it as another player, or with nothing hidden")
TAKE_OVER = key("p", "play on", "play on from here, with fresh dice")
WEB_PAGE = key("w", "web page", "write the replay as a web page, for anybody to watch")
_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_PAUSE = 0.35  # between commands while playing, at normal speed


@frozen
class Seek:
    """A click or a drag on this goes to that entry."""

    index: int


def _stops(values: Sequence[object]) -> list[int]:
    """The first and last entries, and each that changes the value."""
    last = len(values) - 1
    return [index for index in range(last + 1) if index in (0, last) or values[index] != values[index - 1]]


class ReplayPage(GameViewPage):
    def __init__(self, record: Record, game_view: GameView) -> None:
        super().__init__(game_view, record.game.name)
        self.record = record
        self.at = 0
        self.playing = False
        self._progress = [record.game.progress(entry.state) for entry in record.entries]
        self._turn_stops = _stops([progress.turn for progress in self._progress])
        self._phase_stops = _stops([progress[:3] for progress in self._progress])
        self._event_logs: dict[str | None, tuple[EventLog, list[int]]] = {}
        # A game that may be resumed opens with nothing that its player does not know.
        people = [seat for seat, player in record.players.items() if not player.bot]
        self._see_as(EVERYONE if record.progress.over else people[0] if len(people) == 1 else None)
        game_view.names = {seat: player.name for seat, player in record.players.items()}
        game_view.controls = self.paint_controls
        self.show()

    def _story_for(self, seat: str | None) -> tuple[EventLog, list[int]]:
        if seat not in self._event_logs:
            event_log, logged = self.game_view.new_event_log(), []
            for index in range(len(self.record.entries)):
                for shown_event in self.record.shown_events(index, seat):
                    event_log.add(shown_event)
                logged.append(len(event_log))
            self._event_logs[seat] = (event_log, logged)
        return self._event_logs[seat]

    def _see_as(self, seat: str | None) -> None:
        self.seat = seat
        self.game_view.event_log, self.logged = self._story_for(seat)  # by command: how much of the log it completes

    @property
    def turn(self) -> int:
        return self._progress[self.at].turn

    def heading(self, width: int) -> tuple[Words, Words]:
        left, far = self.game_view.heading(width - 9)
        return line(Span(" REPLAY ", "fill-path"), " ", left), far

    def more_hints(self) -> Sequence[Key]:
        return [PHASE]

    def hints(self) -> Sequence[Key]:
        return [
            PLAY.says("pause") if self.playing else PLAY,
            TURN,
            *self.more_hints(),
            TAKE_OVER,
            VIEW,
            WEB_PAGE,
            GO_TO,
            SPEED,
            BACK,
        ]

    def entry_at(self, x: int, width: int) -> int:
        return round(x / max(1, width - 1) * self.record.commands)

    def column(self, index: int, width: int) -> int:
        return round(index / max(1, self.record.commands) * (width - 1))

    def scrubber(self, width: int) -> Line:
        knob = self.column(self.at, width)
        signs = ("█" if x == knob else "━" if x < knob else "─" for x in range(width))
        return [
            Span(sign, "warn" if x <= knob else "frame", Seek(self.entry_at(x, width))) for x, sign in enumerate(signs)
        ]

    def turn_count(self) -> Line:
        return line("Turn ", strong(self.turn), quiet(f" of {self.record.progress.turn}"))

    def play_state(self) -> Span:
        seen = f"as {self.seat.title()}, " if self.seat in self.record.players and self.seat else ""
        return quiet(f"{seen}{'playing' if self.playing else 'paused'}, {self.speed:g}x")

    def players(self) -> Line:
        return joined(quiet(" v "), (Span(player.name, seat) for seat, player in self.record.players.items()))

    def outcome(self) -> str:
        end = self.record.progress
        result = f"{end.winner.title()} won" if end.winner else "a draw"
        return f"{result} in {counted(end.turn, 'turn')}" if end.over else "unfinished"

    def paint_controls(self, width: int, height: int) -> list[Line]:
        record = self.record
        rows = [self.scrubber(width), spread(self.turn_count(), self.play_state(), width)]
        if height < 6:
            return rows
        entry = record.entries[self.at]
        # What was typed can name a card that this view hides.
        said = entry.command if self.seat in (EVERYONE, entry.seat) else entry.command.partition(" ")[0]
        command = line(Span(entry.seat.title(), entry.seat), f": {said}") if entry.seat else line("The start")
        about = spread(line(self.players(), quiet(f"  {record.header.date}")), quiet(self.outcome()), width)
        return [about, [], *rows, [], spread(command, quiet(f"command {self.at} of {record.commands}"), width)]

    def view_here(self) -> object:
        return self.record.view(self.record.entries[self.at].state, self.seat)

    def show(self) -> None:
        first = self._turn_stops[bisect_left(self._turn_stops, self.at) - 1] + 1 if self.at else 1
        shown_events = [
            shown_event
            for index in range(first, self.at + 1)
            for shown_event in self.record.shown_events(index, self.seat)
        ]
        self.set_scene(
            lambda: self.game_view.still(self.view_here(), shown_events), lambda: self.game_view.still(self.view_here())
        )
        self.game_view.event_log.shown = self.logged[self.at]

    def settle(self) -> None:
        self.show()
        if self.playing and self.at < self.record.commands:
            self._timer = self.app.set_timer(_PAUSE / self.speed, self._play_next)
        else:
            self.playing = False

    def _play_next(self) -> None:
        self._timer = None
        logged = self.logged[self.at]
        self.at += 1
        for shown_event in self.record.shown_events(self.at, self.seat):
            logged += shown_event.narration is not None
            self.queue(shown_event, logged)
        self.run_frames()
        self.repaint()

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        if self.playing:
            self.seek(self.at)

    def dragged(self, action: object) -> None:
        if isinstance(action, Seek):
            self.seek(action.index)

    def clicked(self, action: object, clicks: int) -> None:
        self.dragged(action)
        super().clicked(action, clicks)

    @on(ENDS)
    def seek(self, index: int) -> None:
        self.drop_frames()
        self.playing = False
        self.at = max(0, min(self.record.commands, index))
        self.show()

    @on(COMMAND)
    def step(self, by: int) -> None:
        self.seek(self.at + by)

    def _jump(self, stops: Sequence[int], by: int) -> None:
        here = bisect_right(stops, self.at) - 1 if by > 0 else bisect_left(stops, self.at)
        self.seek(stops[max(0, min(len(stops) - 1, here + by))])

    @on(TURN)
    @on(TEN_TURNS)
    def step_turns(self, by: int) -> None:
        self._jump(self._turn_stops, by)

    @on(PHASE)
    def step_phases(self, by: int) -> None:
        self._jump(self._phase_stops, by)

    @on(GO_TO)
    def go_to(self) -> None:
        def go(text: str) -> None:
            if text.isdecimal():
                self.seek(
                    next((i for i in self._turn_stops if self._progress[i].turn >= int(text)), self.record.commands)
                )
            elif text:
                self.tell("Give the turn as a number.")

        self.host.show(Prompt("Go to the start of turn", f"From 1 to {self.record.progress.turn}.", go))

    @on(PLAY)
    def play_or_pause(self) -> None:
        playing = not self.playing
        self.seek(0 if playing and self.at == self.record.commands else self.at)
        if playing and self.record.commands:
            self.playing = True
            self._play_next()

    @on(SPEED)
    def change_speed(self, by: int) -> None:
        self.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, _SPEEDS.index(self.speed) + by))]

    @on(VIEW)
    def change_view(self) -> None:
        if not isinstance(self.record.game, Revealing):
            self.tell(f"Nothing is hidden in {self.record.game.title}.")
            return
        seats = [EVERYONE, *self.record.players]
        seat = seats[(seats.index(self.seat) + 1) % len(seats)] if self.seat else seats[1]

        def show(_: object) -> None:
            self._see_as(seat)
            self.seek(self.at)
            self.tell("Everything is revealed." if seat == EVERYONE else f"As {seat.title()} saw it.", "good")

        self.host.work(lambda: self._story_for(seat), show)

    @on(WEB_PAGE)
    def write_web_page(self) -> None:
        self.host.write_web_page(self.record)

    @on(TAKE_OVER)
    def take_over(self) -> None:
        from pokemini.ui.replay.take_over import TakeOverPage

        if self._progress[self.at].over:
            self.tell("The game is over here. Step back to play on from an earlier position.")
        else:
            self.host.show(TakeOverPage(self.record, self.at))
