"""When a bot plays an item: as soon as little of it would be wasted, or it may be the last chance."""

from pokemini.arena import cards
from pokemini.arena import events as ev
from pokemini.arena.bots.matchups import damage_rate
from pokemini.arena.bots.worth import event_worth, rounds_left
from pokemini.arena.commands import PlayItem
from pokemini.arena.folding import fold
from pokemini.arena.items import distinct_items, item_effects
from pokemini.arena.state import State
from pokemini.arena.teams import points
from pokemini.arena.terms import FOE, Phase, Seat


def _in_danger(state: State, seat: Seat) -> bool:
    return state.side(seat).pokemon.hp <= 2 * damage_rate(state, FOE[seat]) + 2


def _worth_now(state: State, seat: Seat, item: cards.Item, slot: int) -> float:
    """Above 0 if playing it now beats keeping it."""
    side = state.side(seat)
    pokemon, last = side.team[slot], not side.bench
    events = item_effects(state, seat, item, slot)
    if not events:
        return 0.0
    if not pokemon.hp:
        best = max(points(member.card) for member in side.team)
        return points(pokemon.card) if last or points(pokemon.card) >= best - 1 else 0.0
    total, before_attacking = 0.0, state.phase is Phase.BEGINNING
    for event in events:
        match event:
            case ev.Healed(hp=hp):
                full = sum(effect.amount for effect in item.effects if isinstance(effect, cards.Heal))
                if hp - pokemon.hp >= 0.8 * full or (not before_attacking and last and _in_danger(state, seat)):
                    total += hp - pokemon.hp
            case ev.PpChanged(pp=pp):
                dearest = max((attack.pp for attack in pokemon.attacks if attack.damage), default=0)
                if (
                    before_attacking
                    and pokemon.pp < dearest <= pp
                    and (last or pokemon.hp > damage_rate(state, FOE[seat]))
                ):
                    total += pp - pokemon.pp
            case ev.Countered():
                worth = event_worth(state, event)
                if worth < 0 or (before_attacking and (last or worth >= (0.5 if event.stat == "speed" else 1.4))):
                    total += worth
            case ev.Taught():
                gain = damage_rate(fold(state, event), seat) - damage_rate(state, seat)
                if before_attacking and gain * rounds_left(pokemon) > (0 if last else 1.5):
                    total += gain
            case _:
                total += event_worth(state, event) + 0.01 * isinstance(event, ev.Cured)
    return total


def outlasts_a_switch(state: State, play: PlayItem) -> bool:
    return not state.side(state.turn).held(play.name).gives_counters


def best_item(state: State, seat: Seat) -> PlayItem | None:
    side = state.side(seat)
    slots = [slot for slot, pokemon in enumerate(side.team) if slot == side.active or not pokemon.hp]
    worth, name, slot = max(
        (
            (_worth_now(state, seat, item, slot), item.name, slot)
            for item in distinct_items(state, seat)
            for slot in slots
        ),
        default=(0.0, "", 0),
    )
    return PlayItem(name, slot) if worth > 0 else None
