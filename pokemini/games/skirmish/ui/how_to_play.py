"""How to play, in one screen; and the armies and the toss, shown before a game."""

from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, line
from pokemini.games.skirmish.content.cards import QUIET_TURNS
from pokemini.games.skirmish.rules.state import State
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.cards import number_columns, short_name, trick_name
from pokemini.ui.toolkit.fragments import badge, cover, in_a_minute, key_name
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, strong, toned
from pokemini.ui.toolkit.picture_rows import centred_in

_WIDTH = 78


def how_to_play(width: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Kill every unit of the other army. Nothing has hit points: one head kills."]),
        (
            "Turn",
            [
                *("Pick one unit with ", key_name("Tab"), " and ", key_name("Enter"), ". It takes two actions. "),
                "Each of your other units with a spell gains 1 MP.",
            ],
        ),
        (
            "Move",
            [
                key_name("Tab"),
                " suggests, the ",
                key_name("arrows"),
                " aim, and ",
                key_name("Enter"),
                " moves there or attacks.",
            ],
        ),
        (
            "1 Attack",
            ["Flip ATK minus DEF coins. With the cursor on a +, ", key_name("1"), " moves there and attacks."],
        ),
        ("2 Trick", ["The unit's own ability or spell; ", key_name("c"), " shows the cards."]),
        (
            "3 Prepare",
            ["End the turn, for +1 ATK if attacking that foe is your next action. A range of 0/9 is then 9."],
        ),
        ("4 Defend", ["+1 DEF until your next turn, if it is the unit's last action."]),
        ("5 Ready", ["Keep one action for the foe's turn: to shoot whoever comes near, dodge, or get a head start."]),
        (
            "Tidying",
            [f"After {QUIET_TURNS} turns with no attack or death, the unit furthest from the middle (@) dies."],
        ),
        ("Mouse", ["Point to preview; click a unit, a cell, a foe or an action."]),
    ]
    return in_a_minute("Skirmish", points, width)


def _army(state: State, seat: Seat, player: str) -> list[Line]:
    rows = [line(quiet(f"{'':<14}ATK DEF Mov Rng Trick"))]
    for unit in state.army(seat):
        card = unit.card
        name = short_name(card, unit.copy, 11)
        rows.append(line(Span(unit.token, seat), " ", name, number_columns(card), trick_name(card.trick)))
    title = line(badge(seat), " ", Span(player, seat))
    return framed(rows, (_WIDTH // 2, len(rows) + 2), title, tone=f"edge-{seat}")


def reveal(state: State, players: dict[str, str], pictures: bool, width: int, height: int) -> list[Line]:
    first, other = (Span(seat.title(), seat) for seat in (state.turn, FOE[state.turn]))
    coin = Span("(H)" if state.turn is RED else "(T)", "fill-warn")
    toss = line(coin, " ", first, " takes the first turn. ", other, " chooses who deploys first.")
    rows = [
        line(strong(state.table.name), quiet(f"  {state.table.text}")),
        *beside((_army(state, seat, players[seat]), _WIDTH // 2) for seat in FOE),
        *framed([toss], (_WIDTH, 3), strong("The toss")),
        line(quiet("One unit acts each turn. An attack flips ATK minus DEF coins; any head kills.")),
        line(quiet("Kill the whole army. "), key_name("Enter"), quiet(" starts.")),
    ]
    room = (height - len(rows) - 2) // 2 if pictures else 0
    red, blue = (miniatures.line_up([unit.card for unit in state.army(seat)], width, room) for seat in FOE)
    if red and blue:
        above, below = ([toned(row, seat) for row in army] for army, seat in zip((red, blue), FOE, strict=True))
        return centred_in([*above, [], *(fit(row, _WIDTH) for row in rows), [], *below], width, height)
    red, blue = (miniatures.in_a_rank([unit.card for unit in state.army(seat)], width) for seat in FOE)
    if pictures and red and blue and len(red) + len(rows) + len(blue) <= height:
        return cover([*red, *rows, *blue], width, height)
    return cover(rows, width, height)
