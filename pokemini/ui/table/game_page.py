"""A seat at a table, in any game: bots, hints, covers and the end of the game."""

from collections.abc import Callable, Coroutine, Sequence
from functools import cached_property
from typing import Any

from attrs import evolve
from textual import events
from textual.app import ComposeResult

from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Advice
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line
from pokemini.runtime import saves
from pokemini.runtime.matches import Match
from pokemini.runtime.players import play_bot, submit_for_bot, thinks_long
from pokemini.ui.table.command_line import CommandLine
from pokemini.ui.table.game_view import CARDS, LOG, RULE, ZOOM, GameView, GameViewPage
from pokemini.ui.table.privacy_screen import SHOW, privacy_screen
from pokemini.ui.toolkit.dialogs import COMMAND, Pick, Picker
from pokemini.ui.toolkit.keys import (
    BACK,
    ENTER,
    HELP,
    Key,
    help_lines,
    key,
    on,
    remark,
)
from pokemini.ui.toolkit.layout import cell_width, spread, toned
from pokemini.ui.toolkit.page import SMALLEST
from pokemini.ui.toolkit.panel import Painter, Panel

HINT = key("h", "hint", "a hint: what the hard bot would do, and why")
_SKIP = evolve(key("space", "skips"), label="Any key")
_ALWAYS = (COMMAND, RULE, HELP)
_MOST_BEHIND = 6.0  # seconds


def _is_any(name: str, *keys: Key) -> bool:
    return any(name in each for each in keys)


class GamePage(GameViewPage):
    harmless_keys: tuple[Key, ...] = (CARDS, LOG, HINT, ZOOM)  # they act as well as skip an animation
    secret = ""  # such as "your hand": then it is hidden whenever the keyboard changes hands

    def __init__(self, match: Match, game_view: GameView) -> None:
        super().__init__(game_view, match.table.game.name)
        self.match = match
        self.table = match.table
        self.view: Any = None  # of the person who is awaited, or else of whoever sits here
        self._heard = 0
        self._command_line = CommandLine(self)
        self._covering: tuple[Painter, Callable[[], None] | None] | None = None
        self._question: Picker | None = None
        self._result_shown = False
        self._halted = False
        self._is_stale = False
        self._stop_watching: Callable[[], None] | None = None
        self._holder: str | None = None  # whose secret was last shown
        self.worker = self.host.worker()
        self.hooks = self.host.hooks(self)
        self._slow_seats = [s for s, bot in match.bots.items() if thinks_long(bot, self.table.player(s).bot or "")]
        if match.resumed:
            self._hear(animate=False)
        self._look_again()
        self.game_view.scene = game_view.still(self.view)

    @property
    def seat(self) -> str | None:
        """The awaited seat, if it is one that is played at this screen."""
        return self.table.waiting if self.table.waiting in self.match.people else None

    @property
    def hot_seat(self) -> bool:
        return len(self.match.people) > 1

    @property
    def onlooker(self) -> str | None:
        return self.match.onlooker

    @cached_property
    def first_game(self) -> bool:
        """Whether the screen should explain itself."""
        return bool(self.match.people) and not saves.has_finished(self.host.own_games(), self.table.game.name)

    @property
    def is_covered(self) -> bool:
        return self._covering is not None

    @property
    def _is_private(self) -> bool:
        return bool(self.secret and self.hot_seat and self.seat not in (None, self._holder) and not self.animating)

    def body(self) -> ComposeResult:
        yield self.game_view
        yield Panel(self._paint_cover, id="cover")

    def _paint_cover(self, width: int, height: int) -> Sequence[Line]:
        if self._covering:
            return self._covering[0](width, height)
        return (
            privacy_screen(self.seat, self.secret, self.host.look, width, height)
            if self.seat and self._is_private
            else []
        )

    def on_mount(self) -> None:
        self._stop_watching = self.table.watch(self._table_changed)
        self.hooks.arrive()
        if self._slow_seats:
            self.worker.start()
        self.proceed()
        self.repaint()

    def _table_changed(self) -> None:
        """A turn is several commands, and one repaint shows them all."""
        self._is_stale = True
        self.call_from_elsewhere(self._repaint_if_stale)

    def _repaint_if_stale(self) -> None:
        if self._question and self._question.is_active and self.table.progress.over:
            self.host.back()
        if self._is_stale:
            self.repaint()

    def on_unmount(self, event: events.Unmount) -> None:
        if self._stop_watching:
            self._stop_watching()
            self._stop_watching = None
        self.worker.close()
        self.match.close()

    # What a game's own page fills in.

    def position_changed(self) -> None:
        """`view` is new."""

    def automatic(self) -> Any:
        """A command that the awaited person need not be asked for."""
        return None

    def heard(self, shown_event: ShownEvent, index: int) -> bool:
        """Whether to animate this event."""
        return True

    def typed(self, text: str) -> None:
        self.submit(text)

    def advised(self, advice: Advice) -> None:
        self.tell(advice.reason, "good")

    def choices(self) -> Sequence[Key]:
        return ()

    def click(self, action: object, clicks: int) -> None:
        """While nothing is being animated or typed. So is `hover`."""
        super().clicked(action, clicks)

    def hover(self, action: object) -> None:
        super().hovered(action)

    def scene(self) -> Any:
        return self.game_view.still(self.view)

    # The flow of the game.

    def _look_again(self) -> None:
        self.view = self.table.view(self.seat or self.onlooker)

    def _follow(self) -> None:
        """Before any key or painting, since a command may have come from another screen."""
        if self._heard <= self.table.commands and self._stop_watching:
            self.proceed()

    def _hear(self, animate: bool = True) -> None:
        event_log, self.refused_by = self.game_view.event_log, ""
        if self.match.among_people and not self.match.people and self.seconds_queued > _MOST_BEHIND:
            self.drop_frames()  # the players skip theirs, and a spectator would fall ever further behind
        for index in range(self._heard, self.table.commands + 1):
            for shown_event in self.table.shown_events(index, self.onlooker):
                event_log.add(shown_event)
                if animate and self.heard(shown_event, index):
                    self.queue(shown_event, len(event_log))
        self._heard = self.table.commands + 1

    def submit(self, *commands: Any) -> None:
        """Play for the person at the screen. The log is written before anything shows."""
        try:
            for command in commands:
                self.table.submit(self.match.own_seat(), command)
        except Refused as refusal:
            self.refuse(refusal)
        except BadInput as error:
            self.host.show_notices([f"{error}", "Your move was not played. Fix this, then try it again."])
        if self._heard <= self.table.commands:
            self.proceed()

    def refuse(self, refusal: Refused) -> None:
        self.refused_by = refusal.rule or ""
        cited = (f"{refusal} (rule {refusal.rule}: R)", f"{refusal} ({refusal.rule})", str(refusal))
        self.tell(
            next((text for text in cited if len(text) < SMALLEST[0] - 1), cited[0]) if refusal.rule else str(refusal)
        )
        self.notice = toned(self.notice, action=RULE.click if refusal.rule else None)

    def proceed(self) -> None:
        """Let everyone act who need not be asked, then show all that happened."""
        try:
            while (seat := self.table.waiting) is not None:
                self._look_again()
                if seat in self._slow_seats:
                    self.think(self._bots_turn(seat))
                    break
                if seat in self.match.bots:
                    play_bot(self.table, self.match.bots[seat])
                elif self.seat and (command := self.automatic()) is not None:
                    self.table.submit(seat, command)
                else:
                    break
            self._halted = False
        except BadInput as error:
            self._halt(error)
        self._hear()
        self._look_again()
        self.position_changed()
        if not self._covering:
            self.run_frames()

    def _halt(self, error: BadInput) -> None:
        self._halted = True
        self.host.show_notices([f"{error}", "The game waits, and nothing is lost. Press Enter to try again."])

    def think(self, thought: Coroutine[Any, Any, None]) -> None:
        self.run_worker(thought, group="thinking", exclusive=True)

    async def _bots_turn(self, seat: str) -> None:
        asked_at = self.table.commands
        try:
            command = await self.worker.choose(self.table)
            if self.table.commands == asked_at:  # nobody has conceded meanwhile
                submit_for_bot(self.table, seat, command)
                self.proceed()
        except BadInput as error:
            self._halt(error)
        self.repaint()

    @property
    def may_hint(self) -> bool:
        try:
            self.match.check_hints()
        except Refused:
            return False
        return True

    @on(HINT)
    def ask_hint(self) -> None:
        try:
            self.match.check_hints()
        except Refused as refusal:
            self.refuse(refusal)
            return
        if self.seat and not self._is_private:
            self.tell("Thinking...", "quiet")
            self.think(self._hint())

    async def _hint(self) -> None:
        view = self.view
        try:
            advice = await self.worker.advise(self.table.game.name, view)
        except BadInput as error:
            self.tell(str(error))
        else:
            if view is self.view:
                self.advised(advice)
        self.repaint()

    def settle(self) -> None:
        self.game_view.event_log.shown = len(self.game_view.event_log)
        self.set_scene(self.scene, lambda: self.game_view.still(self.view))
        if self.table.progress.over and not self._result_shown and self.is_active:
            self._result_shown = True
            self.show_result()

    def show_result(self) -> None:
        self.host.show_result(self.match, self.hooks, self._press_under_result)

    def _press_under_result(self, name: str) -> bool:
        if _is_any(name, LOG, RULE, HELP):
            self.press(events.Key(name, None))
            return True
        return self.hooks.press(name)

    def repaint(self) -> None:
        self._follow()
        self._is_stale = False
        self.hooks.follow()
        if not self.animating and not self._covering:
            self.settle()
        self.set_class(bool(self._covering) or self._is_private, "-covered")
        super().repaint()

    def cover(self, painter: Painter | None, lifted: Callable[[], None] | None = None) -> None:
        """Hide the table behind a privacy screen or an opening, until Space or Enter."""
        self._covering = (painter, lifted) if painter else None
        self.set_class(painter is not None, "-covered")

    # Keys.

    def hints(self) -> Sequence[Key]:
        if self._covering or self._is_private:
            return [SHOW]
        if self.animating:
            return [_SKIP]
        if self.table.progress.over:
            return [ENTER.says("result"), *self.hooks.hints(), LOG, BACK.says(self.host.home_name)]
        if self._halted:
            return [ENTER.says("try again")]
        if self.seat or not self.table.waiting:
            return [*(hint for hint in self.choices() if hint is not HINT or self.may_hint), *self.hooks.hints()]
        doing = "is away" if self.hooks.is_away(self.table.waiting) else "is thinking"
        return [
            remark(self.table.player(self.table.waiting).name, doing),
            *self.hooks.hints(),
            CARDS,
            BACK.says("leave"),
        ]

    def last_line(self, width: int) -> Line:
        if self._command_line.is_open:
            return self._command_line.row(width)
        status = self.hooks.status()
        return spread(super().last_line(width - cell_width(status) - 1 if status else width), status, width)

    def help(self, width: int) -> list[Line]:
        return [*help_lines(self.hooks.help(), width), *super().help(width), [], *self._command_line.help(width)]

    def intercept(self, event: events.Key) -> bool:
        self._follow()
        if self._command_line.is_open:
            self._command_line.press(event)
            return True
        if self.hooks.press(event.key):
            return True
        if self._covering:
            return self._press_on_cover(event.key)
        if self._is_private:
            if event.key in ENTER:
                self._holder = self.seat
            return not _is_any(event.key, *_ALWAYS, BACK)
        if self.animating:
            self.drop_frames()
            return not _is_any(event.key, *_ALWAYS, *(() if self._is_private else self.harmless_keys))
        if event.key in ENTER and self.table.progress.over:
            self.show_result()
            return True
        if event.key == "enter" and self._halted:
            self.proceed()
            return True
        return False

    def _press_on_cover(self, name: str) -> bool:
        assert self._covering is not None
        lifted = self._covering[1]
        if _is_any(name, ENTER, BACK, COMMAND):
            self.cover(None)
            if lifted and name in ENTER:
                lifted()
            if name in COMMAND:
                self.drop_frames()
            self.run_frames()
        return not _is_any(name, *_ALWAYS)

    def clicked(self, action: object, clicks: int) -> None:
        self._follow()
        if self.animating and not self._covering:
            self.drop_frames()
        elif not self._command_line.is_open:
            self.notice = []
            self.click(action, clicks)

    def hovered(self, action: object) -> None:
        if not self.animating:
            self.hover(action)

    def wheeled(self, by: int) -> None:
        if not self.animating:
            super().wheeled(by)

    def asker_view(self, question: str) -> Any:
        """What an answer may draw on. At a shared screen, only a list of commands may name a hidden card."""
        is_shared = self._is_private or (self.hot_seat and not self.secret and question not in ("legal", "choices"))
        return self.table.view(None) if is_shared else self.view

    def pasted(self, text: str) -> None:
        self._command_line.paste(text)

    @on(COMMAND)
    def type_command(self) -> None:
        self._command_line.open()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self.table.progress.over or all(map(self.table.has_conceded, self.match.people)):
            self.host.back_to_menu()
            return
        picks = [
            Pick("Play on", lambda: None),
            Pick(f"Leave for the {self.host.home_name}", self.host.back_to_menu, self.hooks.on_leaving),
            Pick("Concede", self._ask_to_concede, "You give up this game."),
            *(Pick(*pick) for pick in self.hooks.pause_picks()),
        ]
        self._ask(Picker("Paused", picks))

    def _ask_to_concede(self) -> None:
        yes = Pick("Yes, concede", lambda: self.typed("concede"), "It counts as a loss.", key="y")
        self._ask(Picker("Concede?", [Pick("Play on", lambda: None), yes]))

    def _ask(self, question: Picker) -> None:
        """It is taken away if the game ends meanwhile."""
        self._question = question
        self.host.show(question)

    def leaving(self) -> None:
        if self.table.file and not self.table.progress.over and not self.host.remote:
            self.table.file.keep()
            self.host.farewell = f"Your game is saved in {self.table.file.path}"
