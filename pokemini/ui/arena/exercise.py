"""A lesson or a puzzle, played on the real battle screen."""

from collections.abc import Callable, Sequence
from typing import Any

from pokemini.arena import exercises
from pokemini.arena.commands import Command, Concede, Send
from pokemini.arena.exercises import Exercise, Verdict
from pokemini.arena.game import GAME
from pokemini.arena.odds import outcomes
from pokemini.arena.state import must_send
from pokemini.arena.terms import FOE
from pokemini.box import progress
from pokemini.box.matches import Match, new_seed
from pokemini.core.errors import BadInput
from pokemini.core.frozen import evolve
from pokemini.core.game import Advice
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.core.text import Line, Span, line
from pokemini.grid.cells import parse_cell
from pokemini.ui.arena.battle import BattlePage
from pokemini.ui.arena.scene import Scene
from pokemini.ui.arena.study_stages import CoachStage
from pokemini.ui.dialogs import Pick
from pokemini.ui.grid_view import Mark
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import framed, quiet, wrap
from pokemini.ui.result import GuardedPicker
from pokemini.ui.screen import Hint

_TARGET = Mark("@@", "fill-warn")


class _Solo(Match):
    """Only one turn is played, so the foe's seat stays empty."""

    @property
    def people(self) -> list[str]:
        return [seat for seat, player in self.table.players.items() if not player.bot]


class ExercisePage(BattlePage):
    def __init__(self, exercise: Exercise, label: str, onward: Pick, tries: int = 0) -> None:
        """`onward` is what follows success."""
        seat = exercise.state.turn
        players = {str(seat): Player("You"), str(FOE[seat]): Player("The foe", "none")}
        table = Table.at(GAME, exercise.state, players, new_seed(), exercise.dice)
        self._exercise, self._label, self._onward, self._tries = exercise, label, onward, tries
        self._plan: list[Command] = []
        self._committed = False
        self._verdict: Verdict | None = None
        self._judged = False
        self._answer_shown = False
        super().__init__(_Solo(table, {}, resumed=True), CoachStage(self._paint_task))

    def _paint_task(self, room: int, height: int) -> list[Line]:
        task = self._exercise.task
        rows = wrap(task.text or "Find the turn with the best chance to win at once. Items are under i.", room - 4)
        if self._tries and task.hint:
            rows += wrap(line(Span("Hint ", "key"), Span(task.hint, "warn")), room - 4)
        rows = rows[-(height - 2) :] if height > 2 else []
        return framed(rows, (room, len(rows) + 2), Span(task.title, "key"), quiet(self._label), tone="warn")

    def scene(self) -> Scene:
        scene, goal = super().scene(), self._exercise.task.goal
        side = goal.get(self._exercise.state.turn) if isinstance(goal, dict) else None
        try:
            target = parse_cell(str(side["at"])) if isinstance(side, dict) and "at" in side else None
        except ValueError:
            target = None
        return (
            scene if target is None or target == scene.focus else evolve(scene, marks={**scene.marks, target: _TARGET})
        )

    @property
    def _turn_is_over(self) -> bool:
        return self.table.progress.over or self.table.progress.turn != self._exercise.state.number

    def submit(self, *commands: Any) -> None:
        if any(isinstance(command, Concede) for command in commands):
            self.pokemini.back()
            return
        state, before = self.table.trial_state(), self.table.commands
        super().submit(*commands)
        for command in commands[: self.table.commands - before]:
            if not self._committed:
                self._plan.append(command)
                self._committed = exercises.commits(state, command)
                state = outcomes(state, command)[0].state
        if self._committed and not self._exercise.is_lesson and not self._verdict:
            self.think(self._judge())
        elif self._answer_shown and self.table.commands > before and self.seat and not self._committed:
            self.show_answer()  # an item came first: point at the rest

    def proceed(self) -> None:
        foe = FOE[self._exercise.state.turn]
        if self.table.waiting == foe and must_send(state := self.table.view(foe).state):
            self.table.submit(foe, Send(state.side(foe).bench[0]))
        super().proceed()
        if self._exercise.is_lesson and self._turn_is_over:
            self._verdict = exercises.judge_position(self._exercise, self.table.trial_state())
        elif self.table.waiting == foe and must_send(self.table.view(foe).state):
            self.proceed()

    async def _judge(self) -> None:
        try:
            self._verdict = await self.thinker.ask(exercises.judge_plan, self._exercise, self._plan)
        except BadInput as error:
            self._verdict = Verdict(False, f"{error}")
        self.repaint()

    def on_mount(self) -> None:
        if not self._exercise.is_lesson:
            self.thinker.start()

    def settle(self) -> None:
        super().settle()
        if self._verdict and not self._judged and self.is_active:
            self._judged = True
            self.show_result()
            if self._verdict.right and self._exercise.key:
                with telling_faults(self.pokemini):
                    progress.mark_done(self._exercise.key)

    def _again(self, shown: bool = False) -> None:
        page = ExercisePage(self._exercise, self._label, self._onward, self._tries + 1)
        self.pokemini.back()
        self.app.push_screen(page)
        if shown:
            page.call_after_refresh(page.show_answer)

    def _leaving_for(self, act: Callable[[], object]) -> Callable[[], None]:
        def leave() -> None:
            self.pokemini.back()
            act()

        return leave

    def show_result(self) -> None:
        if not (verdict := self._verdict) or not self._judged:
            return
        task, leave = self._exercise.task, Pick("Leave", self.pokemini.back)
        if verdict.right:
            picks = [
                self._onward._replace(act=self._leaving_for(self._onward.act)),
                Pick("Play it again", self._again),
                leave,
            ]
        else:
            picks = [Pick("Try again", self._again), Pick("Show me", lambda: self._again(shown=True)), leave]
        told = list(filter(None, (verdict.why, task.after if verdict.right else task.hint)))
        title = Span(" WELL DONE ", "fill-p3") if verdict.right else Span(" NOT YET ", "fill-warn")
        self.app.push_screen(
            GuardedPicker(title, picks, lambda room: [row for text in told for row in wrap(text, room)])
        )

    def hints(self) -> Sequence[Hint]:
        if self._verdict and not self.animating:
            return [Hint("Enter", "go on", "enter"), Hint("L", "log", "L"), Hint("Esc", "leave", "escape")]
        if self._committed and not self.seat and not self.animating:
            return [Hint("Judging", "your turn")]
        puzzling = not self._exercise.is_lesson
        return [Hint("Arrows", "aim") if puzzling and hint.key == "tab" else hint for hint in super().hints()]

    def intercept(self, event: Any) -> bool:
        if self._judged and event.key in ("enter", "space"):
            self.show_result()
            return True
        return super().intercept(event)

    def action_cycle(self, by: int) -> None:
        if self._exercise.is_lesson or self.choosing or (self.aiming and self.aiming.attacking):
            super().action_cycle(by)
        else:
            self.tell("A puzzle suggests no cells. Aim with the arrows; h gives a hint.")

    def action_hint(self) -> None:
        """The hint, and then the answer."""
        if self._tries or not self._exercise.task.hint:
            self.show_answer()
        self._tries += 1

    def show_answer(self) -> None:
        answer, self._answer_shown = self._exercise.plan(), True
        if (
            self.seat
            and self._plan == answer[: len(self._plan)]
            and (rest := list(map(str, answer[len(self._plan) :])))
        ):
            self.advised(Advice(rest, f"The answer: {', '.join(rest)}"))
        else:
            self.tell(f"From the start, the answer is: {', '.join(map(str, answer))}", "good")
        self.repaint()

    def pause(self) -> None:
        self.pokemini.back()
