"""The seven actions and the tricks (S12 to S18, S23). Each is checked whole, and only then becomes a rule to run."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.games.skirmish.content.cards import GRID, Drag, Effect, Hone, Hop, Ignite, Stick, Strike, Sweep
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.commands import DEFEND, READY, Attack, Command, Move, Prepare, UseTrick
from pokemini.games.skirmish.rules.events import Cause, Event, Gait
from pokemini.games.skirmish.rules.geometry import distance, landings, refuse_journey, sees, walk
from pokemini.games.skirmish.rules.reducer import Context, Rule
from pokemini.games.skirmish.rules.state import ACTIONS, GONE, Phase, State, Unit
from pokemini.grid.cells import Cell, Mask

HEADS = 1  # a coin is a die of two sides
_USAGE: dict[type[Effect], tuple[str, ...]] = {
    Hop: ("CELL",),
    Sweep: (),
    Drag: ("UNIT", "CELL"),
    Ignite: ("TARGET",),
}


class Blow(NamedTuple):
    target: Unit
    atk: int

    @property
    def coins(self) -> int:
        return self.atk - self.target.defence


class Plan(NamedTuple):
    """An action with no coins in it: what is certain, and then the attacks."""

    events: tuple[Event, ...] = ()
    blows: tuple[Blow, ...] = ()


def kill_chance(coins: int) -> float:
    return 1 - 0.5**coins if coins > 0 else 0.0


def flip(context: Context, count: int) -> str:
    return "".join(["H" if context.roll(2) == HEADS else "T" for _ in range(count)])


def kill(context: Context, unit: Unit, cause: Cause) -> Rule:
    yield ev.Died(unit.id, cause)
    if not context.state.living(unit.seat):
        yield ev.Won(FOE[unit.seat])


def reading_order(unit: Unit) -> tuple[int, int]:
    return unit.base.y, unit.base.x


def carry_out(context: Context, unit: Unit, plan: Plan) -> Rule:
    yield ev.Acted(unit.id)
    yield from plan.events
    for blow in plan.blows:
        coins = flip(context, blow.coins)
        yield ev.Attacked(unit.id, blow.target.id, blow.atk, coins)
        if "H" in coins:
            yield from kill(context, blow.target, Cause.ATTACK)


def attack_atk(state: State, unit: Unit, target: Unit) -> int:
    return unit.atk + (state.aim_of(unit) == target.id)


def attack_range(state: State, unit: Unit, target: Unit) -> int:
    return unit.card.prepared_range if state.aim_of(unit) == target.id else unit.card.range


def _unit(state: State, cell: Cell, rule: str) -> Unit:
    if (unit := state.unit_on(cell)) is None:
        raise Refused(f"There is no unit on {cell}", rule)
    return unit


def _foe(state: State, unit: Unit, cell: Cell, rule: str) -> Unit:
    if (target := _unit(state, cell, rule)).seat is unit.seat:
        raise Refused(f"{target.name} on {cell} is your own", rule)
    return target


def _in_reach(state: State, unit: Unit, target: Unit | int, reach: int, rule: str) -> None:
    """`target` is a unit, or the number of a piece of terrain."""
    if isinstance(target, Unit):
        name, base, own = target.name, target.base, target.mask if target.card.big else 0
    else:
        piece = state.table.terrain[target]
        name, base, own = f"The {piece.name}", piece.cells, piece.cells.mask(GRID) if piece.tall else 0
    if (gap := unit.base.gap_squared(base)) > reach * reach:
        raise Refused(f"{name} is {distance(gap)} away, and the range is {reach}", rule)
    if not sees(state, unit, base, own):
        raise Refused(f"{name} is hidden from {unit.name}", "S5")


def _blow(target: Unit, atk: int) -> Blow:
    if atk <= target.defence:
        raise Refused(f"ATK {atk} flips no coins against {target.name}'s DEF {target.defence}", "S13")
    return Blow(target, atk)


def _walked(state: State, unit: Unit, to: Cell, move: int, gait: Gait) -> Event:
    if not GRID.has(walk(state, unit, move).mask, to):
        raise refuse_journey(state, unit, to, move, "S12")
    return ev.Moved(unit.id, to, gait)


def _swept(state: State, unit: Unit, atk: int) -> tuple[Blow, ...]:
    reach = unit.card.trick.range
    close = (foe for foe in state.living(FOE[unit.seat]) if unit.base.gap_squared(foe.base) <= reach * reach)
    seen = [foe for foe in close if sees(state, unit, foe.base, foe.mask)]
    if not (blows := tuple(Blow(foe, atk) for foe in sorted(seen, key=reading_order) if atk > foe.defence)):
        why = f"ATK {atk} flips no coins against those in range" if seen else f"No foe is in sight within {reach}"
        raise Refused(why, "S23")
    return blows


def _ignited(state: State, unit: Unit, cell: Cell) -> Event:
    target, index = state.unit_on(cell), state.piece_on(cell)
    if target:
        name, flammable, burning = target.name, target.card.flammable, target.lit
    elif index is not None:
        piece = state.table.terrain[index]
        name, flammable, burning = f"The {piece.name}", piece.flammable, state.fires[index]
    else:
        raise Refused(f"There is nothing on {cell} to burn", "S23")
    if burning or not flammable:
        raise Refused(f"{name} is {'burning already' if burning else 'not flammable'}", "S23")
    _in_reach(state, unit, target or index or 0, unit.card.trick.range, "S23")
    return ev.UnitLit(target.id) if target else ev.PieceLit(index or 0)


def _effect(state: State, unit: Unit, cells: Sequence[Cell]) -> Plan:
    trick = unit.card.trick
    effect = trick.effect
    if isinstance(effect, Sweep):
        return Plan(blows=_swept(state, unit, effect.atk))
    if isinstance(effect, Hop):
        if not GRID.has(landings(state, unit, effect.inches), cells[0]):
            raise refuse_journey(state, unit, cells[0], unit.card.move + effect.inches, "S23", hopping=True)
        return Plan((ev.Moved(unit.id, cells[0], Gait.HOP),))
    if unit.base.holds(cells[0]):
        raise Refused(f"{unit.name} cannot use {trick.name} on itself", "S23")
    if isinstance(effect, Ignite):
        return Plan((_ignited(state, unit, cells[0]),))
    target = _unit(state, cells[0], "S23") if isinstance(effect, Drag | Hone) else _foe(state, unit, cells[0], "S23")
    if isinstance(effect, Hone) and (target.honed or target.seat is not unit.seat):
        raise Refused(f"{target.name} is {'honed already' if target.seat is unit.seat else 'a foe'}", "S23")
    if isinstance(effect, Stick) and target.stuck:
        raise Refused(f"{target.name} is stuck already", "S23")
    _in_reach(state, unit, target, trick.range, "S23")
    match effect:
        case Strike(atk):
            return Plan(blows=(_blow(target, atk),))
        case Drag(inches):
            return Plan((_walked(state, target, cells[1], inches, Gait.DRAGGED),))
        case Hone(atk):
            return Plan((ev.Honed(target.id, atk),))
    return Plan((ev.Stuck(target.id),))


def _trick(state: State, unit: Unit, command: UseTrick) -> Plan:
    trick = unit.card.trick
    words, rule = _USAGE.get(type(trick.effect), ("UNIT",)), "S17" if trick.mp else "S16"
    if command.spell != bool(trick.mp) or len(command.cells) != len(words):
        usage = " ".join(("cast" if trick.mp else "use", *words))
        raise Refused(f"{unit.name}'s trick is {trick.name}; write: {usage}", rule)
    if unit.mp < trick.mp:
        raise Refused(f"{trick.name} costs {trick.mp} MP, and {unit.name} has {unit.mp}", rule)
    events, blows = _effect(state, unit, command.cells)
    return Plan((ev.TrickUsed(unit.id, unit.mp - trick.mp), *events), blows)


def may_ready(state: State) -> bool:
    return state.phase is Phase.ACT and state.actions == ACTIONS


def plan(state: State, unit: Unit, command: Command) -> Plan:
    """Raises Refused if the unit may not take that action."""
    if isinstance(command, Move):
        return Plan((_walked(state, unit, command.cell, unit.card.move, Gait.WALK),))
    if isinstance(command, Attack):
        target = _foe(state, unit, command.cell, "S13")
        _in_reach(state, unit, target, attack_range(state, unit, target), "S13")
        return Plan(blows=(_blow(target, attack_atk(state, unit, target)),))
    if isinstance(command, UseTrick):
        return _trick(state, unit, command)
    if isinstance(command, Prepare):
        return Plan((ev.Prepared(unit.id, _foe(state, unit, command.cell, "S14").id),))
    if command == DEFEND:
        return Plan((ev.Defended(unit.id),))
    assert command == READY
    if not may_ready(state):
        raise Refused("Ready can only be the first action of your own turn", "S18")
    return Plan((ev.Readied(unit.id),))


def allowed(state: State, unit: Unit, command: Command) -> Plan | None:
    try:
        return plan(state, unit, command)
    except Refused:
        return None


def _within(state: State, unit: Unit, reach: int) -> list[Unit]:
    limit = reach * reach
    return [u for u in state.units if u.mask and u.id != unit.id and unit.base.gap_squared(u.base) <= limit]


def attacks(state: State, unit: Unit) -> list[Attack]:
    reach = unit.card.prepared_range
    foes = (Attack(other.at) for other in _within(state, unit, reach) if other.seat is not unit.seat)
    return [command for command in foes if allowed(state, unit, command)]


def trick_targets(state: State, unit: Unit) -> list[Cell]:
    """One cell of each thing on which its trick may be used now. Hop and Sweep have none."""
    trick = unit.card.trick
    if unit.mp < trick.mp or isinstance(trick.effect, Hop | Sweep):
        return []
    others = _within(state, unit, trick.range)
    if isinstance(trick.effect, Drag):
        return [u.at for u in others if drags(state, u, trick.effect) and sees(state, unit, u.base, u.mask)]
    cells = [other.at for other in others]
    if isinstance(trick.effect, Ignite):
        left = (piece for piece, fire in zip(state.table.terrain, state.fires, strict=True) if fire != GONE)
        cells += [cell for piece in left for cell in GRID.cells(piece.cells.mask(GRID) & ~state.occupied)[:1]]
    return [cell for cell in cells if allowed(state, unit, UseTrick(bool(trick.mp), (cell,)))]


def drags(state: State, target: Unit, effect: Drag) -> Mask:
    return walk(state, target, effect.inches).mask


def tricks(state: State, unit: Unit) -> Iterator[UseTrick]:
    trick = unit.card.trick
    effect, spell = trick.effect, bool(trick.mp)
    if isinstance(effect, Hop) and unit.mp >= trick.mp:
        yield from (UseTrick(spell, (cell,)) for cell in GRID.cells(landings(state, unit, effect.inches)))
    elif isinstance(effect, Sweep) and allowed(state, unit, UseTrick(spell)):
        yield UseTrick(spell)
    for cell in trick_targets(state, unit):
        if isinstance(effect, Drag):
            yield from (UseTrick(spell, (cell, to)) for to in GRID.cells(drags(state, _unit(state, cell, ""), effect)))
        else:
            yield UseTrick(spell, (cell,))
