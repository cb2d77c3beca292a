"""Both systems of conditions: `coins` (D33 to D37) and `counters` (D38 to D43)."""

from pokemini.games.duel.content.cards import CROSSOVER, Condition, Effect
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.events import Cause, Events, Playing, flip
from pokemini.games.duel.rules.hit_damage import power
from pokemini.games.duel.rules.losses import check_fainting, check_life
from pokemini.games.duel.rules.state import Fighter, State, Unit

EXCLUSIVE = (Condition.CONFUSION, Condition.PARALYSIS, Condition.SLEEP)
TURNS = {Condition.CONFUSION: 10, Condition.PARALYSIS: 20}
CONFUSION_DAMAGE = {1: 2, CROSSOVER: 8}  # by scale (D35, D53)


def inflict(state: State, unit: Unit, effect: Effect) -> Events:
    condition = effect.condition
    assert condition is not None
    held = unit.level(condition)
    if state.rules.counters:
        count = held + effect.amount if condition in EXCLUSIVE else max(held, effect.amount)
        if count != held:
            yield ev.Afflicted(unit.id, condition, count)
    elif not held:
        if condition in EXCLUSIVE:
            yield from (ev.Afflicted(unit.id, other, 0) for other in EXCLUSIVE if unit.level(other))
        yield ev.Afflicted(unit.id, condition, TURNS.get(condition, 0) + 1)


def cure(unit: Unit) -> Events:
    return (ev.Afflicted(unit.id, condition, 0) for condition in unit.conditions)


def coin_conditions(state: State, unit: Unit, blocking: bool) -> list[Condition]:
    """The conditions that it must flip for as it joins a combat, in order."""
    found = [Condition.PARALYSIS] if unit.paralysis else []
    if unit.confusion and not (blocking and state.rules.counters):
        found.append(Condition.CONFUSION)
    return found


def flip_for(play: Playing, fighter: Fighter) -> Events:
    state = play.state
    unit = state.unit(fighter.id)
    for condition in coin_conditions(state, unit, bool(fighter.blocks)):
        heads = flip(play)
        yield ev.Tested(unit.id, condition, heads)
        if heads:
            continue
        yield ev.LeftCombat(unit.id)
        if condition is Condition.CONFUSION:
            counters = state.rules.counters
            own_power = power(unit, unit.attack(fighter.attack), fighter.extra)
            if amount := own_power if counters else CONFUSION_DAMAGE[state.rules.scale]:
                yield ev.Damaged(unit.id, amount, Cause.CONFUSION, temporary=counters and not unit.attacks)
            yield from check_fainting(play)
        return


def fester(play: Playing) -> Events:
    """D34."""
    state = play.state
    if not state.rules.counters:
        for unit in state.side(state.turn).units:
            if unit.poison:
                yield ev.Damaged(unit.id, state.rules.scale, Cause.POISON)
            if unit.burn:
                yield ev.Damaged(unit.id, state.rules.scale, Cause.BURN)
        if play.state is not state:
            yield from check_fainting(play)


def recover(play: Playing) -> Events:
    """The limits of D35 and D37, and then D36."""
    state = play.state
    if not state.rules.counters:
        units = [unit for unit in state.side(state.turn).units if unit.conditions]
        for unit in units:
            yield from (ev.Afflicted(unit.id, kind, unit.level(kind) - 1) for kind in TURNS if unit.level(kind))
        for unit in units:
            if unit.sleep:
                heads = flip(play)
                yield ev.Tested(unit.id, Condition.SLEEP, heads)
                if heads:
                    yield ev.Afflicted(unit.id, Condition.SLEEP, 0)


def scorch(play: Playing) -> Events:
    """D43."""
    state = play.state
    if state.rules.counters:
        for unit in state.side(state.turn).units:
            if unit.burn:
                yield ev.LifeLost(state.turn, unit.burn * state.rules.scale, Cause.BURN, unit.id)
        yield from check_life(play)


def wane(state: State) -> Events:
    """D38."""
    if state.rules.counters:
        for unit in state.side(state.turn).units:
            for condition, count in unit.conditions.items():
                if condition not in unit.fresh:
                    yield ev.Afflicted(unit.id, condition, count - 1)
