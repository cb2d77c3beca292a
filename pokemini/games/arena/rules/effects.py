"""Damage, knock-outs, and what the effects of attacks, items and abilities do to a Pokémon."""

import attrs

from pokemini.core.text import normalise
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import FOE, MOST_COUNTERS, STAT_INDEX, Condition, Moment, Seat, Stat, Target
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Cause, Event, Reason
from pokemini.games.arena.rules.flags import KNOCK_OUT_POINTS, face_nearest, focus, score
from pokemini.games.arena.rules.movement import push_direction, pushed
from pokemini.games.arena.rules.reducer import Context, Rule
from pokemini.games.arena.rules.state import Pokemon, State
from pokemini.games.arena.rules.stats import holds

_ACTIVE_ONLY = (Condition.CONFUSION, Condition.ATTRACTION)
_OUTSIDE_ATTACKS = (Moment.ARRIVES, Moment.LEAVES, Moment.TURN_ENDS)


def _uses(pokemon: Pokemon, ability: cards.Ability) -> int:
    return pokemon.perk_uses.count(ability.name) if isinstance(ability, cards.Perk) else pokemon.ability_uses


def _acted(seat: Seat, ability: cards.Ability, uses: int, counted: bool) -> Event:
    if isinstance(ability, cards.Perk):
        return ev.PerkActed(seat, ability.name, counted)
    return ev.AbilityActed(seat, uses + counted)


def endures(pokemon: Pokemon) -> cards.Ability | None:
    """The ability or perk that would keep it standing."""
    for ability in pokemon.card.abilities if cards.Endure in pokemon.card.has else ():
        if any(_uses(pokemon, ability) < endure.times for endure in ability.has.of(cards.Endure)):
            return ability
    return None


def hurt(context: Context, seat: Seat, amount: int, cause: Cause, working: str = "") -> Rule:
    """A37 and A38. It does nothing to a side whose Pokémon has already fallen."""
    side = context.state.side(seat)
    if side.active is None:
        return
    pokemon = side.pokemon
    if amount >= pokemon.hp > 1 and cause is Cause.HIT and (ability := endures(pokemon)):
        yield _acted(seat, ability, _uses(pokemon, ability), counted=True)
        amount, working = pokemon.hp - 1, "endured"
    yield ev.Damaged(seat, amount, max(0, pokemon.hp - amount), cause, working)
    if amount >= pokemon.hp:
        yield ev.KnockedOut(seat)
        yield from score(context, FOE[seat], KNOCK_OUT_POINTS, Reason.KNOCK_OUT)
        if not context.state.side(seat).left:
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
    kept = {"name": own.name, "number": own.number, "points": own.points, "text": own.text, "perks": own.perks}
    card = attrs.evolve(model, hp=own.hp, pp=own.pp, ability=own.ability, attacks=attacks, **kept)  # type: ignore[arg-type]
    return [ev.Transformed(seat, card)] if card != pokemon.card else []


def changes(state: State, seat: Seat, slot: int, effect: cards.Deed, by_foe: bool = False) -> list[Event]:
    """What an effect that deals no damage does to one Pokémon: nothing, if it would stay as it is."""
    side = state.side(seat)
    pokemon, active = side.team[slot], slot == side.active
    card = pokemon.card
    if not pokemon.hp:
        return [ev.Healed(seat, slot, max(1, card.hp // 2))] if isinstance(effect, cards.Revive) else []
    match effect:
        case cards.Heal() if effect.amount and pokemon.hp < card.hp:
            return [ev.Healed(seat, slot, min(card.hp, pokemon.hp + effect.amount))]
        case cards.Cure():
            return [ev.Cured(seat, slot, c) for c in dict.fromkeys(effect.conditions) if c in pokemon.conditions]
        case cards.Counters() if active and not (by_foe and effect.by < 0 and cards.KeepStats in card.has):
            return _countered(pokemon, seat, effect.stat, effect.by)
        case cards.Trap() | cards.Inflict(condition=Condition.ATTRACTION) if state.foe(seat).active is None:
            return []  # A11: these last only while both Pokémon are in the arena
        case cards.Inflict(condition=condition) if condition not in pokemon.conditions:
            immune = active and any(condition in shield.conditions for shield in card.has.of(cards.Immune))
            if not immune and (active or condition not in _ACTIVE_ONLY):
                return [ev.Inflicted(seat, slot, condition)]
        case cards.RestorePp() if effect.amount and pokemon.pp < card.pp:
            return [ev.PpChanged(seat, slot, min(card.pp, pokemon.pp + effect.amount))]
        case cards.SapPp() if effect.amount and pokemon.pp:
            return [ev.PpChanged(seat, slot, max(0, pokemon.pp - effect.amount))]
        case cards.Teach() if all(normalise(known.name) != normalise(effect.attack.name) for known in pokemon.attacks):
            return [ev.Taught(seat, slot, effect.attack)]
        case cards.ClearCounters():
            return [ev.Countered(seat, stat, 0) for stat in Stat if pokemon.counters[STAT_INDEX[stat]]]
        case cards.Trap() if not pokemon.trapped:
            return [ev.Trapped(seat)]
        case cards.Transform():
            return _copy_of(state, seat)
    return []


def _on_active(state: State, user: Seat, seat: Seat, effect: cards.Deed) -> list[Event]:
    slot = state.side(seat).active
    return [] if slot is None else changes(state, seat, slot, effect, by_foe=seat is not user)


def _push(context: Context, user: Seat, push: cards.Push) -> Rule:
    state, seat = context.state, FOE[user]
    origin, target = state.side(user).at, state.side(seat)
    if origin is None or target.at is None or cards.Steady in target.pokemon.card.has:
        return
    path, slams, into = pushed(state, seat, push_direction(origin, target.at), push.cells)
    if path:
        yield ev.Pushed(seat, path[-1])
    if slams and push.slam:
        yield from hurt(context, seat, push.slam, Cause.SLAM)
        if struck := into and state.figure_at(into):  # F8
            owner, slot = struck
            before = context.state.side(owner).active
            yield from focus(context, owner, slot)
            yield from hurt(context, owner, push.slam, Cause.SLAM)
            yield from focus(context, owner, before)


def attack_effect(context: Context, user: Seat, attack: cards.Attack, effect: cards.Deed, dealt: int) -> Rule:
    """A23: one effect of an attack that hit, and took `dealt` HP."""
    state = context.state
    standing = state.side(user).active is not None
    match effect:
        case cards.Recoil():
            spared = standing and attack is not cards.STRUGGLE and cards.NoRecoil in state.side(user).pokemon.card.has
            if effect.amount and not spared:
                yield from hurt(context, user, effect.amount, Cause.RECOIL)
        case cards.Faint():
            if standing:
                yield from hurt(context, user, state.side(user).pokemon.hp, Cause.RECOIL)
        case cards.Push():
            yield from _push(context, user, effect)
        case cards.Drain():
            yield from _on_active(state, user, user, cards.Heal(dealt // 2))
        case cards.Transform():
            yield from _on_active(state, user, user, effect)
        case _:
            on_foe = attack.on_foe and effect.on is not Target.SELF
            yield from _on_active(state, user, FOE[user] if on_foe else user, effect)


def _needs_a_foe(effect: cards.Deed) -> bool:
    return effect.on is Target.FOE or isinstance(effect, cards.Transform)


def trigger(context: Context, seat: Seat, moment: Moment, attack: cards.Attack | None = None, roll: int = 0) -> Rule:
    """Let the active Pokémon's ability act, if this is its moment and it would change something."""
    side = context.state.side(seat)
    if side.active is None or cards.Trigger not in side.pokemon.card.has:
        return
    for ability, reaction in side.pokemon.card.triggers:
        state = context.state
        if reaction.when is not moment or state.side(seat).active is None or not holds(reaction, state, seat):
            continue
        uses = _uses(state.side(seat).pokemon, ability)
        wrong_type = reaction.type is not None and (attack is None or attack.type != reaction.type)
        if wrong_type or roll < (reaction.roll or 0) or (reaction.times and uses >= reaction.times):
            continue
        if moment in _OUTSIDE_ATTACKS and any(map(_needs_a_foe, reaction.effects)):
            yield from face_nearest(context, seat)
        announced = False
        for effect in reaction.effects:
            on = FOE[seat] if effect.on is Target.FOE else seat
            harm = effect.amount if isinstance(effect, cards.Hurt) and context.state.side(on).active is not None else 0
            events = _on_active(context.state, seat, on, effect)
            if (harm or events) and not announced:
                announced = True
                yield _acted(seat, ability, uses, counted=reaction.times is not None)
            yield from hurt(context, on, harm, Cause.ABILITY) if harm else events
