"""How to play, in one screen."""

from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.lines import strong, wrap


def _key(name: str) -> Span:
    return Span(name, "key")


def primer(room: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Knock out all of the other side's Pokémon. One each is in the arena."]),
        (
            "Move",
            [
                *(_key("Tab"), " suggests a cell, the ", _key("arrows"), " aim, and ", _key("Enter"), " moves. "),
                *(_key("Esc"), " takes the move back, until a die is rolled."),
            ],
        ),
        (
            "Attack",
            [
                *(_key("Enter"), " uses the selected attack, and ", _key("1"), " to ", _key("9"), " any other. "),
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
    rows = [row for name, words in points for row in wrap(line(strong(name.ljust(8)), *words), room, 8)]
    return [line(Span("Arena in a minute", "strong under")), *rows]
