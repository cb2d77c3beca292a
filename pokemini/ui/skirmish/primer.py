"""How to play, in one screen; and the armies and the toss, shown before a game."""

from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, line
from pokemini.skirmish.state import State
from pokemini.skirmish.turn_end import QUIET_TURNS
from pokemini.ui.lines import beside, fit, framed, quiet, strong
from pokemini.ui.parts import badge, cover, in_a_minute, key_name
from pokemini.ui.skirmish.cards import trick_name

_WIDTH = 78


def primer(room: int) -> list[Line]:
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
        ("3 Prepare", ["End the turn, for +1 ATK if attacking that foe is your next action."]),
        ("4 Defend", ["+1 DEF until your next turn, if it is the unit's last action."]),
        ("5 Ready", ["Keep one action for the foe's turn: to shoot whoever comes near, dodge, or get a head start."]),
        ("Tidying", [f"After {QUIET_TURNS} turns with no death, the unit furthest from the middle (@) dies."]),
        ("Mouse", ["Point to preview; click a unit, a cell, a foe or an action."]),
    ]
    return in_a_minute("Skirmish", points, room)


def _army(state: State, seat: Seat, player: str) -> list[Line]:
    rows = [line(quiet(f"{'':<14}ATK DEF Mov Rng Trick"))]
    for unit in state.army(seat):
        card = unit.card
        numbers = "".join(f"{number:>3} " for number in (card.atk, card.defence, card.move, card.range))
        rows.append(line(Span(unit.token, seat), " ", fit(card.name, 11), numbers, trick_name(card.trick)))
    title = line(badge(seat), " ", Span(player, seat))
    return framed(rows, (_WIDTH // 2, len(rows) + 2), title, tone=f"edge-{seat}")


def reveal(state: State, players: dict[str, str], room: int, height: int) -> list[Line]:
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
    return cover(rows, room, height)
