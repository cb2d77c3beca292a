"""A team on screen: its members, its cards, its points and what its types cover."""

from collections.abc import Sequence

from pokemini.arena.cards import PokemonCard
from pokemini.arena.search import coverage
from pokemini.arena.teams import Format, Team, points
from pokemini.arena.terms import TYPES
from pokemini.core.text import Line, Span, line, listed, sentence
from pokemini.ui.arena.cards import type_names
from pokemini.ui.lines import bar, first_that_fits, fit, quiet, right, spread, strong, toned, warn, wrap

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


def coverage_rows(team: Sequence[PokemonCard], cards: Sequence[PokemonCard], room: int) -> list[Line]:
    """`Hit`: how many hit that type for double. `Weak`: how many are weak to it."""
    counts = coverage(team, cards)
    across = max(1, min(9, (room - 4) // 4 if room >= 40 else (room - 3) // 3))
    step = 4 if room >= 40 else 3
    rows: list[Line] = []
    for start in range(0, len(TYPES), across):
        kinds = TYPES[start : start + across]
        hits = [Span(str(counts[k][0]), "good") if counts[k][0] else quiet("-") for k in kinds]
        weak = [
            Span(f"{counts[k][1]}!", "fill-warn")
            if counts[k][1] >= _SHARED
            else Span(str(counts[k][1] or "-"), "quiet" * (not counts[k][1]))
            for k in kinds
        ]
        names = [Span(kind[: step - 1], kind) for kind in kinds]
        for label, cells, tone in (
            ("", names, "on-panel"),
            ("Hit", hits, ""),
            ("Wk" if step == 3 else "Weak", weak, ""),
        ):
            rows.append(toned(line(fit(quiet(label), step), [s for cell in cells for s in right(cell, step)]), tone))
    most = max(weak for _, weak in counts.values())
    if most >= _SHARED:
        shared = listed(kind for kind in TYPES if counts[kind][1] == most)
        rows += wrap(warn(f"! {most} of {len(team)} are weak to {shared}"), room, 2)
    return rows
