"""A view as JSON, for a bot on another machine: in the form that docs/connect.md promises, or whole."""

from typing import Any

from attrs import evolve

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.enums import FOE, Stat
from pokemini.games.arena.rules.state import Pokemon, Side
from pokemini.games.arena.rules.views import View


def _pokemon(pokemon: Pokemon) -> dict[str, Any]:
    return {
        "name": pokemon.name,
        "hp": pokemon.hp,
        "pp": pokemon.pp,
        "conditions": sorted(pokemon.conditions),
        "counters": dict(zip(Stat, pokemon.counters, strict=True)),
        "trapped": pokemon.trapped,
        "card": schema.unstructure(evolve(pokemon.card, attacks=pokemon.attacks)),
    }


def _side(side: Side) -> dict[str, Any]:
    return {
        "team": list(map(_pokemon, side.team)),
        "active": side.active,
        "figures": [{"slot": slot, "at": str(at)} for slot, at in side.figures],
        "ready": side.ready,
        "score": side.score,
        "momentum": side.momentum,
        "items": list(map(schema.unstructure, side.items)),
        "item_count": side.item_count,
    }


def as_json(view: View) -> dict[str, Any]:
    plain = ("seat", "turn", "whose_turn", "phase", "quiet_turns", "luck", "arena", "map")
    return {
        **{name: getattr(view, name) for name in plain},
        "flags": list(map(str, view.flags)),
        "weather": schema.unstructure(view.weather),
        "terms": schema.unstructure(view.terms),
        "me": _side(view.me),
        "foe": _side(view.foe),
        "shots": [
            {**shot._asdict(), "command": str(shot.command), "cells": list(map(str, shot.cells))} for shot in view.shots
        ],
    }


def packed(view: View) -> dict[str, Any]:
    """Its keys are private, and may change from one release to the next."""
    data: dict[str, Any] = schema.unstructure(view)
    for seat in FOE:
        side = data["state"][seat]
        side["spent"] = sorted(side.get("spent", ()))
        for member in side["team"]:
            member |= {key: sorted(member[key]) for key in ("conditions", "spoiled") if key in member}
            if member["printed"] == member["card"]:
                del member["printed"]
    return data


def unpacked(data: Any) -> View:
    """Raises BadInput if it is not what `packed` gives."""
    try:
        for member in (member for seat in FOE for member in data["state"][seat]["team"]):
            member["card"] = schema.structure(member["card"], PokemonCard, "a card")
            member.setdefault("printed", member["card"])
    except (LookupError, TypeError):
        raise BadInput("the view has no teams") from None
    return schema.structure(data, View, "the view")
