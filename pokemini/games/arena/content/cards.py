"""Cards, and the closed vocabulary of their effects. docs/cards.md explains each effect."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar, get_args

import attrs
from attrs import field, frozen

from pokemini.core import schema
from pokemini.core.schema import LARGEST_NUMBER, between, tidy_name
from pokemini.games.arena.content.enums import (
    LONG_FROM,
    NATIVE_TYPE,
    ROLLED_MOMENTS,
    Attacks,
    Condition,
    Covers,
    Kind,
    Moment,
    Plight,
    Stat,
    Target,
    Terrain,
)

T = TypeVar("T")
LONGEST_PUSH = 200
_COUNT = between(0)
_SIGNED = between(-LARGEST_NUMBER)


def _type_name(name: str) -> str:
    return tidy_name(name).title()


def _type_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_type_name, names))


def _optional_type(name: str | None) -> str | None:
    return None if name is None else _type_name(name)


# Effects that happen to a Pokémon once.


@frozen(kw_only=True)
class Deed:
    on: Target | None = None
    roll: int | None = field(default=None, validator=_COUNT)


@frozen
class Inflict(Deed):
    condition: Condition


@frozen
class Cure(Deed):
    conditions: tuple[Condition, ...]


@frozen
class Counters(Deed):
    stat: Stat
    by: int = field(validator=_SIGNED)


@frozen
class ClearCounters(Deed):
    pass


@frozen
class Heal(Deed):
    amount: int = field(validator=_COUNT)


@frozen
class Drain(Deed):
    pass


@frozen
class Recoil(Deed):
    amount: int = field(validator=_COUNT)


@frozen
class Hurt(Deed):
    amount: int = field(validator=_COUNT)


@frozen
class Faint(Deed):
    pass


@frozen
class Trap(Deed):
    pass


@frozen
class Push(Deed):
    cells: int = field(default=2, validator=between(1, LONGEST_PUSH))
    slam: int = field(default=4, validator=_COUNT)


@frozen
class SapPp(Deed):
    amount: int = field(validator=_COUNT)


@frozen
class RestorePp(Deed):
    amount: int = field(validator=_COUNT)


@frozen
class Transform(Deed):
    pass


@frozen
class Revive(Deed):
    pass


@frozen
class Teach(Deed):
    attack: "Attack"


# What changes an attack's roll or damage before the dice are thrown.


@frozen
class Charge:
    by: int = field(default=4, validator=_SIGNED)
    cells: int = field(default=3, validator=between(1, 200))


@frozen
class Brace:
    by: int = field(default=4, validator=_SIGNED)


@frozen
class Exploit:
    by: int = field(validator=_SIGNED)


@frozen
class Desperate:
    by: int = field(validator=_SIGNED)


@frozen
class Aim:
    by: int = field(validator=_SIGNED)


# Traits: what holds while an ability or the weather is in play.


@frozen(kw_only=True)
class Situational:
    """Holds only while all that is named is so for the Pokémon."""

    terrain: Terrain | None = None
    weather: str | None = None
    plight: Plight | None = None


@frozen
class DamageBonus(Situational):
    by: int = field(validator=_SIGNED)
    type: str | None = field(default=None, converter=_optional_type)


@frozen
class Armor(Situational):
    by: int = field(validator=_SIGNED)
    type: str | None = field(default=None, converter=_optional_type)


@frozen
class Boost(Situational):
    stats: tuple[Stat, ...]
    by: int = field(validator=_SIGNED)


@frozen
class HomeGround:
    terrain: Terrain | None = None  # None is next to a Blocking cell
    by: int = field(default=2, validator=_SIGNED)


@frozen
class Range:
    by: int = field(validator=_SIGNED)


@frozen
class Wear:
    amount: int = field(validator=_COUNT)
    spares: tuple[str, ...] = field(default=(), converter=_type_names)


@frozen
class SetTerrain:
    terrain: Terrain


@frozen
class SetWeather:
    weather: "Weather"


@frozen
class Negate:
    type: str = field(converter=_type_name)


@frozen
class Immune:
    conditions: tuple[Condition, ...]


@frozen
class Stride:
    terrains: tuple[Terrain, ...]


@frozen
class Pressure:
    by: int = field(default=1, validator=_COUNT)


@frozen
class Lucky:
    by: int = field(validator=_SIGNED)


@frozen
class Endure:
    times: int = field(default=1, validator=between(1, 20))


@frozen
class Weatherproof:
    pass


@frozen
class NoCriticals:
    pass


@frozen
class NoRecoil:
    pass


@frozen
class Steady:
    pass


@frozen
class KeepStats:
    pass


@frozen
class HoldFoe:
    pass


@frozen
class Pierce:
    pass


@frozen
class SeeThrough:
    pass


TriggerEffect = Inflict | Cure | Counters | Heal | RestorePp | Hurt | SapPp | Transform


@frozen
class Trigger(Situational):
    when: Moment
    effects: tuple[TriggerEffect, ...]
    roll: int | None = field(default=None, validator=_COUNT)
    type: str | None = field(default=None, converter=_optional_type)
    times: int | None = field(default=None, validator=between(1, 20))

    def __attrs_post_init__(self) -> None:
        kinds = {effect.__class__ for effect in self.effects}
        if kinds & {Heal, RestorePp} and self.times is None:
            raise ValueError("an ability that restores HP or PP needs `times`, or a game might never end")
        if any(effect.roll is not None for effect in self.effects):
            raise ValueError("put `roll` on the trigger, not on its effects")
        if self.when not in ROLLED_MOMENTS and (self.roll is not None or self.type or Hurt in kinds):
            raise ValueError("`roll`, `type` and `hurt` go with hits, is-hit and is-touched only")


AttackEffect = (Inflict | Cure | Counters | ClearCounters | Heal | Drain | Recoil | Faint | Trap | Push | SapPp) | (
    Transform | Charge | Brace | Exploit | Desperate | Aim
)
ItemEffect = Inflict | Cure | Counters | Heal | Revive | Teach | RestorePp
WeatherEffect = DamageBonus | Range | Wear
AbilityEffect = (
    (SetTerrain | SetWeather | HomeGround | Boost | DamageBonus | Armor | Range | Negate | Immune | Stride)
    | (Pressure | Lucky | Endure | Weatherproof | NoCriticals | NoRecoil | Steady | KeepStats | HoldFoe)
    | (Pierce | SeeThrough | Trigger)
)
Effect = AttackEffect | ItemEffect | WeatherEffect | AbilityEffect | TriggerEffect
for _union in (AttackEffect, ItemEffect, WeatherEffect, AbilityEffect, TriggerEffect):
    schema.tagged(_union, "do")
for _effect in get_args(Effect):
    _effect.do = schema.tag_of(_effect)  # bots read a table's keys as attributes


class ByKind(dict[type, tuple[Any, ...]]):
    """Effects sorted by their class, for quick questions."""

    def __init__(self, effects: Iterable[object]) -> None:
        for effect in effects:
            self[type(effect)] = (*self.get(type(effect), ()), effect)
        self.range_change = sum(change.by for change in self.of(Range))

    def of(self, kind: type[T]) -> tuple[T, ...]:
        return self.get(kind, ())


# Those with a cached property have no slots, since attrs would then slow the reading of every field.
# They need their own `getstate_setstate`, or a pickle for a bot's process would hold only these four fields.
@frozen(kw_only=True)
class Card:
    name: str = field(converter=tidy_name)
    number: int | None = field(default=None, validator=_COUNT)
    points: int | None = field(default=None, validator=_COUNT)
    text: str = ""


@frozen(kw_only=True, slots=False, getstate_setstate=True)
class Attack(Card):
    type: str = field(converter=_type_name)
    kind: Kind
    pp: int = field(validator=between(1))
    damage: int = field(default=0, validator=_COUNT)
    range: int = field(default=0, validator=_COUNT)
    target: Target = Target.FOE
    effects: tuple[AttackEffect, ...] = ()

    def __attrs_post_init__(self) -> None:
        effects = [effect for effect in self.effects if isinstance(effect, Deed)]
        if any(isinstance(effect, Push) and Target.SELF in (effect.on, self.target) for effect in effects):
            raise ValueError("an attack cannot push its own user")
        if self.target is Target.SELF:
            if self.damage or self.range or any(effect.roll is not None for effect in effects):
                raise ValueError('an attack with target = "self" has no damage, range or roll')
            if any(effect.on is Target.FOE for effect in effects):
                raise ValueError('an attack with target = "self" has no effect on the foe')

    @cached_property
    def has(self) -> ByKind:
        return ByKind(self.effects)

    @cached_property
    def on_foe(self) -> bool:
        return self.target is Target.FOE


# A24. It is no card: it costs nothing, and no card can name its type.
with attrs.validators.disabled():
    STRUGGLE = Attack(name="Struggle", type="-", kind=Kind.PHYSICAL, pp=0, damage=2, range=1, effects=(Recoil(1),))


@frozen(kw_only=True, slots=False, getstate_setstate=True)
class Weather(Card):
    effects: tuple[WeatherEffect, ...]

    @cached_property
    def has(self) -> ByKind:
        return ByKind(self.effects)


@frozen(kw_only=True, slots=False, getstate_setstate=True)
class Ability(Card):
    effects: tuple[AbilityEffect, ...]

    def __attrs_post_init__(self) -> None:
        has = ByKind(self.effects)
        if len(has.of(SetTerrain)) > 1 or len(has.of(SetWeather)) > 1:
            raise ValueError("an ability sets terrain at most once and weather at most once")
        if len(has.of(Endure)) + sum(trigger.times is not None for trigger in has.of(Trigger)) > 1:
            raise ValueError("only one of an ability's effects can be limited by `times`")

    @cached_property
    def has(self) -> ByKind:
        return ByKind(self.effects)


@frozen(kw_only=True)
class Perk(Ability):
    """G2: one more ability for each Pokémon of a side, and effects that are added `to` some of their attacks."""

    effects: tuple[AbilityEffect, ...] = ()
    adds: tuple[AttackEffect, ...] = ()
    to: Attacks = Attacks.ALL

    def __attrs_post_init__(self) -> None:
        Ability.__attrs_post_init__(self)
        if any(isinstance(effect, Push) and effect.on is Target.SELF for effect in self.adds):
            raise ValueError("an attack cannot push its own user")

    def changes(self, attack: Attack) -> bool:
        kinds = (
            Attacks.ALL,
            Attacks(attack.kind.value),
            Attacks.LONG if attack.range >= LONG_FROM else Attacks.CLOSE,
            Attacks.PUSHING if Push in attack.has else None,
        )
        return bool(self.adds and attack.damage) and self.to in kinds


@frozen(kw_only=True)
class Item(Card):
    effects: tuple[ItemEffect, ...]

    def __attrs_post_init__(self) -> None:
        if self.name.split()[-1].isdecimal() and " " in self.name:
            raise ValueError("an item's name cannot end in a separate number, which would read as a slot")
        if any(effect.roll is not None or effect.on is Target.FOE for effect in self.effects):
            raise ValueError("an item has no roll, and no effect on the foe")

    @property
    def cost(self) -> int:
        return 1 if self.points is None else self.points

    @property
    def gives_counters(self) -> bool:
        return any(isinstance(effect, Counters) for effect in self.effects)


@frozen(kw_only=True)
class TerrainCard(Card):
    terrain: Terrain
    covers: Covers = Covers.ZONES


@frozen(kw_only=True, slots=False, getstate_setstate=True)
class PokemonCard(Card):
    types: tuple[str, ...] = field(converter=_type_names)
    hp: int = field(validator=between(1))
    attack: int = field(validator=_COUNT)
    defense: int = field(validator=_COUNT)
    sp_attack: int = field(validator=_COUNT)
    sp_defense: int = field(validator=_COUNT)
    speed: int = field(validator=_COUNT)
    pp: int = field(validator=_COUNT)
    attacks: tuple[Attack, ...]
    weak: tuple[str, ...] = field(default=(), converter=_type_names)
    resist: tuple[str, ...] = field(default=(), converter=_type_names)
    ability: Ability | None = None
    perks: tuple[Perk, ...] = ()  # only in a battle, where its attacks already have what these add

    @cached_property
    def stats(self) -> tuple[int, ...]:
        return (self.attack, self.defense, self.sp_attack, self.sp_defense, self.speed)

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """Its own, and then its perks."""
        return (self.ability, *self.perks) if self.ability else self.perks

    @cached_property
    def has(self) -> ByKind:
        """Its abilities' effects."""
        return ByKind(effect for ability in self.abilities for effect in ability.effects)

    @cached_property
    def triggers(self) -> tuple[tuple[Ability, Trigger], ...]:
        return tuple((ability, trigger) for ability in self.abilities for trigger in ability.has.of(Trigger))

    @cached_property
    def unhindered(self) -> frozenset[Terrain]:
        """The terrains whose drawback it ignores, by its type or its ability."""
        native = {terrain for terrain, kind in NATIVE_TYPE.items() if kind in self.types}
        return frozenset(native.union(*(stride.terrains for stride in self.has.of(Stride))))
