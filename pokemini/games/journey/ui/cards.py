"""Journey's chips and cards for the command line."""

from collections.abc import Sequence

from pokemini.core.text import Line, listed
from pokemini.games.journey.content.board import HEIGHT, WIDTH, Board
from pokemini.games.journey.content.cards import Card, Chip, EventCard, Item, Rival
from pokemini.games.journey.content.packs import NOUNS
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui.board import picture
from pokemini.ui.toolkit.layout import framed, quiet, strong, wrap


def _about(card: Card) -> str:
    match card:
        case Chip():
            return card_text.chip_text(card) + (f"; evolves from {card.evolves_from}" if card.evolves_from else "")
        case Item():
            return f"{card.count} in the deck. {card_text.item_text(card)}"
        case EventCard():
            return f"{card.count} in the deck. {card_text.EFFECTS[card.effect]}"
        case Rival():
            return f"Strength {card.strength}. In an Arena battle, edge {card.edge} with {listed(card.team)}."
    return f"{len(card.spaces)} spaces" if isinstance(card, Board) else ""


def any_card(card: Card, width: int) -> list[Line]:
    rows = picture(card.name, WIDTH, HEIGHT) if isinstance(card, Board) else wrap(_about(card), width - 4)
    width = max(width, WIDTH + 4) if isinstance(card, Board) else width
    return framed(rows, (width, len(rows) + 2), strong(card.name), quiet(NOUNS[type(card)]))


def card_list(cards: Sequence[Card]) -> list[str]:
    """One line a card, for a terminal or a pipe."""
    rows = (
        ([" No Name        Colour  PP Str Catch Evolves from"] if isinstance(cards[0], Chip) else []) if cards else []
    )
    for card in cards:
        if isinstance(card, Chip):
            numbers = f"{card.pp:>2} {card.strength:>3} {' '.join(map(str, card.catch)):<5}"
            rows.append(
                f"{card.number or '':>3} {card.name:<11} {card.colour:<7} {numbers} {card.evolves_from or ''}".rstrip()
            )
        else:
            rows.append(f"{card.name:<16} {_about(card)}")
    return rows
