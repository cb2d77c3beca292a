"""Item Cards (A33)."""

from pokemini.arena import events as ev
from pokemini.arena.cards import Counters, Item, Revive
from pokemini.arena.deeds import changes
from pokemini.arena.events import Event
from pokemini.arena.folding import fold
from pokemini.arena.state import State
from pokemini.arena.terms import Seat
from pokemini.core.errors import Refused
from pokemini.core.text import did_you_mean, quoted


def item_effects(state: State, seat: Seat, item: Item, slot: int) -> list[Event]:
    """What the item would do: nothing, if it would leave the Pokémon as it was."""
    if len(item.effects) == 1:
        return changes(state, seat, slot, item.effects[0])
    events, after = [], state
    for effect in item.effects:
        for event in changes(after, seat, slot, effect):
            events.append(event)
            after = fold(after, event)
    return events if after.side(seat).team[slot] != state.side(seat).team[slot] else []


def distinct_items(state: State, seat: Seat) -> list[Item]:
    return list({item.name: item for item in state.side(seat).items}.values())


def play_item(state: State, seat: Seat, name: str, slot: int) -> list[Event]:
    side = state.side(seat)
    item = next((item for item in side.items if item.name == name), None)
    if item is None:
        hint = did_you_mean(name, (item.name for item in side.items))
        raise Refused(f"You hold no item called {quoted(name)}{hint}", "A33")
    if events := item_effects(state, seat, item, slot):
        return [ev.ItemPlayed(seat, slot, item.name), *events]
    pokemon, kinds = side.team[slot], {type(effect) for effect in item.effects}
    if not pokemon.hp:
        raise Refused(f"{pokemon.name} is knocked out, and only a Revive works on it", "A33")
    if kinds == {Revive}:
        raise Refused(f"{pokemon.name} is not knocked out", "A33")
    if kinds == {Counters} and slot != side.active:
        raise Refused("Counters go on the active Pokémon only", "A33")
    raise Refused(f"{item.name} would do nothing for {pokemon.name}, so you keep it", "A33")
