"""What Journey prints for an order."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from pokemini.core.errors import BadInput
from pokemini.games.journey.content.board import Board
from pokemini.games.journey.content.cards import Chip, EventCard, Item, Rival
from pokemini.games.journey.content.packs import Kit, Library, kit_for
from pokemini.games.journey.printing import motifs
from pokemini.games.journey.printing.board import mat_of
from pokemini.games.journey.printing.cards import faces_of
from pokemini.games.journey.printing.chips import chip_pages
from pokemini.games.journey.printing.summary import rules_page
from pokemini.games.journey.rules.battles import PER_DEFEAT
from pokemini.games.journey.rules.state import GOAL, LAST_ROUND
from pokemini.printing import pieces
from pokemini.printing.card_sheets import Motif, card_pages
from pokemini.printing.colours import SLATE
from pokemini.printing.mats import mat_pages
from pokemini.printing.orders import Order
from pokemini.printing.pages import Block, Page, flowed, headed
from pokemini.printing.pieces import Marker, Standee, Track

_DEFEATS = 17  # what is left of a row of counters


def _pieces() -> Iterator[Block]:
    trainers = list(enumerate(motifs.TRAINERS, 1))
    movers = [Standee("Trainer", [Motif("flag", colour)], n, f"P{n}", colour) for n, colour in trainers]
    note = "Cut the solid lines, fold the dashed ones away from you, and glue the tab to the base."
    yield headed("Movers", note, pieces.standees(movers))
    points = [Track(f"P{n}", range(GOAL + 1), colour, (GOAL,)) for n, colour in trainers]
    yield headed("Power Points", "Of each trainer's standing chips.", pieces.tracks(points))
    rounds = Track("Round", range(1, LAST_ROUND + 1), SLATE, (LAST_ROUND,))
    yield headed("Rounds", "One turn for each trainer.", pieces.tracks([rounds]))
    counters = [*((f"P{n}", colour) for n, colour in trainers), ("R", SLATE)]
    counters += [(f"+{PER_DEFEAT}", motifs.RIVAL.colour)] * _DEFEATS
    note = f"One for each track. Take a +{PER_DEFEAT} when you lose a final battle."
    yield headed("Counters", note, pieces.counters(counters))
    qualified = [Marker("Qualified", "neither meets nor is met", motifs.RIVAL)] * len(trainers)
    yield headed("Markers", f"Take one at {GOAL} PP.", pieces.markers(qualified))


def _pack_pages(path: Path, kit: Kit) -> list[Page]:
    found = [card for card, _ in Library.with_pack(path)[1]]
    faces = [face for card in found if isinstance(card, Item | EventCard | Rival) for face in faces_of(card)]
    pages = [
        *(page for board in found if isinstance(board, Board) for page in mat_pages(mat_of(board))),
        *chip_pages(kit, [card for card in found if isinstance(card, Chip)]),
        *card_pages("Cards", faces),
    ]
    if not pages:
        raise BadInput(f"{path}: it has no chip, card or board to print")
    return pages


class JourneyPrinter:
    most_teams = 0

    def load_team(self, source: str) -> NoReturn:
        raise BadInput("--team: in Journey nobody brings a team; you catch yours on the way")

    def pages(self, order: Order) -> list[Page]:
        kit = kit_for({})
        board = kit.board if order.arena is None else Library.current().get(Board, order.arena, "--arena")
        if order.pack:
            return [*_pack_pages(order.pack, kit), *(mat_pages(mat_of(board)) if order.arena else ())]
        cards: list[Item | EventCard | Rival] = [*kit.items, *kit.events, *kit.rivals]
        return [
            *mat_pages(mat_of(board)),
            *chip_pages(kit, kit.chips),
            *card_pages("Cards", [face for card in cards for face in faces_of(card)]),
            *flowed("Pieces", _pieces(), order.paper),
            rules_page(),
        ]


PRINTER = JourneyPrinter()
