"""A rating's course, game by game, beside the bots' own."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, counted, line
from pokemini.games.arena.league.rating import BOT_RATINGS, OPPONENTS, nearest_bot
from pokemini.ui.toolkit.bars import bar_cell
from pokemini.ui.toolkit.layout import fit, framed, quiet, right, strong, wrap

_AXIS = 12
_WIDEST_BAR = 4
_MARGIN = 40  # rating points under the lowest bar


def _graph(ratings: Sequence[int], width: int, height: int) -> list[Line]:
    wide = width - _AXIS
    columns = min(wide, _WIDEST_BAR * len(ratings))
    bars = [ratings[((x + 1) * len(ratings) - 1) // columns] for x in range(columns)]
    levels = [BOT_RATINGS[bot] for bot in OPPONENTS]
    top = max(*bars, *levels)
    step = (top - min(*bars, *levels) + _MARGIN) / height
    bots = {int((top - BOT_RATINGS[bot]) / step): bot for bot in OPPONENTS[::-1]}
    rows = []
    for row in range(height):
        high, bot = top - row * step, bots.get(row, "")
        label = BOT_RATINGS[bot] if bot else "" if row else top
        signs = "".join(bar_cell(bar, high - step, high) for bar in bars).ljust(wide)
        cells = [
            Span(sign, "edge-red on-panel") if sign != " " else Span("." if bot else " ", "quiet on-panel")
            for sign in signs
        ]
        rows.append(line(fit(quiet(bot), 7), right(quiet(label), 4), " ", cells))
    return rows


def rating_box(name: str, ratings: Sequence[int], size: tuple[int, int]) -> list[Line]:
    """`ratings` begins with the one that the player started from."""
    width, height = size
    if not ratings[1:]:
        rows = wrap(quiet("Finish a quick battle, and your rating against the bots is drawn here."), width - 4)
        return framed(rows, size, strong(f"{name} rating"))
    change = ratings[-1] - ratings[-2]
    title = line(strong(f"{name} rating {ratings[-1]} "), Span(f"{change:+}", "bad" if change < 0 else "good"))
    note = quiet(f"{counted(len(ratings) - 1, 'game')}; nearest to {nearest_bot(ratings[-1])}")
    return framed(_graph(ratings, width - 4, height - 2), size, title, foot=note)
