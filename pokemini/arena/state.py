"""The position, and the questions about it that every rule asks."""

from typing import TypeVar

from attrs import frozen

from pokemini.arena.board import Arena, Landscape
from pokemini.arena.cards import Attack, Item, PokemonCard, SetTerrain, SetWeather, TerrainCard, Weather
from pokemini.arena.teams import Setup, Team
from pokemini.arena.terms import BLUE, FOE, MOST_COUNTERS, RED, Condition, Covers, Phase, Seat, Terrain
from pokemini.core.errors import Impossible
from pokemini.core.frozen import evolve
from pokemini.grid.cells import Cell

T = TypeVar("T")
NO_COUNTERS = (0, 0, 0, 0, 0)


@frozen
class Pokemon:
    card: PokemonCard  # as it plays now, which Transform changes
    printed: PokemonCard
    hp: int
    pp: int
    conditions: frozenset[Condition] = frozenset()
    counters: tuple[int, ...] = NO_COUNTERS  # in the order of Stat
    taught: tuple[Attack, ...] = ()
    trapped: bool = False
    ability_uses: int = 0

    @classmethod
    def fresh(cls, card: PokemonCard) -> "Pokemon":
        return cls(card, card, card.hp, card.pp)

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def attacks(self) -> tuple[Attack, ...]:
        if not self.taught:
            return self.card.attacks
        return (*self.card.attacks, *(attack for attack in self.taught if attack not in self.card.attacks))


@frozen
class Side:
    name: str
    team: tuple[Pokemon, ...]
    items: tuple[Item, ...] = ()
    hidden_items: int = 0  # in a view, how many cards are in a hand that it does not show
    active: int | None = None
    at: Cell | None = None
    began_at: Cell | None = None  # where its latest turn began
    attacked: bool = False  # it declared an attack on the foe in its latest turn

    @property
    def pokemon(self) -> Pokemon:
        """The active one."""
        return self.team[self.active]  # type: ignore[index]

    @property
    def cell(self) -> Cell:
        assert self.at is not None
        return self.at

    def held(self, name: str) -> Item:
        return next(item for item in self.items if item.name == name)

    @property
    def item_count(self) -> int:
        return len(self.items) + self.hidden_items

    @property
    def bench(self) -> list[int]:
        """The slots that could come in."""
        return [slot for slot, pokemon in enumerate(self.team) if pokemon.hp and slot != self.active]

    @property
    def left(self) -> int:
        return sum(pokemon.hp > 0 for pokemon in self.team)


@frozen
class State:
    arena: Arena
    red: Side
    blue: Side
    turn: Seat = RED
    number: int = 0
    phase: Phase = Phase.BEGINNING
    terrain: TerrainCard | None = None
    weather: Weather | None = None
    last_arrival: Seat = BLUE
    quiet: int = 0  # A39: quiet turns in a row
    loud: bool = False  # this turn is not one of them
    resolved: bool = False  # the End Phase's effects are done, and only replacements remain
    winner: Seat | None = None
    conceded: bool = False

    def side(self, seat: Seat) -> Side:
        return self.red if seat is RED else self.blue

    def foe(self, seat: Seat) -> Side:
        return self.blue if seat is RED else self.red

    def with_side(self, seat: Seat, side: Side) -> "State":
        return evolve(self, red=side) if seat is RED else evolve(self, blue=side)

    def with_pokemon(self, seat: Seat, slot: int | None, pokemon: Pokemon) -> "State":
        side = self.red if seat is RED else self.blue
        team = list(side.team)
        team[slot] = pokemon  # type: ignore[index]
        return self.with_side(seat, evolve(side, team=tuple(team)))

    def _setter(self, kind: type[T]) -> T | None:
        """A35: an ability outranks the card, and the later arrival's the earlier's."""
        for side in (self.red, self.blue) if self.last_arrival is RED else (self.blue, self.red):
            if side.active is not None and kind in (has := side.team[side.active].card.has):
                return has.of(kind)[0]
        return None

    def terrain_ability(self) -> SetTerrain | None:
        return self._setter(SetTerrain)

    def landscape(self) -> Landscape:
        if ability := self._setter(SetTerrain):
            return self.arena.board.landscape(ability.terrain, Covers.ALL)
        if card := self.terrain:
            return self.arena.board.landscape(card.terrain, card.covers)
        return self.arena.board.landscape(Terrain.NORMAL, Covers.ZONES)

    def weather_now(self) -> Weather | None:
        ability = self._setter(SetWeather)
        return ability.weather if ability else self.weather


def initial(setup: Setup) -> State:
    def side(team: Team) -> Side:
        return Side(team.name, tuple(map(Pokemon.fresh, team.pokemon)), team.items)

    return State(setup.arena, side(setup.red), side(setup.blue))


def is_over(state: State) -> bool:
    return state.winner is not None


def must_send(state: State) -> Seat | None:
    """A37: who owes a replacement; the turn player sends first."""
    if state.red.active is None:
        return state.turn if state.blue.active is None else RED
    return BLUE if state.blue.active is None else None


def waiting(state: State) -> Seat | None:
    return None if state.winner else must_send(state) or state.turn


def check(state: State) -> None:
    grid = state.arena.board.grid
    for seat in FOE:
        side = state.side(seat)
        for pokemon in side.team:
            if not (0 <= pokemon.hp <= pokemon.card.hp and 0 <= pokemon.pp <= pokemon.card.pp):
                raise Impossible(f"{pokemon.name} would have {pokemon.hp} HP and {pokemon.pp} PP")
            if any(abs(count) > MOST_COUNTERS for count in pokemon.counters):
                raise Impossible(f"{pokemon.name} would have more than {MOST_COUNTERS} counters on a stat")
        if side.active is not None and not 0 <= side.active < len(side.team):
            raise Impossible(f"{seat} has no slot {side.active + 1}")
        if (side.active is None) != (side.at is None):
            raise Impossible(f"{seat} has no Pokémon in the arena")
        if side.at is not None and (not grid.has(grid.open, side.at) or side.at == state.foe(seat).at):
            raise Impossible(f"no figure can stand on {side.at}")
    if state.quiet < 0 or state.number < 0 or (state.phase is Phase.OVER) != is_over(state):
        raise Impossible("the turn or the phase is out of order")
