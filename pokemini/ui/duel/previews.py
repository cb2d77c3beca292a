"""A combat's odds in a few words."""

from collections.abc import Sequence

from pokemini.core.frozen import evolve
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, joined, line, percent
from pokemini.duel import commands as c
from pokemini.duel.bots.fighting import swings
from pokemini.duel.commands import Use
from pokemini.duel.declaring import walks
from pokemini.duel.odds import Forecast, forecast, span_of
from pokemini.duel.state import State
from pokemini.duel.wording import TAGS
from pokemini.ui.lines import fit, quiet, strong, warn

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
            words += [quiet(f" ({mean:.1f} on average)")] * (len(chances) > 1 and 0 not in chances)
            parts.append(words + [Span(f", out of life {percent(chances.get(0, 0))}", "bad strong")] * (0 in chances))
    return line(joined("; ", parts), quiet("" if odds.exact else " (estimated)"))


def fates(state: State, odds: Forecast, labels: Sequence[str]) -> Line:
    return joined(
        "  ", filter(None, (fate(state, odds, label) for label in dict.fromkeys(labels) if state.find(label)))
    )


def matchups(state: State, use: Use) -> list[Line]:
    """What each blocker would make of this attacker, with the hardest hit that it can pay for."""
    unit, foe = state.unit(use.id), state.side(FOE[state.turn])
    guards = [guard for guard in foe.units if not guard.tapped]
    name = Span(unit.label, f"edge-{unit.seat}")
    if use.target or walks(state, unit) or not guards:
        why = "it aims its attack" if use.target else "it has landwalk" if guards else "none is untapped"
        return [line(name, Span(" cannot be blocked", "good"), quiet(f": {why}"))]
    rows = [line(name, quiet(", if it is blocked by"))]
    for guard in guards[:_MOST_BLOCKERS]:
        answer = max(swings(state, guard, foe.ready, or_none=True), key=lambda swing: swing.value).use
        odds = forecast(state, c.Declare((use,)), c.Declare((evolve(answer, blocks=use.id),)))
        rows.append(
            line(" ", fit(guard.card.name, 12), " ", fates(state, odds, [guard.id, use.id]) or quiet("no harm"))
        )
    return rows + [line(quiet(f" and {len(guards) - _MOST_BLOCKERS} more"))] * (len(guards) > _MOST_BLOCKERS)


def fights(state: State, odds: Forecast, blocks: Sequence[Use]) -> list[Line]:
    """A row for each attacker."""
    rows = []
    for fighter in state.attackers:
        guards = [b.id for b in state.blockers(fighter.id)] + [use.id for use in blocks if use.blocks == fighter.id]
        how = "aimed" if fighter.target else "blocked" if guards else "unblocked"
        outcome = fates(state, odds, [fighter.id, *guards, *[fighter.target] * bool(fighter.target)])
        name = Span(state.unit(fighter.id).label, f"edge-{state.turn}")
        rows.append(line(fit(name, 15), " ", outcome if guards and outcome else line(quiet(f"{how}  "), outcome)))
    return rows
