"""A seat at a table, in any game: bots, typed commands, covers and the end of the game."""

from collections.abc import Callable, Coroutine, Sequence
from functools import cached_property
from typing import Any

from textual import events
from textual.app import ComposeResult

from pokemini.box.matches import Match
from pokemini.box.plain import answer, questions
from pokemini.box.players import play_bot, submit_for_bot, thinks_long
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Advice
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, fold, line
from pokemini.ui.curtain import LIFT, curtain
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import fit, quiet, spread, strong, toned, width
from pokemini.ui.panel import Painter, Panel
from pokemini.ui.result import result_page
from pokemini.ui.screen import SMALLEST, Hint, key
from pokemini.ui.stage import Stage, StagePage

_ALWAYS = ("colon", "R", "question_mark", "f1")
_MOST_BEHIND = 6.0  # seconds


class TablePage(StagePage):
    BINDINGS = [key("colon", "type", "type a command"), key("h", "hint", "a hint: what the hard bot would do, and why")]
    harmless_keys: tuple[str, ...] = ("c", "L", "R", "h")  # they act as well as skip an animation
    secret = ""  # such as "your hand": then a curtain falls whenever the keyboard changes hands

    def __init__(self, match: Match, stage: Stage) -> None:
        super().__init__(stage, match.table.game.name)
        self.match = match
        self.table = match.table
        self.view: Any = None  # of the person who is awaited, or else of whoever sits here
        self._heard = 0
        self._typing: LineEdit | None = None
        self._covering: tuple[Painter, Callable[[], None] | None] | None = None
        self._result_shown = False
        self._halted = False
        self._stop_watching: Callable[[], None] | None = None
        self._holder: str | None = None  # who last lifted that curtain
        self.thinker = self.pokemini.thinker()
        self.company = self.pokemini.company(self)
        self._slow_seats = [s for s, bot in match.bots.items() if thinks_long(bot, self.table.player(s).bot or "")]
        if match.resumed:
            self._hear(animate=False)
        self._look_again()
        self.stage.scene = stage.still(self.view)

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
        return bool(self.match.people) and self.pokemini.is_new_to(self.table.game.name)

    @property
    def _curtained(self) -> bool:
        return bool(self.secret and self.hot_seat and self.seat not in (None, self._holder) and not self.animating)

    def body(self) -> ComposeResult:
        yield self.stage
        yield Panel(self._paint_cover, id="cover")

    def _paint_cover(self, room: int, height: int) -> Sequence[Line]:
        if self._covering:
            return self._covering[0](room, height)
        return curtain(self.seat, self.secret, room, height) if self.seat and self._curtained else []

    def on_mount(self) -> None:
        self._stop_watching = self.table.watch(lambda: self.call_from_elsewhere(self.repaint))
        self.company.arrive()
        if self._slow_seats:
            self.thinker.start()
        self.proceed()
        self.repaint()

    def on_unmount(self, event: events.Unmount) -> None:
        if self._stop_watching:
            self._stop_watching()
            self._stop_watching = None
        self.thinker.close()
        self.match.close()

    # What a game's own page fills in.

    def position_changed(self) -> None:
        """`view` is new."""

    def automatic(self) -> Any:
        """A command that the awaited person need not be asked for."""
        return None

    def heard(self, beat: Beat, index: int) -> bool:
        """Whether to animate this event."""
        return True

    def typed(self, text: str) -> None:
        self.submit(text)

    def advised(self, advice: Advice) -> None:
        self.tell(advice.reason, "good")

    def choices(self) -> Sequence[Hint]:
        return ()

    def scene(self) -> Any:
        return self.stage.still(self.view)

    # The flow of the game.

    def _look_again(self) -> None:
        self.view = self.table.view(self.seat or self.onlooker)

    def _follow(self) -> None:
        """Before any key or painting, since a command may have come from another screen."""
        if self._heard <= self.table.commands and self._stop_watching:
            self.proceed()

    def _hear(self, animate: bool = True) -> None:
        story, self.refused_by = self.stage.story, ""
        if self.match.among_people and not self.match.people and self.seconds_queued > _MOST_BEHIND:
            self.drop_frames()  # the players skip theirs, and a spectator would fall ever further behind
        for index in range(self._heard, self.table.commands + 1):
            for beat in self.table.beats(index, self.onlooker):
                story.add(beat)
                if animate and self.heard(beat, index):
                    self.queue(beat, len(story))
        self._heard = self.table.commands + 1

    def submit(self, *commands: Any) -> None:
        """Play for the person at the screen. The log is written before anything shows."""
        try:
            for command in commands:
                self.table.submit(self.match.own_seat(), command)
        except Refused as refusal:
            self.refuse(refusal)
        except BadInput as error:
            self.pokemini.show_notices([f"{error}", "The command was not played. Mend this and give it again."])
        if self._heard <= self.table.commands:
            self.proceed()

    def refuse(self, refusal: Refused) -> None:
        self.refused_by = refusal.rule or ""
        cited = (f"{refusal} (rule {refusal.rule}: R)", f"{refusal} ({refusal.rule})", str(refusal))
        self.tell(
            next((text for text in cited if len(text) < SMALLEST[0] - 1), cited[0]) if refusal.rule else str(refusal)
        )
        self.notice = toned(self.notice, action="rule" * bool(refusal.rule))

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
        self.pokemini.show_notices([f"{error}", "The game waits, and nothing is lost. Enter tries again."])

    def think(self, thought: Coroutine[Any, Any, None]) -> None:
        self.run_worker(thought, group="thinking", exclusive=True)

    async def _bots_turn(self, seat: str) -> None:
        asked_at = self.table.commands
        try:
            command = await self.thinker.choose(self.table)
            if self.table.commands == asked_at:  # nobody has conceded meanwhile
                submit_for_bot(self.table, seat, command)
                self.proceed()
        except BadInput as error:
            self._halt(error)
        self.repaint()

    @property
    def _may_hint(self) -> bool:
        try:
            self.match.check_hints()
        except Refused:
            return False
        return True

    def action_hint(self) -> None:
        try:
            self.match.check_hints()
        except Refused as refusal:
            self.refuse(refusal)
            return
        if self.seat:
            self.tell("Thinking...", "quiet")
            self.think(self._hint())

    async def _hint(self) -> None:
        view = self.view
        try:
            advice = await self.thinker.advise(self.table.game.name, view)
        except BadInput as error:
            self.tell(str(error))
        else:
            if view is self.view:
                self.advised(advice)
        self.repaint()

    def settle(self) -> None:
        self.stage.story.shown = len(self.stage.story)
        self.stage.scene = self.scene()
        if self.table.progress.over and not self._result_shown and self.is_active:
            self._result_shown = True
            self.show_result()

    def show_result(self) -> None:
        self.app.push_screen(result_page(self.pokemini, self.match, self.company.result, self._press_under_result))

    def _press_under_result(self, name: str) -> bool:
        readers = {"L": self.action_full_log, "R": self.action_rule, "question_mark": self.action_help}
        if name in readers:
            readers[name]()
        return name in readers or self.company.press(name)

    def repaint(self) -> None:
        self._follow()
        self.company.follow()
        if not self.animating and not self._covering:
            self.settle()
        self.set_class(bool(self._covering) or self._curtained, "-covered")
        super().repaint()

    def cover(self, painter: Painter | None, lifted: Callable[[], None] | None = None) -> None:
        """Hide the table behind a curtain or a reveal, until Space or Enter."""
        self._covering = (painter, lifted) if painter else None
        self.set_class(painter is not None, "-covered")

    # Keys.

    def hints(self) -> Sequence[Hint]:
        if self._covering or self._curtained:
            return [LIFT]
        if self.animating:
            return [Hint("Any key", "skips", "space")]
        if self.table.progress.over:
            back = Hint("Esc", self.pokemini.home_name, "escape")
            return [Hint("Enter", "result", "enter"), *self.company.hints(), Hint("L", "log", "L"), back]
        if self._halted:
            return [Hint("Enter", "try again", "enter")]
        if self.seat or not self.table.waiting:
            offered = [hint for hint in self.choices() if hint.key != "h" or self._may_hint]
            return [*offered, *self.company.hints()]
        doing = "is awaited" if self.company.is_away(self.table.waiting) else "is thinking"
        awaited = Hint(self.table.player(self.table.waiting).name, doing)
        return [awaited, *self.company.hints(), Hint("c", "cards", "c"), Hint("Esc", "leave", "escape")]

    def last_line(self, room: int) -> Line:
        if self._typing is None:
            status = self.company.status()
            return spread(super().last_line(room - width(status) - bool(status)), status, room)
        example = "" if self._typing.text else quiet("a command, like end; help lists them; Esc closes ")
        return spread(line(Span(" :", "key"), self._typing.line(room - 3)), example, room)

    def help(self, room: int) -> list[Line]:
        commands = [line(fit(Span(f":{usage}", "key"), 16), about) for usage, about in self.table.game.command_help]
        more = [line(fit(Span(hint.label, "key"), 14), hint.about) for hint in self.company.help()]
        return [*more, *super().help(room), [], line(strong("Typed commands")), *commands]

    def intercept(self, event: events.Key) -> bool:
        self._follow()
        if self._typing is not None:
            self._type(self._typing, event)
            return True
        if self.company.press(event.key):
            return True
        if self._covering:
            return self._press_on_cover(event.key)
        if self._curtained:
            if event.key in ("enter", "space"):
                self._holder = self.seat
            return event.key not in (*_ALWAYS, "escape")
        if self.animating:
            self.drop_frames()
            return event.key not in (*_ALWAYS, *(() if self._curtained else self.harmless_keys))
        if event.key in ("enter", "space") and self.table.progress.over:
            self.show_result()
            return True
        if event.key == "enter" and self._halted:
            self.proceed()
            return True
        return False

    def _press_on_cover(self, name: str) -> bool:
        assert self._covering is not None
        lifted = self._covering[1]
        if name in ("enter", "space", "escape", "colon"):
            self.cover(None)
            if lifted and name in ("enter", "space"):
                lifted()
            if name == "colon":
                self.drop_frames()
            self.run_frames()
        return name not in _ALWAYS

    async def clicked(self, action: str, clicks: int) -> None:
        self._follow()
        if self.animating and not self._covering:
            self.drop_frames()
        elif self._typing is None:
            self.notice = []
            await super().clicked(action, clicks)

    def _type(self, edit: LineEdit, event: events.Key) -> None:
        if event.key not in ("enter", "ctrl+j", "escape"):
            edit.press(event)
            return
        self._typing = None
        text = edit.text.strip().removeprefix(":")
        if event.key == "escape" or not text or self.company.typed(text):
            return
        if fold(text) in ("help", "?"):
            self.action_help()
        elif fold(text).partition(" ")[0] in questions(self.table.game):
            self._answer(text)
        elif fold(text) == "log":
            self.action_full_log()
        elif fold(text) == "hint":
            if not self._curtained:
                self.action_hint()
        elif fold(text) in ("quit", "q", "exit"):
            self.pokemini.save_and_quit()
        else:
            self.typed(text)

    def _answer(self, question: str) -> None:
        try:
            shared = self._curtained or (self.hot_seat and not self.secret and fold(question) != "legal")
            told = answer(self.table.game, self.table.view(None) if shared else self.view, question)
        except Refused as refusal:
            self.refuse(refusal)
        else:
            self.pokemini.show_notices(["\n".join(told) or "Nothing, just now."], question)

    def pasted(self, text: str) -> None:
        if self._typing is not None:
            self._typing.insert(text.strip())

    def action_type(self) -> None:
        self._typing = LineEdit()

    def action_back(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self.table.progress.over or not self.match.people:
            self.pokemini.back_to_menu()
            return
        picks = [
            Pick("Play on", lambda: None),
            Pick(f"Leave for the {self.pokemini.home_name}", self.pokemini.back_to_menu, self.company.on_leaving),
            Pick("Concede", lambda: self.typed("concede"), "You give up this game."),
        ]
        self.app.push_screen(Picker("Paused", picks))

    def leaving(self) -> None:
        if self.table.file and not self.table.progress.over and not self.pokemini.remote:
            self.pokemini.farewell = f"Your game is saved in {self.table.file.path}"
