"""A recorded game on its own stage, stepped both ways. The controls belong to no one game."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from textual import events

from pokemini.box.analysis import analyst_for
from pokemini.core.game import Revealing
from pokemini.core.record import EVERYONE, Record
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.ui.dialogs import Prompt
from pokemini.ui.exporting import export_text
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import quiet, spread, strong
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, key
from pokemini.ui.stage import Stage, StagePage
from pokemini.ui.story import Story

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_PAUSE = 0.35  # between commands while playing, at normal speed


def _stops(values: Sequence[object]) -> list[int]:
    """The first and last entries, and each that changes the value."""
    last = len(values) - 1
    return [index for index in range(last + 1) if index in (0, last) or values[index] != values[index - 1]]


class ReplayPage(StagePage):
    BINDINGS = [
        key("space,enter", "play_or_pause", "play or pause"),
        key("right", "turn(1)", "a turn on"),
        key("left", "turn(-1)", "a turn back"),
        key("full_stop", "phase(1)", "a phase on"),
        key("comma", "phase(-1)", "a phase back"),
        key("down", "step(1)", "a command on"),
        key("up", "step(-1)", "a command back"),
        key("pagedown", "turn(10)", "ten turns on"),
        key("pageup", "turn(-10)", "ten turns back"),
        key("g,colon", "go_to", "go to a turn; so does clicking or dragging the scrubber"),
        key("home", "seek(0)", "the start"),
        key("end", "seek(1000000000)", "the end"),
        key("plus,equals_sign", "pace(1)", "faster"),
        key("minus", "pace(-1)", "slower"),
        key("v", "view", "see it as another player, or with nothing hidden"),
        key("p", "take_over", "play on from here, with fresh dice"),
    ]

    def __init__(self, record: Record, stage: Stage) -> None:
        super().__init__(stage, record.game.name)
        self.record = record
        self.at = 0
        self.playing = False
        self._progress = [record.game.progress(entry.state) for entry in record.entries]
        self._turn_stops = _stops([progress.turn for progress in self._progress])
        self._phase_stops = _stops([progress[:3] for progress in self._progress])
        self._stories: dict[str | None, tuple[Story, list[int]]] = {}
        # A game that may be resumed opens with nothing that its player does not know.
        people = [seat for seat, player in record.players.items() if not player.bot]
        self._see_as(EVERYONE if record.progress.over else people[0] if len(people) == 1 else None)
        stage.controls = self.paint_controls
        self.show()

    def _see_as(self, seat: str | None) -> None:
        if seat not in self._stories:
            story, told = self.stage.new_story(), []
            for index in range(len(self.record.entries)):
                for beat in self.record.beats(index, seat):
                    story.add(beat)
                told.append(len(story))
            self._stories[seat] = (story, told)
        self._seat = seat
        self.stage.story, self._told = self._stories[seat]  # by command: how much of the story it completes

    @property
    def turn(self) -> int:
        return self._progress[self.at].turn

    def heading(self, room: int) -> tuple[Words, Words]:
        left, far = self.stage.heading(room - 9)
        return line(Span(" REPLAY ", "fill-path"), " ", left), far

    def more_hints(self) -> Sequence[Hint]:
        return [Hint(", .", "phase", "full_stop")]

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Space", "pause" if self.playing else "play", "space"),
            Hint("Left/Right", "turn", "right"),
            *self.more_hints(),
            Hint("p", "play on", "p"),
            Hint("v", "view", "v"),
            Hint("g", "go to", "g"),
            Hint("+ -", "speed", "plus"),
            Hint("Esc", "back", "escape"),
        ]

    def entry_at(self, x: int, room: int) -> int:
        return round(x / max(1, room - 1) * self.record.commands)

    def column(self, index: int, room: int) -> int:
        return round(index / max(1, self.record.commands) * (room - 1))

    def scrubber(self, room: int) -> Line:
        knob = self.column(self.at, room)
        signs = ("█" if x == knob else "━" if x < knob else "─" for x in range(room))
        return [
            Span(sign, "warn" if x <= knob else "frame", f"seek({self.entry_at(x, room)})")
            for x, sign in enumerate(signs)
        ]

    def whereabouts(self) -> Line:
        return line("Turn ", strong(self.turn), quiet(f" of {self.record.progress.turn}"))

    def manner(self) -> Span:
        seen = f"as {self._seat.title()}, " if self._seat in self.record.players and self._seat else ""
        return quiet(f"{seen}{'playing' if self.playing else 'paused'}, {self.speed:g}x")

    def players(self) -> Line:
        return joined(quiet(" v "), (Span(player.name, seat) for seat, player in self.record.players.items()))

    def outcome(self) -> str:
        end = self.record.progress
        result = f"{end.winner.title()} won" if end.winner else "a draw"
        return f"{result} in {counted(end.turn, 'turn')}" if end.over else "unfinished"

    def paint_controls(self, room: int, height: int) -> list[Line]:
        record = self.record
        rows = [self.scrubber(room), spread(self.whereabouts(), self.manner(), room)]
        if height < 6:
            return rows
        entry = record.entries[self.at]
        # What was typed can name a card that this view hides.
        said = entry.command if self._seat in (EVERYONE, entry.seat) else entry.command.partition(" ")[0]
        command = line(Span(entry.seat.title(), entry.seat), f": {said}") if entry.seat else line("The start")
        about = spread(line(self.players(), quiet(f"  {record.header.date}")), quiet(self.outcome()), room)
        return [about, [], *rows, [], spread(command, quiet(f"command {self.at} of {record.commands}"), room)]

    def view_here(self) -> object:
        return self.record.view(self.record.entries[self.at].state, self._seat)

    def show(self) -> None:
        first = self._turn_stops[bisect_left(self._turn_stops, self.at) - 1] + 1 if self.at else 1
        beats = [beat for index in range(first, self.at + 1) for beat in self.record.beats(index, self._seat)]
        self.stage.scene = self.stage.still(self.view_here(), beats)
        self.stage.story.shown = self._told[self.at]

    def settle(self) -> None:
        self.show()
        if self.playing and self.at < self.record.commands:
            self._timer = self.app.set_timer(_PAUSE / self.speed, self._play_next)
        else:
            self.playing = False

    def _play_next(self) -> None:
        self._timer = None
        told = self._told[self.at]
        self.at += 1
        for beat in self.record.beats(self.at, self._seat):
            told += beat.told is not None
            self.queue(beat, told)
        self.run_frames()
        self.repaint()

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        if self.playing:
            self.action_seek(self.at)

    def wheeled(self, panel: Panel, by: int) -> None:
        self.action_step(by)

    async def dragged(self, action: str) -> None:
        if action.startswith("seek"):
            await self.run_action(action)

    def action_seek(self, index: int) -> None:
        self.drop_frames()
        self.playing = False
        self.at = max(0, min(self.record.commands, index))
        self.show()

    def action_step(self, by: int) -> None:
        self.action_seek(self.at + by)

    def _jump(self, stops: Sequence[int], by: int) -> None:
        here = bisect_right(stops, self.at) - 1 if by > 0 else bisect_left(stops, self.at)
        self.action_seek(stops[max(0, min(len(stops) - 1, here + by))])

    def action_turn(self, by: int) -> None:
        self._jump(self._turn_stops, by)

    def action_phase(self, by: int) -> None:
        self._jump(self._phase_stops, by)

    def action_go_to(self) -> None:
        def go(text: str) -> None:
            if text.isdecimal():
                self.action_seek(
                    next((i for i in self._turn_stops if self._progress[i].turn >= int(text)), self.record.commands)
                )
            elif text:
                self.tell("Give the turn as a number.")

        self.app.push_screen(Prompt("Go to the start of turn", f"From 1 to {self.record.progress.turn}.", go))

    def action_play_or_pause(self) -> None:
        playing = not self.playing
        self.action_seek(0 if playing and self.at == self.record.commands else self.at)
        if playing and self.record.commands:
            self.playing = True
            self._play_next()

    def action_pace(self, by: int) -> None:
        self.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, _SPEEDS.index(self.speed) + by))]

    def action_view(self) -> None:
        if not isinstance(self.record.game, Revealing):
            self.tell(f"Nothing is hidden in {self.record.game.title}.")
            return
        seats = [EVERYONE, *self.record.players]
        seat = seats[(seats.index(self._seat) + 1) % len(seats)] if self._seat else seats[1]
        self._see_as(seat)
        self.action_seek(self.at)
        self.tell("Everything is revealed." if seat == EVERYONE else f"As {seat.title()} saw it.", "good")

    def action_take_over(self) -> None:
        from pokemini.ui.take_over import TakeOverPage

        if self._progress[self.at].over:
            self.tell("The game is over here. Step back to play on from an earlier position.")
        else:
            self.app.push_screen(TakeOverPage(self.record, self.at))

    def action_export(self) -> None:
        turn = self.turn
        with telling_faults(self.pokemini):
            text = analyst_for(self.record).scenario(self.record, turn)
            name = f"{self.record.game.name}-{self.record.header.seed % 16**4:04x}-turn-{turn}.toml"
            export_text(self.pokemini, f"The start of turn {turn}, as a scenario", name, text)
