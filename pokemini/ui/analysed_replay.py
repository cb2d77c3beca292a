"""A replay with its analysis, which fills in from another process."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from pokemini.box.analysis import Analysis, Point
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.reviews import Mistake
from pokemini.core.text import Line, Span, line
from pokemini.ui import review
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.lines import fit, framed, quiet, selectable, spread, strong, window, wrap
from pokemini.ui.replay import ReplayPage
from pokemini.ui.screen import Hint, key
from pokemini.ui.stage import Reviewing, Stage

_BATCH = 40  # positions in one job, so that others' jobs get their turn
_LEGEND = "Points of the chance to win: what each player's own dice gave beyond the odds, and what choices gave away."


class AnalysedReplayPage(ReplayPage):
    BINDINGS = [
        key("right_square_bracket,tab", "point(1)", "the next turning point, with what was better"),
        key("left_square_bracket,shift+tab", "point(-1)", "the previous turning point"),
        key("a", "list_points", "the analysis: turning points, luck and skill"),
        key("x", "export", "export the start of this turn as a scenario"),
    ]

    def __init__(self, record: Record, stage: Stage) -> None:
        self.analysis = Analysis(record)
        self._point: Point | None = None
        super().__init__(record, stage)
        self._thinker = self.pokemini.thinker()
        entries = record.entries
        marks = (
            (index, self.analysis.analyst.landmark(entries[index - 1].state, entries[index]))
            for index in range(1, len(entries))
        )
        self._landmarks = [(index, mark) for index, mark in marks if mark]
        stage.review(Reviewing(self._paint_strip, self._paint_graph, self._paint_points))

    def on_mount(self) -> None:
        self.run_worker(self._analyse())

    def on_unmount(self, event: object) -> None:
        self._thinker.close()

    async def _analyse(self) -> None:
        analysis, positions, chances = self.analysis, self.analysis.positions, []
        try:
            for start in range(0, len(positions), _BATCH):
                chances += await self._thinker.ask(analysis.analyst.win_chances, positions[start : start + _BATCH])
            analysis.chances = chances
            for state, entries in analysis.turns():
                self.repaint()
                analysis.add(await self._thinker.ask(analysis.analyst.review, state, entries))
        except BadInput as error:
            self.tell(f"The analysis stopped: {error}.")
        self._thinker.close()
        self.repaint()

    def more_hints(self) -> Sequence[Hint]:
        return [Hint("[ ]", "turning point", "right_square_bracket"), Hint("a", "analysis", "a")]

    def show(self) -> None:
        super().show()
        if self._point and self._point.index != self.at:
            self._point = None
        if point := self._point:
            better = point.found.better if isinstance(point.found, Mistake) else ()
            self.stage.scene = self.stage.explained(
                self.stage.scene, self.view_here(), better, review.point_told(point)
            )

    def _chance_at(self, index: int) -> int:
        return bisect_right(self.analysis.starts, index) - 1

    def _chart(self, room: int, height: int) -> list[Line]:
        """The graph over the scrubber, column for column."""
        wide = room - review.AXIS
        scrubber = line(" " * review.AXIS, self.scrubber(wide))
        if not self.analysis.chances or height < 3:
            return [*[[]] * (height - 1), scrubber]
        turns = [self._chance_at(self.entry_at(x, wide)) for x in range(wide)]
        here = self.column(self.at, wide)
        return [
            *review.graph(self.analysis, turns, here, height - 1, lambda x: f"seek({self.entry_at(x, wide)})"),
            scrubber,
        ]

    def _knock_outs(self, room: int) -> Line:
        row, used = fit(quiet("KO"), review.AXIS), 0
        for index, (seat, sign) in self._landmarks:
            x = min(self.column(index, room - review.AXIS), room - review.AXIS - 2)
            if x >= used:
                row += [Span(" " * (x - used)), Span(sign, f"fill-{seat}", f"seek({index})")]
                used = x + 2
        return row

    def _status(self, room: int) -> Line:
        chance = review.standing(self.analysis, self._chance_at(self.at)) if self.analysis.chances else []
        note = review.progress_note(self.analysis)
        return spread(line(self.whereabouts(), "  ", chance), note if note.text else self.manner(), room)

    def _paint_strip(self, room: int, height: int) -> list[Line]:
        tall = [self._knock_outs(room)] * (height > 6)
        return [*self._chart(room, height - 1 - len(tall)), *tall, self._status(room)]

    def _paint_graph(self, room: int, height: int) -> list[Line]:
        rows = self._paint_strip(room - 4, height - 2)
        return framed(rows, (room, height), line(strong("Chance to win  "), self.players()), quiet(self.outcome()))

    def _paint_points(self, room: int, height: int) -> list[Line]:
        points, luck = self.analysis.points, review.luck_rows(self.analysis)
        near = max(0, bisect_right([point.index for point in points], self.at) - 1)
        shown = window(len(points), near, height - 2 - len(luck))
        rows = [
            selectable(review.point_row(points[i]), room - 3, points[i] == self._point, f"show_point({i})")
            for i in shown
        ]
        rows = rows or [line(quiet("  None stands out." * (self.analysis.progress == 1)))]
        rows += [*[[]] * (height - 2 - len(luck) - len(rows)), *(line("  ", row) for row in luck)]
        more = Span(f"a lists all {len(points)}" if len(points) > len(shown) else "", "quiet", "list_points")
        return framed(rows, (room, height), strong("Turning points"), more, margin=0)

    def _go(self, point: Point) -> None:
        self._point = point
        self.action_seek(point.index)

    def action_show_point(self, number: int) -> None:
        self._go(self.analysis.points[min(number, len(self.analysis.points) - 1)])

    def action_point(self, by: int) -> None:
        points = self.analysis.points[::by]
        if self._point in points:
            ahead = points[points.index(self._point) + 1 :]
        else:
            ahead = [point for point in points if (point.index - self.at) * by >= 0]
        if ahead:
            self._go(ahead[0])
        else:
            self.tell("No more turning points that way" + (", so far." if self.analysis.progress < 1 else "."))

    def action_list_points(self) -> None:
        def above(room: int) -> list[Line]:
            note = review.progress_note(self.analysis)
            return [
                spread(self.players(), note if note.text else quiet(self.outcome()), room),
                *review.luck_rows(self.analysis),
                *wrap(quiet(_LEGEND), room),
            ]

        picks = [
            Pick(review.point_row(point), partial(self._go, point), line(told[0], " " * 2, told[1]))
            for point in self.analysis.points
            for told in [review.point_told(point, 100)]
        ]
        self.app.push_screen(
            Picker("Analysis", picks or [Pick("No turning point stands out.", lambda: None)], above, widest=76)
        )
