"""The battle's panels, in a compact layout and a wide one."""

from collections.abc import Iterable, Sequence
from functools import partial

import attrs
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.arena.previews import stalling_warning
from pokemini.arena.stats import home_ground
from pokemini.arena.terms import BLUE, FOE, RED, Phase, Seat
from pokemini.arena.views import View
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, Words, line, listed
from pokemini.ui.arena import animation, fighters, marks, odds
from pokemini.ui.arena.board import BoardView
from pokemini.ui.arena.cards import card_box, labelled
from pokemini.ui.arena.scene import Scene
from pokemini.ui.lines import (
    beside,
    first_that_fits,
    fit,
    framed,
    quiet,
    strong,
    toned,
    width,
)
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, phase_strip
from pokemini.ui.stage import Frame, Stage

_PHASES = {Phase.BEGINNING: "Begin", Phase.MOVE: "Move", Phase.ATTACK: "Attack", Phase.END: "End"}
_USUAL_ROWS = 14


class ArenaStage(Stage):
    scene: Scene
    fits_the_map = False  # a small one gives up its spare rows, on a small screen

    def __init__(self) -> None:
        super().__init__()
        self._board = BoardView()

    def compose(self) -> ComposeResult:
        with Horizontal(id="compact"):
            with Vertical():
                yield Panel(self._compact_arena, id="compact-arena")
                yield Panel(self._compact_log, depends_on=self._beyond_the_cursor)
            with Vertical(id="compact-cards"):
                for seat in FOE:
                    yield Panel(partial(self._compact_card, seat), depends_on=self._on_the_cards)
        with Vertical(id="wide"):
            with Horizontal(id="wide-top"):
                yield Panel(partial(self._full_card, RED), classes="flank")
                yield Panel(self._wide_arena)
                yield Panel(partial(self._full_card, BLUE), classes="flank")
            with Horizontal(id="wide-middle"):
                yield from self.middle()
            with Horizontal():
                yield Panel(partial(self._bench, RED), classes="flank", depends_on=self._beyond_the_cursor)
                yield Panel(self._wide_log, depends_on=self._beyond_the_cursor)
                yield Panel(partial(self._bench, BLUE), classes="flank", depends_on=self._beyond_the_cursor)

    def middle(self) -> ComposeResult:
        yield Panel(self._choices)
        yield Panel(
            lambda room, height: odds.dice_chart(self.scene, room, height),
            classes="flank",
            depends_on=lambda: (odds.needed(self.scene), self.scene.thrown),
        )

    def _on_the_cards(self) -> object:
        """All that the cards show. Most frames of an animation change none of it."""
        scene, state = self.scene, self.scene.state
        if state.red.at is None or state.blue.at is None:
            return object()
        ground = [
            (
                state.landscape().at(state.side(seat).cell),
                state.arena.board.grid.has(home_ground(state, seat), state.side(seat).cell),
            )
            for seat in FOE
        ]
        return state.red.pokemon, state.blue.pokemon, state.turn, ground, scene.attacks, scene.replies, scene.selected

    def _beyond_the_cursor(self) -> object:
        """All that the log and the benches show. Moving the cursor seldom changes any of it."""
        state = self.scene.state
        sides = [(side.team, side.active, side.items, side.hidden_items) for side in (state.red, state.blue)]
        return self.story.shown, self.scene.listing, stalling_warning(state), sides

    def on_resize(self, event: events.Resize) -> None:
        """A tall arena gets the rows that would go to the log."""
        own = self.scene.state.arena.board.grid.height
        rows = max(_USUAL_ROWS, own)
        self.query_one("#compact-arena").styles.height = max(
            1, min((own if self.fits_the_map else rows) + 3, event.size.height - (10 if self.fits_the_map else 5))
        )
        self.query_one("#wide-top").styles.height = max(1, min(rows + 5, event.size.height - 19))

    def still(self, view: View, beats: Sequence[Beat] = ()) -> Scene:
        return animation.still(view.state, beats)

    def frames(self, beat: Beat) -> Iterable[Frame]:
        return animation.frames(beat)

    def legend(self, room: int) -> list[Line]:
        return marks.legend(room)

    def heading(self, room: int) -> tuple[Words, Words]:
        state = self.scene.state
        now, seat = self.scene.phase or state.phase, state.winner or state.turn
        strip = line(Span(" WINS ", "fill-warn")) if state.winner else phase_strip(_PHASES.values(), _PHASES.get(now))
        left = line(badge(seat), strong(f" Turn {state.number}  "), strip)
        ability, weather = state.terrain_ability(), state.weather_now()
        terrain = strong(f"all {ability.terrain}" if ability else state.terrain.name if state.terrain else "none")
        sky = strong(weather.name if weather else "none")
        both = line(quiet("Terrain "), terrain, quiet("  Weather "), sky)
        choices = (line(strong(state.arena.name), "  ", both), both, line(terrain, quiet(", "), sky), sky)
        return left, toned(first_that_fits(room - width(left) - 1, *choices), action="cards")

    def cards(self, room: int) -> list[Line]:
        state = self.scene.state
        half, columns = room // 2, []
        for seat in FOE:
            side, rows = state.side(seat), list[Line]()
            for slot in sorted(range(len(side.team)), key=lambda slot: slot != side.active):
                pokemon = side.team[slot]
                where = "active" if slot == side.active else "benched" if pokemon.hp else "knocked out"
                rows.append(
                    line(
                        Span(f"{seat.title()} {slot + 1}, {where} ", seat),
                        f"HP {pokemon.hp} PP {pokemon.pp} ",
                        fighters.tags(pokemon),
                    )
                )
                card = attrs.evolve(pokemon.card, attacks=pokemon.attacks)
                rows += card_box(card, half - 1, tone=f"edge-{seat}", bars=False)
            columns.append((rows, half))
        items = [row for seat in FOE for item in state.side(seat).items for row in labelled("Item", item, room)]
        field = [*labelled("Terrain", state.terrain, room), *labelled("Weather", state.weather_now(), room)]
        hands = listed(f"{seat.title()} {state.side(seat).item_count}" for seat in FOE)
        return [*field, line(quiet("Items   "), hands), *beside(columns), *items]

    def _compact_card(self, seat: Seat, room: int, height: int) -> list[Line]:
        return fighters.compact_card(self.scene, seat, room, height)

    def _full_card(self, seat: Seat, room: int, height: int) -> list[Line]:
        return fighters.full_card(self.scene, seat, room, height)

    def _bench(self, seat: Seat, room: int, height: int) -> list[Line]:
        return fighters.bench_box(self.scene.state, seat, room, height)

    def _arena(self, room: int, height: int, status: Sequence[Line]) -> list[Line]:
        rows = self._board.rows(self.scene, room, height - 2)
        indent = " " * max(1, (room - 50) // 2)
        return [*rows, *[[]] * (height - 2 - len(rows)), *(line(indent, row) for row in status)]

    def _compact_arena(self, room: int, height: int) -> list[Line]:
        if self.controls:
            return self._arena(room, height, self.controls(min(room - 2, 49), 2))
        return self._arena(room, height, self.scene.status)

    def _wide_arena(self, room: int, height: int) -> list[Line]:
        rows = self._arena(room - 2, height - 2, self.scene.status)
        return framed(rows, (room, height), strong("Arena"), self.scene.caption, marks.terrain_key(), margin=0)

    def _warning(self, room: int) -> list[Line]:
        warning = stalling_warning(self.scene.state)
        return [toned(fit(f" {warning}", room), "fill-warn")] if warning else []

    def _compact_log(self, room: int, height: int) -> list[Line]:
        if listing := self.scene.listing:
            return listing.lines(room, height)
        top = [*(fighters.bench_line(self.scene.state, seat, room) for seat in FOE), *self._warning(room)]
        return [*top, *(toned(row, action="full_log") for row in self.story.latest(room, height - len(top)))]

    def _wide_log(self, room: int, height: int) -> list[Line]:
        warning = self._warning(room - 3)
        rows = [*warning, *self.story.latest(room - 3, height - 2 - len(warning), phases=True)]
        return framed(rows, (room, height), strong("Log"), Span("L shows all", "quiet", "full_log"), margin=0)

    def _choices(self, room: int, height: int) -> list[Line]:
        scene, size = self.scene, (room, height)
        if self.controls:
            return framed(self.controls(room - 4, height - 2), size, strong("Replay"))
        if listing := scene.listing:
            return listing.box(room, height)
        if scene.attacks:
            return odds.table(scene, room, height)
        return framed([[], *scene.status], size, strong("Attack"))
