"""The table: two fields face to face, and below them the hand, a card, the choices and the log."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.geometry import Region

from pokemini.core.record import ShownEvent
from pokemini.core.seats import FOE, RED
from pokemini.core.text import Line, Span, Words, line
from pokemini.games.duel.content.cards import Ability, Condition
from pokemini.games.duel.rules.state import Phase, Unit
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.text import card_text, description
from pokemini.games.duel.ui import animation, fields
from pokemini.games.duel.ui.cards import card_box, symbols, unit_box
from pokemini.games.duel.ui.controls import Tile
from pokemini.games.duel.ui.faces import MARKS
from pokemini.games.duel.ui.hand import hand_box, hand_of_cards, held
from pokemini.games.duel.ui.scene import GO, Scene
from pokemini.ui.table.game_view import CARDS, LOG, Frame, GameView
from pokemini.ui.toolkit.fragments import badge, phase_strip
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
    warn,
    wrap,
)
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.picture_rows import centred_in

_STEPS = (Phase.UNTAP, Phase.UPKEEP, Phase.DRAW, Phase.MAIN, Phase.ATTACK, Phase.BLOCK, Phase.DAMAGE, Phase.END)
_CARD_WIDTH, _CARD_ROWS = 56, 6
_LOWER_ROWS = 10
_HAND_ROWS = 12
_PICTURED_FROM = (116, 2 * fields.PICTURED + 4 + _HAND_ROWS)


class DuelGameView(GameView):
    scene: Scene

    def __init__(self) -> None:
        super().__init__()
        self.near = RED  # the side at the bottom: that of whoever last looked
        self.hand_list = ListView(lambda: len(held(self.scene.view.me)) if self.scene.view.seat else 0)
        self._fields = {seat: fields.Field(seat) for seat in FOE}
        self._log: tuple[object, list[Line]] = (None, [])
        self._parts: Sequence[Region] = ()

    def compose(self) -> ComposeResult:
        yield Panel(self._paint)

    def still(self, view: View, shown_events: Sequence[ShownEvent] = ()) -> Scene:
        return animation.still(view, shown_events)

    def frames(self, shown_event: ShownEvent) -> Iterable[Frame]:
        return animation.frames(shown_event)

    def heading(self, width: int) -> tuple[Words, Words]:
        state = self.scene.view.state
        seat, rules = state.winner or state.turn, state.rules
        left = line(badge(seat), strong(f" Turn {state.number}  " if state.number else " "))
        far = quiet(", ".join(card_text.options_text(rules)))
        if state.ending or not state.number:
            word = " WINS " if state.winner else " A DRAW " if state.ending else " STARTS "
            return line(left if state.winner or not state.ending else "", Span(word, "fill-warn")), far

        def strip(steps: Iterable[Phase], between: str) -> Line:
            return phase_strip((step.title() for step in steps), state.phase.step.title(), between)

        few = [step for step in _STEPS if step in _STEPS[3:] or step is state.phase]
        strips = (strip(_STEPS, " › "), strip(few, " › "), strip(few, " "))
        return line(left, first_that_fits(width - cell_width(left) - cell_width(far) - 1, *strips)), far

    def cards(self, width: int) -> list[Line]:
        state, half, columns = self.scene.view.state, width // 2, []
        for seat in FOE:
            side = state.side(seat)
            rows = [line(Span(f"{seat.title()}: ", seat), side.deck)]
            rows += [row for unit in side.units for row in unit_box(state, unit, half - 1)]
            rows += [row for fossil in side.fossils for row in card_box(fossil.card, half - 1, foot=fossil.id)]
            for name, pile in (("Graveyard", side.graveyard), ("Hand", side.hand), ("Library", side.library)):
                rows += wrap(line(strong(f"{name}  "), description.grouped(pile)), half - 2, 2) if pile else []
            columns.append((rows, half))
        return beside(columns)

    def legend(self, width: int) -> list[Line]:
        rules = self.scene.view.state.rules
        points: list[tuple[Words, str]] = [
            (line(symbols("W"), " Water 2/4"), "energy: 2 of 4 are untapped"),
            (symbols("GRWLPFC"), "grass, fire, water, electric, psychic, fighting; C is any"),
            (line(quiet("paid "), symbols("WW")), "a Pokémon's permanent mana, and any attack that this covers"),
            (line(quiet("tap "), symbols("C")), "what an attack still costs, at each use"),
            (Span("free, ready", "good"), "an untapped Pokémon, or other creature: it can fight"),
            (Span("waits 2", "pp"), "a non-free Pokémon, and the turns until it is free"),
            (quiet("tapped"), "it cannot block, until its player's next turn"),
            ("new", "a plain creature or monster that may block, but not yet attack"),
            (line(warn("to 3  "), Span("KO 50%", "bad")), "what the combat would leave, and the chance of fainting"),
            (line(Span("∙ ", "good"), quiet("▴")), "in the hand: playable now; evolved, a mark for each stage"),
            (" ".join(MARKS.values()), "a duel monster, in a double frame; a digital monster, in a dashed one"),
            (Span("walks", "pp"), "landwalk: it cannot be blocked, since the foe has that energy"),
            *((Span(ability, "pp"), card_text.ability_text(ability, rules.scale)) for ability in Ability),
            *((warn(card_text.TAGS[kind]), f"{kind}: {card_text.condition_text(kind, rules)}") for kind in Condition),
        ]
        return [line(strong("On the table")), *(row for a, b in points for row in wrap(line(fit(a, 14), b), width, 14))]

    @property
    def is_pictured(self) -> bool:
        """Then the cards have pictures, and those in the hand lie side by side."""
        return self.look.pictures and all(has >= needs for has, needs in zip(self.size, _PICTURED_FROM, strict=True))

    def _paint(self, width: int, height: int) -> list[Line]:
        scene = self.scene
        self.near = scene.view.seat or self.near
        if self.is_pictured:
            return self._pictured(width, height)
        spare = (height - _LOWER_ROWS - 4) // 2
        deep = 2 * fields.SHORT if spare > 2 * fields.SHORT else fields.TALL if spare >= fields.TALL else fields.SHORT
        wide = width >= 116 and height - 2 * deep >= 18
        upper = self._table(width, deep, wide)
        return [*upper, *self._lower(width, max(3, height - len(upper)), wide)]

    def _pictured(self, width: int, height: int) -> list[Line]:
        """A card and the log are beside the table. A list or the odds take some of the hand's room."""
        scene, side = self.scene, 34 if width < 150 else 44
        upper = self._table(width - side, min(fields.PICTURED_TALL, (height - _HAND_ROWS - 4) // 2), True)
        card = self._card(side, 26 if len(upper) >= 34 else 17)
        column = [*card, *self._log_box(side, len(upper) - len(card))]
        rest = height - len(upper)
        box = self._box(_CARD_WIDTH, rest) if scene.listing or scene.odds or self.controls else []
        left = width - _CARD_WIDTH if box else width
        if scene.view.seat:
            hand = centred_in(hand_of_cards(scene, self.hand_list, left, min(rest, _HAND_ROWS)), left, rest)
        else:
            hand = hand_box(scene, self.hand_list, left, rest, self.shows_all(CARDS))
        above, below = Region(0, 0, width, height).split_horizontal(len(upper))
        self._parts = [*above.split_vertical(width - side), *below.split_vertical(left)]
        return [*beside([(upper, width - side), (column, side)]), *beside([(hand, left), (box, width - left)])]

    def parts(self, panel: Panel) -> Sequence[Region]:
        return self._parts if self.is_pictured and panel.parent is self else super().parts(panel)

    def _table(self, width: int, deep: int, wide: bool) -> list[Line]:
        scene, near = self.scene, self.near
        return [
            fields.player_line(scene, FOE[near], width),
            *self._fields[FOE[near]].rows(scene, width, deep),
            *self._middle(width, wide),
            *self._fields[near].rows(scene, width, deep),
            fields.player_line(scene, near, width),
        ]

    def _middle(self, width: int, wide: bool) -> list[Line]:
        scene = self.scene
        rows = self.controls(width - 2, 2) if self.controls and not wide else scene.status
        first, second = (rows[y] if y < len(rows) else line() for y in range(2))
        if scene.go:
            button = Span(
                f"{'►' if scene.cursor == GO else 'e'} {scene.go} ", "fill-cursor" if scene.cursor == GO else "key"
            )
            first = spread(first, toned(button, action=Tile(GO)), width - 2)
        return [toned(fit(line(" ", row), width), "on-panel") for row in (first, second)]

    def _card(self, width: int, height: int) -> list[Line]:
        scene, state = self.scene, self.scene.view.state
        things = {thing.id: thing for side in (state.red, state.blue) for thing in side.bases}
        card = held(scene.view.me)[scene.cursor] if isinstance(scene.cursor, int) else scene.card
        fighting = [*(use.id for use in reversed(scene.draft)), *(fighter.id for fighter in state.combat)]
        thing = next((things[spot] for spot in (*scene.marked, scene.cursor, *fighting) if spot in things), None)
        if card is None and isinstance(thing, Unit):
            return unit_box(state, thing, width, height, self.look.pictures)
        card = card or (thing.card if thing else None)
        return card_box(card, width, height, state.rules.counters, pictures=self.look.pictures) if card else []

    def _log_rows(self, width: int, height: int) -> list[Line]:
        asked = (self.event_log.shown, width, height)
        if self._log[0] != asked:
            self._log = asked, [toned(row, action=LOG.click) for row in self.event_log.latest(width, height)]
        return self._log[1]

    def _log_box(self, width: int, height: int) -> list[Line]:
        rows = self._log_rows(width - 2, height - 2)
        return framed(rows, (width, height), strong("Log"), self.shows_all(LOG), margin=0)

    def _box(self, width: int, height: int) -> list[Line]:
        if self.scene.listing:
            return self.scene.listing.box(width, height)
        if self.controls:
            return framed(self.controls(width - 4, height - 2), (width, height), strong("Replay"))
        rows = self.scene.odds or wrap(quiet("Choose attackers or blocks, and their chances show here."), width - 4)
        return framed(rows, (width, height), strong("Odds"))

    def _lower(self, width: int, height: int, wide: bool) -> list[Line]:
        scene, listing = self.scene, self.scene.listing
        left = 24 if width < 100 else 26
        middle = _CARD_WIDTH if wide else width - left
        card_rows = _CARD_ROWS + 1 if wide else _CARD_ROWS
        if listing:
            card_rows = min(card_rows, height - len(listing.rows) - 2 - (2 if listing.about else 0))
        elif scene.odds and not wide:
            card_rows = min(card_rows, max(4, height - len(scene.odds)))
        column = self._card(middle, card_rows) if card_rows >= 4 else []
        rest = height - len(column)
        if listing or wide:
            column += self._box(middle, rest)
        else:
            column += [line(" ", row) for row in scene.odds] or self._log_rows(middle, rest)
        columns = [(hand_box(scene, self.hand_list, left, height, self.shows_all(CARDS)), left), (column, middle)]
        if wide:
            far = width - left - middle
            columns.append((self._log_box(far, height), far))
        return beside(columns)
