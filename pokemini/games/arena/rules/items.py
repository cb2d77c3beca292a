"""Item Cards (A33)."""

from itertools import product

from pokemini.core.errors import Refused
from pokemini.core.text import did_you_mean, quoted
from pokemini.games.arena.content.cards import Counters, Item, Revive
from pokemini.games.arena.content.enums import Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.commands import PlayItem
from pokemini.games.arena.rules.effects import changes
from pokemini.games.arena.rules.events import Event
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State


def item_effects(state: State, seat: Seat, item: Item, slot: int) -> list[Event]:
    """What the item would do: nothing, if it would leave the Pokémon as it was."""
    if state.side(seat).others and state.side(seat).cell_of(slot):
        state = state.focused(seat, slot)
    if len(item.effects) == 1:
        return changes(state, seat, slot, item.effects[0])
    events, after = [], state
    for effect in item.effects:
        for event in changes(after, seat, slot, effect):
            events.append(event)
            after = apply_event(after, event)
    return events if after.side(seat).team[slot] != state.side(seat).team[slot] else []


def distinct_items(state: State, seat: Seat) -> list[Item]:
    return list({item.name: item for item in state.side(seat).items}.values())


_remembered: dict[tuple[object, ...], tuple[object, object, list[PlayItem]]] = {}


def playable(state: State, seat: Seat) -> list[PlayItem]:
    """Every way to play an item. Most commands leave a hand and a team as they were, so answers are remembered."""
    side = state.side(seat)
    key = (id(side.items), id(side.team), side.active, side.others)
    if (known := _remembered.get(key)) is None:  # read once, since another thread may clear it
        if len(_remembered) > 256:
            _remembered.clear()
        pairs = product(distinct_items(state, seat), range(len(side.team)))
        plays = [PlayItem(item.name, slot) for item, slot in pairs if item_effects(state, seat, item, slot)]
        known = _remembered[key] = (side.items, side.team, plays)  # holding them keeps their ids from being used again
    return known[2]


def play_item(state: State, seat: Seat, name: str, slot: int) -> list[Event]:
    side = state.side(seat)
    item = next((item for item in side.items if item.name == name), None)
    if item is None:
        hint = did_you_mean(name, (item.name for item in side.items))
        raise Refused(f"You hold no item called {quoted(name)}{hint}", "A33")
    if events := item_effects(state, seat, item, slot):
        focus = [ev.Focused(seat, slot)] if slot != side.active and side.cell_of(slot) else []
        return [*focus, ev.ItemPlayed(seat, slot, item.name), *events]
    pokemon, kinds = side.team[slot], {type(effect) for effect in item.effects}
    if not pokemon.hp:
        raise Refused(f"{pokemon.name} is knocked out, and only a Revive works on it", "A33")
    if kinds == {Revive}:
        raise Refused(f"{pokemon.name} is not knocked out", "A33")
    if kinds == {Counters} and not side.cell_of(slot):
        who = "a Pokémon in the arena" if state.flags else "the active Pokémon"
        raise Refused(f"Counters go on {who} only", "A33")
    raise Refused(f"{item.name} would do nothing for {pokemon.name}, so you keep it", "A33")
