"""Duel's cards (D50), with the closed lists of effects (D46, D47) and abilities (D51). Files hold printed numbers."""

import copy
from collections.abc import Callable, Collection
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import attrs
from attrs import field, frozen

from pokemini.core import schema
from pokemini.core.text import did_you_mean, letters_of, listed, normalise, quoted
from pokemini.games.duel.content import mana

T = TypeVar("T")
SCALE = 10  # D12
CROSSOVER = 3  # D53: the scale of a game with monsters
FOSSIL = "Fossil"  # as the stage before a Pokémon: any Fossil
DEAREST = 8
_LARGEST_PRINTED = 990


class Condition(StrEnum):
    POISON = "poison"
    BURN = "burn"
    CONFUSION = "confusion"
    PARALYSIS = "paralysis"
    SLEEP = "sleep"


class Colour(StrEnum):
    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    WHITE = "white"
    BLACK = "black"
    COLOURLESS = "colourless"


class Attribute(StrEnum):
    """A duel monster's, in the order of the types that they count as (D56)."""

    WIND = "wind"
    FIRE = "fire"
    AQUA = "aqua"
    LIGHT = "light"
    DARK = "dark"
    EARTH = "earth"


class Ability(StrEnum):
    FLYING = "flying"
    LOOKOUT = "lookout"
    TIRELESS = "tireless"
    EAGER = "eager"
    CRUSHING = "crushing"
    ARMOURED = "armoured"
    VENOMOUS = "venomous"
    MENDING = "mending"


class Do(StrEnum):
    INFLICT = "inflict"
    COINS = "coins"
    DISCARD = "discard"
    EXTRA = "extra"
    HEAL = "heal"
    RECOIL = "recoil"
    BENCH = "bench"
    CURE = "cure"
    BOOST = "boost"
    DRAW = "draw"
    SEARCH = "search"
    SWITCH = "switch"
    SKIP_STAGE = "skip_stage"
    FOSSIL = "fossil"


_OF_ATTACKS = (Do.INFLICT, Do.COINS, Do.DISCARD, Do.EXTRA, Do.HEAL, Do.RECOIL, Do.BENCH)
_ALONE = (Do.SEARCH, Do.SWITCH, Do.SKIP_STAGE, Do.FOSSIL)
ON_A_CREATURE = (Do.HEAL, Do.CURE, Do.BOOST)
_OF_TRAINERS = (*ON_A_CREATURE, Do.DRAW, *_ALONE)
_PRINTED = (Do.HEAL, Do.RECOIL, Do.BENCH, Do.BOOST)
_COUNTED = (Do.INFLICT, Do.COINS, Do.DISCARD, Do.EXTRA, Do.DRAW)
_MOST_COUNTED = 9


@frozen(cache_hash=True)
class Effect:
    do: Do
    number: int = 0
    condition: Condition | None = None
    coin: bool = False
    scale: int = 1

    @property
    def amount(self) -> int:
        return self.number // SCALE * self.scale if self.do in _PRINTED else self.number

    def __str__(self) -> str:
        return " ".join(
            str(part) for part in (self.do, self.condition, self.number, "coin" if self.coin else "") if part
        )


def _one_of(word: str, choices: Collection[str], noun: str) -> str:
    if word not in choices:
        hint = did_you_mean(word, choices) or f"; use {listed(choices, 'or')}"
        raise ValueError(f"{quoted(word)} is not {noun}{hint}")
    return word


def read_effect(text: str) -> Effect:
    verb, *words = normalise(text).split() or [""]
    do, condition, coin = Do(_one_of(verb, list(Do), "an effect")), None, False
    if do is Do.INFLICT and words:
        condition = Condition(_one_of(words.pop(0), list(Condition), "a condition"))
        coin = words[1:] == ["coin"]
        words = words[:1] if coin else words
    if do not in (*_PRINTED, *_COUNTED):
        if words:
            raise ValueError(f"{quoted(text)}: {do} takes nothing after it")
        return Effect(do)
    step, most = (SCALE, _LARGEST_PRINTED) if do in _PRINTED else (1, _MOST_COUNTED)
    if len(words) != 1 or words[0] not in map(str, range(step, most + 1, step)):
        form = "inflict CONDITION N [coin]" if do is Do.INFLICT else f"{do} N"
        raise ValueError(f"{quoted(text)}: write {form}, with N from {step} to {most}{' in tens' if step > 1 else ''}")
    return Effect(do, int(words[0]), condition, coin)


schema.as_text(Effect, read_effect)
_Check = Callable[[Any, "attrs.Attribute[Any]", Any], None]


def _name(text: str) -> str:
    if not letters_of(text):
        raise ValueError(f"{quoted(text)} cannot be a card's name, since it has no letter to type")
    return schema.tidy_name(text)


def _cost(text: str) -> str:
    if not 1 <= len(text) <= DEAREST:
        raise ValueError(f"a cost has 1 to {DEAREST} symbols, not {len(text)}")
    return mana.read(text)


def _printed(_: object, attribute: "attrs.Attribute[Any]", value: int | None) -> None:
    if value is not None and value not in range(SCALE, _LARGEST_PRINTED + 1, SCALE):
        raise ValueError(f"{attribute.name} is as printed, from 10 to {_LARGEST_PRINTED} in tens, not {value}")


def _symbol(symbols: str) -> _Check:
    def check(_: object, attribute: "attrs.Attribute[Any]", value: str | None) -> None:
        if value is not None and value not in list(symbols):
            raise ValueError(f"{attribute.name} must be {listed(symbols, 'or')}, not {quoted(value)}")

    return check


def _among(allowed: Collection[Do], whose: str) -> _Check:
    def check(_: object, __: object, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            _one_of(effect.do, allowed, f"an effect of {whose}")
        if len({(effect.do, effect.condition) for effect in effects}) < len(effects):
            raise ValueError("an effect is given twice")

    return check


def _once_each(_: object, __: object, abilities: tuple[Ability, ...]) -> None:
    if len(set(abilities)) < len(abilities):
        raise ValueError("an ability is given twice")


@frozen(cache_hash=True)
class Attack:
    name: str = field(converter=schema.tidy_name)
    cost: str = field(converter=_cost)
    damage: int | None = field(default=None, validator=_printed)
    effects: tuple[Effect, ...] = field(default=(), validator=_among(_OF_ATTACKS, "an attack"))
    scale: int = field(default=1, init=False)  # no file holds a scale: `in_force` sets it

    def __attrs_post_init__(self) -> None:
        if self.damage is None and (not self.effects or Do.COINS in self.amounts or Do.EXTRA in self.amounts):
            raise ValueError("an attack with coins, extra or no effect needs a damage")

    @cached_property
    def amounts(self) -> dict[Do, int]:
        return {effect.do: effect.amount for effect in self.effects}

    @cached_property
    def number(self) -> int:
        """Its damage as played, or 0."""
        return (self.damage or 0) // SCALE * self.scale

    @cached_property
    def inflicts(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.do is Do.INFLICT)

    @cached_property
    def aimed(self) -> bool:
        """D27."""
        return self.damage is None and bool(self.inflicts)


@frozen(cache_hash=True)
class Pokemon:
    name: str = field(converter=_name)
    type: str = field(validator=_symbol(mana.SYMBOLS))
    stage: int = field(validator=schema.between(0, 2))
    hp: int = field(validator=_printed)
    retreat: int = field(validator=schema.between(0, DEAREST))
    attacks: tuple[Attack, ...]
    weak: str | None = field(default=None, validator=_symbol(mana.SYMBOLS))
    resists: str | None = field(default=None, validator=_symbol(mana.SYMBOLS))
    walk: str | None = field(default=None, validator=_symbol(mana.TYPES))
    ex: bool = False
    line: tuple[str, ...] = ()  # the stages before it, the basic or Fossil first; a pack gives only the last, as `from`
    abilities: tuple[Ability, ...] = field(default=(), validator=_once_each)
    scale: int = field(default=1, init=False)

    def __attrs_post_init__(self) -> None:
        if len(self.attacks) not in (1, 2):
            raise ValueError("a Pokémon has one or two attacks")
        if len(self.line) != self.stage:
            raise ValueError(f"what it evolves from makes it stage {len(self.line)}, not {self.stage}")
        if Ability.EAGER in self.abilities:
            raise ValueError("a Pokémon is never summoning-sick, so it cannot be eager (rule D18)")

    @cached_property
    def toughness(self) -> int:
        return self.hp // SCALE * self.scale


@frozen(cache_hash=True, kw_only=True)
class _Powered:
    """A creature that is no Pokémon: it has a cost and a power, in place of attacks."""

    name: str = field(converter=_name)
    cost: str = field(converter=_cost)
    power: int = field(validator=schema.between(0, 99))
    toughness: int = field(validator=schema.between(1, 99))
    abilities: tuple[Ability, ...] = field(default=(), validator=_once_each)
    scale: int = field(default=CROSSOVER, init=False)

    @property
    def type(self) -> str:
        """What it counts as for weakness (D15, D56)."""
        return mana.TYPES[-1]


@frozen(cache_hash=True, kw_only=True)
class Creature(_Powered):
    """A plain creature."""

    colour: Colour
    scale: int = field(default=1, init=False)

    @property
    def type(self) -> str:
        """The colours are listed in the order of the types."""
        return mana.TYPES[list(Colour).index(self.colour)]


@frozen(cache_hash=True, kw_only=True)
class DuelMonster(_Powered):
    attribute: Attribute

    @property
    def type(self) -> str:
        return mana.TYPES[list(Attribute).index(self.attribute)]


@frozen(cache_hash=True, kw_only=True)
class DigitalMonster(_Powered):
    pass


@frozen(cache_hash=True)
class Trainer:
    name: str = field(converter=_name)
    cost: str = field(converter=_cost)
    effects: tuple[Effect, ...] = field(validator=_among(_OF_TRAINERS, "a trainer"))
    instant: bool = False

    def __attrs_post_init__(self) -> None:
        if not self.effects or (self.effects[1:] and any(do in _ALONE for do in self.amounts)):
            raise ValueError(f"a trainer needs an effect, and {listed(_ALONE)} go with no other")
        if (FOSSIL.lower() in normalise(self.name)) != (Do.FOSSIL in self.amounts):
            raise ValueError('a trainer has the effect fossil if, and only if, it has "Fossil" in its name (rule D16)')

    @cached_property
    def amounts(self) -> dict[Do, int]:
        return {effect.do: effect.amount for effect in self.effects}

    @cached_property
    def needs_creature(self) -> bool:
        return any(do in self.amounts for do in ON_A_CREATURE)


@frozen(cache_hash=True)
class Energy:
    name: str = field(converter=_name)
    type: str = field(validator=_symbol(mana.TYPES))


Monster = DuelMonster | DigitalMonster
NonPokemon = Creature | Monster
Card = Energy | Pokemon | NonPokemon | Trainer
schema.tagged(Card, "kind")
_RANKS = {Energy: 0, Pokemon: 1, Creature: 2, DuelMonster: 3, DigitalMonster: 4, Trainer: 5}


def order(card: Card) -> tuple[int, int, str]:
    """How hands and lists are sorted."""
    return _RANKS[type(card)], card.stage if isinstance(card, Pokemon) else 0, card.name


def cheapest_cost(card: Card) -> str:
    if isinstance(card, Pokemon):
        return min((attack.cost for attack in card.attacks), key=len)
    return "" if isinstance(card, Energy) else card.cost


def _changed(card: T, **changes: object) -> T:
    """A copy that skips the checks, since those are of what a file may hold."""
    twin = copy.copy(card)
    for key, value in changes.items():
        object.__setattr__(twin, key, value)
    return twin


def _scaled(effects: tuple[Effect, ...], scale: int) -> tuple[Effect, ...]:
    return tuple(attrs.evolve(effect, scale=scale) for effect in effects)


def at_scale(card: Card, scale: int) -> Card:
    """D53, D54. Monsters are printed at their scale already."""
    if scale == 1:
        return card
    if isinstance(card, Pokemon):
        attacks = tuple(_changed(a, scale=scale, effects=_scaled(a.effects, scale)) for a in card.attacks)
        return _changed(card, scale=scale, attacks=attacks)
    if isinstance(card, Creature):
        return _changed(card, scale=scale, power=card.power * scale, toughness=card.toughness * scale)
    return _changed(card, effects=_scaled(card.effects, scale)) if isinstance(card, Trainer) else card


@lru_cache(maxsize=1024)
def in_force(card: Card, ex: bool, scale: int = 1) -> Card:
    """The card as it plays under these options."""
    return at_scale(_as_ex(card, ex), scale)


def _as_ex(card: Card, ex: bool) -> Card:
    """D32."""
    if not (isinstance(card, Pokemon) and card.ex):
        return card
    if not ex:
        return attrs.evolve(card, ex=False)
    dearer = (attrs.evolve(a, cost=a.cost + mana.ANY) if len(a.cost) == 1 else a for a in card.attacks)
    return attrs.evolve(card, attacks=tuple(dearer))
