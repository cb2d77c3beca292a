"""The hand, a card or a row for each name."""

from collections import Counter
from functools import lru_cache

from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.games.duel.content.cards import Card, NonPokemon, Pokemon, cheapest_cost
from pokemini.games.duel.rules.state import Side
from pokemini.games.duel.text import card_text
from pokemini.games.duel.ui.cards import symbols
from pokemini.games.duel.ui.faces import edge_tone, face, mark_of, tone_of, window
from pokemini.games.duel.ui.scene import Scene
from pokemini.ui.toolkit.layout import beside, centre, fit, framed, quiet, spread, strong, toned, wrap
from pokemini.ui.toolkit.list_view import ListView, Row
from pokemini.ui.toolkit.picture_rows import centred_in

_NARROWEST, _WIDEST = 12, 18


def held(side: Side) -> list[Card]:
    return list(dict.fromkeys(side.hand))


def _row(card: Card, count: int, width: int, bright: bool) -> Line:
    name = line(
        Span(card.name, f"strong {tone_of(card)}" if bright else "faint"), quiet(f" x{count}" if count > 1 else "")
    )
    cost = cheapest_cost(card)
    grows = quiet(mark_of(card))
    far = line(grows, symbols(cost) if bright else Span(cost, "faint"))
    return spread(name, far, width)


def hand_box(scene: Scene, list_view: ListView, width: int, height: int, if_cut: Span) -> list[Line]:
    view, inside = scene.view, width - 2
    if view.seat is None:
        rows = []
        for seat in FOE:
            side = view.state.side(seat)
            rows.append(line(Span(f" {seat.title()} ", seat), quiet(counted(side.hand_size, "card"))))
            rows += [line(" ", _row(card, count, inside - 2, True)) for card, count in Counter(side.hand).items()]
        return framed(
            rows,
            (width, height),
            strong("Hands"),
            foot=if_cut if len(rows) > height - 2 else "",
            margin=0,
        )
    counts, at = list(Counter(view.me.hand).items()), scene.cursor if isinstance(scene.cursor, int) else -1
    if at >= 0 and at != list_view.selected:
        list_view.selected = at
    rows = []
    for index in list_view.in_view(height - 2):
        lit = index in scene.lit
        mark = Span("►" if index == at else "∙" if lit else " ", "key" if index == at else "good")
        row = fit(line(mark, _row(*counts[index], inside - 2, lit or not scene.go)), inside)
        rows.append(toned(row, "on-row" if index == at else "", Row(list_view, index)))
    title, tone = (Span("Hand", "key"), "warn") if at >= 0 else (strong("Hand"), "frame")
    return framed(rows, (width, height), title, quiet(view.me.hand_size), list_view.position, tone, margin=0)


def _numbers(card: Card, width: int) -> list[Line]:
    if isinstance(card, Pokemon):
        hits = joined(quiet(", "), (strong(card_text.number_text(attack)) for attack in card.attacks))
        health = spread(line(quiet("HP "), strong(card.toughness)), quiet(mark_of(card)), width)
        return [health, line(quiet("hits "), hits)]
    if isinstance(card, NonPokemon):
        health = spread(line(quiet("HP "), strong(card.toughness)), quiet(mark_of(card)), width)
        return [health, line(quiet("hits "), strong(card.power))]
    return [*wrap(quiet(card_text.kind_text(card)), width), []][:2]


@lru_cache(maxsize=64)
def _face(
    card: Card, count: int, width: int, height: int, bright: bool, lit: bool, chosen: bool, link: Row
) -> list[Line]:
    """Moving the cursor changes two cards at most."""
    tone = "key" if chosen else edge_tone(card)
    name = Span(card.name, f"strong {tone_of(card)}" if bright else "faint")
    numbers = _numbers(card, width - 2)
    rows = [*window(card, width - 2, height - 2 - len(numbers)), *numbers]
    cost = line(Span("∙" if lit else "", "good"), symbols(cheapest_cost(card)))
    name = Span(f"►{card.name}", "fill-cursor") if chosen else name
    foot = cost, strong(f"x{count}" if count > 1 else "")
    return [toned(row, action=link) for row in face(card, name, rows, foot, (width, height), tone)]


def hand_of_cards(scene: Scene, list_view: ListView, width: int, height: int) -> list[Line]:
    """Side by side. Arrows at the ends count those that do not fit."""
    counts, at = list(Counter(scene.view.me.hand).items()), scene.cursor if isinstance(scene.cursor, int) else -1
    if not counts:
        return centred_in([line(Span("no cards in hand", "faint"))], width, height)
    if at >= 0 and at != list_view.selected:
        list_view.selected = at
    each = max(_NARROWEST, min(_WIDEST, (width - 2) // len(counts)))
    shown, blocks = list_view.in_view((width - 2) // each), []
    for index in shown:
        (card, count), lit = counts[index], index in scene.lit
        rows = _face(card, count, each, height, lit or not scene.go, lit, index == at, Row(list_view, index))
        blocks.append((rows, each))

    def more(count: int, arrow: str, index: int) -> tuple[list[Line], int]:
        signs = f"{arrow}{count}{arrow}".center(height) if count else ""
        return [line(Span(sign, "key", Row(list_view, index))) for sign in signs], 1

    ends = more(shown[0], "‹", shown[0] - 1), more(len(counts) - shown[-1] - 1, "›", shown[-1] + 1)
    return [centre(row, width) for row in beside([ends[0], *blocks, ends[1]])]
