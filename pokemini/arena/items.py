"""Item Cards (A33)."""

from itertools import product

from pokemini.arena import events as ev
from pokemini.arena.cards import Counters, Item, Revive
from pokemini.arena.commands import PlayItem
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


_remembered: dict[tuple[int, int, int | None], tuple[object, object, list[PlayItem]]] = {}


def playable(state: State, seat: Seat) -> list[PlayItem]:
    """Every way to play an item. Most commands leave a hand and a team as they were, so answers are remembered."""
    side = state.side(seat)
    key = (id(side.items), id(side.team), side.active)
    if key not in _remembered:
        if len(_remembered) > 256:
            _remembered.clear()
        pairs = product(distinct_items(state, seat), range(len(side.team)))
        plays = [PlayItem(item.name, slot) for item, slot in pairs if item_effects(state, seat, item, slot)]
        _remembered[key] = (side.items, side.team, plays)  # holding them keeps their ids from being used again
    return _remembered[key][2]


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
