"""How to play, in one screen."""

from pokemini.core.text import Line, Words
from pokemini.ui.parts import in_a_minute, key_name


def primer(room: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Bring the other player's 20 life to 0, with attacks that are not blocked."]),
        (
            "Keys",
            [
                key_name("Tab"),
                " finds a card that can act, ",
                key_name("Enter"),
                " uses it, and ",
                key_name("e"),
                " moves the turn on.",
            ],
        ),
        ("Energy", ["Play one a turn. Each taps for one mana a turn; a C in a cost takes any type."]),
        (
            "Pokémon",
            [
                "Summon one by paying for an attack. The payment stays on it, so that attack is free ever after. ",
                "While you have a free Pokémon, a new one waits three turns.",
            ],
        ),
        ("Evolve", ["Put the next stage on it and pay afresh, even in the middle of a combat."]),
        (
            "Combat",
            [
                "Attackers tap, and the defender picks untapped blockers. Damage between Pokémon stays; ",
                "damage to or from a plain creature wears off with the turn.",
            ],
        ),
        ("Mouse", ["Point at a card to read it, and click it to use it."]),
    ]
    return in_a_minute("Duel", points, room)
