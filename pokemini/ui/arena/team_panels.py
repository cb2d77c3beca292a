"""A team on screen: its members, its cards, its points and what its types cover."""

from collections.abc import Sequence

from pokemini.arena.cards import PokemonCard
from pokemini.arena.search import Catalogue
from pokemini.arena.teams import Format, Team, points
from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.ui.arena.cards import type_names
from pokemini.ui.lines import bar, first_that_fits, fit, quiet, spread, strong, warn, wrap

_SHARED = 3  # a weakness that this many have is worth a warning


def member_row(slot: int, card: PokemonCard, room: int, playing: bool = True) -> Line:
    name = line(quiet(f"{slot + 1} "), fit(Span(card.name, "" if playing else "quiet"), 11))
    types = first_that_fits(room - 16, type_names(card.types), type_names(card.types, letters=3))
    return spread(line(name, types if playing else quiet("not in quick")), strong(points(card)), room)


def points_row(team: Team, form: Format, room: int, adding: int = 0) -> Line:
    if form.budget is None:
        return line(quiet("Points "), strong(team.cost), quiet(f", no limit in {form.name}"))
    over = team.cost > form.budget
    numbers = line(Span(f" {team.cost}", "bad strong" if over else "strong"), quiet(f"/{form.budget}"))
    filled = bar(min(form.budget, team.cost + adding), form.budget, room - 14, "bad" if over else "good", adding)
    return line(quiet("Points "), filled, numbers)


def verdict(team: Team, form: Format) -> Line:
    problems = form.problems(team)
    return line(warn(sentence(problems[0]))) if problems else line(Span(f"Legal in {form.name}", "good"))


def coverage_rows(team: Sequence[PokemonCard], catalogue: Catalogue, room: int) -> list[Line]:
    """The types that the team hits for double, those it does not, and its weaknesses, the most shared first."""
    counts = catalogue.coverage(team)
    letters = None if room >= 60 else 3
    present = catalogue.beaten_by
    weak = [
        line(Span(kind[:letters], kind), Span(f"({count})" * (count > 1), "key" if count >= _SHARED else "quiet"))
        for kind, (_, count) in sorted(counts.items(), key=lambda entry: -entry[1][1])
        if count
    ]
    parts = (
        ("Weak  ", joined(" ", weak)),
        ("Beats ", type_names([kind for kind in present if counts[kind][0]], " ", letters)),
        ("Lacks ", type_names([kind for kind in present if not counts[kind][0]], " ", letters)),
    )
    return [row for label, types in parts for row in wrap(line(quiet(label), types or quiet("none")), room, 6)]
