"""The battle's panels, in a compact layout and on the large table."""

from collections.abc import Iterable, Sequence
from functools import partial

import attrs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, Words, line, listed
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Phase, Seat, Stat
from pokemini.games.arena.rules.previews import stalling_warning
from pokemini.games.arena.rules.stats import ability_bonus
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.ui import animation, fighters, flag_marks, marks, odds, side_panels, terms_panel
from pokemini.games.arena.ui.board import BoardView
from pokemini.games.arena.ui.cards import card_box, labelled
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.table.game_view import CARDS, LOG, Frame, GameView
from pokemini.ui.toolkit.fragments import badge, phase_strip
from pokemini.ui.toolkit.grid_view import space_for
from pokemini.ui.toolkit.layout import (
    beside,
    cell_width,
    first_that_fits,
    fit,
    framed,
    quiet,
    spread,
    strong,
    toned,
    wrap,
)
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.tiles import LARGE, MEDIUM, SMALL, CellSize

_PHASES = {Phase.BEGINNING: "Begin", Phase.MOVE: "Move", Phase.ATTACK: "Attack", Phase.END: "End"}
_USUAL_ROWS = 14
_CARD_ROWS = 9
_NARROWEST_SIDE, _WIDEST_SIDE = 21, 84


class ArenaGameView(GameView):
    scene: Scene
    has_board = True
    longest_turn = 0.95
    shows_odds = False  # in the cards' place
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
                    yield Panel(partial(self._compact_card, seat), depends_on=partial(self._on_a_card, seat))
        with Vertical(id="wide"):
            with Horizontal():
                yield Panel(self._wide_arena)
                with Vertical(id="beside"):
                    yield Panel(self._benches, id="benches", depends_on=self._beyond_the_cursor)
                    yield Panel(self._wide_log, depends_on=self._beyond_the_cursor)
                    yield Panel(self._details, id="details", depends_on=self._in_the_details)
                    yield Panel(self._odds, id="side-odds", depends_on=self._in_the_odds)
            with Horizontal(id="cards"):
                yield from self.below()
            with Horizontal(id="odds"):
                yield Panel(self._odds, depends_on=self._in_the_odds)
                yield Panel(lambda width, height: odds.dice_chart(self.scene, width, height), classes="flank")

    def below(self) -> ComposeResult:
        yield self.card(RED)
        yield self.card(BLUE)

    def card(self, seat: Seat, classes: str = "") -> Panel:
        def shown() -> object:
            return self._on_a_card(seat), self._beyond_the_cursor()

        return Panel(partial(self._table_card, seat), classes=classes, depends_on=shown)

    def _in_the_details(self) -> object:
        return object() if self.controls else (self.scene.details, self.scene.status)

    def _in_the_odds(self) -> object:
        return self.scene.attacks, self.scene.selected, self.scene.listing

    def _on_a_card(self, seat: Seat) -> object:
        """All that it shows. Most cursor moves, and most frames of an animation, change none of it."""
        scene, state = self.scene, self.scene.state
        if state.red.at is None or state.blue.at is None:
            return object()
        is_mine, chosen = seat is state.turn, scene.chosen
        bonuses = [ability_bonus(state, seat, which) for which in Stat]
        attacks = [
            (each.plan, each.damage, each.slam, each.odds and each.odds.hit, each.obstacle and each.obstacle.short)
            for each in (scene.attacks if is_mine else scene.replies)
        ]
        at_stake = chosen and chosen.odds and (scene.selected if is_mine else chosen.damage)
        return (
            state.red.pokemon,
            state.blue.pokemon,
            state.side(seat).momentum,
            is_mine,
            bonuses,
            state.weather_now(),
            attacks,
            at_stake,
            is_mine and scene.selected,
        )

    def _beyond_the_cursor(self) -> object:
        """All that the log and the benches show. Moving the cursor seldom changes any of it."""
        state = self.scene.state
        sides = [
            (side.team, side.active, side.others, side.spent, side.items, side.hidden_items)
            for side in (state.red, state.blue)
        ]
        return self.event_log.shown, state.actor, self.scene.listing, stalling_warning(state), sides

    @property
    def _is_wide(self) -> bool:
        return self.screen.has_class("-wide")

    @property
    def cell_size(self) -> CellSize:
        if self.chosen_size or not self._is_wide:
            return self.chosen_size or SMALL
        across, down = space_for(self.scene.state.arena.board.grid, LARGE)
        width, height = self.app.size
        return LARGE if across <= width - _NARROWEST_SIDE and down <= height - 2 - _CARD_ROWS else MEDIUM

    def lay_out(self) -> None:
        if self.scene is None:
            return
        grid, (width, height) = self.scene.state.arena.board.grid, self.size
        # On a small screen, a tall arena gets the rows that would go to the log.
        rows = (
            grid.height * self.cell_size.rows
            if self.fits_the_map
            else max(_USUAL_ROWS, grid.height * self.cell_size.rows)
        )
        self.query_one("#compact-arena").styles.height = max(
            1, min(rows + 3, height - (10 if self.fits_the_map else 5))
        )
        across, down = space_for(grid, self.cell_size)
        side = max(_NARROWEST_SIDE, min(_WIDEST_SIDE, width - across - (width - across > 30)))
        self.query_one("#beside").styles.width = side
        self.query_one("#cards").styles.height = _CARD_ROWS + min(2, max(0, height - down - _CARD_ROWS))
        self.query_one("#details").styles.height = 5 if side >= 66 else 11
        self.query_one("#benches").display = side >= 51 and not self.fits_the_map
        self.query_one("#side-odds").display = side >= 76 and height >= 52 and not self.controls
        self.query_one("#odds").display = self.shows_odds
        self.query_one("#cards").display = not self.shows_odds or height - down >= 2 * _CARD_ROWS

    def still(self, view: View, shown_events: Sequence[ShownEvent] = ()) -> Scene:
        return animation.still(view.state, shown_events)

    def frames(self, shown_event: ShownEvent) -> Iterable[Frame]:
        return animation.frames(shown_event)

    def legend(self, width: int) -> list[Line]:
        return marks.legend(width)

    def heading(self, width: int) -> tuple[Words, Words]:
        state = self.scene.state
        now, seat = self.scene.phase or state.phase, state.winner or state.turn
        strip = line(Span(" WINS ", "fill-warn")) if state.winner else phase_strip(_PHASES.values(), _PHASES.get(now))
        left = line(badge(seat), strong(f" Turn {state.number}  "), strip)
        ability, weather = state.terrain_ability(), state.weather_now()
        terrain = strong(f"all {ability.terrain}" if ability else state.terrain.name if state.terrain else "none")
        sky = strong(weather.name if weather else "none")
        both = line(quiet("Terrain "), terrain, quiet("  Weather "), sky)
        choices: Sequence[Words] = (
            line(strong(state.arena.name), "  ", both),
            both,
            line(terrain, quiet(", "), sky),
            sky,
        )
        if state.flags:
            points = flag_marks.score(state, in_full=True)
            field = [line(points, "   ", choices[2])] if ability or state.terrain or weather else []
            choices = (*field, points, flag_marks.score(state, in_full=False))
        return left, toned(first_that_fits(width - cell_width(left) - 1, *choices), action=CARDS.click)

    def cards(self, width: int) -> list[Line]:
        state = self.scene.state
        half, columns = width // 2, []
        for seat in FOE:
            side, rows = state.side(seat), list[Line]()
            for slot in sorted(range(len(side.team)), key=lambda slot: side.cell_of(slot) is None):
                pokemon = side.team[slot]
                where = f"on {at}" if (at := side.cell_of(slot)) else "benched" if pokemon.hp else "knocked out"
                rows.append(
                    line(
                        Span(f"{seat.title()} {slot + 1}, {where} ", seat),
                        f"HP {pokemon.hp} PP {pokemon.pp} ",
                        fighters.tags(pokemon),
                    )
                )
                card = attrs.evolve(pokemon.card, attacks=pokemon.attacks)
                rows += card_box(card, half - 1, tone=f"edge-{seat}", bars=False, pictures=self.look.pictures)
            columns.append((rows, half))
        items = [row for seat in FOE for item in state.side(seat).items for row in labelled("Item", item, width)]
        field = [*labelled("Terrain", state.terrain, width), *labelled("Weather", state.weather_now(), width)]
        hands = listed(f"{seat.title()} {state.side(seat).item_count}" for seat in FOE)
        return [
            *terms_panel.in_full(state.terms, width),
            *field,
            line(quiet("Items   "), hands),
            *beside(columns),
            *items,
        ]

    def _compact_card(self, seat: Seat, width: int, height: int) -> list[Line]:
        return fighters.compact_card(self.scene, seat, width, height)

    def _table_card(self, seat: Seat, width: int, height: int) -> list[Line]:
        """A list to choose from lies over the foe's card."""
        scene = self.scene
        if scene.listing and seat is not (scene.chooser or scene.state.turn):
            return scene.listing.box(width, height)
        return fighters.table_card(scene, seat, width - (seat is RED), height, self.look.pictures)

    def _benches(self, width: int, height: int) -> list[Line]:
        rows = (row for seat in FOE for row in side_panels.bench(self.scene.state, seat, width - 1, self.look.pictures))
        return [[], *(line(" ", row) for row in rows)]

    def _details(self, width: int, height: int) -> list[Line]:
        rows = side_panels.details(self.scene, width - 1)
        if self.controls:
            controls = self.controls(width - 2, 2)
            rows = [*rows, *[[]] * height][: height - len(controls)] + list(controls)
        return [line(" ", row) for row in rows]

    def _odds(self, width: int, height: int) -> list[Line]:
        if self.scene.listing and not self.query_one("#cards").display:
            return self.scene.listing.box(width, height)
        if self.scene.attacks:
            return odds.table(self.scene, width, height)
        return framed(
            [[], line(quiet("The odds of each attack show here on your turn."))], (width, height), strong("Odds")
        )

    def _arena(self, width: int, height: int, status: Sequence[Line]) -> list[Line]:
        rows = self._board.rows(self.scene, width, height - 2, self.cell_size, self.look)
        indent = " " * max(1, (width - 50) // 2)
        return [*rows, *[[]] * (height - 2 - len(rows)), *(line(indent, row) for row in status)]

    def _compact_arena(self, width: int, height: int) -> list[Line]:
        if self.controls:
            return self._arena(width, height, self.controls(min(width - 2, 49), 2))
        return self._arena(width, height, self.scene.status)

    def _wide_arena(self, width: int, height: int) -> list[Line]:
        rows = self._board.rows(self.scene, width, height, self.cell_size, self.look)
        return [*[[]] * ((height - len(rows)) // 2), *rows]

    def _warning(self, width: int) -> list[Line]:
        warning = stalling_warning(self.scene.state)
        return [toned(fit(f" {warning}", width), "fill-warn")] if warning else []

    def _compact_log(self, width: int, height: int) -> list[Line]:
        if listing := self.scene.listing:
            return listing.lines(width, height)
        top = [*(fighters.bench_line(self.scene.state, seat, width) for seat in FOE), *self._warning(width)]
        top += [line(" ", row) for row in terms_panel.reminder(self.scene.state, width - 1, 3 - len(top))]
        return [*top, *(toned(row, action=LOG.click) for row in self.event_log.latest(width, height - len(top)))]

    def _wide_log(self, width: int, height: int) -> list[Line]:
        warning = stalling_warning(self.scene.state)
        top = [
            *terms_panel.reminder(self.scene.state, width - 2, 4),
            spread(strong("Log"), self.shows_all(LOG), width - 2),
        ]
        top += [toned(fit(row, width - 2), "fill-warn") for row in wrap(warning, width - 2)] if warning else []
        rows = [*top, *self.event_log.latest(width - 1, height - len(top) - 1, phases=True)]
        return [toned(line(" ", row), action=LOG.click) for row in rows]
