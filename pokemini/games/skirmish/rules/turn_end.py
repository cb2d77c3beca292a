"""The end of a turn: fire, tidying up, and the next player (S19 to S21)."""

from pokemini.core.seats import FOE, Seat
from pokemini.games.skirmish.content.cards import MIDDLE
from pokemini.games.skirmish.content.footprints import Rect
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.actions import flip, kill, reading_order
from pokemini.games.skirmish.rules.events import Cause
from pokemini.games.skirmish.rules.reducer import Context, Rule
from pokemini.games.skirmish.rules.state import State, Unit

FIRE_COINS = 2
_UNIT, _PIECE = 0, 1  # in reading order, a unit comes before terrain


def _spread(context: Context, source: Rect) -> Rule:
    state = context.state
    for unit in state.units:
        if unit.mask and unit.card.flammable and not unit.lit and not unit.base.gap_squared(source):
            yield ev.UnitLit(unit.id)
    for index, piece in enumerate(state.table.terrain):
        if piece.flammable and not state.fires[index] and not piece.cells.gap_squared(source):
            yield ev.PieceLit(index)


def _fire(context: Context) -> Rule:
    state = context.state
    burning = [(unit.base, _UNIT, unit.id) for unit in state.units if 0 < unit.lit < state.number]
    burning += [
        (state.table.terrain[i].cells, _PIECE, i) for i, lit in enumerate(state.fires) if 0 < lit < state.number
    ]
    for base, kind, index in sorted(burning, key=lambda thing: (thing[0].y, thing[0].x, thing[1])):
        yield from _spread(context, base)
        if kind == _PIECE:
            yield ev.BurnedAway(index)
            continue
        coins = flip(context, FIRE_COINS)
        yield ev.Burned(index, coins)
        if "H" in coins:
            yield from kill(context, state.units[index], Cause.FIRE)


def turns_to_tidying(state: State) -> int:
    """How many more quiet turns may follow this one. At 0, this turn ends with tidying up."""
    return state.quiet_since + state.quiet_turns - state.number


def straggler(state: State) -> Unit:
    """S21: who dies at the next tidying up, if nobody moves."""
    turn: Seat = FOE[state.turn] if turns_to_tidying(state) % 2 else state.turn
    gaps = [(MIDDLE.gap_squared(unit.base), unit) for unit in state.units if unit.mask]
    furthest = max([gap for gap, _ in gaps])
    equals = [unit for gap, unit in gaps if gap == furthest]
    if len(equals) == 1:
        return equals[0]
    return min(equals, key=lambda unit: (len(state.living(unit.seat)), unit.seat is not turn, reading_order(unit)))


def end_turn(context: Context) -> Rule:
    yield from _fire(context)
    if turns_to_tidying(context.state) <= 0:
        yield from kill(context, straggler(context.state), Cause.TIDYING)
    yield ev.TurnBegan(FOE[context.state.turn])
