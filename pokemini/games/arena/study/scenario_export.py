"""A turn of a recorded game as a scenario file, with every card that it needs."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import attrs
import tomli_w

from pokemini.core.dice import SeededDice
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.cards import Card
from pokemini.games.arena.content.enums import FOE, Luck, Seat, Stat
from pokemini.games.arena.content.packs import KINDS, as_table
from pokemini.games.arena.rules.state import Pokemon, State, waiting
from pokemini.games.arena.text.position_json import position


def _form(pokemon: Pokemon, seat: str) -> cards.PokemonCard | None:
    return (
        attrs.evolve(pokemon.card, name=f"{seat.title()}'s transformed Pokémon")
        if pokemon.card != pokemon.printed
        else None
    )


def _member(pokemon: Pokemon, seat: str) -> dict[str, Any]:
    form = _form(pokemon, seat)
    extras = {
        "conditions": sorted(map(str, pokemon.conditions)),
        "counters": {str(stat): count for stat, count in zip(Stat, pokemon.counters, strict=True) if count},
        "trapped": pokemon.trapped,
        "taught": [attack.name for attack in pokemon.taught],
        "ability_uses": pokemon.ability_uses,
        "form": form and form.name,
        "spoiled": sorted(map(str, pokemon.spoiled)),
    }
    return {
        "card": pokemon.name,
        "hp": pokemon.hp,
        "pp": pokemon.pp,
        **{key: value for key, value in extras.items() if value},
    }


def _side(state: State, seat: Seat) -> dict[str, Any]:
    side = state.side(seat)
    team = [_member(pokemon, seat) for pokemon in side.team]
    for slot, at in side.figures if state.flags else ():
        team[slot] |= {"at": str(at), "spent": slot in side.spent}
        if (seat, slot) in state.setters:
            team[slot]["arrived"] = len(state.setters) - state.setters.index((seat, slot))
    return {
        **({"score": side.score} if state.flags else {"active": (side.active or 0) + 1, "at": str(side.cell)}),
        "attacked": side.attacked,
        "momentum": side.momentum or None,
        "items": [item.name for item in side.items],
        "team": team,
    }


def _with_named(found: Iterable[Card | None]) -> Iterator[Card]:
    """These cards, and all that they name."""
    for card in filter(None, found):
        yield card
        if isinstance(card, cards.PokemonCard):
            yield from _with_named((*card.attacks, card.ability))
        for effect in getattr(card, "effects", ()):
            if isinstance(effect, cards.Teach | cards.SetWeather):
                yield from _with_named([effect.attack if isinstance(effect, cards.Teach) else effect.weather])


def _tables(state: State) -> dict[str, list[dict[str, Any]]]:
    used: list[Card | None] = [state.terrain, state.weather]
    for seat in FOE:
        side = state.side(seat)
        used += [card for p in side.team for card in (p.printed, _form(p, seat), *p.taught)] + list(side.items)
    tables: dict[str, list[dict[str, Any]]] = {}
    for card in {(type(card), card.name): card for card in _with_named(used)}.values():
        tables.setdefault(KINDS[type(card)], []).append(as_table(card))
    return tables


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _without_nulls(part) for key, part in value.items() if part is not None}
    return [_without_nulls(part) for part in value] if isinstance(value, list | tuple) else value


def scenario(record: Record, turn: int) -> str:
    if (terms := record.setup.terms) and (terms.rule or terms.red.perks or terms.blue.perks):
        raise BadInput("this battle has perks or a leader's rule, which a scenario cannot hold")
    starts = [index for index in record.turn_starts() if waiting(record.entries[index].state)]
    index = next((index for index in starts if record.entries[index].state.number == turn), None)
    if index is None:
        raise BadInput(f"this game has no turn {turn}; its turns are 1 to {record.progress.turn}")
    state: State = record.entries[index].state
    if state.red.active is None or state.blue.active is None:
        raise BadInput(f"turn {turn} begins with an empty arena, which cannot have happened")
    play, dice, last = [], list[int](), state
    for before, entry in pairwise(record.entries[index:]):
        if entry.seat != waiting(before.state):  # a scenario cannot concede out of turn
            break
        roller = SeededDice(entry.seed, before.dice)
        dice += [roller.roll() for _ in range(min(entry.dice - before.dice, 100))]
        play.append(entry.command)
        last = entry.state
    start = {
        "map": state.arena.map + "\n",
        "turn": state.turn,
        "number": state.number,
        "last_arrival": state.last_arrival,
        "quiet": state.quiet if state.stalling else 0,
        "terrain": state.terrain and state.terrain.name,
        "weather": state.weather and state.weather.name,
        "luck": state.luck if state.flags or state.luck is Luck.STEADY else None,
        **{key: list(map(str, getattr(state.arena, key))) or None for key in ("flags", "red_starts", "blue_starts")},
    }
    players = " v ".join(player.name for player in record.players.values())
    data: dict[str, Any] = {
        "title": f"{players}, turn {turn}",
        "play": play,
        "dice": dice,
        "start": start,
        **{seat: _side(state, seat) for seat in FOE},
        "expect": position(last),
        **_tables(state),
    }
    return tomli_w.dumps(_without_nulls(data), multiline_strings=True, indent=2)
