"""The battle's panels as a replay and a lesson rearrange them."""

from collections.abc import Sequence

from textual.app import ComposeResult

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import BLUE, RED
from pokemini.core.text import Line, line
from pokemini.games.arena.rules import previews, range_masks, turn
from pokemini.games.arena.rules.commands import Choose, Move, Struggle, UseAttack, parse
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.movement import reach
from pokemini.games.arena.rules.state import waiting
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.ui import marks, side_panels
from pokemini.games.arena.ui.game_view import ArenaGameView
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.table.game_view import Reviewing
from pokemini.ui.toolkit.grid_view import CURSOR, Marks, path_marks, space_for
from pokemini.ui.toolkit.layout import centre, fit
from pokemini.ui.toolkit.panel import Painter, Panel

_STATUS_WIDTH = 50
_WIDEST_TASK, _TASK_ROWS = 80, 8


class ReviewView(ArenaGameView):
    """The graph takes the place of the benches and the log, or on a wide screen of the odds."""

    _reviewing: Reviewing | None = None  # a web page draws its own graph, and keeps the whole cards

    def review(self, reviewing: Reviewing) -> None:
        self._reviewing = reviewing

    def below(self) -> ComposeResult:
        if not self._reviewing:
            yield from super().below()
            return
        yield self.card(RED, "portrait")
        yield Panel(self._reviewing.graph)
        yield Panel(self._reviewing.points, id="points")
        yield self.card(BLUE, "portrait")

    def lay_out(self) -> None:
        super().lay_out()
        self.query_one("#details").display = False

    def _wide_log(self, width: int, height: int) -> list[Line]:
        rows = side_panels.details(self.scene, width - 1) or side_panels.hands(self.scene.state, width - 1)
        words = [line(" ", row) for row in rows[: height - 3]]
        return [*[*super()._wide_log(width, height - len(words)), *[[]] * height][: height - len(words)], *words]

    def _compact_arena(self, width: int, height: int) -> list[Line]:
        status = self.scene.status or self.event_log.latest(min(width - 1, _STATUS_WIDTH), 2)
        return self._arena(width, height, [fit(row, width - 1) for row in status])

    def _compact_log(self, width: int, height: int) -> list[Line]:
        strip = self._reviewing.strip(width - 1, min(height, 8)) if self._reviewing else []
        return [*strip, *super()._compact_log(width, height - len(strip))]

    def _beyond_the_cursor(self) -> object:
        return object()

    def explained(self, scene: Scene, view: View, better: Sequence[str], words: Sequence[Line]) -> Scene:
        if not better:
            return evolve(scene, status=words)
        state, seat = view.state, waiting(view.state) or view.state.turn
        found, focus, shot, label = Marks(), None, None, None
        for command in (parse(text, state.side(seat)) for text in better):
            if isinstance(command, Choose):
                state = facing(state, command.slot)
            elif isinstance(command, Move):
                found |= path_marks(reach(state, seat).path(command.to))
                state, focus = range_masks.placed(state, seat, command.to), command.to
            elif isinstance(command, UseAttack | Struggle):
                state = turn.with_target(state, seat, command)
                preview = previews.preview_attack(state, turn.attack_of(state, seat, command))
                found, (shot, label) = marks.push_marks(preview) | found, marks.aim(state, preview)
        return Scene(
            view.state,
            marks={**found, **({focus: CURSOR} if focus else {})},
            focus=focus,
            status=words,
            shot=shot,
            label=label,
        )


class ExerciseView(ArenaGameView):
    """The task stands above the log, in the rows that a small map leaves."""

    fits_the_map = True

    def __init__(self, task: Painter) -> None:
        super().__init__()
        self._task_box = task

    def _beyond_the_cursor(self) -> object:
        return object()

    def _compact_log(self, width: int, height: int) -> list[Line]:
        box = self._task_box(width, height - 3 if self.scene.listing else height)
        return [*box, *super()._compact_log(width, height - len(box))]

    @property
    def _spare_rows(self) -> int:
        """Under the large board."""
        return self.query_one("#beside").size.height - space_for(self.scene.state.arena.board.grid, self.cell_size)[1]

    def _wide_arena(self, width: int, height: int) -> list[Line]:
        box = self._task_box(min(width, _WIDEST_TASK), self._spare_rows - 1) if self._spare_rows >= _TASK_ROWS else []
        if not box:
            return super()._wide_arena(width, height)
        board = self._board.rows(self.scene, width, height - len(box) - 1, self.cell_size, self.look)
        return [*[[]] * ((height - len(board) - len(box) - 1) // 2), *board, [], *(centre(row, width) for row in box)]

    def _wide_log(self, width: int, height: int) -> list[Line]:
        box = self._task_box(width, height) if self._spare_rows < _TASK_ROWS else []
        return [*box, *(super()._wide_log(width, height - len(box)) if height - len(box) > 2 else ())]
