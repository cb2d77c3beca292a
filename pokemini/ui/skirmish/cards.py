"""Cards as lines: printed ones, and those of units in play."""

from collections.abc import Sequence

from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, Words, joined, line, listed, plain
from pokemini.skirmish.cards import GRID, Army, Body, Card, Tabletop, Trick, UnitCard
from pokemini.skirmish.description import conditions
from pokemini.skirmish.library import KINDS
from pokemini.skirmish.state import State, Unit
from pokemini.skirmish.wording import cost_text, effect_text, gist, kind_text, piece_text
from pokemini.ui.grid_view import LABEL
from pokemini.ui.lines import first_that_fits, fit, framed, quiet, spread, strong, toned, wrap
from pokemini.ui.parts import badge
from pokemini.ui.skirmish.board import table_picture

_STATS = ("ATK", "DEF", "Move", "Range")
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


def card_row(card: UnitCard) -> Line:
    """One line, under ROW_HEADING."""
    numbers = "".join(f"{number:>3} " for number in _numbers(card))
    burns = Span("∆" * card.flammable, "Fire")
    return line(fit(card.name, 12), " ", numbers, fit(trick_name(card.trick), 6), fit(quiet(card.size), 5), burns)


def card_box(card: UnitCard, room: int, tone: str = "frame", height: int = 0) -> list[Line]:
    trick = card.trick
    rows = [
        stat_line(card),
        line(quiet(kind_text(card))),
        *wrap(line(trick_name(trick), quiet(f" ({cost_text(trick)}) "), effect_text(trick)), room - 4),
    ]
    inches = quiet(f"{card.width}x{card.length}x{card.height} in")
    return framed(rows, (room, height or len(rows) + 2), strong(card.name), inches, tone=tone)


def tags(state: State, unit: Unit) -> Line:
    return joined(" ", (Span(name, "Fire" if name == "burning" else "warn") for name in conditions(state, unit)))


def charge(unit: Unit) -> Line:
    trick = unit.card.trick
    return line(
        trick_name(trick), Span(f" {unit.mp}/{trick.mp} MP" * bool(trick.mp), "pp" if unit.mp >= trick.mp else "quiet")
    )


def unit_card(state: State, unit: Unit, room: int, height: int) -> list[Line]:
    """In two to four rows."""
    card, seat = unit.card, unit.seat
    if state.number and not unit.mask:
        return [spread(quiet(f" {unit.token}  {unit.name}"), quiet("dead "), room)]
    name = line(Span(f" {unit.token} ", f"fill-{seat}"), " ", Span(unit.name, seat))
    size = line(quiet(card.size if card.side > 1 else ""), Span(" ∆" * card.flammable, "Fire"), " ")
    held = tags(state, unit)
    bonuses = (unit.honed, unit.defending, 0, 0)
    rows = [toned(spread(name, size, room), f"on-{seat}"), stat_line(card, bonuses)]
    if height < 3:
        return [toned(spread(name, line(held or charge(unit), " "), room), f"on-{seat}"), rows[1]]
    rows += [charge(unit), held] if held and height > 3 else [line(charge(unit), " ", held or quiet(gist(card)))]
    return rows


def army_box(state: State, seat: Seat, marked: Sequence[int | None], room: int, height: int) -> list[Line]:
    army, inside = state.army(seat), room - 4
    alive = [unit for unit in army if unit.mask or not state.number]
    each = min(4, (height - 2 - (len(army) - len(alive))) // max(1, len(alive)))
    rows: list[Line] = []
    for unit in army:
        card = unit_card(state, unit, inside, each)
        card += [[]] * (each - len(card)) if unit in alive else []
        sign = Span("►" if unit.id in marked and unit in alive else " ", "key")
        action = f"unit({unit.id})"
        rows += [toned(line(" " if n else sign, row), action=action) for n, row in enumerate(card)]
    title, count = badge(seat), quiet(f"{len(alive)} of {len(army)}")
    return framed(rows, (room, height), title, count, tone=f"edge-{seat}", margin=0)


def roll_call(state: State, seat: Seat, room: int) -> Line:
    """Who is left, in one line."""
    units = [unit for unit in state.army(seat) if unit.mask or not state.number]
    tokens = [Span(unit.token, seat, f"unit({unit.id})") for unit in units]
    return first_that_fits(room, line(fit(quiet(seat.title()), 5), joined(" ", tokens)), joined(" ", tokens), tokens)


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
            return line(stat_line(card), f"  {card.text}")
    return f"({cost_text(card)}) {effect_text(card)}"


def any_card(card: Card, room: int) -> list[Line]:
    if isinstance(card, UnitCard):
        return card_box(card, room)
    rows = wrap(_about(card), room - 4)
    if isinstance(card, Tabletop):
        rows += table_picture(card, LABEL + 2 * GRID.width, GRID.height + 1)
    return framed(rows, (room, len(rows) + 2), strong(card.name), quiet(KINDS[type(card)]))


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
    return rows
