"""Odds in words and tables: an attack's one-line summary, the full table, and the two dice."""

from pokemini.arena.odds import WAYS, ways_to_roll
from pokemini.arena.plans import CRITICAL_ROLL, STATS_USED
from pokemini.arena.previews import AttackPreview
from pokemini.arena.wording import brief_text, rules_text
from pokemini.core.text import Line, Span, line, listed, percent
from pokemini.ui.arena.fighters import damage_text
from pokemini.ui.arena.scene import Scene
from pokemini.ui.lines import (
    centre,
    first_that_fits,
    fit,
    framed,
    quiet,
    right,
    selectable,
    spread,
    strong,
    warn,
    window,
    wrap,
)

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def chance_and_damage(preview: AttackPreview) -> Line:
    assert preview.odds is not None
    return line(
        strong(percent(preview.odds.hit)), line(quiet(" for "), strong(preview.damage)) if preview.damage else ""
    )


def summary(preview: AttackPreview, room: int) -> Line:
    """The chance to hit, the damage and the chance to knock out; or why it cannot be used."""
    attack, odds = preview.attack, preview.odds
    if odds is None:
        return line(Span(preview.obstacle.reason if preview.obstacle else "", "bad"))
    head = line(Span(attack.name, attack.type), " ", chance_and_damage(preview))
    if preview.damage:
        head += line(quiet(", KO "), Span(percent(odds.knock_out), "key" if odds.knock_out else "quiet"))
    notes = [f"{name} {by:+}" for name, by in preview.plan.bonuses if name in ("charge", "brace")]
    if preview.push:
        notes.append(
            f"slam +{preview.slam}" if preview.slam else f"push to {preview.push.path[-1]}" if preview.push.path else ""
        )
    if odds.own_knock_out:
        notes.append(f"own KO {percent(odds.own_knock_out)}")
    extra = ", ".join(filter(None, notes)) or ("" if preview.damage else brief_text(attack))
    return first_that_fits(room, line(head, Span(f"  {extra}", "good")), line(head, Span(f" {extra}", "good")))


def _table_row(preview: AttackPreview) -> Line:
    plan, odds = preview.plan, preview.odds
    attack = plan.attack
    row = line(fit(Span(attack.name, attack.type if odds else "quiet"), 15), f"{plan.cost:>2}  ")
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
            quiet(f".{checks} {rules_text(plan.attack) * in_full}"),
        ),
    )


def table(scene: Scene, room: int, height: int) -> list[Line]:
    inside, state = room - 4, scene.state
    rows = [line(quiet(f"    {'Attack':<15}PP  {'Roll':<16}{'Hit':>6}{'Dmg ':>6}{'KO':>6}  Also"))]
    for index in window(len(scene.attacks), scene.selected or 0, 4):
        preview = scene.attacks[index]
        number = Span(f"{index + 1} " if index < 9 else "  ", "key" if preview.odds else "quiet")
        rows.append(selectable(line(number, _table_row(preview)), inside, index == scene.selected, f"attack({index})"))
    if scene.selected is not None:
        spare = height - 2 - len(rows)
        full, short = (
            wrap(_explanation(scene, scene.attacks[scene.selected], fully), inside) for fully in (True, False)
        )
        told = full if len(full) <= spare else short
        rows += [[]] * (len(told) < spare) + told
    title = Span(f"Attack {state.foe(state.turn).pokemon.name} from {state.side(state.turn).at}", "key")
    return framed(rows, (room, height), title, quiet("exact odds"), tone="warn")


def needed(scene: Scene) -> int | None:
    chosen = scene.chosen
    return chosen.plan.need if chosen and chosen.odds and chosen.attack.on_foe else scene.needed


def dice_chart(scene: Scene, room: int, height: int) -> list[Line]:
    """How the 36 throws fall: those that miss, those that hit, and the critical one."""
    need = needed(scene)
    thrown, inside, tall = scene.thrown and sum(scene.thrown), room - 4, height - 5

    def tone(total: int) -> str:
        return "frame" if need is None else "warn" if total == CRITICAL_ROLL else "good" if total >= need else "faint"

    def parted(cells: dict[int, Span]) -> Line:
        gaps = (need, CRITICAL_ROLL) if need else ()
        return centre([s for total, cell in cells.items() for s in line(" " * (total in gaps), cell)], inside)

    def level(ways: int, row: int) -> str:
        return _EIGHTHS[max(0, min(8, round(8 * tall * ways / 6) - 8 * row))] * 2

    rows = [parted({t: Span(level(ways, row), tone(t)) for t, ways in WAYS.items()}) for row in reversed(range(tall))]
    named = {2, 7, 12} if need is None else {2, need, 12}
    labels = {
        t: Span(f"{t:>2}", "fill-cursor") if t == thrown else quiet(f"{t if t in named else '':>2}") for t in WAYS
    }
    rows.append(parted(labels))
    if need is not None:
        hits = ways_to_roll(need)
        rows.append(spread(line(quiet("miss        "), Span("hit", "good")), warn("critical"), inside))
        rows.append(
            spread(line(quiet(f"{f'{36 - hits}/36':<12}"), Span(f"{hits - 1}/36", "good")), warn("1/36"), inside)
        )
    title = strong(f"Rolled [{scene.thrown[0]}][{scene.thrown[1]}]" if scene.thrown else "Two dice")
    return framed(rows, (room, height), title, warn(f"need {need}+" if need else ""))
