"""When a bot plays an item: as soon as little of it would be wasted, or it may be the last chance."""

from pokemini.games.arena.bots.matchups import damage_rate
from pokemini.games.arena.bots.scoring import event_value, rounds_left
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import FOE, Phase, Seat
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.commands import PlayItem
from pokemini.games.arena.rules.items import distinct_items, item_effects
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import GOAL, State


def _in_danger(state: State, seat: Seat) -> bool:
    return state.side(seat).pokemon.hp <= 2 * damage_rate(state, FOE[seat]) + 2


def _value_now(state: State, seat: Seat, item: cards.Item, slot: int) -> float:
    """Above 0 if playing it now beats keeping it."""
    side = state.side(seat)
    pokemon, last = side.team[slot], not side.bench or 2 * max(state.red.score, state.blue.score) >= GOAL
    events = item_effects(state, seat, item, slot)
    if not events:
        return 0.0
    if not pokemon.hp:
        best = max(points(member.card) for member in side.team)
        return points(pokemon.card) if last or points(pokemon.card) >= best - 1 else 0.0
    total, before_attacking = 0.0, state.phase is Phase.BEGINNING and state.actor in (None, slot)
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
                value = event_value(state, event)
                if value < 0 or (before_attacking and (last or value >= (0.5 if event.stat == "speed" else 1.4))):
                    total += value
            case ev.Taught():
                gain = damage_rate(apply_event(state, event), seat) - damage_rate(state, seat)
                if before_attacking and gain * rounds_left(pokemon) > (0 if last else 1.5):
                    total += gain
            case _:
                total += event_value(state, event) + (0.01 if isinstance(event, ev.Cured) else 0)
    return total


def outlasts_a_switch(state: State, play: PlayItem) -> bool:
    return not state.side(state.turn).held(play.name).gives_counters


def useful_items(state: State, seat: Seat) -> list[tuple[float, str, int]]:
    """Each item that is worth playing now: its worth, its name, and the slot to play it on."""
    side = state.side(seat)
    views = {slot: state for slot, pokemon in enumerate(side.team) if not pokemon.hp}
    views |= {slot: state.focused(seat, slot) for slot, _ in side.figures}
    return [
        (value, item.name, slot)
        for item in distinct_items(state, seat)
        for slot, there in views.items()
        if (value := _value_now(there, seat, item, slot)) > 0
    ]


def best_item(state: State, seat: Seat) -> PlayItem | None:
    useful = useful_items(state, seat)
    return PlayItem(*max(useful)[1:]) if useful else None
