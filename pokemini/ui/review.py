"""A replay's analysis on screen: the graph, the turning points, and luck against skill."""

from collections.abc import Callable, Sequence

from pokemini.box.analysis import Analysis, Point, points_of
from pokemini.core.reviews import Mistake
from pokemini.core.text import Line, Span, line, percent
from pokemini.ui.lines import first_that_fits, fit, quiet, right, strong

AXIS = 5
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def _cell(chance: float, low: float, high: float, sides: Sequence[str]) -> tuple[str, str]:
    """The part of the bar from the even line to `chance` that lies between two heights."""
    if high <= 0.5 + 1e-9:
        share = (high - chance) / (high - low)
        return ("█" if share > 0.7 else "▀" if share > 0.15 else " "), f"edge-{sides[1]}"
    if low < 0.5 - 1e-9:  # the middle row of an odd number
        if abs(chance - 0.5) < (high - low) / 5:
            return "─", "frame"
        return ("▀", f"edge-{sides[0]}") if chance > 0.5 else ("▄", f"edge-{sides[1]}")
    return _EIGHTHS[max(0, min(8, round(8 * (chance - low) / (high - low))))], f"edge-{sides[0]}"


def graph(analysis: Analysis, turns: Sequence[int], here: int, height: int, action: Callable[[int], str]) -> list[Line]:
    """`turns` has each column's place in the chances, and `here` is the present column."""
    sides, rows = list(analysis.record.players), []
    for row in range(height):
        high, low = 1 - row / height, 1 - (row + 1) / height
        label = (
            Span(sides[0].title(), sides[0])
            if row == 0
            else Span(sides[1].title(), sides[1])
            if row == height - 1
            else quiet("even" * (row == height // 2))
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


def standing(analysis: Analysis, turn: int) -> Line:
    seat, chance = next(iter(analysis.record.players)), analysis.chances[turn]
    change = chance - analysis.chances[turn - 1] if turn else 0
    return line(
        Span(f"{seat.title()} {percent(chance)}", seat), quiet(f" {points_of(change)}" if abs(change) >= 0.005 else "")
    )


def point_row(point: Point) -> Line:
    found = point.found
    what = (
        line(quiet("better: "), found.reason.partition(":")[0].removeprefix("Move to "))
        if isinstance(found, Mistake)
        else line(quiet("dice: "), found.command.removeprefix("attack "))
    )
    change = Span(points_of(point.change), "good" if point.change > 0 else "bad")
    return line(
        right(quiet(point.turn), 3), " ", fit(Span(found.seat.title(), found.seat), 4), right(change, 4), " ", what
    )


def point_told(point: Point, room: int = 50) -> list[Line]:
    found, change = point.found, points_of(point.change)
    if isinstance(found, Mistake):
        played = line(Span(f"{found.seat.title()} {change}", found.seat), quiet(" by "), ", ".join(found.played))
        what, _, why = found.reason.partition(": ")
        clauses = why.split(", ")
        reasons = (f"{what}: {', '.join(clauses[:count])}" for count in range(len(clauses), 0, -1))
        return [played, line(Span("Better ", "key"), first_that_fits(room - 7, *reasons, what))]
    return [line(Span(f"{found.seat.title()} {change}", found.seat), quiet(" from the dice on "), found.command), []]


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
