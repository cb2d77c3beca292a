"""A view as numbers: planes over the board, and then a list. It is made from a view, so it holds no secret."""

import typing
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokemini.core.schema import tag_of
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import TYPES, Condition, Kind, Luck, Phase, Stat, Terrain
from pokemini.games.arena.content.teams import LARGEST_TEAM
from pokemini.games.arena.rules.state import Pokemon, Side
from pokemini.games.arena.rules.views import BLOCKING, View
from pokemini.training.actions import ATTACKS, MOST_ATTACKS, MOST_ITEMS, SLOTS, place_of

Floats = NDArray[np.float32]
LARGEST = 100.0  # a home-made card's larger numbers are cut to this
_TENTH = 0.1  # HP, stats and cells are counted in tens
_GROUNDS = (*map(str, Terrain), BLOCKING)
PLANES = (*_GROUNDS, "flag", "me", "my others", "foe", "foe's others", "distance", "damage")
_PLANE = {name: index for index, name in enumerate(PLANES)}
_ATTACK_EFFECTS, _ITEM_EFFECTS, _ABILITY_EFFECTS = map(
    typing.get_args, (cards.AttackEffect, cards.ItemEffect, cards.AbilityEffect)
)


def _each(prefixes: Iterable[str], names: Iterable[str]) -> tuple[str, ...]:
    names = tuple(names)
    return tuple(f"{prefix} {name}" for prefix in prefixes for name in names)


_GAME = (
    *_each(["phase"], Phase),
    *("my turn", "turn", "quiet turns", "steady luck", "weather range", "weather wear"),
    *_each(["weather bonus"], TYPES),
    *_each(["my", "foe's"], ("score", "momentum", "items")),
    *_each(["damage of"], ATTACKS),
)
_ITEM = ("held", "amount", *map(tag_of, _ITEM_EFFECTS), *_each(["cures"], Condition), *_each(["raises"], Stat))
_FIGURE = ("in the arena", "in focus", "spent", "x", "y")
_HEALTH = ("hp", "pp", "trapped", *Condition, *_each(["counters"], Stat))
_ATTACK = ("pp", "damage", "range", "special", "on self", *TYPES, *map(tag_of, _ATTACK_EFFECTS))
_CARD = (
    *("full hp", "full pp", *Stat),
    *_each(["type", "weak", "resist"], TYPES),
    *_each(["ability"], map(tag_of, _ABILITY_EFFECTS)),
    *_each((f"attack {number}" for number in range(1, MOST_ATTACKS + 1)), _ATTACK),
)
_POKEMON = (*_FIGURE, *_HEALTH, *_CARD)
NUMBERS = (
    *_GAME,
    *_each((f"item {number}" for number in range(1, MOST_ITEMS + 1)), _ITEM),
    *_each(_each(["my", "foe's"], map(str, SLOTS)), _POKEMON),
)


def _padded(numbers: list[float], length: int) -> Floats:
    return np.array(numbers + [0.0] * (length - len(numbers)), np.float32)


def _card(pokemon: Pokemon) -> Floats:
    card = pokemon.card
    numbers = [_TENTH * number for number in (card.hp, card.pp, *card.stats)]
    numbers += [name in names for names in (card.types, card.weak, card.resist) for name in TYPES]
    numbers += [kind in card.has for kind in _ABILITY_EFFECTS]
    for attack in pokemon.attacks[:MOST_ATTACKS]:
        numbers += [_TENTH * number for number in (attack.pp, attack.damage, attack.range)]
        numbers += [attack.kind is Kind.SPECIAL, not attack.on_foe, *(attack.type == name for name in TYPES)]
        numbers += [kind in attack.has for kind in _ATTACK_EFFECTS]
    return _padded(numbers, len(_CARD))


def _item(item: cards.Item) -> list[float]:
    has = cards.ByKind(item.effects)
    amount = sum(effect.amount for effect in item.effects if isinstance(effect, cards.Heal | cards.RestorePp))
    return [
        1.0,
        _TENTH * amount,
        *(kind in has for kind in _ITEM_EFFECTS),
        *(any(condition in cure.conditions for cure in has.of(cards.Cure)) for condition in Condition),
        *(_TENTH * sum(counters.by for counters in has.of(cards.Counters) if counters.stat is stat) for stat in Stat),
    ]


def _game(view: View) -> list[float]:
    weather = view.weather.has if view.weather else cards.ByKind(())
    bonuses = weather.of(cards.DamageBonus)
    return [
        *(view.phase is phase for phase in Phase),
        view.whose_turn is view.seat,
        view.turn / 100,
        _TENTH * view.quiet_turns,
        view.luck is Luck.STEADY,
        _TENTH * weather.range_change,
        _TENTH * sum(wear.amount for wear in weather.of(cards.Wear)),
        *(_TENTH * sum(bonus.by for bonus in bonuses if bonus.type in (None, name)) for name in TYPES),
        *(_TENTH * number for side in (view.me, view.foe) for number in (side.score, side.momentum, side.item_count)),
    ]


class Encoder:
    """For boards up to one size. It remembers the parts that seldom change."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.size = height * width * len(PLANES) + len(NUMBERS)
        self._parts: dict[tuple[int, ...], tuple[object, Floats]] = {}

    def split(self, observation: Floats) -> tuple[Floats, Floats]:
        board, numbers = observation[..., : -len(NUMBERS)], observation[..., -len(NUMBERS) :]
        return board.reshape(*observation.shape[:-1], self.height, self.width, len(PLANES)), numbers

    def _remembered(self, sources: tuple[object, ...], make: typing.Callable[[Any], Floats], of: object) -> Floats:
        key = tuple(map(id, sources))
        if key not in self._parts:
            if len(self._parts) > 256:
                self._parts.clear()
            self._parts[key] = (sources, make(of))  # holding them keeps their ids from being used again
        return self._parts[key][1]

    def _ground(self, rows: tuple[tuple[str, ...], ...]) -> Floats:
        grounds = np.full((self.height, self.width), _PLANE[BLOCKING])
        grounds[: len(rows), : len(rows[0])] = [[_PLANE[name] for name in row] for row in rows]
        planes: Floats = np.eye(len(PLANES), dtype=np.float32)[grounds]
        return planes

    def encode(self, view: View) -> Floats:
        observation = np.zeros(self.size, np.float32)
        board, numbers = self.split(observation)
        board[:] = self._remembered((view.map,), self._ground, view.map)
        self._place_figures(view, board)
        damages = [0.0] * len(ATTACKS)
        for shot in view.shots:
            damage, (xs, ys) = _TENTH * shot.chance * shot.damage, zip(*shot.cells, strict=True)
            board[ys, xs, _PLANE["damage"]] = np.maximum(board[ys, xs, _PLANE["damage"]], damage)
            if view.me.at in shot.cells and (place := place_of(shot.command, view)) is not None:
                damages[place] = damage
        first = [*_game(view), *damages, *(number for item in view.me.items for number in _item(item))]
        numbers[: len(first)] = first
        teams = numbers[-2 * LARGEST_TEAM * len(_POKEMON) :].reshape(2, LARGEST_TEAM, len(_POKEMON))
        for side, rows in zip((view.me, view.foe), teams, strict=True):
            self._fill_team(side, rows)
        return np.clip(observation, -LARGEST, LARGEST, out=observation)

    def _place_figures(self, view: View, board: Floats) -> None:
        for x, y in view.flags:
            board[y, x, _PLANE["flag"]] = 1
        for side, focus, others in ((view.me, "me", "my others"), (view.foe, "foe", "foe's others")):
            for slot, (x, y) in side.figures:
                board[y, x, _PLANE[focus if slot == side.active else others]] = 1
        ys, xs = np.ogrid[: self.height, : self.width]
        gaps = [
            np.hypot(np.maximum(abs(xs - x) - 1, 0), np.maximum(abs(ys - y) - 1, 0)) for _, (x, y) in view.foe.figures
        ]
        if gaps:
            board[..., _PLANE["distance"]] = _TENTH * np.minimum.reduce(gaps)

    def _fill_team(self, side: Side, rows: Floats) -> None:
        for slot, (x, y) in side.figures:
            rows[slot, : len(_FIGURE)] = (1, slot == side.active, slot in side.spent, _TENTH * x, _TENTH * y)
        for slot, pokemon in enumerate(side.team):
            rows[slot, len(_FIGURE) :] = self._remembered((pokemon,), self._pokemon, pokemon)

    def _pokemon(self, pokemon: Pokemon) -> Floats:
        health = [_TENTH * pokemon.hp, _TENTH * pokemon.pp, pokemon.trapped]
        health += [condition in pokemon.conditions for condition in Condition]
        health += [_TENTH * count for count in pokemon.counters]
        card = self._remembered((pokemon.card, pokemon.taught), _card, pokemon)
        return np.concatenate([np.array(health, np.float32), card])
