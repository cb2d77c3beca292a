"""Cards as lines: printed ones, and those of units in play."""

from collections.abc import Sequence

from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, Words, joined, line, listed, plain
from pokemini.games.skirmish.content.cards import GRID, Army, Body, Card, Tabletop, Trick, UnitCard, numbered
from pokemini.games.skirmish.content.packs import KINDS
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.text.card_text import cost_text, effect_text, gist, kind_text, piece_text, prepared_text
from pokemini.games.skirmish.text.description import conditions
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.board import table_picture
from pokemini.games.skirmish.ui.controls import UnitLink
from pokemini.ui.toolkit.fragments import badge
from pokemini.ui.toolkit.grid_view import LABEL
from pokemini.ui.toolkit.layout import (
    beside,
    cell_width,
    first_that_fits,
    fit,
    framed,
    quiet,
    spread,
    strong,
    toned,
    wrap,
)
from pokemini.ui.toolkit.picture_rows import centred_in

_STATS = ("ATK", "DEF", "Move", "Range")
_PORTRAIT = 16
PICTURED_ROWS = 10
ROW_HEADING = f"{'':<13}ATK DEF Mov Rng Trick Size"


def _numbers(card: UnitCard | Body) -> tuple[int, ...]:
    return card.atk, card.defence, card.move, card.range


def stat_line(card: UnitCard | Body, bonuses: Sequence[int] = (0, 0, 0, 0)) -> Line:
    parts = zip(_STATS, _numbers(card), bonuses, strict=True)
    return joined(
        " ", (line(quiet(f"{name} "), Span(str(n + by), "good strong" if by else "strong")) for name, n, by in parts)
    )


def trick_name(trick: Trick) -> Span:
    return Span(trick.name, "pp" if trick.mp else "strong")


def number_columns(card: UnitCard) -> str:
    """A range of 0/9 is 9 for a prepared Attack."""
    reach = f"{card.range}/{card.prepared_range}" if card.body.prepared_range else card.range
    return "".join(f"{number:>3}".ljust(4) for number in (*_numbers(card)[:3], reach))


def short_name(card: UnitCard, copy: int, width: int) -> Line:
    """A duplicate keeps its number, however little room there is."""
    name, number = numbered(card, copy), f" {copy}" if copy else ""
    return fit(name, width) if cell_width(name) <= width else line(fit(card.name, width - len(number)), number)


def card_row(card: UnitCard, copy: int = 0) -> Line:
    """One line, under ROW_HEADING."""
    numbers = number_columns(card)
    burns = Span("∆" if card.flammable else "", "Fire")
    return line(
        short_name(card, copy, 12), " ", numbers, fit(trick_name(card.trick), 6), fit(quiet(card.size), 5), burns
    )


def card_box(card: UnitCard, width: int, tone: str = "frame", height: int = 0, pictures: bool = False) -> list[Line]:
    trick, side = card.trick, _PORTRAIT + 2 if pictures and width >= _PORTRAIT + 34 else 0
    rows = [
        stat_line(card),
        line(quiet(kind_text(card))),
        *(wrap(prepared_text(card.body), width - 4 - side) if card.body.prepared_range else []),
        *wrap(line(trick_name(trick), quiet(f" ({cost_text(trick)}) "), effect_text(trick)), width - 4 - side),
    ]
    if side:
        portrait = miniatures.picture(card, _PORTRAIT, height - 2 if height else _PORTRAIT // 2)
        rows = beside([(portrait, side), (rows, width - 4 - side)])
    inches = quiet(f"{card.width}x{card.length}x{card.height} in")
    return framed(rows, (width, height or len(rows) + 2), strong(card.name), inches, tone=tone)


def tags(state: State, unit: Unit) -> Line:
    return joined(" ", (Span(name, "Fire" if name == "burning" else "warn") for name in conditions(state, unit)))


def _priced(trick: Trick) -> Line:
    return line(trick_name(trick), quiet(f" ({trick.mp} MP)" if trick.mp else ""))


def _charge(unit: Unit) -> Span:
    """What it has, lit once that pays for its spell."""
    cost = unit.card.trick.mp
    return Span(f"{unit.mp} MP " if cost else "", "pp strong" if unit.mp >= cost else "quiet")


def unit_card(state: State, unit: Unit, width: int, height: int) -> list[Line]:
    """In two to four rows."""
    card, seat = unit.card, unit.seat
    if state.number and not unit.mask:
        return [spread(quiet(f" {unit.token}  {unit.name}"), quiet("dead "), width)]
    name = line(Span(f" {unit.token} ", f"fill-{seat}"), " ", Span(unit.name, seat))
    size = line(
        quiet(card.size if card.side > 1 else ""), Span(" ∆" if card.flammable else "", "Fire"), " ", _charge(unit)
    )
    held = tags(state, unit)
    bonuses = (unit.honed, unit.defending, 0, 0)
    prepared = strong(f"/{card.prepared_range}" if card.body.prepared_range else "")
    rows = [toned(spread(name, size, width), f"on-{seat}"), line(stat_line(card, bonuses), prepared)]
    if height < 3:
        return [
            toned(spread(name, line(held or trick_name(card.trick), " ", _charge(unit)), width), f"on-{seat}"),
            rows[1],
        ]
    rows += (
        [_priced(card.trick), held]
        if held and height > 3
        else [line(_priced(card.trick), " ", held or quiet(gist(card)))]
    )
    return rows


def pictured_card(state: State, unit: Unit, width: int) -> list[Line]:
    """In PICTURED_ROWS rows."""
    card, (title, *_) = unit.card, unit_card(state, unit, width, 3)
    parts = zip(_STATS, _numbers(card), (unit.honed, unit.defending, 0, 0), strict=True)
    facts = [line(fit(quiet(name), 6), Span(str(n + by), "good strong" if by else "strong")) for name, n, by in parts]
    facts += [line(quiet("Prepared "), strong(card.prepared_range))] if card.body.prepared_range else []
    facts = [[], *facts, *wrap(tags(state, unit), width - _PORTRAIT - 2)]
    portrait = centred_in(miniatures.picture(card, _PORTRAIT, 8), _PORTRAIT + 2, 8)
    rows = [*beside([(portrait, _PORTRAIT + 2), (facts[:8], width - _PORTRAIT - 2)])]
    rows.append(line(_priced(card.trick), " ", quiet(gist(card))))
    return [title, *(toned(fit(row, width), "on-panel") for row in rows)]


def army_box(
    state: State, seat: Seat, marked: Sequence[int | None], width: int, height: int, pictures: bool = False
) -> list[Line]:
    army, inside = state.army(seat), width - 4
    alive = [unit for unit in army if unit.mask or not state.number]
    each = min(4, (height - 2 - (len(army) - len(alive))) // max(1, len(alive)))
    rows: list[Line] = []
    for unit in army:
        side = 9 if pictures and each >= 3 and inside >= 38 and unit in alive else 0
        card = unit_card(state, unit, inside - side, each)
        card = beside([(miniatures.picture(unit.card, side, 3), side), (card, inside - side)]) if side else card
        card += [[]] * (each - len(card)) if unit in alive else []
        sign = Span("►" if unit.id in marked and unit in alive else " ", "key")
        action = UnitLink(unit.id)
        rows += [toned(line(" " if n else sign, row), action=action) for n, row in enumerate(card)]
    title, count = badge(seat), quiet(f"{len(alive)} of {len(army)}")
    return framed(rows, (width, height), title, count, tone=f"edge-{seat}", margin=0)


def roll_call(state: State, seat: Seat, width: int) -> Line:
    """Who is left, in one line."""
    units = [unit for unit in state.army(seat) if unit.mask or not state.number]
    tokens = [Span(unit.token, seat, UnitLink(unit.id)) for unit in units]
    return first_that_fits(width, line(fit(quiet(seat.title()), 5), joined(" ", tokens)), joined(" ", tokens), tokens)


def _about(card: Card) -> Words:
    match card:
        case UnitCard():
            return card_row(card)
        case Army():
            return f"{listed(unit.name for unit in card.units)}. {card.text}"
        case Tabletop():
            pieces = [f"{piece.name} on {piece.cells} ({piece_text(piece)})" for piece in card.terrain]
            return f"{card.text} Terrain: {listed(pieces)}."
        case Body():
            return line(stat_line(card), f"  {card.text}", f". {prepared_text(card)}" if card.prepared_range else "")
    return f"({cost_text(card)}) {effect_text(card)}"


def any_card(card: Card, width: int) -> list[Line]:
    if isinstance(card, UnitCard):
        return card_box(card, width)
    rows = wrap(_about(card), width - 4)
    if isinstance(card, Tabletop):
        rows += table_picture(card, LABEL + 2 * GRID.width, GRID.height + 1)
    return framed(rows, (width, len(rows) + 2), strong(card.name), quiet(KINDS[type(card)]))


def card_list(cards: Sequence[Card]) -> list[str]:
    """One line a card, for a terminal or a pipe."""
    rows = []
    for card in cards:
        if not isinstance(card, UnitCard):
            rows.append(f"{card.name:<15} {plain(line(_about(card)))}".rstrip())
            continue
        rows += [] if rows else [f"{'Name':<15} ATK DEF Move Range  {'Trick':<7}Body and size"]
        numbers = "".join(f"{n:>{len(name) + 1}}" for name, n in zip(_STATS, _numbers(card), strict=True))
        rows.append(f"{card.name:<15}{numbers}  {card.trick.name:<6} {kind_text(card)}")
        rows[-1] += f"; range {card.prepared_range} when prepared" if card.body.prepared_range else ""
    return rows
