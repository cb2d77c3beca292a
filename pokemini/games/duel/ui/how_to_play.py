"""How to play, in one screen."""

from pokemini.core.text import Line, Words
from pokemini.ui.toolkit.fragments import in_a_minute, key_name


def how_to_play(width: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Bring the other player's life to 0, with unblocked attacks."]),
        (
            "Keys",
            [
                key_name("Tab"),
                " finds a card that can act, ",
                key_name("Enter"),
                " uses it, and ",
                key_name("e"),
                " goes on.",
            ],
        ),
        (
            "Energy",
            [
                "Play one a turn. Each taps for one mana a turn: G grass, R fire, W water, ",
                "L electric, P psychic, F fighting. A C in a cost takes any type.",
            ],
        ),
        (
            "Pokémon",
            [
                "Summon one by paying for an attack. The payment stays on it, so that attack is paid for good. ",
                "While you have a free Pokémon, a new one waits three turns.",
            ],
        ),
        ("Evolve", ["Put the next stage on it and pay again, even in a combat."]),
        (
            "Combat",
            [
                "Attackers tap, and the defender picks untapped blockers. Damage between Pokémon stays; ",
                "damage to or from a plain creature wears off with the turn.",
            ],
        ),
        ("Abilities", ["Flying and the rest are on each card. Paralysis turns them off."]),
        ("Monsters", ["A deck with duel or digital monsters triples all other numbers."]),
        ("Mouse", ["Point at a card to read it, and click it to use it."]),
    ]
    return in_a_minute("Duel", points, width)
