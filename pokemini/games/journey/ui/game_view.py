"""Journey's panels: the map, the standings beside it, and the choices or the log below."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.fast_copy import evolve
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, Words, line
from pokemini.games.journey.content.board import HEIGHT, WIDTH
from pokemini.games.journey.rules.state import GOAL, Trainer, in_bout
from pokemini.games.journey.rules.turn import QUESTIONS
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui import animation, board, boxes, panels
from pokemini.games.journey.ui.event_log import JourneyLog
from pokemini.games.journey.ui.scene import Scene
from pokemini.ui.table.game_view import LOG, Frame, GameView
from pokemini.ui.toolkit.fragments import badge
from pokemini.ui.toolkit.layout import beside, cell_width, first_that_fits, fit, framed, quiet, strong, toned, wrap
from pokemini.ui.toolkit.panel import Panel

if TYPE_CHECKING:
    from pokemini.games.journey.ui.arena_panels import ArenaPanels

_FRAMED_FROM = 10  # rows under the map
_GROUPS = 42


class JourneyGameView(GameView):
    event_log: JourneyLog

    def __init__(self) -> None:
        self._race = Vertical(id="race")
        super().__init__()

    def new_event_log(self) -> JourneyLog:
        return JourneyLog()

    @cached_property
    def arena_panels(self) -> "ArenaPanels":
        from pokemini.games.journey.ui.arena_panels import ArenaPanels

        return ArenaPanels(self, lambda: self.event_log.battle)

    @property
    def scene(self) -> Scene:
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        self._scene = scene
        if scene and scene.state.stadium:
            self.arena_panels.show(scene.battle)
            self._race.display = scene.battle is None

    def compose(self) -> ComposeResult:
        with self._race:
            with Horizontal(id="race-top"):
                yield Panel(self._paint_map)
                yield Panel(self._paint_side, id="race-side", depends_on=self._beside_the_map)
            yield Panel(self._paint_below)
        if self.scene.state.stadium:
            yield self.arena_panels

    def _beside_the_map(self) -> object:
        state = self.scene.state
        return state.trainers, state.turn, state.number, state.winner, self.featured.seat, self.names

    def lay_out(self) -> None:
        """The map grows until a quarter of the rows or so are left for the log."""
        width, height = self.size
        self.query_one("#race-side").styles.width = max(26, min(36, width - WIDTH - (width - 80) * 3 // 4))
        self.query_one("#race-top").styles.height = max(HEIGHT, min(height * 2 // 3 + 1, 2 * HEIGHT - 1))

    def still(self, view: View, shown_events: Sequence[ShownEvent] = ()) -> Scene:
        scene = animation.still(view, shown_events)
        return evolve(scene, battle=self.arena_panels.still_of(view, shown_events)) if in_bout(view.state) else scene

    def frames(self, shown_event: ShownEvent) -> Iterable[Frame]:
        if not in_bout(shown_event.after.state):
            return animation.frames(shown_event)
        scene = animation.still(shown_event.after)
        return (
            frame._replace(scene=evolve(scene, battle=frame.scene))
            for frame in self.arena_panels.frames_of(shown_event)
        )

    @property
    def featured(self) -> Trainer:
        """Whose team and hand show: the viewer's, or else those of whoever is in play."""
        state = self.scene.state
        return state.trainers.get(self.scene.seat or state.winner or state.asked) or state.mover

    def heading(self, width: int) -> tuple[Words, Words]:
        scene, state = self.scene, self.scene.state
        if scene.battle:
            return self.arena_panels.heading_in(state, width)
        if state.winner:
            return line(badge(state.winner), strong(f" Round {state.round}  "), Span(" WINS ", "fill-warn")), ""
        left = line(badge(state.turn if state.number else state.asked), strong(f" Round {max(1, state.round)}  "))
        if scene.die:
            left += line("rolled ", card_text.die(scene.die), "  ")
        if scene.menu and scene.menu.under_map:
            left += toned(line(" ", [Span(span.text) for span in line(scene.menu.title)], " "), "fill-warn")
        elif state.step in QUESTIONS:
            other = line(card_text.who(state.asked, state), " ") if state.number and state.asked != state.turn else []
            left += line(other, quiet(f"{'to ' if other else ''}{QUESTIONS[state.step].task}"))
        me = self.featured
        goal = "land exactly on [F]" if me.qualified else f"{max(0, GOAL - state.pp(me))} to go"
        far = line(card_text.who(me.seat), strong(f" {state.pp(me)}/{GOAL} PP"))
        return left, first_that_fits(width - cell_width(left) - 1, line(far, quiet(f", {goal}")), far, "")

    def cards(self, width: int) -> list[Line]:
        if self.scene.battle:
            return self.arena_panels.cards(width)
        return panels.all_teams(self.scene.state, self.names, self.featured.seat, width)

    def legend(self, width: int) -> list[Line]:
        return [line(strong("The map")), *(row for entry in board.legend() for row in wrap(entry, width, 4))]

    def _paint_map(self, width: int, height: int) -> list[Line]:
        scene, menu = self.scene, self.scene.menu
        canvas = board.draw(scene, width, height)
        if not menu or menu.under_map:
            return canvas.rows()
        return boxes.laid_over(
            canvas.rows(), boxes.box(menu, canvas.size[1], self.look.pictures), canvas.place(scene.state.mover.at)
        )

    def _paint_side(self, width: int, height: int) -> list[Line]:
        return panels.side(self.scene.state, self.featured, self.names, width, height, self.look.pictures)

    def _log(self, width: int, height: int) -> list[Line]:
        return [toned(row, action=LOG.click) for row in self.event_log.latest(width, height)]

    def _paint_below(self, width: int, height: int) -> list[Line]:
        menu = self.scene.menu if self.scene.menu and self.scene.menu.under_map else None
        tip = [toned(fit(line(Span(" Tip ", "key"), self.scene.tip), width), "on-row")] if self.scene.tip else []
        if height >= _FRAMED_FROM:
            return [*self._framed_below(width, height - len(tip)), *tip]
        if self.controls:
            log = [*self._log(width - 2, height - 2), *[[]] * height][: height - 2]
            return [line(" ", row) for row in (*log, *self.controls(width - 2, 2))]
        tip = [] if menu and len(menu.rows) >= height else tip
        rows = boxes.listing(menu, width, height) if menu else []
        spare = height - len(tip) - len(rows)
        log = [line(" ", row) for row in self._log(width - 1, spare)]
        return [*log, *[[]] * (spare - len(log)), *rows, *tip]

    def _framed_below(self, width: int, height: int) -> list[Line]:
        state, menu, wide, top = self.scene.state, self.scene.menu, width - _GROUPS, list[Line]()
        if self.controls:
            deep = 2 if height < 12 else 7
            top = framed(self.controls(wide - 4, deep), (wide, deep + 2), strong("Replay"))
        elif menu and menu.under_map:
            rows = boxes.listing(menu, wide - 2, min(len(menu.rows), height - 2))
            top = framed(rows, (wide, len(rows) + 2), menu.title, tone="warn", margin=0)
        if (spare := height - len(top)) > 2:
            chip = (36 if spare >= 18 else 20) if self.look.pictures and spare >= _FRAMED_FROM and wide >= 76 else 0
            size = (wide - chip, spare)
            log = framed(self._log(size[0] - 4, spare - 2), size, strong("Log"), self.shows_all(LOG))
            top += (
                beside([(log, size[0]), (panels.chip_in_sight(state, self.featured, chip, spare), chip)])
                if chip
                else log
            )
        groups = panels.groups(state, self.featured, _GROUPS - 3) or [line(quiet("None begun yet."))]
        side = framed([line(" ", row) for row in groups], (_GROUPS, height), strong("Evolution groups"), margin=0)
        return beside([(top, wide), (side, _GROUPS)])
