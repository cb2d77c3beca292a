"""A combat's odds in a few words."""

from collections.abc import Sequence

from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, joined, line, percent
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.declaring import guards_against, walks
from pokemini.games.duel.rules.odds import Forecast, span_of
from pokemini.games.duel.rules.state import State
from pokemini.games.duel.rules.worth_doing import if_blocked
from pokemini.games.duel.text.card_text import TAGS
from pokemini.ui.toolkit.layout import fit, quiet, strong, warn

_MOST_BLOCKERS = 8


def fate(state: State, odds: Forecast, label: str) -> Line:
    """What becomes of one creature, or nothing."""
    unit, parts = state.unit(label), list[Line]()
    left = {health: chance for health, chance in odds.health.get(label, {}).items() if health}
    if chance := odds.faints(label):
        parts.append(line(Span(f"KO {percent(chance)}", "bad strong")))
    elif left:
        parts.append(line(quiet(f"{state.health(unit)}»"), strong(span_of(left))))
    parts += [line(warn(f"{TAGS[kind]} {percent(p)}")) for (who, kind), p in odds.gains.items() if who == label]
    return line(Span(label, f"edge-{unit.seat}"), " ", joined(" ", parts)) if parts else []


def life_change(state: State, odds: Forecast) -> Line:
    parts = []
    for seat, chances in odds.life.items():
        life, mean = state.side(seat).life, sum(total * chance for total, chance in chances.items())
        if set(chances) != {life} or seat is not state.turn:
            words = line(Span(seat.title(), seat), f" {life} » ", strong(span_of(chances)))
            words += [quiet(f" ({mean:.1f} on average)")] if len(chances) > 1 and 0 not in chances else []
            parts.append(
                words + ([Span(f", out of life {percent(chances.get(0, 0))}", "bad strong")] if 0 in chances else [])
            )
    return line(joined("; ", parts), quiet("" if odds.exact else " (estimated)"))


def fates(state: State, odds: Forecast, labels: Sequence[str]) -> Line:
    return joined(
        "  ", filter(None, (fate(state, odds, label) for label in dict.fromkeys(labels) if state.find(label)))
    )


def matchups(state: State, use: Use) -> list[Line]:
    """What each blocker would make of this attacker, with the hardest hit that it can pay for."""
    unit, foe = state.unit(use.id), state.side(FOE[state.turn])
    guards, untapped = guards_against(state, unit), any(not guard.tapped for guard in foe.units)
    name = Span(unit.label, f"edge-{unit.seat}")
    if use.target or not guards:
        evades = "it has landwalk" if walks(state, unit) else "it is flying"
        why = "it aims its attack" if use.target else evades if untapped else "none is untapped"
        return [line(name, Span(" cannot be blocked", "good"), quiet(f": {why}"))]
    rows = [line(name, quiet(", if it is blocked by"))]
    for guard in guards[:_MOST_BLOCKERS]:
        odds = if_blocked(state, use, guard)
        rows.append(
            line(" ", fit(guard.card.name, 12), " ", fates(state, odds, [guard.id, use.id]) or quiet("no harm"))
        )
    return rows + ([line(quiet(f" and {len(guards) - _MOST_BLOCKERS} more"))] if len(guards) > _MOST_BLOCKERS else [])


def fights(state: State, odds: Forecast, blocks: Sequence[Use]) -> list[Line]:
    """A row for each attacker."""
    rows = []
    for fighter in state.attackers:
        guards = [b.id for b in state.blockers(fighter.id)] + [use.id for use in blocks if use.blocks == fighter.id]
        how = "aimed" if fighter.target else "blocked" if guards else "unblocked"
        outcome = fates(state, odds, [fighter.id, *guards, *([fighter.target] if fighter.target else [])])
        name = Span(state.unit(fighter.id).label, f"edge-{state.turn}")
        rows.append(line(fit(name, 15), " ", outcome if guards and outcome else line(quiet(f"{how}  "), outcome)))
    return rows
