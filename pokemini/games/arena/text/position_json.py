"""A position as JSON, for the referee and `replay --json`."""

from typing import Any

from pokemini.games.arena.content.enums import BLUE, RED, Luck, Seat, Stat
from pokemini.games.arena.rules.state import Pokemon, State, actor_stands, waiting


def _pokemon(pokemon: Pokemon) -> dict[str, Any]:
    return {
        "card": pokemon.name,
        "hp": pokemon.hp,
        "pp": pokemon.pp,
        "conditions": sorted(pokemon.conditions),
        "counters": {stat: count for stat, count in zip(Stat, pokemon.counters, strict=True) if count},
    }


def _side(state: State, seat: Seat) -> dict[str, Any]:
    side = state.side(seat)
    active = side.active
    if state.flags:  # which figure is in focus is no part of the position
        active = state.actor if seat is state.turn and actor_stands(state) else None
    team = [_pokemon(pokemon) for pokemon in side.team]
    found: dict[str, Any] = {
        "active": None if active is None else active + 1,
        "at": None if active is None else str(side.cell_of(active)),
        "items": sorted(item.name for item in side.items),
        "team": team,
    }
    if state.flags:
        found |= {"score": side.score, "flags_held": state.flags_held(seat)}
        for slot, member in enumerate(team):
            member |= {"at": (at := side.cell_of(slot)) and str(at), "spent": slot in side.spent}
    if state.luck is Luck.STEADY:
        found["momentum"] = side.momentum
        for member, pokemon in zip(team, side.team, strict=True):
            member["spoiled"] = sorted(pokemon.spoiled)
    return found


def position(state: State) -> dict[str, Any]:
    return {
        "turn": state.turn,
        "phase": state.phase,
        "waiting": waiting(state),
        "winner": state.winner,
        "terrain": state.terrain and state.terrain.name,
        "weather": state.weather and state.weather.name,
        "quiet": state.quiet,
        "red": _side(state, RED),
        "blue": _side(state, BLUE),
        **({"flags": list(map(str, state.flags))} if state.flags else {}),
    }
