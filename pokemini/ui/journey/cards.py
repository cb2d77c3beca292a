"""Journey's chips and cards for the command line."""

from collections.abc import Sequence

from pokemini.core.text import Line, listed
from pokemini.journey import wording
from pokemini.journey.board import HEIGHT, WIDTH, Board
from pokemini.journey.cards import Card, Chip, EventCard, Item, Rival
from pokemini.journey.library import NOUNS
from pokemini.ui.journey.board import picture
from pokemini.ui.lines import framed, quiet, strong, wrap


def _about(card: Card) -> str:
    match card:
        case Chip():
            return wording.chip_text(card) + (f"; evolves from {card.evolves_from}" if card.evolves_from else "")
        case Item():
            return f"{card.count} in the deck. {wording.item_text(card)}"
        case EventCard():
            return f"{card.count} in the deck. {wording.EFFECTS[card.effect]}"
        case Rival():
            return f"Strength {card.strength}. In an Arena battle, edge {card.edge} with {listed(card.team)}."
    return f"{len(card.spaces)} spaces" if isinstance(card, Board) else ""


def any_card(card: Card, room: int) -> list[Line]:
    rows = picture(card.name, WIDTH, HEIGHT) if isinstance(card, Board) else wrap(_about(card), room - 4)
    room = max(room, WIDTH + 4) if isinstance(card, Board) else room
    return framed(rows, (room, len(rows) + 2), strong(card.name), quiet(NOUNS[type(card)]))


def card_list(cards: Sequence[Card]) -> list[str]:
    """One line a card, for a terminal or a pipe."""
    rows = [" No Name        Colour  PP Str Catch Evolves from"] * isinstance(cards[0], Chip) if cards else []
    for card in cards:
        if isinstance(card, Chip):
            numbers = f"{card.pp:>2} {card.strength:>3} {' '.join(map(str, card.catch)):<5}"
            rows.append(
                f"{card.number or '':>3} {card.name:<11} {card.colour:<7} {numbers} {card.evolves_from or ''}".rstrip()
            )
        else:
            rows.append(f"{card.name:<16} {_about(card)}")
    return rows
