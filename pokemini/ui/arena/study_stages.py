"""The battle's panels as a replay and a lesson rearrange them."""

from collections.abc import Sequence

from textual.app import ComposeResult

from pokemini.arena import previews, rules, tactics
from pokemini.arena.commands import Move, Struggle, UseAttack, parse
from pokemini.arena.movement import reach
from pokemini.arena.state import waiting
from pokemini.arena.views import View
from pokemini.core.frozen import evolve
from pokemini.core.text import Line
from pokemini.ui.arena import marks
from pokemini.ui.arena.scene import Scene
from pokemini.ui.arena.stage import ArenaStage
from pokemini.ui.grid_view import CURSOR, Marks, path_marks
from pokemini.ui.lines import fit
from pokemini.ui.panel import Painter, Panel
from pokemini.ui.stage import Reviewing

_STATUS_ROOM = 50


class ReviewStage(ArenaStage):
    """The graph takes the place of the benches and the log, or on a wide screen of the odds."""

    def review(self, reviewing: Reviewing) -> None:
        self._reviewing = reviewing

    def middle(self) -> ComposeResult:
        yield Panel(self._reviewing.graph)
        yield Panel(self._reviewing.points, id="points")

    def _compact_arena(self, room: int, height: int) -> list[Line]:
        status = self.scene.status or self.story.latest(min(room - 1, _STATUS_ROOM), 2)
        return self._arena(room, height, [fit(row, room - 1) for row in status])

    def _compact_log(self, room: int, height: int) -> list[Line]:
        strip = min(height, 8)
        return [*self._reviewing.strip(room - 1, strip), *super()._compact_log(room, height - strip)]

    def _beyond_the_cursor(self) -> object:
        return object()

    def explained(self, scene: Scene, view: View, better: Sequence[str], told: Sequence[Line]) -> Scene:
        if not better:
            return evolve(scene, status=told)
        state, seat = view.state, waiting(view.state) or view.state.turn
        found, focus = Marks(), None
        for command in (parse(text, state.side(seat)) for text in better):
            if isinstance(command, Move):
                found |= path_marks(reach(state, seat).path(command.to))
                state, focus = tactics.placed(state, seat, command.to), command.to
            elif isinstance(command, UseAttack | Struggle):
                found = (
                    marks.attack_marks(state, previews.preview_attack(state, rules.attack_of(state, seat, command)))
                    | found
                )
        return Scene(view.state, marks={**found, **({focus: CURSOR} if focus else {})}, focus=focus, status=told)


class CoachStage(ArenaStage):
    """The task stands above the log, in the rows that a small map leaves."""

    fits_the_map = True

    def __init__(self, task: Painter) -> None:
        super().__init__()
        self._task_box = task

    def _beyond_the_cursor(self) -> object:
        return object()

    def _compact_log(self, room: int, height: int) -> list[Line]:
        box = self._task_box(room, height - 3 * bool(self.scene.listing))
        return [*box, *super()._compact_log(room, height - len(box))]

    @property
    def _has_spare_rows(self) -> bool:
        return self.scene.state.arena.board.grid.height < 8

    def _wide_arena(self, room: int, height: int) -> list[Line]:
        box = self._task_box(room, height - 11) if self._has_spare_rows else []
        return [*super()._wide_arena(room, height - len(box)), *box]

    def _wide_log(self, room: int, height: int) -> list[Line]:
        box = [] if self._has_spare_rows else self._task_box(room, height)
        return [*box, *(super()._wide_log(room, height - len(box)) if height - len(box) > 2 else ())]
