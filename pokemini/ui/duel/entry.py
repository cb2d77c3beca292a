"""Duel's side of the shared screens."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pokemini.box.matches import Match
from pokemini.core.record import Record
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import Line, Span, line
from pokemini.duel import events as ev
from pokemini.duel import wording
from pokemini.duel.cards import Condition
from pokemini.duel.game import rules_of
from pokemini.duel.narration import result
from pokemini.duel.state import State, seat_of
from pokemini.ui.duel.battle import DuelPage
from pokemini.ui.duel.primer import primer
from pokemini.ui.duel.stage import DuelStage
from pokemini.ui.lines import beside, centre, fit, framed, quiet, spread, strong, warn
from pokemini.ui.screen import Page

_BEST = 4


def _damage_dealt(record: Record) -> dict[Seat, Counter[str]]:
    """To players and to the other side's creatures, by the name that its dealer had then."""
    dealt = {seat: Counter[str]() for seat in FOE}
    for before, entry in zip(record.entries, record.entries[1:], strict=False):
        for event in entry.events:
            if isinstance(event, ev.Damaged | ev.LifeLost) and event.cause is ev.Cause.HIT and event.amount:
                dealt[seat_of(event.source)][before.state.unit(event.source).card.name] += event.amount
    return dealt


class DuelUi:
    about = "a card game of Pokémon and creatures"
    team = "deck"
    quick_options: Mapping[str, str] = {}
    stage = DuelStage
    primer = staticmethod(primer)

    def table_page(self, match: Match) -> Page:
        return DuelPage(match)

    def team_page(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None) -> Page:
        from pokemini.ui.duel.shelf import DeckShelf

        return DeckShelf(rules_of(options), seat, chosen)

    def preview(self, options: Mapping[str, str], room: int, height: int) -> list[Line]:
        rules = rules_of(options)
        rows = [line(fit(warn(kind.title()), 11), wording.condition_text(kind, rules)) for kind in Condition]
        title = strong(f"Conditions under {'counters' if rules.counters else 'coins'}")
        return [centre(row, room) for row in framed(rows, (64, len(rows) + 2), title)]

    def result(self, record: Record, room: int) -> Sequence[Line]:
        state: State = record.state
        dealt, half, columns = _damage_dealt(record), (room - 4) // 2, []
        for seat in FOE:
            side = state.side(seat)
            life = line(quiet("life "), strong(max(0, side.life)))
            rows = [
                spread(Span(record.players[seat].name, seat), life, half),
                spread(quiet(side.deck), quiet("damage"), half),
            ]
            columns.append((rows + [spread(name, str(n), half) for name, n in dealt[seat].most_common(_BEST)], half))
        why = [[], centre(quiet(f"{result(state.ending, state.winner)}."), room)] if state.ending else []
        return [*beside(columns, gap=4), *why]


UI = DuelUi()
