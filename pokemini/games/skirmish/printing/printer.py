"""What Skirmish prints for an order."""

from collections.abc import Iterator

from pokemini.core.errors import BadInput
from pokemini.core.seats import Seat
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.cards import QUIET_TURNS, SPELL_RANGE, Army, UnitCard
from pokemini.games.skirmish.content.packs import Library, library
from pokemini.games.skirmish.printing.cards import FIRE, face_of
from pokemini.games.skirmish.printing.summary import rules_page
from pokemini.printing import pieces
from pokemini.printing.card_sheets import Motif, card_pages
from pokemini.printing.colours import SLATE, rgb
from pokemini.printing.orders import Order
from pokemini.printing.pages import Block, Page, flowed, headed
from pokemini.printing.pieces import COUNTERS_ACROSS, Marker, Track

_MP = rgb("#b9a5ff")
_MARKERS = (
    Marker("Burning", "two coins; a head kills", FIRE),
    Marker("Ready", "holds one action", Motif("eye", rgb("#1f6fc4"))),
    Marker("Prepared", "+1 ATK on one foe", Motif("target", rgb("#9c2f2a"))),
    Marker("Defending", "+1 DEF", Motif("bricks", rgb("#55606e"))),
    Marker("Stuck", "cannot be picked", Motif("drop", rgb("#2f8233"))),
    Marker("Honed", "+1 ATK for good", Motif("sparkle", rgb("#84409f"))),
)


def _pieces() -> Iterator[Block]:
    yield headed("Ruler", "Its whole length is a spell's range.", pieces.ruler(SPELL_RANGE))
    yield headed("MP", "They go on a unit's card.", pieces.counters([("MP", _MP)] * 2 * COUNTERS_ACROSS))
    yield headed("Markers", "Lay one on the unit's card.", pieces.markers(_MARKERS * 4))
    turns = range(QUIET_TURNS + 1)
    note = f"Back to 0 at any attack or death. At {QUIET_TURNS}, the unit furthest from the middle dies."
    yield headed("Quiet turns", note, pieces.tracks([Track("Turns", turns, SLATE, turns[-1:])]))


class SkirmishPrinter:
    most_teams = len(Seat)

    def load_team(self, source: str) -> tuple[Army, list[str]]:
        army, notes = armies.find(source)
        return army, [f"{source}: {note}" for note in notes]

    def pages(self, order: Order) -> list[Page]:
        if order.arena is not None:
            raise BadInput("--arena: Skirmish has no mats; it is played on any small table")
        if order.pack:
            faces = [face_of(card) for card, _ in Library.with_pack(order.pack)[1] if isinstance(card, UnitCard)]
            if not faces:
                raise BadInput(f"{order.pack}: it has no unit to print")
            return list(card_pages("Cards", faces))
        units = [unit for army in order.teams for unit in army.units] or library().all(UnitCard)
        cards = card_pages("Cards", [face_of(unit) for unit in units])
        return [*cards, *flowed("Pieces", _pieces(), order.paper), rules_page()]


PRINTER = SkirmishPrinter()
