"""The hand, a row for each name."""

from collections import Counter

from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, counted, line
from pokemini.duel.cards import Card, Pokemon, cheapest_cost
from pokemini.duel.state import Side
from pokemini.ui.duel.cards import symbols, tone_of
from pokemini.ui.duel.scene import Scene
from pokemini.ui.lines import fit, framed, position, quiet, spread, strong, toned, window


def held(side: Side) -> list[Card]:
    return list(dict.fromkeys(side.hand))


def _row(card: Card, count: int, room: int, bright: bool) -> Line:
    name = line(Span(card.name, f"strong {tone_of(card)}" if bright else "faint"), quiet(f" x{count}" * (count > 1)))
    cost = cheapest_cost(card)
    grows = quiet("▴" * card.stage if isinstance(card, Pokemon) else "")
    far = line(grows, symbols(cost) if bright else Span(cost, "faint"))
    return spread(name, far, room)


def hand_box(scene: Scene, room: int, height: int) -> list[Line]:
    view, inside = scene.view, room - 2
    if view.seat is None:
        rows = []
        for seat in FOE:
            side = view.state.side(seat)
            rows.append(line(Span(f" {seat.title()} ", seat), quiet(counted(side.hand_size, "card"))))
            rows += [line(" ", _row(card, count, inside - 2, True)) for card, count in Counter(side.hand).items()]
        return framed(
            rows, (room, height), strong("Hands"), foot=quiet("c shows all" * (len(rows) > height - 2)), margin=0
        )
    counts, at = list(Counter(view.me.hand).items()), scene.cursor if isinstance(scene.cursor, int) else -1
    rows = []
    for index in window(len(counts), at, height - 2):
        lit = index in scene.lit
        mark = Span("►" if index == at else "∙" if lit else " ", "key" if index == at else "good")
        row = fit(line(mark, _row(*counts[index], inside - 2, lit or not scene.go)), inside)
        rows.append(toned(row, "on-row" * (index == at), f"hand({index})"))
    title, tone = (Span("Hand", "key"), "warn") if at >= 0 else (strong("Hand"), "frame")
    foot = position(max(0, at), len(counts), height - 2)
    return framed(rows, (room, height), title, quiet(view.me.hand_size), foot, tone, margin=0)
