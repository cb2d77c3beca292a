"""Damage, knock-outs, and what the effects of attacks, items and abilities do to a Pokémon."""

import attrs

from pokemini.arena import cards
from pokemini.arena import events as ev
from pokemini.arena.events import Cause, Event
from pokemini.arena.folding import Now, Rule
from pokemini.arena.movement import push_direction, shove
from pokemini.arena.state import Pokemon, State
from pokemini.arena.stats import holds
from pokemini.arena.terms import FOE, MOST_COUNTERS, STAT_INDEX, Condition, Moment, Seat, Stat, Target
from pokemini.core.text import fold

_ACTIVE_ONLY = (Condition.CONFUSION, Condition.ATTRACTION)


def endures(pokemon: Pokemon) -> bool:
    return any(pokemon.ability_uses < endure.times for endure in pokemon.card.has.of(cards.Endure))


def hurt(now: Now, seat: Seat, amount: int, cause: Cause, working: str = "") -> Rule:
    """A37 and A38. It does nothing to a side whose Pokémon has already fallen."""
    side = now.state.side(seat)
    if side.active is None:
        return
    pokemon = side.pokemon
    if amount >= pokemon.hp > 1 and cause is Cause.HIT and endures(pokemon):
        yield ev.AbilityActed(seat, pokemon.ability_uses + 1)
        amount, working = pokemon.hp - 1, "endured"
    yield ev.Damaged(seat, amount, max(0, pokemon.hp - amount), cause, working)
    if amount >= pokemon.hp:
        yield ev.KnockedOut(seat)
        if not now.state.side(seat).left:
            yield ev.Won(FOE[seat])


def _countered(pokemon: Pokemon, seat: Seat, stat: Stat, by: int) -> list[Event]:
    """A25."""
    before = pokemon.counters[STAT_INDEX[stat]]
    total = max(-MOST_COUNTERS, min(MOST_COUNTERS, before + by))
    return [ev.Countered(seat, stat, total)] if total != before else []


def _copy_of(state: State, seat: Seat) -> list[Event]:
    """It takes the foe's types, stats and attacks, and keeps its own HP, PP, ability and attacks."""
    if state.foe(seat).active is None:
        return []
    pokemon, model = state.side(seat).pokemon, state.foe(seat).pokemon.card
    own = pokemon.printed
    attacks = (*(attack for attack in model.attacks if attack not in own.attacks), *own.attacks)
    kept = {"name": own.name, "number": own.number, "points": own.points, "text": own.text}
    card = attrs.evolve(model, hp=own.hp, pp=own.pp, ability=own.ability, attacks=attacks, **kept)  # type: ignore[arg-type]
    return [ev.Transformed(seat, card)] if card != pokemon.card else []


def changes(state: State, seat: Seat, slot: int, deed: cards.Deed, by_foe: bool = False) -> list[Event]:
    """What a deed that deals no damage does to one Pokémon: nothing, if it would stay as it is."""
    side = state.side(seat)
    pokemon, active = side.team[slot], slot == side.active
    card = pokemon.card
    if not pokemon.hp:
        return [ev.Healed(seat, slot, max(1, card.hp // 2))] if isinstance(deed, cards.Revive) else []
    match deed:
        case cards.Heal() if deed.amount and pokemon.hp < card.hp:
            return [ev.Healed(seat, slot, min(card.hp, pokemon.hp + deed.amount))]
        case cards.Cure():
            return [ev.Cured(seat, slot, c) for c in dict.fromkeys(deed.conditions) if c in pokemon.conditions]
        case cards.Counters() if active and not (by_foe and deed.by < 0 and cards.KeepStats in card.has):
            return _countered(pokemon, seat, deed.stat, deed.by)
        case cards.Trap() | cards.Inflict(condition=Condition.ATTRACTION) if state.foe(seat).active is None:
            return []  # A11: these last only while both Pokémon are in the arena
        case cards.Inflict(condition=condition) if condition not in pokemon.conditions:
            immune = active and any(condition in shield.conditions for shield in card.has.of(cards.Immune))
            if not immune and (active or condition not in _ACTIVE_ONLY):
                return [ev.Inflicted(seat, slot, condition)]
        case cards.RestorePp() if deed.amount and pokemon.pp < card.pp:
            return [ev.PpChanged(seat, slot, min(card.pp, pokemon.pp + deed.amount))]
        case cards.SapPp() if deed.amount and pokemon.pp:
            return [ev.PpChanged(seat, slot, max(0, pokemon.pp - deed.amount))]
        case cards.Teach() if all(fold(known.name) != fold(deed.attack.name) for known in pokemon.attacks):
            return [ev.Taught(seat, slot, deed.attack)]
        case cards.ClearCounters():
            return [ev.Countered(seat, stat, 0) for stat in Stat if pokemon.counters[STAT_INDEX[stat]]]
        case cards.Trap() if not pokemon.trapped:
            return [ev.Trapped(seat)]
        case cards.Transform():
            return _copy_of(state, seat)
    return []


def _on_active(state: State, user: Seat, seat: Seat, deed: cards.Deed) -> list[Event]:
    slot = state.side(seat).active
    return [] if slot is None else changes(state, seat, slot, deed, by_foe=seat is not user)


def _push(now: Now, user: Seat, push: cards.Push) -> Rule:
    state, seat = now.state, FOE[user]
    origin, target = state.side(user).at, state.side(seat)
    if origin is None or target.at is None or cards.Steady in target.pokemon.card.has:
        return
    path, slams = shove(state.arena.board.grid, target.at, push_direction(origin, target.at), push.cells)
    if path:
        yield ev.Pushed(seat, path[-1])
    if slams and push.slam:
        yield from hurt(now, seat, push.slam, Cause.SLAM)


def attack_deed(now: Now, user: Seat, attack: cards.Attack, deed: cards.Deed, dealt: int) -> Rule:
    """A23: one effect of an attack that hit, and took `dealt` HP."""
    state = now.state
    standing = state.side(user).active is not None
    match deed:
        case cards.Recoil():
            spared = standing and attack is not cards.STRUGGLE and cards.NoRecoil in state.side(user).pokemon.card.has
            if deed.amount and not spared:
                yield from hurt(now, user, deed.amount, Cause.RECOIL)
        case cards.Faint():
            if standing:
                yield from hurt(now, user, state.side(user).pokemon.hp, Cause.RECOIL)
        case cards.Push():
            yield from _push(now, user, deed)
        case cards.Drain():
            yield from _on_active(state, user, user, cards.Heal(dealt // 2))
        case cards.Transform():
            yield from _on_active(state, user, user, deed)
        case _:
            on_foe = attack.on_foe and deed.on is not Target.SELF
            yield from _on_active(state, user, FOE[user] if on_foe else user, deed)


def trigger(now: Now, seat: Seat, moment: Moment, attack: cards.Attack | None = None, roll: int = 0) -> Rule:
    """Let the active Pokémon's ability act, if this is its moment and it would change something."""
    side = now.state.side(seat)
    if side.active is None:
        return
    for reaction in side.pokemon.card.has.of(cards.Trigger):
        state = now.state
        if reaction.when is not moment or state.side(seat).active is None or not holds(reaction, state, seat):
            continue
        uses = state.side(seat).pokemon.ability_uses
        wrong_type = reaction.type is not None and (attack is None or attack.type != reaction.type)
        if wrong_type or roll < (reaction.roll or 0) or (reaction.times and uses >= reaction.times):
            continue
        announced = False
        for deed in reaction.effects:
            on = FOE[seat] if deed.on is Target.FOE else seat
            harm = deed.amount if isinstance(deed, cards.Hurt) and now.state.side(on).active is not None else 0
            events = _on_active(now.state, seat, on, deed)
            if (harm or events) and not announced:
                announced = True
                yield ev.AbilityActed(seat, uses + (reaction.times is not None))
            yield from hurt(now, on, harm, Cause.ABILITY) if harm else events
