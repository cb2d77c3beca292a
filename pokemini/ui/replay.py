"""A recorded game on its own stage, stepped both ways. The controls belong to no one game."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from textual import events

from pokemini.core.record import Record
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.ui.lines import quiet, spread, strong
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, key
from pokemini.ui.stage import Stage, StagePage

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_PAUSE = 0.35  # between commands while playing, at normal speed


class ReplayPage(StagePage):
    BINDINGS = [
        key("space,enter", "play_or_pause", "play or pause"),
        key("right", "turn(1)", "to the end of the next turn"),
        key("left", "turn(-1)", "back a turn"),
        key("full_stop,down", "step(1)", "next command"),
        key("comma,up", "step(-1)", "previous command"),
        key("pagedown", "turn(10)", "ten turns on"),
        key("pageup", "turn(-10)", "ten turns back"),
        key("home", "seek(0)", "the start"),
        key("end", "seek(1000000000)", "the end"),
        key("plus,equals_sign", "pace(1)", "faster"),
        key("minus", "pace(-1)", "slower"),
    ]

    def __init__(self, record: Record, stage: Stage) -> None:
        super().__init__(stage)
        self._record = record
        self.at = 0
        self.playing = False
        # Until a game is over, watching it must not show a player what they may not know.
        people = [seat for seat, player in record.players.items() if not player.bot]
        self._seat = people[0] if len(people) == 1 else None
        self._told = []  # by command: how much of the story it completes
        self._turns = [0]  # by command: the turn in which it was given
        for index, entry in enumerate(record.entries):
            for beat in record.beats(index, self._seat):
                stage.story.add(beat)
            self._told.append(len(stage.story))
            self._turns.append(record.game.progress(entry.state).turn)
        self._turns.pop()
        last = record.commands
        self._stops = [
            index for index in range(last + 1) if index == last or self._turns[index + 1] != self._turns[index]
        ]
        stage.controls = self._paint_controls
        self._show()

    def heading(self, room: int) -> tuple[Words, Words]:
        left, far = self.stage.heading(room - 9)
        return line(Span(" REPLAY ", "fill-path"), " ", left), far

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Space", "pause" if self.playing else "play", "space"),
            Hint("Left/Right", "turn", "right"),
            Hint(", .", "command", "full_stop"),
            Hint("Home/End", "jump", "home"),
            Hint("Esc", "back", "escape"),
            Hint("+ -", "speed", "plus"),
            Hint("c", "cards", "c"),
            Hint("L", "log", "L"),
        ]

    def _paint_controls(self, room: int, height: int) -> list[Line]:
        record, last = self._record, self._record.commands
        knob = round(self.at / max(1, last) * (room - 1))
        track = [
            Span("█" if x == knob else "━" if x < knob else "─", "warn" if x <= knob else "frame", f"seek({at})")
            for x in range(room)
            for at in [round(x / max(1, room - 1) * last)]
        ]
        state = f"{'playing' if self.playing else 'paused'}, speed {self.speed:g}x"
        where = line(
            "Turn ",
            strong(record.game.progress(record.entries[self.at].state).turn),
            quiet(f" of {record.progress.turn}"),
        )
        rows = [track, spread(where, quiet(state), room)]
        if height < 5:
            return rows
        players = joined(quiet(" v "), (Span(player.name, seat) for seat, player in record.players.items()))
        end = record.progress
        result = f"{end.winner.title()} won in {counted(end.turn, 'turn')}" if end.winner else "unfinished"
        entry = record.entries[self.at]
        command = line(Span(entry.seat.title(), entry.seat), f": {entry.command}") if entry.seat else line("The start")
        about = spread(line(players, quiet(f"  {record.header.date}")), quiet(result), room)
        return [about, [], *rows, [], spread(command, quiet(f"command {self.at} of {last}"), room)]

    def _show(self) -> None:
        record = self._record
        first = bisect_left(self._turns, self._turns[self.at]) if self.at else 1
        beats = [beat for index in range(first, self.at + 1) for beat in record.beats(index, self._seat)]
        self.stage.scene = self.stage.still(record.game.view(record.entries[self.at].state, self._seat), beats)
        self.stage.story.shown = self._told[self.at]

    def settle(self) -> None:
        self._show()
        if self.playing and self.at < self._record.commands:
            self._timer = self.app.set_timer(_PAUSE / self.speed, self._play_next)
        else:
            self.playing = False

    def _play_next(self) -> None:
        self._timer = None
        told = self._told[self.at]
        self.at += 1
        for beat in self._record.beats(self.at, self._seat):
            told += beat.told is not None
            self.queue(beat, told)
        self.run_frames()
        self.repaint()

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        self.action_seek(self.at)

    def wheeled(self, panel: Panel, by: int) -> None:
        self.action_step(by)

    def action_seek(self, index: int) -> None:
        self.drop_frames()
        self.playing = False
        self.at = max(0, min(self._record.commands, index))
        self._show()

    def action_step(self, by: int) -> None:
        self.action_seek(self.at + by)

    def action_turn(self, by: int) -> None:
        here = bisect_right(self._stops, self.at) - 1 if by > 0 else bisect_left(self._stops, self.at)
        self.action_seek(self._stops[max(0, min(len(self._stops) - 1, here + by))])

    def action_play_or_pause(self) -> None:
        playing = not self.playing
        self.action_seek(0 if playing and self.at == self._record.commands else self.at)
        if playing and self._record.commands:
            self.playing = True
            self._play_next()

    def action_pace(self, by: int) -> None:
        self.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, _SPEEDS.index(self.speed) + by))]
