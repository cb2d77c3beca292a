"""A league as data: its Starters, gyms and rewards, by the names of Arena's cards."""

from enum import StrEnum
from pathlib import Path

from attrs import field, frozen

from pokemini.arena.board import Arena
from pokemini.arena.cards import Item, PokemonCard, TerrainCard, Weather
from pokemini.arena.library import Library, library
from pokemini.arena.teams import LARGEST_TEAM, Team
from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.schema import between, tidy_name

OFFERS = 3
MOST_GYMS = 12


class Style(StrEnum):
    """Each is a bot's name."""

    BOLD = "bold"
    CAUTIOUS = "cautious"
    HIT_AND_RUN = "hit-and-run"


@frozen(kw_only=True)
class Starter:
    pokemon: str
    items: tuple[str, ...] = ()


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
    recruits: tuple[str, ...] = ()  # of which its reward offers one
    prizes: tuple[str, ...] = ()  # items, likewise

    def __attrs_post_init__(self) -> None:
        if not 1 <= len(self.pokemon) <= LARGEST_TEAM:
            raise ValueError(f"a team has one to six Pokémon, not {len(self.pokemon)}")
        if max(len(self.greeting), len(self.defeat)) > 200:
            raise ValueError("a leader says at most 200 characters")

    def team(self, cards: Library, place: str = "") -> Team:
        return Team(
            name=f"{self.town} Gym"[:80],
            pokemon=tuple(cards.get(PokemonCard, name, place) for name in self.pokemon),
            terrain=cards.get(TerrainCard, self.terrain, place),
            weather=cards.get(Weather, self.weather, place),
            items=tuple(cards.get(Item, name, place) for name in self.items),
        )


@frozen(kw_only=True)
class League:
    name: str = field(converter=tidy_name)
    lives: int = field(default=3, validator=between(1, 9))
    starter: tuple[Starter, ...]
    companions: tuple[str, ...]
    gym: tuple[Gym, ...]  # the last is the champion's
    evolutions: dict[str, tuple[str, ...]] = field(factory=dict)

    def __attrs_post_init__(self) -> None:
        if not (1 <= len(self.starter) <= 9 and 1 <= len(self.gym) <= MOST_GYMS):
            raise ValueError(f"a league has 1 to 9 [[starter]] tables and 1 to {MOST_GYMS} [[gym]] tables")
        if len(set(self.companions) - {starter.pokemon for starter in self.starter}) < 2:
            raise ValueError("companions needs at least two Pokémon that are not Starters")

    def check(self, cards: Library, source: object) -> None:
        """Raises BadInput for the first card that is not there."""
        named: list[tuple[type, str, tuple[str, ...]]] = [(PokemonCard, "companions", self.companions)]
        named += [(PokemonCard, "evolutions", (before, *after)) for before, after in self.evolutions.items()]
        for starter in self.starter:
            named += [(PokemonCard, "starter", (starter.pokemon,)), (Item, "starter", starter.items)]
        for gym in self.gym:
            place = f'gym "{gym.town}"'
            gym.team(cards, f"{source}, {place}")
            named += [(Arena, place, (gym.arena,)), (PokemonCard, place, gym.recruits), (Item, place, gym.prizes)]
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
