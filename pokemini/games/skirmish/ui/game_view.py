"""The table's panels, beside a window on it, or round the whole of it in small cells."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.record import ShownEvent
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.rules.state import ACTIONS, Phase, State, waiting
from pokemini.games.skirmish.rules.views import View
from pokemini.games.skirmish.text.description import doomed, prompt
from pokemini.games.skirmish.ui import animation, board, cards
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.ui.table.game_view import CARDS, LOG, Frame, GameView
from pokemini.ui.toolkit.fragments import badge, phase_strip
from pokemini.ui.toolkit.grid_view import space_for
from pokemini.ui.toolkit.layout import beside, cell_width, first_that_fits, fit, framed, quiet, strong, toned, wrap
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.tiles import LARGE, MEDIUM, SMALL, CellSize

_CARD_ROWS = 3
_SIDE, _ROOMY_SIDE, _ARMIES = 29, 42, 33
_PICTURED_FROM = 36  # rows


def _strip(state: State) -> Line:
    if state.winner:
        return line(Span(" WINS ", "fill-warn"))
    if state.phase is Phase.MOMENT:
        return line(Span(" HELD ACTION ", "fill-warn"))
    if state.phase in (Phase.ORDER, Phase.DEPLOY):
        names, now = ("Order", "Deploy", "Fight"), int(state.phase is Phase.DEPLOY)
    else:
        names, now = ("Pick", "Act 1", "Act 2"), min(2, ACTIONS + 1 - state.actions) if state.phase is Phase.ACT else 0
    return phase_strip(names, names[now])


class SkirmishGameView(GameView):
    scene: Scene
    has_board = True

    def __init__(self) -> None:
        super().__init__()
        self._table = board.TableView()

    def compose(self) -> ComposeResult:
        with Horizontal(classes="compact"):
            with Vertical(id="armies"):
                yield from map(self._army, FOE)
            yield Panel(self._compact_table)
            yield Panel(self._compact_side, classes="side", depends_on=self._beside_the_table)
        with Vertical(classes="broad"):
            with Horizontal(classes="top"):
                yield self._army(RED)
                yield Panel(self._wide_table)
                yield self._army(BLUE)
            with Horizontal():
                yield Panel(self._choices)
                yield Panel(self._wide_log, depends_on=lambda: (self.event_log.shown, self.scene.tip))

    @property
    def cell_size(self) -> CellSize:
        if self.chosen_size or not (self.screen.has_class("-wide") and self.look.pictures):
            return self.chosen_size or SMALL
        (across, down), (width, height) = space_for(GRID, LARGE), self.size
        return LARGE if across <= width - _SIDE and down <= height - 2 else MEDIUM

    def lay_out(self) -> None:
        """The table comes first, then the side, and the armies get what is left."""
        size, spare = self.cell_size, self.size.width - space_for(GRID, self.cell_size)[0] - 1
        broad = size == SMALL and self.screen.has_class("-wide")
        self.query_one(".broad").display, self.query_one(".compact").display = broad, not broad
        armies = min(spare - _SIDE, max(_ARMIES, spare // 2)) if spare >= _SIDE + _ARMIES and size != SMALL else 0
        self.query_one("#armies").display = bool(armies)
        self.query_one("#armies").styles.width = min(armies, 52)
        roomy = _ROOMY_SIDE if self.screen.has_class("-roomy") else _SIDE
        self.query_one(".side").styles.width = roomy if size == SMALL else max(_SIDE, min(52, spare - armies))

    def _beside_the_table(self) -> object:
        scene = self.scene
        return self.event_log.shown, scene.listing, scene.subject, scene.target, scene.tip, scene.state

    def _army(self, seat: Seat) -> Panel:
        def shown() -> object:
            return self.scene.state, self.scene.subject, self.scene.target

        return Panel(partial(self._army_box, seat), classes="army", depends_on=shown)

    def _army_box(self, seat: Seat, width: int, height: int) -> list[Line]:
        scene = self.scene
        return cards.army_box(scene.state, seat, (scene.subject, scene.target), width, height, self.look.pictures)

    def still(self, view: View, shown_events: Sequence[ShownEvent] = ()) -> Scene:
        return animation.still(view.state, shown_events)

    def frames(self, shown_event: ShownEvent) -> Iterable[Frame]:
        return animation.frames(shown_event)

    def legend(self, width: int) -> list[Line]:
        return board.legend(width)

    def heading(self, width: int) -> tuple[Words, Words]:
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
            return left, first_that_fits(width - cell_width(left) - 1, *choices)
        return left, toned(first_that_fits(width - cell_width(left) - 1, named, score), action=CARDS.click)

    def cards(self, width: int) -> list[Line]:
        state, half, columns = self.scene.state, width // 2, []
        for seat in FOE:
            rows: list[Line] = []
            for unit in sorted(state.army(seat), key=lambda unit: not unit.mask):
                where = f"on {unit.at}" if unit.mask else "dead" if state.number else ""
                mp = f" {unit.mp} MP" if unit.card.trick.mp and unit.mask else ""
                rows.append(line(Span(f"{seat.title()} {unit.token} {where}", seat), mp, " ", cards.tags(state, unit)))
                rows += cards.card_box(unit.card, half - 1, f"edge-{seat}", pictures=self.look.pictures)
            columns.append((rows, half))
        return beside(columns)

    def _with_status(self, width: int, height: int, status: Sequence[Line]) -> list[Line]:
        rows = self._table.rows(self.scene, width, height - len(status), self.cell_size, self.look.pictures)
        indent = " " * max(1, (width - 50) // 2)
        return [*rows, *(line(indent, row) for row in status)]

    def _status(self) -> list[Line]:
        return [*self.scene.status, [], []][:2]

    def _tip(self, width: int) -> list[Line]:
        return [toned(row, "good") for row in wrap(self.scene.tip, width)] if self.scene.tip else []

    def _compact_table(self, width: int, height: int) -> list[Line]:
        if self.controls and height >= _PICTURED_FROM:
            controls = [line(" ", row) for row in self.controls(width - 2, 6) if row]
            return [*self._with_status(width, height - len(controls), self._status()), *controls]
        if self.controls:
            return self._with_status(width, height, self.controls(min(width - 2, 49), 2))
        return self._with_status(width, height, self._status())

    def _wide_table(self, width: int, height: int) -> list[Line]:
        rows = self._with_status(width - 2, height - 2, self._status())
        size = (width, min(height, GRID.height + 5))
        return framed(rows, size, strong(self.scene.state.table.name), foot=board.terrain_key(), margin=0)

    def _compact_side(self, width: int, height: int) -> list[Line]:
        scene, state, width = self.scene, self.scene.state, width - 1
        pictured = self.look.pictures and height >= _PICTURED_FROM
        each = _CARD_ROWS + 1 if height >= 26 else _CARD_ROWS

        def card(id: int | None) -> list[Line]:
            if pictured:
                blank: list[Line] = [[]] * cards.PICTURED_ROWS
                return blank if id is None else cards.pictured_card(state, state.units[id], width)
            found = [] if id is None else cards.unit_card(state, state.units[id], width, each)
            return [*found, *[[]] * (each - len(found))]

        rows, others = card(scene.subject), 30 if pictured else 18
        if listing := scene.listing:
            rows += [toned(fit(strong(listing.title), width), "on-bar"), *listing.lines(width, max(6, height - others))]
        else:
            rows += [toned(fit(cards.roll_call(state, seat, width), width), "on-bar") for seat in FOE]
        rows += card(scene.target) if scene.target is not None or not (scene.tip or pictured) else []
        tip = self._tip(width)
        rows += [toned(fit(strong("Log"), width), "on-bar", LOG.click)]
        log = self.event_log.latest(width, height - len(rows) - len(tip))
        rows += [toned(row, action=LOG.click) for row in log]
        return [line(" ", row) for row in (*rows, *[[]] * (height - len(rows) - len(tip)), *tip)]

    def _wide_log(self, width: int, height: int) -> list[Line]:
        tip = [line(" ", row) for row in self._tip(width - 4)]
        rows = self.event_log.latest(width - 3, height - 2 - len(tip))
        rows += [*[[]] * (height - 2 - len(rows) - len(tip)), *tip]
        return framed(rows, (width, height), strong("Log"), self.shows_all(LOG), margin=0)

    def _choices(self, width: int, height: int) -> list[Line]:
        scene, size = self.scene, (width, height)
        if self.controls:
            return framed(self.controls(width - 4, height - 2), size, strong("Replay"))
        if listing := scene.listing:
            return listing.box(width, height)
        return framed(wrap(quiet(prompt(View(None, scene.state))), width - 4), size)
