"""A game's panels, and the page that animates events on them. Play and replay share both."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, Words
from pokemini.ui.table.event_log import EventLog
from pokemini.ui.table.log_reader import LogReader
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import (
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Painter, Panel
from pokemini.ui.toolkit.styles import Look
from pokemini.ui.toolkit.tiles import SIZES, CellSize

CARDS = key("c", "cards", "every card in play, in full")
LOG = key("L", "log", "the whole log, whose lines lead to their rules")
RULE = key("R", "rule", "the rule behind the last refusal or event; typing there searches the rulebook")
ZOOM = key("z", "zoom", "make the board's cells larger or smaller")


class Frame(NamedTuple):
    seconds: float
    scene: Any
    hides_log: bool = False  # the event's line in the log would spoil this frame
    logged: int = 0  # how much of the log shows with it
    turn: int = 0


def hurried(frames: Iterable[Frame], longest_turn: float) -> Iterator[Frame]:
    for _, group in groupby(frames, key=lambda frame: frame.turn):
        turn = list(group)
        haste = sum(frame.seconds for frame in turn) / longest_turn
        yield from (frame._replace(seconds=frame.seconds / haste) for frame in turn) if haste > 1 else turn


class Reviewing(NamedTuple):
    """A replay's analysis, for a view to place."""

    strip: Painter  # the graph and the scrubber, bare, for a small screen
    graph: Painter
    points: Painter


class GameView(Widget):
    """Draws whatever `scene` is. What a scene holds is the game's own business."""

    longest_turn = math.inf  # in seconds; a fuller turn is shown faster
    has_board = False  # of cells, whose size the player can change
    chosen_size: CellSize | None = None
    has_keys = True  # on a web page it has none to tell of

    def __init__(self) -> None:
        super().__init__()
        self.scene: Any = None
        self.names: Mapping[str, str] = {}  # the players', by seat
        self.event_log = self.new_event_log()
        self.controls: Painter | None = None  # a replay's, to be drawn where a player's choices would be

    @property
    def look(self) -> Look:
        return cast(Host, self.app).look

    @property
    def cell_size(self) -> CellSize:
        """`chosen_size`, or else what suits the window. Asked only of a view that `has_board`."""
        raise NotImplementedError

    def lay_out(self) -> None:
        """The window or the cells have changed size."""

    def on_resize(self) -> None:
        self.lay_out()

    def zoom(self) -> None:
        if self.has_board:
            self.chosen_size = SIZES[(SIZES.index(self.cell_size) + 1) % len(SIZES)]
            self.lay_out()

    def shows_all(self, key: Key) -> Span:
        """For the frame of a panel that holds only a part."""
        return Span(f"{key.label} shows all" if self.has_keys else "", "quiet", key.click)

    def parts(self, panel: Panel) -> Sequence[Region]:
        """Within a panel as it was last drawn: the pieces that a phone may show one under another."""
        return [panel.size.region]

    def new_event_log(self) -> EventLog:
        return EventLog()

    def still(self, view: Any, shown_events: Sequence[ShownEvent] = ()) -> Any:
        """The scene of a position, with traces of the events that led to it."""
        raise NotImplementedError

    def review(self, reviewing: Reviewing) -> None:
        """Only a game that has an analysis is asked this, or `explained`."""
        raise NotImplementedError

    def explained(self, scene: Any, view: Any, better: Sequence[str], words: Sequence[Line]) -> Any:
        """The scene with a turning point's words, and the better commands drawn on it."""
        raise NotImplementedError

    def frames(self, shown_event: ShownEvent) -> Iterable[Frame]:
        raise NotImplementedError

    def heading(self, width: int) -> tuple[Words, Words]:
        raise NotImplementedError

    def cards(self, width: int) -> list[Line]:
        """Every card in play, in full."""
        raise NotImplementedError

    def legend(self, width: int) -> list[Line]:
        raise NotImplementedError


class GameViewPage(FullPage):
    """Results are settled first and only then shown, so skipping an animation loses nothing."""

    def __init__(self, game_view: GameView, game: str) -> None:
        super().__init__()
        self._game = game
        self.refused_by = ""  # the rule of a refusal since the last command
        self.game_view = game_view
        self.speed = 1.0
        self._frames: deque[Frame] = deque()
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield self.game_view

    def heading(self, width: int) -> tuple[Words, Words]:
        return self.game_view.heading(width)

    def help(self, width: int) -> list[Line]:
        return [*super().help(width), [], *self.game_view.legend(width)]

    @property
    def animating(self) -> bool:
        return bool(self._frames or self._timer)

    @property
    def seconds_queued(self) -> float:
        return sum(frame.seconds for frame in self._frames) * self.host.look.pace

    def queue(self, shown_event: ShownEvent, logged: int) -> None:
        if self.host.look.pace:
            try:
                frames = [
                    frame._replace(logged=logged - frame.hides_log, turn=shown_event.progress.turn)
                    for frame in self.game_view.frames(shown_event)
                ]
            except Exception as error:
                self.host.drawing_failed(error)
            else:
                self._frames.extend(frames)

    def on_panel_failed(self) -> None:
        if self.animating:
            self.drop_frames()
            self._carry_on()

    def _carry_on(self) -> None:
        self.run_frames()
        self.repaint()

    def set_scene(self, *ways: Callable[[], object]) -> None:
        """From the first of these that works."""
        for way in ways:
            try:
                self.game_view.scene = way()
            except Exception as error:
                self.host.drawing_failed(error)
            else:
                return

    def run_frames(self) -> None:
        """Show what is queued, and then settle."""
        if self._timer:
            return
        shortest = self.host.shortest_frame()
        if shortest == math.inf or not self._frames:
            self._frames.clear()
            self.settle()
            return
        seconds, self._frames = 0.0, deque(hurried(self._frames, self.game_view.longest_turn))
        while self._frames and (not seconds or seconds < shortest):
            frame = self._frames.popleft()
            seconds += frame.seconds * self.host.look.pace / self.speed
        self.game_view.scene, self.game_view.event_log.shown = frame.scene, frame.logged
        self._timer = self.app.set_timer(seconds, self._frame_over)

    def _frame_over(self) -> None:
        self._timer = None
        self._carry_on()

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

    def offers(self, key: Key) -> bool:
        return key != ZOOM or self.game_view.has_board

    @on(ZOOM)
    def zoom(self) -> None:
        self.game_view.zoom()

    @on(CARDS)
    def show_cards(self) -> None:
        self.host.show(Reader("Cards in play", self.game_view.cards, widest=116))

    @on(LOG)
    def show_log(self) -> None:
        self.host.show(LogReader(self.game_view.event_log.whole, self.show_rule))

    @on(RULE)
    def show_rule(self, number: str = "") -> None:
        self.host.show_rules(self._game, number or self.refused_by or self.game_view.event_log.latest_rule())
