"""A team on screen: its members, its cards, its points and what its types cover."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.games.arena.content.board import FIGURES
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.teams import FLAGS, Format, Team, points
from pokemini.games.arena.text.card_search import CardSearch
from pokemini.games.arena.ui.cards import type_names
from pokemini.ui.toolkit.layout import bar, first_that_fits, fit, quiet, spread, strong, warn, wrap

_SHARED = 3  # a weakness that this many have is worth a warning
_SPELLINGS = ((None, None, None), (None, 3, None), (3, 3, None), (3, 3, 3))  # letters for each list; None is all


def member_row(slot: int, card: PokemonCard, width: int, playing: bool = True) -> Line:
    name = line(quiet(f"{slot + 1} "), fit(Span(card.name, "" if playing else "quiet"), 11))
    types = first_that_fits(width - 16, type_names(card.types), type_names(card.types, letters=3))
    return spread(line(name, types if playing else quiet("not in quick")), strong(points(card)), width)


def points_row(team: Team, form: Format, width: int, adding: int = 0) -> Line:
    if form.budget is None:
        return line(quiet("Points "), strong(team.cost), quiet(f", no limit in {form.name}"))
    over = team.cost > form.budget
    numbers = line(Span(f" {team.cost}", "bad strong" if over else "strong"), quiet(f"/{form.budget}"))
    filled = bar(min(form.budget, team.cost + adding), form.budget, width - 14, "bad" if over else "good", adding)
    return line(quiet("Points "), filled, numbers)


def verdict(team: Team, form: Format) -> Line:
    problems = form.problems(team)
    if problems:
        return line(warn(sentence(problems[0])))
    return line(Span(f"Legal in {form.name}", "good"), quiet(f"; the first {FIGURES} start" if form is FLAGS else ""))


def coverage_rows(team: Sequence[PokemonCard], card_search: CardSearch, width: int, height: int) -> list[Line]:
    """The types that the team hits for double, those it does not, and its weaknesses, the most shared first."""
    counts = card_search.coverage(team)
    present = card_search.beaten_by
    weak = sorted((kind for kind in counts if counts[kind][1]), key=lambda kind: -counts[kind][1])

    def weakness(kind: str, letters: int | None) -> Line:
        count = counts[kind][1]
        tally = Span(f"({count})" if count > 1 else "", "key" if count >= _SHARED else "quiet")
        return line(Span(kind[:letters], kind), tally)

    for weak_letters, beats, lacks in _SPELLINGS:
        parts = (
            ("Weak  ", joined(" ", (weakness(kind, weak_letters) for kind in weak))),
            ("Beats ", type_names([kind for kind in present if counts[kind][0]], " ", beats)),
            ("Lacks ", type_names([kind for kind in present if not counts[kind][0]], " ", lacks)),
        )
        rows = [row for label, types in parts for row in wrap(line(quiet(label), types or quiet("none")), width, 6)]
        if len(rows) <= height:
            break
    return rows
