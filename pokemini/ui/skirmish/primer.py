"""How to play, in one screen; and the armies and the toss, shown before a game."""

from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, line
from pokemini.skirmish.state import State
from pokemini.skirmish.turn_end import QUIET_TURNS
from pokemini.ui.lines import beside, centre, fit, framed, quiet, strong, toned, wrap
from pokemini.ui.skirmish.cards import trick_name

_WIDTH = 78


def _key(name: str) -> Span:
    return Span(name, "key")


def primer(room: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Kill every unit of the other army. Nothing has hit points: one head kills."]),
        (
            "Turn",
            [
                *("Pick one unit with ", _key("Tab"), " and ", _key("Enter"), ". It takes two actions. "),
                "Each of your other units with a spell gains 1 MP.",
            ],
        ),
        (
            "Move",
            [_key("Tab"), " suggests, the ", _key("arrows"), " aim, and ", _key("Enter"), " moves there or attacks."],
        ),
        ("1 Attack", ["Flip ATK minus DEF coins. With the cursor on a +, ", _key("1"), " moves there and attacks."]),
        ("2 Trick", ["The unit's own ability or spell; ", _key("c"), " shows the cards."]),
        ("3 Prepare", ["End the turn, for +1 ATK if attacking that foe is your next action."]),
        ("4 Defend", ["+1 DEF until your next turn, if it is the unit's last action."]),
        ("5 Ready", ["Keep one action for the foe's turn: to shoot whoever comes near, dodge, or get a head start."]),
        ("Tidying", [f"After {QUIET_TURNS} turns with no death, the unit furthest from the middle (@) dies."]),
        ("Mouse", ["Point to preview; click a unit, a cell, a foe or an action."]),
    ]
    rows = [row for name, words in points for row in wrap(line(strong(name.ljust(10)), *words), room, 10)]
    return [line(Span("Skirmish in a minute", "strong under")), *rows]


def _army(state: State, seat: Seat, player: str) -> list[Line]:
    rows = [line(quiet(f"{'':<14}ATK DEF Mov Rng Trick"))]
    for unit in state.army(seat):
        card = unit.card
        numbers = "".join(f"{number:>3} " for number in (card.atk, card.defence, card.move, card.range))
        rows.append(line(Span(unit.token, seat), " ", fit(card.name, 11), numbers, trick_name(card.trick)))
    title = line(Span(f" {seat.upper()} ", f"fill-{seat}"), " ", Span(player, seat))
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
        line(quiet("Kill the whole army. "), _key("Enter"), quiet(" starts.")),
    ]
    rows = [*[[]] * ((height - len(rows)) // 2), *rows, *[[]] * height]
    return [toned(centre(row, room), action="press('enter')") for row in rows]
