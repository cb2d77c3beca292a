"""A battle's perks and its leader's rule on screen."""

from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.enums import FOE
from pokemini.games.arena.content.terms import Terms
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.text.card_text import brief_text
from pokemini.games.arena.text.terms_text import countdown, perks_of, terms_lines
from pokemini.ui.table.game_view import CARDS
from pokemini.ui.toolkit.layout import first_that_fits, fit, quiet, strong, toned, wrap


def in_full(terms: Terms | None, width: int) -> list[Line]:
    return [
        row for title, text in terms_lines(terms) for row in wrap(line(strong(title), quiet(f": {text}")), width, 2)
    ]


def perk_names(terms: Terms) -> list[Line]:
    """A line for each side that has any."""
    held = ((seat, ", ".join(perk.name for perk in perks_of(terms, seat))) for seat in FOE)
    return [line(Span(f"{seat.title()}'s perks ", seat), names) for seat, names in held if names]


def _rule(state: State, terms: Terms, width: int, wraps: bool) -> list[Line]:
    """What it will do next, or else what its perk does."""
    perks = (perk for seat in FOE for perk in terms.side(seat).perks if perk.name == terms.rule)
    name, gist = Span(terms.rule, "warn"), countdown(state) or next(map(brief_text, perks), "")
    whole = line(name, f": {gist}" if gist else "")
    return wrap(whole, width, 1)[:3] if wraps else [first_that_fits(width, whole, line(name, quiet(" (c tells it)")))]


def reminder(state: State, width: int, most: int) -> list[Line]:
    """At most so many rows, the rule first."""
    if (terms := state.terms) is None:
        return []
    rows = _rule(state, terms, width, wraps=most > 1) if terms.rule else []
    counts = [Span(f" {seat.title()} {count}", seat) for seat in FOE if (count := len(perks_of(terms, seat)))]
    names = perk_names(terms)
    rows += names if width >= 48 else [line(quiet("Perks"), counts)] if counts else []
    return [toned(fit(row, width), action=CARDS.click) for row in rows[:most]]
