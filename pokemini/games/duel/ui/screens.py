"""Duel's side of the shared screens."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pokemini.core.record import Record
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import Line, Span, line
from pokemini.games.duel.content.cards import Card, Condition, Creature, DigitalMonster, DuelMonster, Pokemon
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.game import chosen_scale, rules_of
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.state import State, seat_of
from pokemini.games.duel.text import card_text
from pokemini.games.duel.text.narration import result
from pokemini.games.duel.ui.cards import line_up
from pokemini.games.duel.ui.game_view import DuelGameView
from pokemini.games.duel.ui.how_to_play import how_to_play
from pokemini.games.duel.ui.page import DuelPage
from pokemini.runtime.matches import Match
from pokemini.ui.toolkit.layout import beside, centre, fit, framed, quiet, spread, strong, warn
from pokemini.ui.toolkit.page import Page
from pokemini.ui.toolkit.picture_rows import PICTURED_RESULT, centred_in
from pokemini.ui.toolkit.styles import Look

_BEST = 4


def _damage_dealt(record: Record) -> dict[Seat, Counter[Card]]:
    """To players and to the other side's creatures, by the card that its dealer was then."""
    dealt = {seat: Counter[Card]() for seat in FOE}
    for before, entry in zip(record.entries, record.entries[1:], strict=False):
        for event in entry.events:
            if isinstance(event, ev.Damaged | ev.LifeLost) and event.cause is ev.Cause.HIT and event.amount:
                dealt[seat_of(event.source)][before.state.unit(event.source).card] += event.amount
    return dealt


def _some_cards(options: Mapping[str, str], width: int) -> list[Card]:
    """A few of each family that may play at the chosen scale."""
    families: list[type[Card]] = [Pokemon, Creature]
    families += [] if chosen_scale(options) == 1 else [DuelMonster, DigitalMonster]
    each = (4 if width < 120 else 12) // len(families)
    return [card for family in families for card in shipped_library().all(family)[:each]]


class DuelUi:
    game_view = DuelGameView
    how_to_play = staticmethod(how_to_play)

    def game_page(self, match: Match) -> Page:
        return DuelPage(match)

    def preview(self, options: Mapping[str, str], width: int, height: int, look: Look) -> list[Line]:
        rules = rules_of(options)
        rows = [line(fit(warn(kind.title()), 11), card_text.condition_text(kind, rules)) for kind in Condition]
        title = strong(f"Conditions under {'counters' if rules.counters else 'coins'}")
        box = [centre(row, width) for row in framed(rows, (64, len(rows) + 2), title)]
        room = height - len(box)
        shown = line_up(_some_cards(options, width), width, room) if look.pictures else []
        return [*box, *(centred_in(shown, width, room - 1) if 0 < len(shown) < room else shown)]

    def result(self, record: Record, width: int, look: Look) -> Sequence[Line]:
        state: State = record.state
        dealt, half, columns = _damage_dealt(record), (width - 4) // 2, []
        for seat in FOE:
            side = state.side(seat)
            life = line(quiet("life "), strong(max(0, side.life)))
            rows = [
                spread(Span(record.players[seat].name, seat), life, half),
                spread(quiet(side.deck), quiet("damage"), half),
            ]
            best = dealt[seat].most_common(_BEST)
            rows += [spread(card.name, str(n), half) for card, n in best]
            if look.pictures and width >= PICTURED_RESULT:
                rows = [*centred_in(line_up([card for card, _ in best[:2]], half, 9), half, 9), [], *rows]
            columns.append((rows, half))
        why = [[], centre(quiet(f"{result(state.ending, state.winner)}."), width)] if state.ending else []
        return [*beside(columns, gap=4), *why]


UI = DuelUi()
