"""A replay's analysis on screen: the graph, the turning points, and luck against skill."""

import re
from collections.abc import Callable, Sequence

from pokemini.core.analysis_types import Mistake
from pokemini.core.text import Line, Span, line, percent
from pokemini.runtime.analysis import Analysis, Point, points_of
from pokemini.ui.toolkit.bars import bar_cell
from pokemini.ui.toolkit.layout import first_that_fits, fit, quiet, right, strong

AXIS = 5


def _cell(chance: float, low: float, high: float, sides: Sequence[str]) -> tuple[str, str]:
    """The part of the bar from the even line to `chance` that lies between two heights."""
    if high <= 0.5 + 1e-9:
        share = (high - chance) / (high - low)
        return ("█" if share > 0.7 else "▀" if share > 0.15 else " "), f"edge-{sides[1]}"
    if low < 0.5 - 1e-9:  # the middle row of an odd number
        if abs(chance - 0.5) < (high - low) / 5:
            return "─", "frame"
        return ("▀", f"edge-{sides[0]}") if chance > 0.5 else ("▄", f"edge-{sides[1]}")
    return bar_cell(chance, low, high), f"edge-{sides[0]}"


def graph(
    analysis: Analysis, turns: Sequence[int], here: int, height: int, action: Callable[[int], object]
) -> list[Line]:
    """`turns` has each column's place in the chances, and `here` is the present column."""
    sides, rows = list(analysis.record.players), []
    for row in range(height):
        high, low = 1 - row / height, 1 - (row + 1) / height
        label = (
            Span(sides[0].title(), sides[0])
            if row == 0
            else Span(sides[1].title(), sides[1])
            if row == height - 1
            else quiet("even" if row == height // 2 else "")
        )
        cells = []
        for x, turn in enumerate(turns):
            sign, tone = _cell(analysis.chances[turn], low, high, sides)
            cells.append(
                Span(
                    sign if sign != " " or x != here else "│",
                    "warn on-panel" if x == here else f"{tone} on-panel",
                    action(x),
                )
            )
        rows.append(line(fit(label, AXIS), cells))
    return rows


def side_by_side(marks: Sequence[tuple[int, Span]], width: int) -> Line:
    """Marks of two letters, each as near its column as the others allow. In a crowd they have one letter."""
    size = 2 if 2 * len(marks) <= width else 1
    row, used = Line(), 0
    for number, (column, mark) in enumerate(marks):
        x = max(used, min(column, width - size * (len(marks) - number)))
        row += [Span(" " * (x - used)), mark._replace(text=mark.text[:size])]
        used = x + size
    return row


def standing(analysis: Analysis, turn: int) -> Line:
    seat, chance = next(iter(analysis.record.players)), analysis.chances[turn]
    change = chance - analysis.chances[turn - 1] if turn else 0
    return line(
        Span(f"{seat.title()} {percent(chance)}", seat), quiet(f" {points_of(change)}" if abs(change) >= 0.005 else "")
    )


def _ever_shorter(plan: str) -> list[str]:
    """A plan in words; then without whom it attacks or replaces; then only its last step."""
    shorter = re.sub(r"^Switch .* for ", "Switch to ", plan.partition(" on ")[0])
    return [plan, shorter, shorter.rpartition(", ")[2]]


def point_row(point: Point, width: int = 72) -> Line:
    found = point.found
    if isinstance(found, Mistake):
        label = "better: " if width >= 50 else "try "
        plans = _ever_shorter(found.reason.partition(":")[0].removeprefix("Move to "))
    else:
        label, plans = "dice: ", _ever_shorter(found.in_words.removeprefix("attack "))
    wide = max(4, len(point.cost) + 1)
    what = first_that_fits(width - 9 - wide, *(line(quiet(label), plan) for plan in plans), plans[-1])
    change = Span(point.cost, "good" if point.change > 0 else "bad")
    return line(
        right(quiet(point.turn), 3),
        " ",
        fit(Span(found.seat.title(), found.seat), 4),
        right(change, wide),
        " ",
        what,
    )


def point_words(point: Point, width: int = 50) -> list[Line]:
    found, change = point.found, point.cost
    if isinstance(found, Mistake):
        who = line(Span(f"{found.seat.title()} {change}", found.seat), quiet(" for: "))
        played = first_that_fits(width, *(line(who, plan) for plan in _ever_shorter(found.played_in_words)))
        if found.item:
            played = line(Span(found.seat.title(), found.seat), f" never played {found.item}")
        what, _, why = found.reason.partition(": ")
        clauses = why.split(", ")
        reasons = (f"{what}: {', '.join(clauses[:count])}" for count in range(len(clauses), 0, -1))
        return [played, line(Span("Better ", "key"), first_that_fits(width - 7, *reasons, *_ever_shorter(what)))]
    return [line(Span(f"{found.seat.title()} {change}", found.seat), quiet(" from the dice on "), found.in_words), []]


def luck_rows(analysis: Analysis) -> list[Line]:
    return [
        line(
            fit(Span(seat.title(), seat), 5),
            quiet("dice"),
            right(strong(points_of(analysis.luck[seat])), 5),
            quiet("   choices"),
            right(strong(points_of(-analysis.lost[seat])), 5),
        )
        for seat in analysis.luck
    ]


def progress_note(analysis: Analysis) -> Span:
    return Span(f"analysing {percent(analysis.progress)}" if analysis.progress < 1 else "", "warn")
