"""Where a gym run stands. It holds its whole league and its present offers, so it resumes as it was left."""

from enum import StrEnum

from attrs import field, frozen

from pokemini.core.dice import derive
from pokemini.core.schema import between
from pokemini.games.arena.content.cards import Perk, PokemonCard
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.league import roads
from pokemini.games.arena.league.leagues import MOST_GYMS, Gym, League, Level, Rule
from pokemini.games.arena.league.roads import LANES, Stop, StopKind

FORMAT = 2  # the first is this one without a road, perks or levels
COMPANIONS = 2
MOST_HELD_PERKS = 2 * MOST_GYMS
_COUNT, _COINS = between(0), between(0, 10**12)


class Kind(StrEnum):
    STARTER = "starter"
    COMPANION = "companion"
    RECRUIT = "recruit"
    EVOLUTION = "evolution"
    ITEM = "item"
    PERK = "perk"
    RELEASE = "release"  # from a roster that is too large
    LEAVE = "leave"  # take nothing, or nothing more


@frozen
class Offer:
    kind: Kind
    card: str = ""
    replaces: str = ""  # the Pokémon that evolves
    price: int = field(default=0, validator=_COINS)

    @property
    def is_pokemon(self) -> bool:
        return self.kind not in (Kind.ITEM, Kind.PERK, Kind.LEAVE)


LEAVE = Offer(Kind.LEAVE)


@frozen(kw_only=True)
class Run:
    format: int = field(validator=between(1, FORMAT))
    seed: int
    level: int = 1
    badges: int = field(default=0, validator=_COUNT)
    losses: int = field(default=0, validator=_COUNT)
    trainers: int = field(default=0, validator=_COUNT)  # beaten
    coins: int = field(default=0, validator=_COINS)
    path: tuple[int, ...] = ()  # the lane taken at each step
    challenged: bool = False  # the trainer of the latest stop has yet to be fought
    roster: tuple[str, ...] = ()
    bag: tuple[str, ...] = ()
    perks: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()  # one must be taken before anything else
    fighters: tuple[str, ...] = ()  # in the latest battle
    news: str = ""  # what has just happened
    damage: dict[str, int] = field(factory=dict)  # by Pokémon
    league: League

    def __attrs_post_init__(self) -> None:
        if self.badges > len(self.league.gym) or not (self.roster or self.offers):
            raise ValueError("its badges or its roster are not possible")
        if not 1 <= self.level <= self.league.levels:
            raise ValueError(f"its league has no level {self.level}")
        if not 0 <= self.steps_taken <= (0 if self.is_won else self.league.steps) or set(self.path) - set(range(LANES)):
            raise ValueError("its path does not fit its road and its badges")
        if self.challenged and not (self.stop and self.stop.kind is StopKind.TRAINER):
            raise ValueError("it is challenged, but its path does not end at a trainer")
        if any(name not in self.roster or damage < 0 for name, damage in self.damage.items()):
            raise ValueError("its damage is below 0, or names a Pokémon that is not on the roster")
        if len(self.perks) + any(offer.kind is Kind.PERK for offer in self.offers) > MOST_HELD_PERKS:
            raise ValueError(f"it has more than {MOST_HELD_PERKS} perks")
        for name in (*self.perks, *(offer.card for offer in self.offers if offer.kind is Kind.PERK)):
            self.league.perk_called(name)
        self._check_offers()

    def _check_offers(self) -> None:
        for offer in self.offers:
            if offer.kind is Kind.EVOLUTION and offer.replaces not in self.roster:
                raise ValueError("an offer evolves a Pokémon that is not on the roster")
            if offer.kind is Kind.RELEASE and not {offer.card} < set(self.roster):
                raise ValueError("an offer lets go the last Pokémon, or one that is not on the roster")
            if not self.roster and offer.kind is not Kind.STARTER:
                raise ValueError("it has no roster, so its offers must be Starters")
        if self.offers and all(offer.price for offer in self.offers):
            raise ValueError("one of its offers must be free")

    # How far it has got.

    @property
    def is_won(self) -> bool:
        return self.badges == len(self.league.gym)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.losses >= self.lives

    @property
    def leg(self) -> int:
        """The next gym's place in the league, or else the last's."""
        return min(self.badges, len(self.league.gym) - 1)

    @property
    def gym(self) -> Gym:
        return self.league.gym[self.leg]

    @property
    def battle(self) -> int:
        """The next one's number, from 1."""
        return self.badges + self.trainers + self.losses + 1

    @property
    def steps_taken(self) -> int:
        """Since the last gym."""
        return len(self.path) - self.league.steps * self.badges

    def stops_at(self, step: int) -> tuple[Stop, ...]:
        return roads.stops_at(self.league.road, self.seed, step) if self.league.road else ()

    @property
    def stop(self) -> Stop | None:
        """The latest since the last gym."""
        return self.stops_at(len(self.path) - 1)[self.path[-1]] if self.steps_taken else None

    @property
    def ways(self) -> tuple[Stop, ...]:
        """The stops to choose from, if that is what is due."""
        if self.is_over or self.offers or self.challenged or self.steps_taken == self.league.steps:
            return ()
        ahead = self.stops_at(len(self.path))
        return tuple(ahead[lane] for lane in stop.onward) if (stop := self.stop) else ahead

    @property
    def must_fight(self) -> bool:
        return not (self.is_over or self.offers or self.ways)

    def rule_at(self, leg: int) -> Rule | None:
        rules = self.league.gym[leg].rule
        return rules[derive("rule", self.seed, leg) % len(rules)] if rules else None

    # Its level.

    @property
    def levels(self) -> tuple[Level, ...]:
        """Those that make it harder."""
        return self.league.level[: self.level - 1]

    def _on_its_level(self, key: str, usual: int) -> int:
        return next((value for level in self.levels[::-1] if (value := getattr(level, key)) is not None), usual)

    @property
    def lives(self) -> int:
        return self._on_its_level("lives", self.league.lives)

    @property
    def heals(self) -> int:
        return self._on_its_level("heals", self.league.road.heals if self.league.road else 0)

    @property
    def purse(self) -> int:
        return self._on_its_level("purse", self.league.road.purse if self.league.road else 0)

    # Its team.

    @property
    def held_perks(self) -> tuple[Perk, ...]:
        return tuple(map(self.league.perk_called, self.perks))

    def hp(self, name: str, cards: Library) -> int:
        return max(0, cards.get(PokemonCard, name).hp - self.damage.get(name, 0))

    def standing(self, cards: Library) -> list[str]:
        return [name for name in self.roster if self.hp(name, cards)]
