"""How to play, in one screen."""

from pokemini.core.text import Line, Words
from pokemini.ui.parts import in_a_minute, key_name


def primer(room: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Knock out all of the other side's Pokémon. One each is in the arena."]),
        (
            "Move",
            [
                *(
                    key_name("Tab"),
                    " suggests a cell, the ",
                    key_name("arrows"),
                    " aim, and ",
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
    return in_a_minute("Arena", points, room)
