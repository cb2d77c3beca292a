"""A league as data: its Starters, road, gyms, perks and levels, by the names of Arena's cards."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from attrs import evolve, field, frozen

from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.schema import between, tidy_name
from pokemini.core.text import did_you_mean, normalise, quoted
from pokemini.games.arena.content.board import WHAT_FLAGS_NEEDS, Arena
from pokemini.games.arena.content.cards import Item, Perk, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import Terrain
from pokemini.games.arena.content.packs import Library, library
from pokemini.games.arena.content.teams import LARGEST_TEAM, QUICK, Team
from pokemini.games.arena.content.terms import LARGEST_HEAD_START, can_spread
from pokemini.games.arena.league.roads import Road, StopKind
from pokemini.grid.cells import Cell

OFFERS = 3
MOST_GYMS = 12
MOST_LEVELS = 9
MOST_LEADER_PERKS = 4  # from a gym, and from each level
_SIDE = between(1, LARGEST_TEAM)
_LONGEST_TEXT = 200


class Style(StrEnum):
    """Each is a bot's name."""

    BOLD = "bold"
    CAUTIOUS = "cautious"
    HIT_AND_RUN = "hit-and-run"


class Whom(StrEnum):
    LEADER = "leader"
    YOU = "you"
    BOTH = "both"


def _check_team(pokemon: tuple[str, ...]) -> None:
    if not 1 <= len(pokemon) <= LARGEST_TEAM:
        raise ValueError(f"a team has one to six Pokémon, not {len(pokemon)}")


def _few_perks(_: object, __: object, names: tuple[str, ...]) -> None:
    if len(names) > MOST_LEADER_PERKS:
        raise ValueError(f"perks names at most {MOST_LEADER_PERKS}, not {len(names)}")


@frozen(kw_only=True)
class Starter:
    pokemon: str
    items: tuple[str, ...] = ()


@frozen(kw_only=True)
class Rule(Perk):
    """A leader's rule: a perk for `whom`, if it has any effects, and what else it changes."""

    whom: Whom = Whom.LEADER
    flags: bool = False
    flags_at: tuple[Cell, ...] = ()
    leader_score: int = field(default=0, validator=between(0, LARGEST_HEAD_START))
    your_score: int = field(default=0, validator=between(0, LARGEST_HEAD_START))
    hold_out: int | None = field(default=None, validator=between(1))
    win_by: int | None = field(default=None, validator=between(1))
    spreads: Terrain | None = field(default=None, validator=can_spread)
    every: int = field(default=4, validator=between(1))
    pokemon: tuple[str, ...] = ()  # in place of the gym's

    def __attrs_post_init__(self) -> None:
        Perk.__attrs_post_init__(self)
        if not self.flags and (self.flags_at or self.leader_score or self.your_score):
            raise ValueError("flags_at, leader_score and your_score go with flags = true")
        if self.hold_out and self.win_by:
            raise ValueError("a rule has hold_out or win_by, not both")
        if self.pokemon:
            _check_team(self.pokemon)

    @property
    def perk(self) -> Perk | None:
        has_any = self.effects or self.adds
        return Perk(name=self.name, effects=self.effects, adds=self.adds, to=self.to) if has_any else None


@frozen(kw_only=True)
class Gym:
    town: str = field(converter=tidy_name)
    leader: str = field(converter=tidy_name)
    badge: str = field(converter=tidy_name)
    type: str
    style: Style
    arena: str
    greeting: str = ""
    defeat: str = ""
    pokemon: tuple[str, ...]
    terrain: str
    weather: str
    items: tuple[str, ...] = ()
    perks: tuple[str, ...] = field(default=(), validator=_few_perks)
    fighters: int = field(default=QUICK.pokemon, validator=_SIDE)  # the most that the player brings
    rule: tuple[Rule, ...] = ()  # a run draws one
    trainers: tuple[str, ...] = ()  # these three are for the road to it
    wild: tuple[str, ...] = ()
    shop: tuple[str, ...] = ()
    recruits: tuple[str, ...] = ()  # without perks, its reward offers one of these
    prizes: tuple[str, ...] = ()  # items, likewise

    def __attrs_post_init__(self) -> None:
        _check_team(self.pokemon)
        if max(len(self.greeting), len(self.defeat)) > _LONGEST_TEXT:
            raise ValueError(f"a leader says at most {_LONGEST_TEXT} characters")

    def team(self, cards: Library, rule: Rule | None = None, place: str = "") -> Team:
        return Team(
            name=f"{self.town} Gym"[:80],
            pokemon=tuple(cards.get(PokemonCard, name, place) for name in (rule and rule.pokemon) or self.pokemon),
            terrain=cards.get(TerrainCard, self.terrain, place),
            weather=cards.get(Weather, self.weather, place),
            items=tuple(cards.get(Item, name, place) for name in self.items),
        )

    def ground(self, cards: Library, rule: Rule | None, place: str = "") -> Arena:
        """With flags only if the rule plays for them."""
        arena = cards.get(Arena, self.arena, place)
        if not (rule and rule.flags):
            return arena.without_flags()
        if not arena.flags:
            raise BadInput(f"{place}: {arena.name} has no flags. {WHAT_FLAGS_NEEDS}")
        try:
            return evolve(arena, flags=rule.flags_at) if rule.flags_at else arena
        except ValueError as error:
            raise BadInput(f"{place}, flags_at: {error}") from None


@frozen(kw_only=True)
class Level:
    """What is harder than on the level before."""

    items: tuple[str, ...] = ()  # each leader brings these too
    perks: tuple[str, ...] = field(default=(), validator=_few_perks)
    lives: int | None = field(default=None, validator=between(1, 9))
    heals: int | None = field(default=None, validator=between(0))
    purse: int | None = field(default=None, validator=between(0))


@frozen(kw_only=True)
class League:
    name: str = field(converter=tidy_name)
    lives: int = field(default=3, validator=between(1, 9))
    starter: tuple[Starter, ...]
    companions: tuple[str, ...]
    road: Road | None = None  # without one, gym follows gym, and every battle begins afresh
    gym: tuple[Gym, ...]  # the last is the champion's
    perk: tuple[Perk, ...] = ()
    level: tuple[Level, ...] = ()  # from the second on
    evolutions: dict[str, tuple[str, ...]] = field(factory=dict)

    def __attrs_post_init__(self) -> None:
        if not (1 <= len(self.starter) <= 9 and 1 <= len(self.gym) <= MOST_GYMS):
            raise ValueError(f"a league has 1 to 9 [[starter]] tables and 1 to {MOST_GYMS} [[gym]] tables")
        if len(set(self.companions) - {starter.pokemon for starter in self.starter}) < 2:
            raise ValueError("companions needs at least two Pokémon that are not Starters")
        if self.levels > MOST_LEVELS:
            raise ValueError(f"a league has at most {MOST_LEVELS - 1} [[level]] tables")
        self._check_perks()
        self._check_road()

    def _check_perks(self) -> None:
        names = Counter(normalise(perk.name) for perk in self.perk)
        for perk in (*self.perk, *(rule for gym in self.gym for rule in gym.rule)):
            if names[normalise(perk.name)] > (0 if isinstance(perk, Rule) else 1):
                raise ValueError(f"a perk shares the name {quoted(perk.name)} with another, or with a rule; rename one")
        for gym in self.gym:
            for name in gym.perks:
                self.perk_called(name, f"gym {quoted(gym.town)}")
        for number, level in enumerate(self.level, 1):
            for name in level.perks:
                self.perk_called(name, f"level[{number}]")

    def _check_road(self) -> None:
        for gym in self.gym if self.road else ():
            pools = ((StopKind.TRAINER, "trainers"), (StopKind.WILD, "wild"), (StopKind.SHOP, "shop"))
            for kind, key in pools:
                if self.road and self.road.stops.get(kind) and not getattr(gym, key):
                    raise ValueError(f"gym {quoted(gym.town)} needs `{key}`, since the road has {kind} stops")

    @property
    def levels(self) -> int:
        return len(self.level) + 1

    @property
    def steps(self) -> int:
        """The stops before each gym."""
        return self.road.steps if self.road else 0

    @cached_property
    def _perks_by_name(self) -> dict[str, Perk]:
        return {normalise(perk.name): perk for perk in self.perk}

    def perk_called(self, name: str, place: str = "perks") -> Perk:
        if perk := self._perks_by_name.get(normalise(name)):
            return perk
        hint = did_you_mean(name, (perk.name for perk in self.perk))
        raise ValueError(f"{place}: the league has no perk called {quoted(name)}{hint}")

    def check(self, cards: Library, source: object) -> None:
        """Raises BadInput for the first card that is not there."""
        named: list[tuple[type, str, tuple[str, ...]]] = [(PokemonCard, "companions", self.companions)]
        named += [(PokemonCard, "evolutions", (before, *after)) for before, after in self.evolutions.items()]
        named += [(Item, f"level[{number}]", level.items) for number, level in enumerate(self.level, 1)]
        for starter in self.starter:
            named += [(PokemonCard, "starter", (starter.pokemon,)), (Item, "starter", starter.items)]
        for gym in self.gym:
            place = f'gym "{gym.town}"'
            for rule in (None, *gym.rule):
                at = f"{source}, {place}" + (f", rule {quoted(rule.name)}" if rule else "")
                gym.team(cards, rule, at)
                gym.ground(cards, rule, at)
            named += [(PokemonCard, place, (*gym.trainers, *gym.wild, *gym.recruits))]
            named += [(Item, place, (*gym.shop, *gym.prizes))]
        for kind, place, names in named:
            for name in names:
                cards.get(kind, name, f"{source}, {place}")


def read_league(path: Path) -> League:
    league = schema.structure(files.read_toml(path), League, path)
    league.check(library(), path)
    return league


def leagues() -> tuple[list[League], list[str]]:
    """The shipped one and then the user's; and what could not be read."""
    found, problems = [], []
    for folder in (folders.shipped("cards") / "arena", Library.user_folder()):
        for path in files.toml_files(folder / "leagues"):
            try:
                found.append(read_league(path))
            except BadInput as error:
                problems.append(f"{error} (this league is left out)")
    return found, problems
