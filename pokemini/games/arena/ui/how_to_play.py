"""How to play, in one screen."""

from pokemini.core.text import Line, Words
from pokemini.games.arena.rules.flags import KNOCK_OUT_POINTS
from pokemini.games.arena.rules.state import GOAL
from pokemini.ui.toolkit.fragments import in_a_minute, key_name

Points = list[tuple[str, list[Words]]]


def _goal(flags: bool) -> Points:
    if not flags:
        return [("Goal", ["Knock out all of the other side's Pokémon. One each is in the arena."])]
    scoring = f"1 for each flag that you stand on as your turn begins, and {KNOCK_OUT_POINTS} for a knock-out."
    return [
        ("Goal", [f"Be first to {GOAL} points: {scoring}"]),
        ("Turn", ["One figure acts, and ", key_name("f"), " changes which. It is then spent until its friends are."]),
        ("Target", ["After moving, ", key_name("Left"), " and ", key_name("Right"), " choose whom to attack."]),
    ]


def how_to_play(width: int, flags: bool = False) -> list[Line]:
    points: Points = [
        *_goal(flags),
        (
            "Move",
            [
                *(
                    key_name("Tab"),
                    " goes to a cell that allows an attack, the ",
                    key_name("arrows"),
                    " aim at any lit one, and ",
                    key_name("Enter"),
                    " moves. ",
                ),
                *(key_name("Esc"), " takes the move back, until a die is rolled."),
            ],
        ),
        (
            "Attack",
            [
                *(
                    key_name("Enter"),
                    " uses the selected attack, and ",
                    key_name("1"),
                    " to ",
                    key_name("9"),
                    " any other. ",
                ),
                "It costs PP, and hits if two dice plus your Attack beat the foe's Defense. ",
                "A weakness doubles the damage, and so do two sixes.",
            ],
        ),
        (
            "Ground",
            [
                "Where you stand matters. A Charge hits harder after a run, and a Brace without a move. ",
                "A push into a wall slams. Home ground, underlined, gives +2 to your defences.",
            ],
        ),
        ("Mouse", ["Point to preview, click a cell to move, and click the foe or an attack to attack."]),
    ]
    return in_a_minute("Flags" if flags else "Arena", points, width)
