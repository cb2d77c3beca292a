"""A game's panels, and the page that animates events on them. Play and replay share both."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer
from textual.widget import Widget

from pokemini.core.record import Beat
from pokemini.core.text import Line, Words
from pokemini.ui.dialogs import Reader
from pokemini.ui.panel import Painter
from pokemini.ui.rulebook import LogReader, Rulebook
from pokemini.ui.screen import FullPage, key
from pokemini.ui.story import Story


class Frame(NamedTuple):
    seconds: float
    scene: Any
    hold_story: bool = False  # the event's line in the log would spoil this frame
    told: int = 0  # how much of the story shows with it


class Reviewing(NamedTuple):
    """A replay's analysis, for a stage to place."""

    strip: Painter  # the graph and the scrubber, bare, for a small screen
    graph: Painter
    points: Painter


class Stage(Widget):
    """Draws whatever `scene` is. What a scene holds is the game's own business."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: Any = None
        self.story = self.new_story()
        self.controls: Painter | None = None  # a replay's, to be drawn where a player's choices would be

    def new_story(self) -> Story:
        return Story()

    def still(self, view: Any, beats: Sequence[Beat] = ()) -> Any:
        """The scene of a position, with traces of the events that led to it."""
        raise NotImplementedError

    def review(self, reviewing: Reviewing) -> None:
        """Only a game that has an analysis is asked this, or `explained`."""
        raise NotImplementedError

    def explained(self, scene: Any, view: Any, better: Sequence[str], told: Sequence[Line]) -> Any:
        """The scene with a turning point's words, and the better commands drawn on it."""
        raise NotImplementedError

    def frames(self, beat: Beat) -> Iterable[Frame]:
        raise NotImplementedError

    def heading(self, room: int) -> tuple[Words, Words]:
        raise NotImplementedError

    def cards(self, room: int) -> list[Line]:
        """Every card in play, in full."""
        raise NotImplementedError

    def legend(self, room: int) -> list[Line]:
        raise NotImplementedError


class StagePage(FullPage):
    """Results are settled first and only then shown, so skipping an animation loses nothing."""

    BINDINGS = [
        key("c", "cards", "full cards, benches, terrain and weather"),
        key("L", "full_log", "the whole log, whose lines lead to their rules"),
        key("R", "rule", "the rule behind the last refusal or event; typing there searches the rulebook"),
    ]

    def __init__(self, stage: Stage, game: str) -> None:
        super().__init__()
        self._game = game
        self.refused_by = ""  # the rule of a refusal since the last command
        self.stage = stage
        self.speed = 1.0
        self._frames: deque[Frame] = deque()
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield self.stage

    def heading(self, room: int) -> tuple[Words, Words]:
        return self.stage.heading(room)

    def help(self, room: int) -> list[Line]:
        return [*super().help(room), [], *self.stage.legend(room)]

    @property
    def animating(self) -> bool:
        return bool(self._frames or self._timer)

    @property
    def seconds_queued(self) -> float:
        return sum(frame.seconds for frame in self._frames) * self.pokemini.look.pace

    def queue(self, beat: Beat, told: int) -> None:
        if self.pokemini.look.pace:
            self._frames.extend(frame._replace(told=told - frame.hold_story) for frame in self.stage.frames(beat))

    def run_frames(self) -> None:
        """Show what is queued, and then settle."""
        if self._timer:
            return
        shortest = self.pokemini.shortest_frame()
        if shortest == math.inf or not self._frames:
            self._frames.clear()
            self.settle()
            return
        seconds = 0.0
        while self._frames and (not seconds or seconds < shortest):
            frame = self._frames.popleft()
            seconds += frame.seconds * self.pokemini.look.pace / self.speed
        self.stage.scene, self.stage.story.shown = frame.scene, frame.told
        self._timer = self.app.set_timer(seconds, self._frame_over)

    def _frame_over(self) -> None:
        self._timer = None
        self.run_frames()
        self.repaint()

    def drop_frames(self) -> None:
        self._frames.clear()
        if self._timer:
            self._timer.stop()
            self._timer = None

    def settle(self) -> None:
        """Show the present position."""
        raise NotImplementedError

    def on_unmount(self, event: events.Unmount) -> None:
        self.drop_frames()

    def action_cards(self) -> None:
        self.app.push_screen(Reader("Cards in play", self.stage.cards, widest=116))

    def action_full_log(self) -> None:
        self.app.push_screen(LogReader(self.stage.story.whole, self.action_rule))

    def action_rule(self, number: str = "") -> None:
        self.app.push_screen(Rulebook(self._game, number or self.refused_by or self.stage.story.latest_rule()))
