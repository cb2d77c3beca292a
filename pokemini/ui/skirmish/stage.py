"""The table's panels, in a compact layout and a wide one."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.record import Beat
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.skirmish.cards import GRID
from pokemini.skirmish.description import doomed, prompt
from pokemini.skirmish.state import ACTIONS, Phase, State, waiting
from pokemini.skirmish.views import View
from pokemini.ui.lines import beside, first_that_fits, fit, framed, quiet, strong, toned, width, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, phase_strip
from pokemini.ui.skirmish import animation, board, cards
from pokemini.ui.skirmish.scene import Scene
from pokemini.ui.stage import Frame, Stage

_CARD_ROWS = 3


def _strip(state: State) -> Line:
    if state.winner:
        return line(Span(" WINS ", "fill-warn"))
    if state.phase is Phase.MOMENT:
        return line(Span(" HELD ACTION ", "fill-warn"))
    if state.phase in (Phase.ORDER, Phase.DEPLOY):
        names, now = ("Order", "Deploy", "Fight"), int(state.phase is Phase.DEPLOY)
    else:
        names, now = ("Pick", "Act 1", "Act 2"), min(2, ACTIONS + 1 - state.actions) * (state.phase is Phase.ACT)
    return phase_strip(names, names[now])


class SkirmishStage(Stage):
    scene: Scene

    def __init__(self) -> None:
        super().__init__()
        self._table = board.TableView()

    def compose(self) -> ComposeResult:
        with Horizontal(classes="compact"):
            yield Panel(self._compact_table)
            yield Panel(self._compact_side, classes="side", depends_on=self._beside_the_table)
        with Vertical(classes="broad"):
            with Horizontal(classes="top"):
                yield self._army(RED)
                yield Panel(self._wide_table)
                yield self._army(BLUE)
            with Horizontal():
                yield Panel(self._choices)
                yield Panel(self._wide_log, depends_on=lambda: (self.story.shown, self.scene.tip))

    def _beside_the_table(self) -> object:
        scene = self.scene
        return self.story.shown, scene.listing, scene.subject, scene.target, scene.tip, scene.state

    def _army(self, seat: Seat) -> Panel:
        def shown() -> object:
            return self.scene.state, self.scene.subject, self.scene.target

        return Panel(partial(self._army_box, seat), classes="army", depends_on=shown)

    def _army_box(self, seat: Seat, room: int, height: int) -> list[Line]:
        return cards.army_box(self.scene.state, seat, (self.scene.subject, self.scene.target), room, height)

    def still(self, view: View, beats: Sequence[Beat] = ()) -> Scene:
        return animation.still(view.state, beats)

    def frames(self, beat: Beat) -> Iterable[Frame]:
        return animation.frames(beat)

    def legend(self, room: int) -> list[Line]:
        return board.legend(room)

    def heading(self, room: int) -> tuple[Words, Words]:
        state = self.scene.state
        seat = waiting(state) or state.winner or state.turn
        turn = strong(f" Turn {state.number}  " if state.number else "  ")
        left = line(badge(seat), turn, _strip(state))
        score = joined(
            quiet(" v "), (Span(str(len(state.living(s) if state.number else state.army(s))), s) for s in FOE)
        )
        named = line(strong(state.table.name), "  ", score)
        if doom := doomed(state):
            unit, when = doom
            notes = (
                f" {unit.name} is tidied away {when} ",
                f" {unit.token} tidied away {when} ",
                f" {unit.token} {when} ",
            )
            choices = [line(Span(note, f"fill-{unit.seat}"), " ", score) for note in notes]
            return left, first_that_fits(room - width(left) - 1, *choices)
        return left, toned(first_that_fits(room - width(left) - 1, named, score), action="cards")

    def cards(self, room: int) -> list[Line]:
        state, half, columns = self.scene.state, room // 2, []
        for seat in FOE:
            rows: list[Line] = []
            for unit in sorted(state.army(seat), key=lambda unit: not unit.mask):
                where = f"on {unit.at}" if unit.mask else "dead" if state.number else ""
                mp = f" {unit.mp} MP" * bool(unit.card.trick.mp and unit.mask)
                rows.append(line(Span(f"{seat.title()} {unit.token} {where}", seat), mp, " ", cards.tags(state, unit)))
                rows += cards.card_box(unit.card, half - 1, f"edge-{seat}")
            columns.append((rows, half))
        return beside(columns)

    def _with_status(self, room: int, height: int, status: Sequence[Line]) -> list[Line]:
        rows = self._table.rows(self.scene, room, height - len(status))
        indent = " " * max(1, (room - 50) // 2)
        return [*rows, *(line(indent, row) for row in status)]

    def _status(self) -> list[Line]:
        return [*self.scene.status, [], []][:2]

    def _tip(self, room: int) -> list[Line]:
        return [toned(row, "good") for row in wrap(self.scene.tip, room)] if self.scene.tip else []

    def _compact_table(self, room: int, height: int) -> list[Line]:
        if self.controls:
            return self._with_status(room, height, self.controls(min(room - 2, 49), 2))
        return self._with_status(room, height, self._status())

    def _wide_table(self, room: int, height: int) -> list[Line]:
        rows = self._with_status(room - 2, height - 2, self._status())
        size = (room, min(height, GRID.height + 5))
        return framed(rows, size, strong(self.scene.state.table.name), foot=board.terrain_key(), margin=0)

    def _compact_side(self, room: int, height: int) -> list[Line]:
        scene, state, room = self.scene, self.scene.state, room - 1
        each = _CARD_ROWS + (height >= 26)

        def card(id: int | None) -> list[Line]:
            found = [] if id is None else cards.unit_card(state, state.units[id], room, each)
            return [*found, *[[]] * (each - len(found))]

        rows = card(scene.subject)
        if listing := scene.listing:
            rows += [toned(fit(strong(listing.title), room), "on-bar"), *listing.lines(room, max(6, height - 18))]
        else:
            rows += [toned(fit(cards.roll_call(state, seat, room), room), "on-bar") for seat in FOE]
        rows += card(scene.target) if scene.target is not None or not scene.tip else []
        tip = self._tip(room)
        rows += [toned(fit(strong("Log"), room), "on-bar", "full_log")]
        log = self.story.latest(room, height - len(rows) - len(tip))
        rows += [toned(row, action="full_log") for row in log]
        return [line(" ", row) for row in (*rows, *[[]] * (height - len(rows) - len(tip)), *tip)]

    def _wide_log(self, room: int, height: int) -> list[Line]:
        tip = [line(" ", row) for row in self._tip(room - 4)]
        rows = self.story.latest(room - 3, height - 2 - len(tip))
        rows += [*[[]] * (height - 2 - len(rows) - len(tip)), *tip]
        return framed(rows, (room, height), strong("Log"), Span("L shows all", "quiet", "full_log"), margin=0)

    def _choices(self, room: int, height: int) -> list[Line]:
        scene, size = self.scene, (room, height)
        if self.controls:
            return framed(self.controls(room - 4, height - 2), size, strong("Replay"))
        if listing := scene.listing:
            return listing.box(room, height)
        return framed(wrap(quiet(prompt(scene.state)), room - 4), size)
