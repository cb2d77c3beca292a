"""A position as JSON, and whether it is what a scenario expects."""

import json
from collections.abc import Iterator
from typing import Any

from pokemini.arena.scenarios import Result, Scenario
from pokemini.arena.state import Pokemon, Side, State, waiting
from pokemini.arena.terms import Stat
from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.core.text import fold


def _pokemon(pokemon: Pokemon) -> dict[str, Any]:
    return {
        "card": pokemon.name,
        "hp": pokemon.hp,
        "pp": pokemon.pp,
        "conditions": sorted(pokemon.conditions),
        "counters": {stat: count for stat, count in zip(Stat, pokemon.counters, strict=True) if count},
    }


def _side(side: Side) -> dict[str, Any]:
    return {
        "active": None if side.active is None else side.active + 1,
        "at": side.at and str(side.at),
        "items": sorted(item.name for item in side.items),
        "team": [_pokemon(pokemon) for pokemon in side.team],
    }


def position(state: State) -> dict[str, Any]:
    return {
        "turn": state.turn,
        "phase": state.phase,
        "waiting": waiting(state),
        "winner": state.winner,
        "terrain": state.terrain and state.terrain.name,
        "weather": state.weather and state.weather.name,
        "quiet": state.quiet,
        "red": _side(state.red),
        "blue": _side(state.blue),
    }


def report(result: Result) -> dict[str, Any]:
    reason = result.refusal and str(result.refusal)
    return {**position(result.state), "refused": result.refused, "reason": reason, "dice_left": result.dice_left}


def _comparable(value: Any) -> Any:
    if isinstance(value, list):
        return sorted(map(_comparable, value), key=repr)
    if isinstance(value, dict):
        return {fold(key): _comparable(part) for key, part in value.items() if part != 0 or key not in list(Stat)}
    return fold(value) if isinstance(value, str) else (type(value), value)


def _differences(expected: Any, actual: Any, path: str, source: str) -> Iterator[str]:
    if isinstance(actual, dict) and not path.endswith("counters"):
        try:
            if not isinstance(expected, dict):
                raise ValueError("expected a table")
            schema.check_keys(expected, actual)
        except ValueError as error:
            raise BadInput(f"{source}, {path}: {error}") from None
        for key, part in expected.items():
            yield from _differences(part, actual[key], f"{path}.{key}", source)
    elif path.endswith("team") and isinstance(expected, list):
        if len(expected) > len(actual):
            yield f"{path}: expected {len(expected)} Pokémon, but there are {len(actual)}"
        for slot, (part, member) in enumerate(zip(expected, actual, strict=False), 1):
            yield from _differences(part, member, f"{path}[{slot}]", source)
    elif _comparable(expected) != _comparable(actual):
        wanted, found = (json.dumps(value, ensure_ascii=False, default=str) for value in (expected, actual))
        yield f"{path}: expected {wanted}, but it is {found}"


def unmet(goal: dict[str, Any], state: State, source: str) -> list[str]:
    return list(_differences(goal, position(state), "goal", source))


def mismatches(scenario: Scenario, result: Result) -> list[str]:
    if scenario.expect is None:
        return []
    found = _differences(
        {"refused": None, **scenario.expect}, {"file": scenario.source, **report(result)}, "expect", scenario.source
    )
    return [text.removeprefix("expect.") for text in found]
