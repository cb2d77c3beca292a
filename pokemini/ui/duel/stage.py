"""The table: two fields face to face, and below them the hand, a card, the choices and the log."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult

from pokemini.core.record import Beat
from pokemini.core.seats import FOE, RED
from pokemini.core.text import Line, Span, Words, line
from pokemini.duel import description, wording
from pokemini.duel.cards import Condition
from pokemini.duel.state import Phase, Unit
from pokemini.duel.views import View
from pokemini.ui.duel import animation, fields
from pokemini.ui.duel.cards import card_box, symbols, unit_box
from pokemini.ui.duel.hand import hand_box, held
from pokemini.ui.duel.scene import GO, Scene
from pokemini.ui.lines import beside, first_that_fits, fit, framed, quiet, spread, strong, toned, warn, width, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import badge, phase_strip
from pokemini.ui.stage import Frame, Stage

_STEPS = (Phase.UNTAP, Phase.UPKEEP, Phase.DRAW, Phase.MAIN, Phase.ATTACK, Phase.BLOCK, Phase.DAMAGE, Phase.END)
_CARD_ROOM, _CARD_ROWS = 56, 6
_LOWER_ROWS = 10


class DuelStage(Stage):
    scene: Scene

    def __init__(self) -> None:
        super().__init__()
        self.near = RED  # the side at the bottom: that of whoever last looked
        self._fields = {seat: fields.Field(seat) for seat in FOE}
        self._log: tuple[object, list[Line]] = (None, [])

    def compose(self) -> ComposeResult:
        yield Panel(self._paint)

    def still(self, view: View, beats: Sequence[Beat] = ()) -> Scene:
        return animation.still(view, beats)

    def frames(self, beat: Beat) -> Iterable[Frame]:
        return animation.frames(beat)

    def heading(self, room: int) -> tuple[Words, Words]:
        state = self.scene.view.state
        seat, rules = state.winner or state.turn, state.rules
        left = line(badge(seat), strong(f" Turn {state.number}  " if state.number else " "))
        options = ["counters" if rules.counters else "coins", *["colours"] * rules.colour_weakness, *["EX"] * rules.ex]
        far = quiet(", ".join(options))
        if state.ending or not state.number:
            word = " WINS " if state.winner else " A DRAW " if state.ending else " STARTS "
            return line(left if state.winner or not state.ending else "", Span(word, "fill-warn")), far

        def strip(steps: Iterable[Phase], between: str) -> Line:
            return phase_strip((step.title() for step in steps), state.phase.step.title(), between)

        few = [step for step in _STEPS if step in _STEPS[3:] or step is state.phase]
        strips = (strip(_STEPS, " › "), strip(few, " › "), strip(few, " "))
        return line(left, first_that_fits(room - width(left) - width(far) - 1, *strips)), far

    def cards(self, room: int) -> list[Line]:
        state, half, columns = self.scene.view.state, room // 2, []
        for seat in FOE:
            side = state.side(seat)
            rows = [line(Span(f"{seat.title()}: ", seat), side.deck)]
            rows += [row for unit in side.units for row in unit_box(state, unit, half - 1)]
            rows += [row for fossil in side.fossils for row in card_box(fossil.card, half - 1, foot=fossil.id)]
            for name, pile in (("Graveyard", side.graveyard), ("Hand", side.hand), ("Library", side.library)):
                rows += wrap(line(strong(f"{name}  "), description.grouped(pile)), half - 2, 2) if pile else []
            columns.append((rows, half))
        return beside(columns)

    def legend(self, room: int) -> list[Line]:
        rules = self.scene.view.state.rules
        points: list[tuple[Words, str]] = [
            (line(symbols("WW"), Span("ww", "faint")), "energy: capitals are untapped. On a tile, its permanent mana"),
            (symbols("GRWLPFC"), "grass, fire, water, electric, psychic, fighting; C is any"),
            (Span("free, ready", "good"), "an untapped Pokémon, or plain creature: it can fight"),
            (Span("waits 2", "pp"), "a non-free Pokémon, and the turns until it is free"),
            (quiet("tapped"), "it cannot block, until its player's next turn"),
            ("new", "a plain creature that may block, but not yet attack"),
            (line(warn("to 3  "), Span("KO 50%", "bad")), "what the combat would leave, and the chance of fainting"),
            (line(Span("∙ ", "good"), quiet("▴")), "in the hand: playable now; evolved, a mark for each stage"),
            *((warn(wording.TAGS[kind]), f"{kind}: {wording.condition_text(kind, rules)}") for kind in Condition),
        ]
        return [line(strong("On the table")), *(row for a, b in points for row in wrap(line(fit(a, 14), b), room, 14))]

    def _paint(self, room: int, height: int) -> list[Line]:
        scene = self.scene
        near = self.near = scene.view.seat or self.near
        spare = (height - _LOWER_ROWS - 4) // 2
        deep = 2 * fields.SHORT if spare > 2 * fields.SHORT else fields.TALL if spare >= fields.TALL else fields.SHORT
        wide = room >= 116 and height - 2 * deep >= 18
        upper = [
            fields.player_line(scene, FOE[near], room),
            *self._fields[FOE[near]].rows(scene, room, deep),
            *self._middle(room, wide),
            *self._fields[near].rows(scene, room, deep),
            fields.player_line(scene, near, room),
        ]
        return [*upper, *self._lower(room, max(3, height - len(upper)), wide)]

    def _middle(self, room: int, wide: bool) -> list[Line]:
        scene = self.scene
        rows = self.controls(room - 2, 2) if self.controls and not wide else scene.status
        first, second = (rows[y] if y < len(rows) else line() for y in range(2))
        if scene.go:
            button = Span(
                f"{'►' if scene.cursor == GO else 'e'} {scene.go} ", "fill-cursor" if scene.cursor == GO else "key"
            )
            first = spread(first, toned(button, action="go"), room - 2)
        return [toned(fit(line(" ", row), room), "on-panel") for row in (first, second)]

    def _card(self, room: int, height: int) -> list[Line]:
        scene, state = self.scene, self.scene.view.state
        things = {thing.id: thing for side in (state.red, state.blue) for thing in side.bases}
        card = held(scene.view.me)[scene.cursor] if isinstance(scene.cursor, int) else scene.card
        fighting = [*(use.id for use in reversed(scene.draft)), *(fighter.id for fighter in state.combat)]
        thing = next((things[spot] for spot in (*scene.marked, scene.cursor, *fighting) if spot in things), None)
        if card is None and isinstance(thing, Unit):
            return unit_box(state, thing, room, height)
        card = card or (thing.card if thing else None)
        return card_box(card, room, height, state.rules.counters) if card else []

    def _story(self, room: int, height: int) -> list[Line]:
        asked = (self.story.shown, room, height)
        if self._log[0] != asked:
            self._log = asked, [toned(row, action="full_log") for row in self.story.latest(room, height)]
        return self._log[1]

    def _lower(self, room: int, height: int, wide: bool) -> list[Line]:
        scene, listing = self.scene, self.scene.listing
        left = 24 if room < 100 else 26
        middle = _CARD_ROOM if wide else room - left
        card_rows = _CARD_ROWS + wide
        if listing:
            card_rows = min(card_rows, height - len(listing.rows) - 2 - bool(listing.about) * 2)
        elif scene.odds and not wide:
            card_rows = min(card_rows, max(4, height - len(scene.odds)))
        column = self._card(middle, card_rows) if card_rows >= 4 else []
        rest = height - len(column)
        if listing:
            column += listing.box(middle, rest)
        elif not wide:
            column += [line(" ", row) for row in scene.odds] or self._story(middle, rest)
        elif self.controls:
            column += framed(self.controls(middle - 4, rest - 2), (middle, rest), strong("Replay"))
        else:
            rows = scene.odds or wrap(quiet("Choose attackers or blocks, and their chances show here."), middle - 4)
            column += framed(rows, (middle, rest), strong("Odds"))
        columns = [(hand_box(scene, left, height), left), (column, middle)]
        if wide:
            far = room - left - middle
            log = framed(self._story(far - 2, height - 2), (far, height), strong("Log"), quiet("L shows all"), margin=0)
            columns.append((log, far))
        return beside(columns)
