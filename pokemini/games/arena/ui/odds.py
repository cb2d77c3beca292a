"""Odds in words and tables: an attack's one-line summary, the full table, and the two dice."""

from pokemini.core.text import Line, Span, line, listed, percent
from pokemini.games.arena.rules.attack_plan import CRITICAL_ROLL, STATS_USED
from pokemini.games.arena.rules.odds import WAYS, ways_to_roll
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.text.card_text import brief_text, rules_text
from pokemini.games.arena.ui.fighters import damage_text
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.toolkit.layout import (
    centre,
    first_that_fits,
    fit,
    framed,
    quiet,
    right,
    spread,
    strong,
    warn,
    wrap,
)

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def chance_and_damage(preview: AttackPreview) -> Line:
    assert preview.odds is not None
    return line(
        strong(percent(preview.odds.hit)), line(quiet(" for "), strong(preview.damage)) if preview.damage else ""
    )


def _notes(preview: AttackPreview) -> str:
    notes = [f"{name} {by:+}" for name, by in preview.plan.bonuses if name in ("charge", "brace")]
    if preview.slam:
        notes.append(f"slam +{preview.slam}")
    elif preview.push and preview.push.path:
        notes.append(f"push to {preview.push.path[-1]}")
    if preview.odds and preview.odds.own_knock_out:
        notes.append(f"own KO {percent(preview.odds.own_knock_out)}")
    return ", ".join(notes) or ("" if preview.damage else brief_text(preview.attack))


def in_lines(preview: AttackPreview) -> list[Line]:
    """The summary, for a narrow column."""
    name = line(Span(preview.attack.name, preview.attack.type))
    if preview.odds is None:
        return [name, summary(preview, 0)]
    knock_out = line(quiet(", KO "), Span(percent(preview.odds.knock_out), "key")) if preview.odds.knock_out else []
    notes = _notes(preview) or ("weak to it" if preview.plan.weak else "resisted" if preview.plan.resisted else "")
    return [name, line(chance_and_damage(preview), knock_out), line(quiet(notes))]


def summary(preview: AttackPreview, width: int) -> Line:
    """The chance to hit, the damage and the chance to knock out; or why it cannot be used."""
    attack, odds = preview.attack, preview.odds
    if odds is None:
        return line(Span(preview.obstacle.reason if preview.obstacle else "", "bad"))
    head = line(Span(attack.name, attack.type), " ", chance_and_damage(preview))
    if preview.damage:
        head += line(quiet(", KO "), Span(percent(odds.knock_out), "key" if odds.knock_out else "quiet"))
    extra = _notes(preview)
    return first_that_fits(width, line(head, Span(f"  {extra}", "good")), line(head, Span(f" {extra}", "good")))


def _table_row(index: int, preview: AttackPreview) -> Line:
    plan, odds = preview.plan, preview.odds
    attack = plan.attack
    number = Span(f"{index + 1} " if index < 9 else "  ", "key" if odds else "quiet")
    row = line(number, fit(Span(attack.name, attack.type if odds else "quiet"), 15), f"{plan.cost:>2}  ")
    if odds is None:
        reason = preview.obstacle.reason if preview.obstacle else ""
        return line(row, Span(reason.removeprefix(f"{attack.name} "), "bad"))
    mine, theirs = STATS_USED[attack.kind]
    roll = f"{mine.short} {plan.offence:>2} v {theirs.short} {plan.defence}" if attack.on_foe else "no roll"
    knock_out = Span(percent(odds.knock_out, 1), "key") if odds.knock_out else quiet("-")
    numbers = line(right(strong(percent(odds.hit, 1)), 6), right(damage_text(preview), 6), right(knock_out, 6))
    return line(row, fit(roll, 16), numbers, "  ", quiet(brief_text(attack)))


def _explanation(scene: Scene, preview: AttackPreview, in_full: bool) -> Line:
    plan, odds = preview.plan, preview.odds
    if odds is None or not preview.damage:
        return line(quiet(rules_text(plan.attack)))
    hp = scene.state.foe(scene.state.turn).pokemon.hp

    def left(after: int) -> Span:
        return strong(f"HP {hp} » {after}") if after else Span("a knock-out", "key")

    working = f" ({plan.working()})" if plan.working() else ""
    slam = f" and slams for {preview.slam}" if preview.slam else ""
    checks = f" First it rolls for {listed(plan.checks)}." if plan.checks else ""
    return line(
        *(quiet(f"A hit does {plan.damage()}{working}{slam}: "), left(odds.hp_after)),
        *(
            quiet(". Two sixes: "),
            left(odds.hp_after_critical),
            quiet(f".{checks} {rules_text(plan.attack) if in_full else ''}"),
        ),
    )


def table(scene: Scene, width: int, height: int) -> list[Line]:
    inside, state = width - 4, scene.state
    rows = [line(quiet(f"    {'Attack':<15}PP  {'Roll':<16}{'Hit':>6}{'Dmg ':>6}{'KO':>6}  Also"))]
    if view := scene.attack_list:
        rows += view.rows(lambda index: _table_row(index, scene.attacks[index]), inside, 4, scene.selected is not None)
    if scene.selected is not None:
        spare = height - 2 - len(rows)
        full, short = (
            wrap(_explanation(scene, scene.attacks[scene.selected], fully), inside) for fully in (True, False)
        )
        explanation = full if len(full) <= spare else short
        rows += [[], *explanation] if len(explanation) < spare else explanation
    title = Span(f"Attack {state.foe(state.turn).pokemon.name} from {state.side(state.turn).at}", "key")
    return framed(rows, (width, height), title, quiet("exact odds"), tone="warn")


def needed(scene: Scene) -> int | None:
    chosen = scene.chosen
    return chosen.plan.need if chosen and chosen.odds and chosen.attack.on_foe else scene.needed


def dice_chart(scene: Scene, width: int, height: int) -> list[Line]:
    """How the 36 throws fall: those that miss, those that hit, and the critical one."""
    need = needed(scene)
    thrown, inside, tall = scene.thrown and sum(scene.thrown), width - 4, height - 5

    def tone(total: int) -> str:
        return "frame" if need is None else "warn" if total == CRITICAL_ROLL else "good" if total >= need else "faint"

    def spaced(cells: dict[int, Span]) -> Line:
        gaps = (need, CRITICAL_ROLL) if need else ()
        return centre([s for total, cell in cells.items() for s in line(" " if total in gaps else "", cell)], inside)

    def level(ways: int, row: int) -> str:
        return _EIGHTHS[max(0, min(8, round(8 * tall * ways / 6) - 8 * row))] * 2

    rows = [spaced({t: Span(level(ways, row), tone(t)) for t, ways in WAYS.items()}) for row in reversed(range(tall))]
    named = {2, 7, 12} if need is None else {2, need, 12}
    labels = {
        t: Span(f"{t:>2}", "fill-cursor") if t == thrown else quiet(f"{t if t in named else '':>2}") for t in WAYS
    }
    rows.append(spaced(labels))
    if need is not None:
        hits = ways_to_roll(need)
        rows.append(spread(line(quiet("miss        "), Span("hit", "good")), warn("critical"), inside))
        rows.append(
            spread(line(quiet(f"{f'{36 - hits}/36':<12}"), Span(f"{hits - 1}/36", "good")), warn("1/36"), inside)
        )
    title = strong(f"Rolled [{scene.thrown[0]}][{scene.thrown[1]}]" if scene.thrown else "Two dice")
    return framed(rows, (width, height), title, warn(f"need {need}+" if need else ""))
