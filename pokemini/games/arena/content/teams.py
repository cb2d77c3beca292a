"""Teams, formats (A4, A5) and the set-up that a game starts from."""

from collections import Counter
from collections.abc import Mapping

from attrs import field, frozen

from pokemini.core.text import listed
from pokemini.games.arena.content.board import WHAT_FLAGS_NEEDS, Arena
from pokemini.games.arena.content.cards import Card, Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import FOE, RED, Luck, Seat
from pokemini.games.arena.content.terms import Terms

LARGEST_TEAM = 6
BUDGET = 60
MOST_COUNTER_ITEMS = 2
USUAL_LUCK = "usual"  # the format's own


@frozen(kw_only=True)
class Team(Card):
    pokemon: tuple[PokemonCard, ...]
    terrain: TerrainCard | None = None
    weather: Weather | None = None
    items: tuple[Item, ...] = ()

    @property
    def cost(self) -> int:
        return sum(map(points, self.pokemon)) + sum(item.cost for item in self.items)


def points(card: PokemonCard) -> int:
    """The printed points, or for a card without them an estimate from its numbers."""
    if card.points is not None:
        return card.points
    # A least-squares fit to the shipped cards' measured points, which it gives to within about 2.
    offence, damage = max(card.attack, card.sp_attack), max((attack.damage for attack in card.attacks), default=0)
    value = 0.13 * card.hp + 0.77 * offence + 0.62 * (card.defense + card.sp_defense) + 0.25 * card.pp + 0.23 * damage
    return max(1, round(value - 31.5))


def far_apart(reds: int, blues: int) -> bool:
    """Whether one side's Pokémon have over half as many points again as the other's."""
    return 2 * max(reds, blues) > 3 * min(reds, blues)


@frozen
class Format:
    name: str
    about: str
    pokemon: int
    items: int
    budget: int | None = None
    luck: Luck = Luck.DICE  # unless the players choose

    def problems(self, team: Team) -> list[str]:
        """Why the team may not play in this format."""
        found = []
        if len(team.pokemon) != self.pokemon:
            found.append(f"{self.name} needs {self.pokemon} Pokémon; the team has {len(team.pokemon)}")
        if len(team.items) > self.items:
            found.append(f"{self.name} allows {self.items} items; the team has {len(team.items)}")
        for kind, card in (("Terrain", team.terrain), ("Weather", team.weather)):
            if card is None:
                found.append(f"a team needs a {kind} Card; this one has none")
        return found + self.budget_problems(team)

    def budget_problems(self, team: Team) -> list[str]:
        if self.budget is None:
            return []
        found = []
        if twice := [name for name, count in Counter(c.name for c in team.pokemon).items() if count > 1]:
            found.append(f"{self.name} needs different species; the team repeats {listed(twice)}")
        if (boosts := sum(item.gives_counters for item in team.items)) > MOST_COUNTER_ITEMS:
            found.append(f"{self.name} allows two items that give counters; the team has {boosts}")
        if team.cost > self.budget:
            found.append(f"{self.name} allows {self.budget} points; the team costs {team.cost}")
        return found


QUICK = Format("quick", "three Pokémon a side, about five minutes", pokemon=3, items=3)
CLASSIC = Format("classic", "six Pokémon a side, any six", pokemon=6, items=5)
FLAGS = Format("flags", "three figures a side, fighting for two flags", pokemon=6, items=5, luck=Luck.STEADY)
FORMATS = {
    "quick": QUICK,
    "classic": CLASSIC,
    "budget": Format("budget", f"six different Pokémon within {BUDGET} points", 6, 5, BUDGET),
    "flags": FLAGS,
}


def _playable(_: object, __: object, team: Team) -> None:
    if not 1 <= len(team.pokemon) <= LARGEST_TEAM:
        raise ValueError(f"a team has one to six Pokémon, not {len(team.pokemon)}")


@frozen
class Setup:
    """Everything that a game needs, with the full text of its cards."""

    format: str
    arena: Arena
    red: Team = field(validator=_playable)
    blue: Team = field(validator=_playable)
    luck: Luck = Luck.DICE
    terms: Terms | None = None
    stalling: bool = True  # A39

    def __attrs_post_init__(self) -> None:
        for seat, side in [(seat, self.terms.side(seat)) for seat in FOE] if self.terms else []:
            for card, damage in zip(self.team(seat).pokemon, side.damage, strict=False):
                if not 0 <= damage < card.hp:
                    raise ValueError(f"{card.name} has {card.hp} HP, so it cannot begin with {damage} damage")
        if self.format != FLAGS.name:
            object.__setattr__(self, "arena", self.arena.without_flags())
        elif not self.arena.flags:
            raise ValueError(f"{self.arena.name} has no flags. {WHAT_FLAGS_NEEDS}")

    def team(self, seat: Seat) -> Team:
        return self.red if seat is RED else self.blue


def format_of(options: Mapping[str, str]) -> Format:
    return FORMATS[options.get("format", CLASSIC.name)]


def luck_of(options: Mapping[str, str]) -> Luck:
    chosen = options.get("luck", USUAL_LUCK)
    return format_of(options).luck if chosen == USUAL_LUCK else Luck(chosen)
