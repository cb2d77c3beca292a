"""The damage step (D9, D10)."""

from typing import NamedTuple

from pokemini.core.seats import FOE
from pokemini.games.duel.content.cards import Ability, Attack, Condition, Do, Effect
from pokemini.games.duel.rules import conditions
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.events import Cause, Events, Playing, flip
from pokemini.games.duel.rules.hit_damage import blow, lasts, power, spilt
from pokemini.games.duel.rules.losses import check_fainting, check_life
from pokemini.games.duel.rules.state import Fighter, State, Unit

VENOM = Effect(Do.INFLICT, 1, Condition.POISON)


class _Hit(NamedTuple):
    source: Unit
    victim: Unit | None  # None is the defending player
    attack: Attack | None
    power: int
    inflicts: list[Effect]


def unpicked(state: State) -> list[Fighter]:
    """Attackers whose controller must still say which blocker they hit."""
    return [f for f in state.attackers if not f.hits and not f.target and len(state.blockers(f.id)) > 1]


def _victim(state: State, fighter: Fighter) -> str | None:
    """A label, "" for the player, or None if whatever it would hit has gone."""
    if fighter.target:
        return fighter.target if state.find(fighter.target) else None
    if fighter.blocks:
        return fighter.blocks if state.fighter(fighter.blocks) else None
    return fighter.hits or next((blocker.id for blocker in state.blockers(fighter.id)), "")


def _flip_coins(play: Playing, fighter: Fighter, hits: list[_Hit]) -> Events:
    state = play.state
    unit, label = state.unit(fighter.id), _victim(state, fighter)
    attack, heads, inflicts = unit.attack(fighter.attack), 1, []
    if label is None or (unit.attacks and attack is None):
        return
    if attack and Do.COINS in attack.amounts:
        coins = tuple(flip(play) for _ in range(attack.amounts[Do.COINS]))
        yield ev.Flipped(unit.id, coins)
        heads = sum(coins)
    for effect in attack.inflicts if attack and label else ():
        lands = not effect.coin or flip(play)
        if effect.coin:
            yield ev.Flipped(unit.id, (lands,), effect.condition)
        if lands:
            inflicts.append(effect)
    victim = state.unit(label) if label else None
    strength = power(unit, attack, fighter.extra, heads)
    if strength and unit.has(Ability.VENOMOUS):
        inflicts.append(VENOM)
    hits.append(_Hit(unit, victim, attack, strength, inflicts))


def _deal(state: State, hit: _Hit) -> Events:
    source, amounts = hit.source, hit.attack.amounts if hit.attack else {}
    numbered = hit.attack is None or hit.attack.damage is not None
    if numbered and hit.victim is None:
        yield ev.LifeLost(FOE[state.turn], hit.power, Cause.HIT, source.id)
    elif numbered and hit.victim:
        amount, *notes = blow(state.rules, source, hit.victim, hit.power)
        yield ev.Damaged(hit.victim.id, amount, Cause.HIT, source.id, *map(bool, notes))
        if source.seat is state.turn and (rest := spilt(source, amount, state.health(hit.victim))):
            yield ev.LifeLost(FOE[state.turn], rest, Cause.CRUSHING, source.id)
    if Do.BENCH in amounts:
        for unit in filter(state.benched, state.units):
            yield ev.Damaged(unit.id, amounts[Do.BENCH], Cause.BENCH, source.id, temporary=not lasts(source, unit))
    if Do.RECOIL in amounts:
        yield ev.Damaged(source.id, amounts[Do.RECOIL], Cause.RECOIL)


def damage_step(play: Playing) -> Events:
    """A promotion is asked for after the whole step. Its coins are all flipped by then, so nothing hangs on that."""
    state, hits = play.state, list[_Hit]()
    for fighter in state.combat:
        yield from _flip_coins(play, fighter, hits)
    for hit in hits:
        yield from _deal(state, hit)
    yield from check_life(play)
    yield from check_fainting(play)
    for hit in hits:
        if hit.attack and Do.HEAL in hit.attack.amounts and (user := play.state.find(hit.source.id)) and user.damage:
            yield ev.Healed(user.id, min(user.damage, hit.attack.amounts[Do.HEAL]))
    for hit in hits:
        for effect in hit.inflicts:
            if hit.victim and (victim := play.state.find(hit.victim.id)):
                yield from conditions.inflict(play.state, victim, effect)
    yield from check_fainting(play)
