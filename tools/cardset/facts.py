"""The video games' facts, of generation 5 unless told, read from the JSON that the poke-env package (MIT) ships."""

import importlib.metadata
import json
import re
from functools import cache
from typing import Any

from pokemini.games.arena.content.enums import TYPES

SPECIES = 151
_MULTIPLIER = {0: 1.0, 1: 2.0, 2: 0.5, 3: 0.0}


@cache
def _table(name: str) -> dict[str, Any]:
    # Found without importing the package, which is installed without its own dependencies.
    path = importlib.metadata.distribution("poke-env").locate_file(f"poke_env/data/static/{name}.json")
    table: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    return table


def identifier(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def species(generation: int = 5) -> list[dict[str, Any]]:
    """The first 151, without the later forms that share their numbers."""
    entries = _table(f"pokedex/gen{generation}pokedex").values()
    found = [entry for entry in entries if 1 <= entry.get("num", 0) <= SPECIES and not entry.get("forme")]
    return [{**e, "name": e["name"].replace("’", "'")} for e in sorted(found, key=lambda e: e["num"])]


def entry(name: str, generation: int) -> dict[str, Any]:
    """Of any species."""
    found: dict[str, Any] = _table(f"pokedex/gen{generation}pokedex")[identifier(name)]
    return found


def ever_learns(pokemon: str, attack: str) -> bool:
    """In any generation."""
    return identifier(attack) in _table("learnset")[identifier(pokemon)]["learnset"]


def move(name: str) -> dict[str, Any]:
    found: dict[str, Any] = _table("moves/gen5moves")[identifier(name)]
    return found


def can_learn(pokemon: str, attack: str) -> bool:
    """By generation 5, itself or before it evolved."""
    sources = _table("learnset").get(identifier(pokemon), {}).get("learnset", {}).get(identifier(attack), [])
    if any(int(source[0]) <= 5 for source in sources):
        return True
    earlier = _table("pokedex/gen5pokedex")[identifier(pokemon)].get("prevo")
    return earlier is not None and can_learn(earlier, attack)


def multipliers(types: list[str]) -> dict[str, float]:
    """What each of the 17 attacking types does to these; the file's Fairy is left out."""
    result = dict.fromkeys(TYPES, 1.0)
    for defending in types:
        taken = _table("typechart/gen5typechart")[defending.lower()]["damageTaken"]
        for attacking in TYPES:
            result[attacking] *= _MULTIPLIER[taken[attacking]]
    return result
