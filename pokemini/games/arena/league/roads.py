"""The forking road to each gym. It follows from a run's seed, so a saved run's road must never be drawn another way."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import cycle, islice, permutations
from typing import NamedTuple, TypeVar

from attrs import field, frozen

from pokemini.core.dice import derive
from pokemini.core.schema import between, tidy_name
from pokemini.games.arena.content.teams import LARGEST_TEAM

T = TypeVar("T")
LANES = 3
_COINS = between(0, 9999)
_MOST_WEIGHT = 20


class StopKind(StrEnum):
    TRAINER = "trainer"
    WILD = "wild"
    REST = "rest"
    SHOP = "shop"


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(tidy_name, names))


@frozen(kw_only=True)
class Road:
    steps: int = field(default=2, validator=between(1, 4))
    stops: dict[StopKind, int]  # how common each is
    trainers: tuple[str, ...] = field(default=("Trainer",), converter=_names)
    trainer_brings: int = field(default=1, validator=between(1, LARGEST_TEAM))
    fighters: int = field(default=2, validator=between(1, LARGEST_TEAM))  # against a trainer
    roster: int = field(default=5, validator=between(3, LARGEST_TEAM))
    heals: int = field(default=8, validator=between(0))  # HP for each Pokémon, with a badge
    coins: int = field(default=20, validator=_COINS)
    purse: int = field(default=40, validator=_COINS)  # from a trainer
    badge_purse: int = field(default=20, validator=_COINS)
    item_price: int = field(default=5, validator=_COINS)  # each price is for one point
    evolution_price: int = field(default=10, validator=_COINS)
    perk_price: int = field(default=10, validator=_COINS)

    def __attrs_post_init__(self) -> None:
        if not any(self.stops.values()) or not all(0 <= weight <= _MOST_WEIGHT for weight in self.stops.values()):
            raise ValueError(f"stops needs numbers from 0 to {_MOST_WEIGHT}, like {{ trainer = 4, rest = 2 }}")
        if not self.trainers:
            raise ValueError("trainers needs at least one name")


class Stop(NamedTuple):
    kind: StopKind
    leg: int  # the gym that it leads to, from 0
    step: int  # from the start of the whole road
    lane: int
    onward: tuple[int, ...]  # lanes of the next step; none before a gym


def drawn(things: Iterable[T], *seed: object) -> list[T]:
    """Each once, in an order that the seed decides."""
    return sorted(dict.fromkeys(things), key=lambda thing: derive(*seed, thing))


def _kinds(deck: Iterable[tuple[StopKind, int]], seed: int, step: int) -> tuple[StopKind, ...]:
    """As different as the deck allows. Nobody is hurt at the first step, so it has no rest."""
    kinds = list(dict.fromkeys(StopKind(kind) for kind, _ in drawn(((str(k), n) for k, n in deck), "stop", seed, step)))
    useful = [kind for kind in kinds if step or kind is not StopKind.REST]
    return tuple(islice(cycle(useful or kinds), LANES))


@lru_cache(maxsize=256)
def _leg(deck: tuple[tuple[StopKind, int], ...], steps: int, seed: int, leg: int) -> tuple[tuple[Stop, ...], ...]:
    first, rows = leg * steps, list[tuple[StopKind, ...]]()
    for step in range(first, first + steps):
        ways = sorted(permutations(_kinds(deck, seed, step)), key=lambda way: derive("lanes", seed, step, *way))
        before = rows[-1] if rows else ()
        rows.append(min(ways, key=lambda way: sum(a is b for a, b in zip(way, before, strict=False))))
    stops = []
    for step, (here, ahead) in enumerate(zip(rows, (*rows[1:], ()), strict=True), first):
        onward = [[lane] if ahead else [] for lane in range(LANES)]
        for upper in range(LANES - 1) if ahead else ():  # one fork between two lanes, so that no ways cross
            forks = drawn([(upper, upper + 1), (upper + 1, upper)], "fork", seed, step)
            for start, end in [(start, end) for start, end in forks if here[start] is not ahead[end]][:1]:
                onward[start].append(end)
        stops.append(tuple(Stop(kind, leg, step, lane, tuple(sorted(onward[lane]))) for lane, kind in enumerate(here)))
    return tuple(stops)


def stops_at(road: Road, seed: int, step: int) -> tuple[Stop, ...]:
    """By lane."""
    deck = tuple((kind, copy) for kind, weight in road.stops.items() for copy in range(weight))
    return _leg(deck, road.steps, seed, step // road.steps)[step % road.steps]
