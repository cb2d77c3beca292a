"""A replay with its analysis, which fills in from another process."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from pokemini.core.analysis_types import Mistake
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.text import Line, Span, line
from pokemini.runtime.analysis import Analysis, Point
from pokemini.ui.replay import analysis_panels
from pokemini.ui.replay.page import ReplayPage, Seek
from pokemini.ui.table.game_view import GameView, Reviewing
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.export import export_text
from pokemini.ui.toolkit.keys import (
    Key,
    key,
    keys,
    on,
)
from pokemini.ui.toolkit.layout import fit, framed, quiet, spread, strong, wrap
from pokemini.ui.toolkit.list_view import ListView

_POINT = keys(
    {"left_square_bracket,shift+tab": -1, "right_square_bracket,tab": 1},
    "turning point",
    "the turning point before, or after, with what was better",
    "[ ]",
)
_ANALYSIS = key("a", "analysis", "the analysis: turning points, luck and skill")
_EXPORT = key("s", help="save the start of this turn as a scenario")
_WRAPPED = 140  # columns for words that go on over several rows
_BATCH = 40  # positions in one job, so that others' jobs get their turn
_LEGEND = (
    "How much each player's chance to win changed through lucky or unlucky dice, and through their own choices. "
    "In a lopsided game, HP or pt is what a turn cost in HP or in score."
)


class AnalysedReplayPage(ReplayPage):
    def __init__(self, record: Record, game_view: GameView) -> None:
        self.analysis = Analysis(record)
        self._point: Point | None = None
        self._list = ListView(
            lambda: len(self.analysis.points),
            browsing=True,
            moved=lambda: self._go(self.analysis.points[self._list.selected]),
        )
        super().__init__(record, game_view)
        self._worker = self.host.worker()
        entries = record.entries
        self._landmarks = [
            (index, seat, sign)
            for index in range(1, len(entries))
            for seat, sign in self.analysis.analyst.landmarks(entries[index - 1].state, entries[index])
        ]
        game_view.review(Reviewing(self._paint_strip, self._paint_graph, self._paint_points))

    def on_mount(self) -> None:
        self.run_worker(self._analyse())

    def on_unmount(self, event: object) -> None:
        self._worker.close()

    async def _analyse(self) -> None:
        analysis, positions, chances = self.analysis, self.analysis.positions, []
        try:
            for start in range(0, len(positions), _BATCH):
                chances += await self._worker.ask(analysis.analyst.win_chances, positions[start : start + _BATCH])
            analysis.chances = chances
            for state, entries in analysis.turns():
                self.repaint()
                analysis.add(await self._worker.ask(analysis.analyst.review, state, entries))
        except BadInput as error:
            self.tell(f"The analysis stopped: {error}.")
        self._worker.close()
        self.repaint()

    def more_hints(self) -> Sequence[Key]:
        return [_POINT, _ANALYSIS]

    def show(self) -> None:
        super().show()
        if self._point and self._point.index != self.at:
            self._point = None
        if point := self._point:
            better = point.found.better if isinstance(point.found, Mistake) else ()
            words = analysis_panels.point_words(point, _WRAPPED if self.has_class("-wide") else 50)
            self.game_view.scene = self.game_view.explained(self.game_view.scene, self.view_here(), better, words)

    def _chance_at(self, index: int) -> int:
        return bisect_right(self.analysis.starts, index) - 1

    def _chart(self, width: int, height: int) -> list[Line]:
        """The graph over the scrubber, column for column."""
        wide = width - analysis_panels.AXIS
        scrubber = line(" " * analysis_panels.AXIS, self.scrubber(wide))
        if not self.analysis.chances or height < 3:
            return [*[[]] * (height - 1), scrubber]
        turns = [self._chance_at(self.entry_at(x, wide)) for x in range(wide)]
        here = self.column(self.at, wide)
        return [
            *analysis_panels.graph(self.analysis, turns, here, height - 1, lambda x: Seek(self.entry_at(x, wide))),
            scrubber,
        ]

    def _knock_outs(self, width: int) -> Line:
        wide = width - analysis_panels.AXIS
        marks = [
            (self.column(index, wide), Span(sign, f"fill-{seat}", Seek(index))) for index, seat, sign in self._landmarks
        ]
        return line(fit(quiet("KO"), analysis_panels.AXIS), analysis_panels.side_by_side(marks, wide))

    def _status(self, width: int) -> Line:
        chance = analysis_panels.standing(self.analysis, self._chance_at(self.at)) if self.analysis.chances else []
        note = analysis_panels.progress_note(self.analysis)
        return spread(line(self.turn_count(), "  ", chance), note if note.text else self.play_state(), width)

    def _paint_strip(self, width: int, height: int) -> list[Line]:
        tall = [self._knock_outs(width)] if height > 6 else []
        return [*self._chart(width, height - 1 - len(tall)), *tall, self._status(width)]

    def _paint_graph(self, width: int, height: int) -> list[Line]:
        rows = self._paint_strip(width - 4, height - 2)
        return framed(rows, (width, height), line(strong("Chance to win  "), self.players()), quiet(self.outcome()))

    def _paint_points(self, width: int, height: int) -> list[Line]:
        points, luck = self.analysis.points, analysis_panels.luck_rows(self.analysis)
        self._list.selected = (
            points.index(self._point)
            if self._point in points
            else bisect_right([point.index for point in points], self.at) - 1
        )
        shown = self._list.rows(
            lambda i: analysis_panels.point_row(points[i], width - 5),
            width - 3,
            height - 2 - len(luck),
            marked=self._point in points,
        )
        rows = shown[:] or [line(quiet("  No turn stands out." if self.analysis.progress == 1 else ""))]
        rows += [*[[]] * (height - 2 - len(luck) - len(rows)), *(line("  ", row) for row in luck)]
        more = Span(f"a lists all {len(points)}" if len(points) > len(shown) else "", "quiet", _ANALYSIS.click)
        return framed(rows, (width, height), strong("Turning points"), more, margin=0)

    def _go(self, point: Point) -> None:
        self._point = point
        self.seek(point.index)

    @on(_POINT)
    def step_points(self, by: int) -> None:
        points = self.analysis.points[::by]
        if self._point in points:
            ahead = points[points.index(self._point) + 1 :]
        else:
            ahead = [point for point in points if (point.index - self.at) * by >= 0]
        if ahead:
            self._go(ahead[0])
        else:
            self.tell("No more turning points that way" + (", so far." if self.analysis.progress < 1 else "."))

    @on(_ANALYSIS)
    def list_points(self) -> None:
        def above(width: int) -> list[Line]:
            note = analysis_panels.progress_note(self.analysis)
            return [
                spread(self.players(), note if note.text else quiet(self.outcome()), width),
                *analysis_panels.luck_rows(self.analysis),
                *wrap(quiet(_LEGEND), width),
            ]

        picks = [
            Pick(analysis_panels.point_row(point), partial(self._go, point), line(words[0], " " * 2, words[1]))
            for point in self.analysis.points
            for words in [analysis_panels.point_words(point, 100)]
        ]
        self.host.show(
            Picker("Analysis", picks or [Pick("No turning point stands out.", lambda: None)], above, widest=76)
        )

    @on(_EXPORT)
    def export(self) -> None:
        turn = self.turn
        name = f"{self.record.game.name}-{self.record.header.seed % 16**4:04x}-turn-{turn}.toml"
        self.host.work(
            lambda: self.analysis.analyst.scenario(self.record, turn),
            lambda text: export_text(self.host, f"The start of turn {turn}, as a scenario", name, text),
        )
