"""A deck drawn: its cards, its cost curve, and whether it is legal."""

from collections import Counter

from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.duel import deck_lists, decks
from pokemini.duel.cards import Card, Energy, Pokemon, cheapest_cost
from pokemini.duel.decks import Deck, most_of
from pokemini.ui.duel.cards import symbols, tone_of
from pokemini.ui.lines import centre, quiet, right, spread, warn, wrap

CURVE_ROOM = 24
_DEAREST = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


def copies_row(card: Card, count: int, room: int) -> Line:
    number = right(Span(str(count), "bad strong" if count > most_of(card) else "strong"), 2)
    stage = quiet("▴" * card.stage if isinstance(card, Pokemon) else "")
    return spread(line(number, " ", Span(card.name, tone_of(card))), line(stage, symbols(cheapest_cost(card))), room)


def make_up(deck: Deck) -> Line:
    return joined(", ", (line(f"{deck.count_of(kind)} ", quiet(name)) for kind, name in deck_lists.HEADINGS.items()))


def curve(deck: Deck, height: int) -> list[Line]:
    """Bars over the count and the cost of the cards, energy aside. A Pokémon costs its cheapest attack."""
    counts = Counter[int]()
    for card, count in deck.counts.items():
        counts[min(_DEAREST, len(cheapest_cost(card)))] += count * (not isinstance(card, Energy))
    costs, tall = range(1, _DEAREST + 1), height - 2
    eighths = {cost: -(-8 * tall * counts[cost] // max(8, *counts.values(), 0)) for cost in costs}
    rows = [
        line("      ", *(Span(f" {_BLOCKS[max(0, min(8, eighths[cost] - 8 * y))] * 2}", "pp") for cost in costs))
        for y in reversed(range(tall))
    ]
    rows.append(line(quiet("cards "), *(right(str(counts[cost]), 3) for cost in costs)))
    rows.append(line(quiet("cost  "), *(right(quiet(f"{cost}{'+' * (cost == _DEAREST)}"), 3) for cost in costs)))
    return [centre(row, CURVE_ROOM) for row in rows]


def verdict(deck: Deck, room: int) -> list[Line]:
    faults = [Span(sentence(problem), "bad") for problem in decks.problems(deck)] or [Span("Legal.", "good strong")]
    return [row for words in (*faults, *(warn(sentence(d)) for d in decks.doubts(deck))) for row in wrap(words, room)]
