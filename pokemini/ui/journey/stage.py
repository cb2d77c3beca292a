"""Journey's panels: the map, the standings beside it, and the choices or the log below."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.box.journey import in_bout
from pokemini.core.frozen import evolve
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, Words, line
from pokemini.journey import wording
from pokemini.journey.board import HEIGHT, WIDTH
from pokemini.journey.rules import QUESTIONS
from pokemini.journey.state import GOAL, Trainer
from pokemini.journey.views import View
from pokemini.ui.journey import animation, board, boxes, panels
from pokemini.ui.journey.scene import Scene
from pokemini.ui.journey.story import JourneyStory
from pokemini.ui.lines import beside, first_that_fits, fit, framed, quiet, strong, toned, width
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge
from pokemini.ui.stage import Frame, Stage

if TYPE_CHECKING:
    from pokemini.ui.journey.ringside import Ringside

_FRAMED_FROM = 10  # rows under the map
_GROUPS = 42


class JourneyStage(Stage):
    story: JourneyStory

    def __init__(self) -> None:
        self._race = Vertical(id="race")
        super().__init__()
        self.names: Mapping[str, str] = {}

    def new_story(self) -> JourneyStory:
        return JourneyStory()

    @cached_property
    def ringside(self) -> "Ringside":
        from pokemini.ui.journey.ringside import Ringside

        return Ringside(self)

    @property
    def scene(self) -> Scene:
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        self._scene = scene
        if scene and scene.state.stadium:
            self.ringside.show(scene.bout)
            self._race.display = scene.bout is None

    def compose(self) -> ComposeResult:
        with self._race:
            with Horizontal(id="race-top"):
                yield Panel(self._paint_map)
                yield Panel(self._paint_side, id="race-side", depends_on=self._beside_the_map)
            yield Panel(self._paint_below)
        if self.scene.state.stadium:
            yield self.ringside

    def _beside_the_map(self) -> object:
        state = self.scene.state
        return state.trainers, state.turn, state.number, state.winner, self.featured.seat, self.names

    def on_resize(self, event: events.Resize) -> None:
        """The map grows until a quarter of the rows or so are left for the log."""
        room, height = event.size
        self.query_one("#race-side").styles.width = max(26, min(36, room - WIDTH - (room - 80) * 3 // 4))
        self.query_one("#race-top").styles.height = max(HEIGHT, min(height * 2 // 3 + 1, 2 * HEIGHT - 1))

    def still(self, view: View, beats: Sequence[Beat] = ()) -> Scene:
        scene = animation.still(view, beats)
        return evolve(scene, bout=self.ringside.still_of(view, beats)) if in_bout(view.state) else scene

    def frames(self, beat: Beat) -> Iterable[Frame]:
        if not in_bout(beat.after.state):
            return animation.frames(beat)
        scene = animation.still(beat.after)
        return (frame._replace(scene=evolve(scene, bout=frame.scene)) for frame in self.ringside.frames_of(beat))

    @property
    def featured(self) -> Trainer:
        """Whose team and hand show: the viewer's, or else those of whoever is in play."""
        state = self.scene.state
        return state.trainers.get(self.scene.seat or state.winner or state.asked) or state.mover

    def heading(self, room: int) -> tuple[Words, Words]:
        scene, state = self.scene, self.scene.state
        if scene.bout:
            return self.ringside.heading_in(state, room)
        if state.winner:
            return line(badge(state.winner), strong(f" Round {state.round}  "), Span(" WINS ", "fill-warn")), ""
        left = line(badge(state.turn if state.number else state.asked), strong(f" Round {max(1, state.round)}  "))
        if scene.die:
            left += line("rolled ", wording.die(scene.die), "  ")
        if scene.menu and scene.menu.under_map:
            left += toned(line(" ", [Span(span.text) for span in line(scene.menu.title)], " "), "fill-warn")
        elif state.step in QUESTIONS:
            other = line(wording.who(state.asked, state), " ") if state.number and state.asked != state.turn else []
            left += line(other, quiet(f"{'to ' * bool(other)}{QUESTIONS[state.step].task}"))
        me = self.featured
        goal = "land exactly on [F]" if me.qualified else f"{max(0, GOAL - state.pp(me))} to go"
        far = line(wording.who(me.seat), strong(f" {state.pp(me)}/{GOAL} PP"))
        return left, first_that_fits(room - width(left) - 1, line(far, quiet(f", {goal}")), far, "")

    def cards(self, room: int) -> list[Line]:
        if self.scene.bout:
            return self.ringside.cards(room)
        return panels.all_teams(self.scene.state, self.names, self.featured.seat, room)

    def legend(self, room: int) -> list[Line]:
        return [line(strong("The map")), *board.legend()]

    def _paint_map(self, room: int, height: int) -> list[Line]:
        scene, menu = self.scene, self.scene.menu
        canvas = board.draw(scene, room, height)
        if not menu or menu.under_map:
            return canvas.rows()
        return boxes.laid_over(canvas.rows(), boxes.box(menu, canvas.size[1]), canvas.place(scene.state.mover.at))

    def _paint_side(self, room: int, height: int) -> list[Line]:
        return panels.side(self.scene.state, self.featured, self.names, room, height)

    def _log(self, room: int, height: int) -> list[Line]:
        return [toned(row, action="full_log") for row in self.story.latest(room, height)]

    def _paint_below(self, room: int, height: int) -> list[Line]:
        menu = self.scene.menu if self.scene.menu and self.scene.menu.under_map else None
        tip = [toned(fit(line(Span(" Tip ", "key"), self.scene.tip), room), "on-row")] if self.scene.tip else []
        if height >= _FRAMED_FROM:
            return [*self._framed_below(room, height - len(tip)), *tip]
        if self.controls:
            told = [*self._log(room - 2, height - 2), *[[]] * height][: height - 2]
            return [line(" ", row) for row in (*told, *self.controls(room - 2, 2))]
        tip = [] if menu and len(menu.rows) >= height else tip
        rows = boxes.listing(menu, room, height) if menu else []
        spare = height - len(tip) - len(rows)
        log = [line(" ", row) for row in self._log(room - 1, spare)]
        return [*log, *[[]] * (spare - len(log)), *rows, *tip]

    def _framed_below(self, room: int, height: int) -> list[Line]:
        state, menu, wide, top = self.scene.state, self.scene.menu, room - _GROUPS, list[Line]()
        if self.controls:
            deep = 2 if height < 12 else 7
            top = framed(self.controls(wide - 4, deep), (wide, deep + 2), strong("Replay"))
        elif menu and menu.under_map:
            rows = boxes.listing(menu, wide - 2, min(len(menu.rows), height - 2))
            top = framed(rows, (wide, len(rows) + 2), menu.title, tone="warn", margin=0)
        if (spare := height - len(top)) > 2:
            top += framed(
                self._log(wide - 4, spare - 2), (wide, spare), strong("Log"), Span("L shows all", "quiet", "full_log")
            )
        groups = panels.groups(state, self.featured, _GROUPS - 3) or [line(quiet("None begun yet."))]
        side = framed([line(" ", row) for row in groups], (_GROUPS, height), strong("Evolution groups"), margin=0)
        return beside([(top, wide), (side, _GROUPS)])
