"""A deck drawn: its cards, its cost curve, and whether it is legal."""

from collections import Counter

from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.games.duel.content import deck_lists, decks
from pokemini.games.duel.content.cards import Card, Energy, cheapest_cost
from pokemini.games.duel.content.decks import Deck, most_of
from pokemini.games.duel.ui.cards import symbols
from pokemini.games.duel.ui.faces import MARKS, mark_of, tone_of
from pokemini.ui.toolkit.layout import centre, first_that_fits, quiet, right, spread, warn, wrap

_CURVE_WIDTH = 24
_OPTIONAL = ("Creatures", "Monsters")
_HIGHEST_COST = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


def copies_row(card: Card, count: int, width: int) -> Line:
    number = right(Span(str(count), "bad strong" if count > most_of(card) else "strong"), 2)
    stage = quiet(mark_of(card))
    return spread(line(number, " ", Span(card.name, tone_of(card))), line(stage, symbols(cheapest_cost(card))), width)


def make_up(deck: Deck, width: int) -> Line:
    """As many of its kinds as fit."""
    counts = Counter[str]()
    for kind, name in deck_lists.HEADINGS.items():
        counts["Monsters" if kind in MARKS else name] += deck.count_of(kind)
    parts = [line(f"{n} ", quiet(name)) for name, n in counts.items() if n or name not in _OPTIONAL]
    return first_that_fits(width, *(joined(", ", parts[:count]) for count in range(len(parts), 0, -1)))


def curve(deck: Deck, height: int) -> list[Line]:
    """Bars over the count and the cost of the cards, energy aside. A Pokémon costs its cheapest attack."""
    counts = Counter[int]()
    for card, count in deck.counts.items():
        counts[min(_HIGHEST_COST, len(cheapest_cost(card)))] += 0 if isinstance(card, Energy) else count
    costs, tall = range(1, _HIGHEST_COST + 1), height - 2
    eighths = {cost: -(-8 * tall * counts[cost] // max(8, *counts.values(), 0)) for cost in costs}
    rows = [
        line("      ", *(Span(f" {_BLOCKS[max(0, min(8, eighths[cost] - 8 * y))] * 2}", "pp") for cost in costs))
        for y in reversed(range(tall))
    ]
    rows.append(line(quiet("cards "), *(right(str(counts[cost]), 3) for cost in costs)))
    rows.append(
        line(quiet("cost  "), *(right(quiet(f"{cost}{'+' if cost == _HIGHEST_COST else ''}"), 3) for cost in costs))
    )
    return [centre(row, _CURVE_WIDTH) for row in rows]


def verdict(deck: Deck, width: int) -> list[Line]:
    faults = [Span(sentence(problem), "bad") for problem in decks.problems(deck)] or [Span("Legal.", "good strong")]
    faults += [Span(f"Scale {deck.scale}, for its monsters.", "pp")] if deck.scale > 1 else []
    return [
        row for words in (*faults, *(warn(sentence(d)) for d in decks.warnings(deck))) for row in wrap(words, width)
    ]
