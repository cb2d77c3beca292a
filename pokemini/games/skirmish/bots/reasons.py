"""An action in words that speak well: what it does, what it is for, and how the foe could answer."""

from collections.abc import Iterator

from pokemini.core.seats import FOE
from pokemini.core.sums import add_up
from pokemini.core.text import listed, percent
from pokemini.games.skirmish.bots.scoring import pounce
from pokemini.games.skirmish.content.cards import MIDDLE, Strike, Sweep
from pokemini.games.skirmish.content.footprints import Rect
from pokemini.games.skirmish.rules import actions, geometry
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.actions import Blow, Plan, kill_chance
from pokemini.games.skirmish.rules.commands import DEFEND, END, READY, WAIT, Command, Place, UseTrick
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.reducer import apply_event
from pokemini.games.skirmish.rules.state import Phase, State, Unit
from pokemini.games.skirmish.rules.threats import (
    best_prepared,
    best_threat,
    last_blow,
    prepared_chance,
    threat,
    threats_by,
    worst_threat,
)
from pokemini.games.skirmish.rules.turn_end import FIRE_COINS, straggler
from pokemini.games.skirmish.text.description import danger, doomed

_WORDS = {DEFEND: "defend", READY: "ready an action", END: "end the turn", WAIT: "wait"}


def plan_of(state: State, command: Command) -> Plan:
    return Plan() if command in (END, WAIT) else actions.plan(state, state.actor, command)


def after(state: State, command: Command) -> State:
    """If every blow misses, and before the turn's end or a held action can change anything."""
    is_held = state.phase is Phase.MOMENT
    spent: list[ev.Event] = [ev.Stopped()] if command == END else [] if command == WAIT else [ev.Acted(state.actor.id)]
    for event in (*spent, *plan_of(state, command).events):
        if not (is_held and isinstance(event, ev.Defended)):  # S15: that one is over before their next turn
            state = apply_event(state, event)
    return state


def _called(state: State, actor: Unit, unit: Unit) -> str:
    """Both armies may have the same object."""
    has_twin = unit.seat is not actor.seat and any(own.name == unit.name for own in state.living(actor.seat))
    return f"their {unit.name}" if has_twin else unit.name


def _blows(state: State, blows: tuple[Blow, ...]) -> str:
    chances = listed(percent(kill_chance(blow.coins)) for blow in blows)
    return f"{listed(_called(state, state.actor, blow.target) for blow in blows)}, {chances} to kill"


def doing(state: State, command: Command) -> str:
    if command in _WORDS:
        return _WORDS[command]
    unit, (events, blows) = state.actor, plan_of(state, command)
    trick = unit.card.trick.name if isinstance(command, UseTrick) else ""
    match events[-1:]:
        case _ if blows:
            return f"{trick or 'attack'} {_blows(state, blows)}"
        case (ev.Moved(id, to, _),):
            return f"{trick or 'move'} {f'{_called(state, unit, state.units[id])} ' if id != unit.id else ''}to {to}"
        case (ev.Prepared(_, id) | ev.Stuck(id) | ev.Honed(id, _) | ev.UnitLit(id),):
            return f"{trick or 'prepare for'} {_called(state, unit, state.units[id])}"
        case (ev.PieceLit(index),):
            return f"{trick} the {state.table.terrain[index].name}"
    raise AssertionError(command)


def _inches(one: Rect, other: Rect) -> str:
    gap = round(one.gap_squared(other) ** 0.5)
    return "next to" if not gap else "1 inch from" if gap == 1 else f"{gap} inches from"


def deploying(state: State, place: Place) -> tuple[str, str]:
    """Where, and what follows from it."""
    now, seat = outcomes(state, place)[0].state, state.deploying
    nearest = min((unit.base for unit in now.army(seat)), key=MIDDLE.gap_squared)
    then = f"; {danger(now, seat)}" if now.number else ", against tidying up"
    return f"round {place.cells[0]}, {_inches(nearest, MIDDLE)} the middle", then


def kills(state: State, command: Command) -> float:
    """How many it is expected to."""
    return add_up(kill_chance(blow.coins) for blow in plan_of(state, command).blows)


def next_blow(state: State) -> Command | None:
    """The active unit's best, if it has an action left."""
    if state.phase is not Phase.ACT or not state.actions:
        return None
    unit = state.actor
    tricks = actions.tricks(state, unit) if isinstance(unit.card.trick.effect, Strike | Sweep) else ()
    blows: list[Command] = [*actions.attacks(state, unit), *tricks]
    return max(blows, key=lambda command: kills(state, command), default=None)


def _for_a_move(before: State, now: State, actor: Unit, id: int) -> Iterator[str]:
    """The weightiest first."""
    was, unit = before.units[id], now.units[id]
    if blow := next_blow(now):
        yield f"to {doing(now, blow)}"
    if unit.seat is not actor.seat:
        if found := best_threat(now, actor):
            yield f"to threaten {_called(now, actor, found.target)}, {percent(found.chance)}"
        yield f"which leaves it {_inches(unit.base, actor.base)} {actor.name}"
    if (doom := doomed(before)) and doom[0].id == id and straggler(now).id != id:
        yield "so that it is not tidied away"
    old, new = worst_threat(before, was), worst_threat(now, unit)
    if old and (new is None or new.chance < old.chance):
        yield f"to escape {_called(now, actor, old.by)}'s {percent(old.chance)} attack"
    if found := best_threat(now, unit):
        yield f"to threaten {_called(now, actor, found.target)}, {percent(found.chance)}"
    chance, foe = best_prepared(now, unit)
    if chance:
        yield f"to prepare for {_called(now, actor, foe)} from there, {percent(chance)}"
    foe = min(now.living(FOE[unit.seat]), key=lambda foe: unit.base.gap_squared(foe.base))
    if unit.base.gap_squared(MIDDLE) < was.base.gap_squared(MIDDLE):
        yield "nearer the middle, against tidying up"
    closer = unit.base.gap_squared(foe.base) < was.base.gap_squared(foe.base)
    yield f"to {'close in' if closer else 'keep away'}, {_inches(unit.base, foe.base)} {_called(now, actor, foe)}"


def _for_ready(now: State, unit: Unit) -> Iterator[str]:
    chance, foe = best_prepared(now, unit)
    if chance and unit.card.body.prepared_range:
        yield f"for a held Prepare on {_called(now, unit, foe)}, {percent(chance)}"
    me = threats_by(now, unit, now.occupied)
    foe = max(now.living(FOE[unit.seat]), key=lambda foe: pounce(me, foe))
    if pounce(me, foe):
        yield f"for a head start to attack {_called(now, unit, foe)}"
    if risk := worst_threat(now, unit):
        yield f"to dodge or strike first if {_called(now, unit, risk.by)} comes"
    foe = min(now.living(FOE[unit.seat]), key=lambda foe: unit.base.gap_squared(foe.base))
    yield f"to move after they do; it is {_inches(unit.base, foe.base)} {_called(now, unit, foe)}"


def _for_a_held_defend(state: State, unit: Unit) -> str:
    bare, braced = last_blow(state, unit), last_blow(apply_event(state, ev.Defended(unit.id)), unit)
    if braced < bare:
        return f"which cuts the risk from their last action from {percent(bare)} to {percent(braced)}"
    return "which lasts only until your turn begins"


def _for_staying(before: State, now: State, unit: Unit, command: Command) -> str:
    if command == DEFEND and before.phase is Phase.MOMENT:
        return _for_a_held_defend(before, before.units[unit.id])
    old, new = worst_threat(before, before.units[unit.id]), worst_threat(now, unit)
    if command == DEFEND and old and (new is None or new.chance < old.chance):
        return f"which cuts its risk from {percent(old.chance)} to {percent(new.chance if new else 0)}"
    if command == WAIT and now.actions:
        return "to keep the action until they have finished"
    return f"to stay on {unit.at}, {_inches(unit.base, MIDDLE)} the middle"


def _for_sticking(before: State, target: Unit) -> str:
    by, blocking = threats_by(before, target, before.occupied), geometry.blockers(before)
    threats = filter(None, (threat(before, by, friend, blocking) for friend in before.living(FOE[target.seat])))
    worst = max(threats, key=lambda one: one.chance, default=None)
    if all(other.stuck or other.id == target.id for other in before.living(target.seat)):
        return "though it can still be picked, since no other can"
    return f"to stop its {percent(worst.chance)} attack on {worst.target.name}" if worst else "so that it cannot move"


def purpose(before: State, now: State, actor: Unit, command: Command, plan: Plan) -> str:
    """What a command gained between two positions. A blow's odds speak for themselves."""
    actor = now.units[actor.id]
    match plan.events[-1:]:
        case _ if plan.blows:
            return ""
        case (ev.Moved(id),):
            return next(_for_a_move(before, now, actor, id))
        case (ev.Readied(),):
            return next(_for_ready(now, actor))
        case (ev.Prepared(_, id),):
            if chance := prepared_chance(now, actor, now.units[id]):
                return f"{percent(chance)} to kill next turn"
            return "in case it comes into range and sight"
        case (ev.Stuck(id),):
            return _for_sticking(before, before.units[id])
        case (ev.Honed(id),):
            return f"to raise its attack to {now.units[id].atk}"
        case (ev.UnitLit(),):
            return f"{percent(kill_chance(FIRE_COINS))} to burn it up when the next turn ends"
        case (ev.PieceLit(index),):
            cells = now.table.terrain[index].cells
            near = [u.name for u in now.units if u.mask and u.card.flammable and not u.base.gap_squared(cells)]
            return f"so that the fire spreads to {listed(near)}" if near else "to clear it away"
    return _for_staying(before, now, actor, command)
