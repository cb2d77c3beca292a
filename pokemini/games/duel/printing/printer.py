"""What Duel prints for an order."""

from collections.abc import Iterator

from pokemini.core.errors import BadInput
from pokemini.core.seats import Seat
from pokemini.core.text import quoted
from pokemini.games.duel.content import deck_files, decks, mana
from pokemini.games.duel.content.cards import CROSSOVER, Card, Condition
from pokemini.games.duel.content.decks import LIFE, Deck
from pokemini.games.duel.content.packs import Library, library
from pokemini.games.duel.printing.cards import MANA, face_of, faces_of
from pokemini.games.duel.printing.summary import rules_page
from pokemini.printing import pieces
from pokemini.printing.card_sheets import Motif, card_pages
from pokemini.printing.colours import BLUE, RED, SLATE, rgb
from pokemini.printing.lettering import caption
from pokemini.printing.orders import Order
from pokemini.printing.pages import Block, Page, flowed, headed
from pokemini.printing.pieces import COUNTERS_ACROSS, Marker, Track
from pokemini.printing.type_motifs import of_type

_CONDITIONS = {
    Condition.POISON: Marker("Poison", "damage each turn", of_type("Poison")),
    Condition.BURN: Marker("Burn", "damage each turn", of_type("Fire")),
    Condition.CONFUSION: Marker("Confusion", "tails: it hurts itself", Motif("target", rgb("#86d5e3"))),
    Condition.PARALYSIS: Marker("Paralysis", "tails: it drops out", of_type("Electric")),
    Condition.SLEEP: Marker("Sleep", "tapped until heads", Motif("moon", rgb("#54467f"))),
}
_MOST_CARDS = 3 * decks.DECK_SIZE  # a deck prints as it stands, but a slip in a count must not make hundreds of sheets
_DIRECT = Marker("Direct", "owes its retreat cost", Motif("flag", SLATE))


def _pieces() -> Iterator[Block]:
    sides, starts = list(zip(Seat, (RED, BLUE), strict=True)), (LIFE, LIFE * CROSSOVER)
    life = [Track(seat.title(), range(starts[-1] + 1), colour, starts) for seat, colour in sides]
    yield headed("Life", f"Start at {starts[0]}, or at scale {CROSSOVER} at {starts[1]}.", pieces.tracks(life))
    damage = [
        (str(n), rgb("#9c2f2a").paler(pale))
        for n, pale in ((1, 0.75), (3, 0.5), (10, 0))
        for _ in range(COUNTERS_ACROSS)
    ]
    yield headed("Damage", "For the hits that stay.", pieces.counters(damage))
    paid = [(symbol, MANA[symbol].colour) for symbol in mana.TYPES for _ in range(COUNTERS_ACROSS)]
    yield headed("Mana", "What a Pokémon was summoned or evolved with.", pieces.counters(paid))
    waits = [*(("Life", colour) for _, colour in sides), *[("Wait", SLATE)] * (COUNTERS_ACROSS - len(sides))]
    yield headed("Life and waiting", "One for each track; the rest go on waiting Pokémon.", pieces.counters(waits))
    yield headed("Markers", "Lay one on the card.", pieces.markers([*_CONDITIONS.values(), _DIRECT] * 4))


def _deck_pages(deck: Deck) -> list[Page]:
    """Each deck has sheets of its own, so that one can be printed alone."""
    if deck.size > _MOST_CARDS:
        raise BadInput(f"deck {quoted(deck.name)}: it has {deck.size} cards, and at most {_MOST_CARDS} can be printed")
    return card_pages(f"Cards of {caption(deck.name)}", faces_of(deck))


class DuelPrinter:
    most_teams = len(Seat)

    def load_team(self, source: str) -> tuple[Deck, list[str]]:
        deck, notes = deck_files.find(source, library())
        return deck, [f"{source}: {note}" for note in (*notes, *decks.problems(deck))]

    def pages(self, order: Order) -> list[Page]:
        if order.arena is not None:
            raise BadInput("--arena: Duel has no mats; it is played on any table")
        if order.pack:
            found = [card for card, _ in Library.with_pack(order.pack)[1]]
            pages = card_pages("Cards", [face_of(card) for card in found if isinstance(card, Card)])
            pages += [page for deck in found if isinstance(deck, Deck) for page in _deck_pages(deck)]
            if not pages:
                raise BadInput(f"{order.pack}: it has no card or deck to print")
            return pages
        cards = (page for deck in order.teams or library().all(Deck) for page in _deck_pages(deck))
        return [*cards, *flowed("Pieces", _pieces(), order.paper), rules_page()]


PRINTER = DuelPrinter()
