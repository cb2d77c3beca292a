"""The position, and the questions about it that every rule asks."""

from typing import NamedTuple, TypeVar

from attrs import frozen

from pokemini.core.errors import Impossible
from pokemini.core.fast_copy import copier, evolve
from pokemini.games.arena.content.board import Arena, Landscape
from pokemini.games.arena.content.cards import Attack, Item, PokemonCard, SetTerrain, SetWeather, TerrainCard, Weather
from pokemini.games.arena.content.enums import (
    BLUE,
    FOE,
    MOST_COUNTERS,
    RED,
    Condition,
    Covers,
    Luck,
    Phase,
    Seat,
    Terrain,
)
from pokemini.games.arena.content.teams import Setup, Team
from pokemini.games.arena.content.terms import SideTerms, Terms, teaching_with_perks, with_perks
from pokemini.grid.cells import Cell, gap_squared

WARN_FROM = 6  # A39: the quiet turn from which players are warned
GOAL = 20  # F6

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
    spoiled: frozenset[Condition] = frozenset()  # L2: those of its conditions that have spoiled one attack
    perk_uses: tuple[str, ...] = ()  # a limited perk's name, once for each use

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


class Figure(NamedTuple):
    slot: int
    at: Cell


@frozen
class Side:
    """`active` and `at` are the figure in focus: the one that acts, or is acted on. Flags has `others` beside it.

    Between commands, `active` is None only while the side owes a replacement or has lost.
    """

    name: str
    team: tuple[Pokemon, ...]
    items: tuple[Item, ...] = ()
    hidden_items: int = 0  # in a view, how many cards are in a hand that it does not show
    active: int | None = None
    at: Cell | None = None
    began_at: Cell | None = None  # where its latest turn began
    attacked: bool = False  # it declared an attack on the foe in its latest turn
    others: tuple[Figure, ...] = ()
    spent: frozenset[int] = frozenset()  # F4: slots
    score: int = 0
    momentum: int = 0  # L1

    @property
    def figures(self) -> tuple[Figure, ...]:
        """All that it has in the arena, by slot."""
        if self.active is None or self.at is None:
            return self.others
        figure = Figure(self.active, self.at)
        return tuple(sorted((*self.others, figure))) if self.others else (figure,)

    @property
    def ready(self) -> list[int]:
        return [slot for slot, _ in self.figures if slot not in self.spent]

    def cell_of(self, slot: int) -> Cell | None:
        return self.at if slot == self.active else next((at for other, at in self.others if other == slot), None)

    def focused(self, slot: int | None) -> "Side":
        """With another of its figures in focus, or none."""
        if slot == self.active:
            return self
        at = None if slot is None else self.cell_of(slot)
        if slot is not None and at is None:
            raise Impossible(f"slot {slot + 1} is not in the arena")
        others = tuple([figure for figure in self.figures if figure.slot != slot])
        return evolve(self, active=slot, at=at, began_at=at, others=others)

    def nearest(self, cell: Cell) -> int | None:
        """F10: the slot of its figure nearest to that cell; among equals, the first."""
        return min(((gap_squared(at, cell), slot) for slot, at in self.figures), default=(0, None))[1]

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
        active = self.active
        slots = [slot for slot, pokemon in enumerate(self.team) if pokemon.hp and slot != active]
        return [slot for slot in slots if self.cell_of(slot) is None] if self.others else slots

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
    luck: Luck = Luck.DICE
    actor: int | None = None  # F4: the slot chosen for this turn
    setters: tuple[tuple[Seat, int], ...] = ()  # the figures that set terrain or weather, the latest arrival first
    terms: Terms | None = None
    stalling: bool = True  # if not, quiet turns are still counted, since the bots grow bolder by them

    @property
    def flags(self) -> tuple[Cell, ...]:
        """Empty, unless the game is Flags."""
        return self.arena.flags

    def figure_at(self, cell: Cell) -> tuple[Seat, int] | None:
        return next(((seat, slot) for seat in FOE for slot, at in self.side(seat).figures if at == cell), None)

    def flags_held(self, seat: Seat) -> int:
        return sum(at in self.flags for _, at in self.side(seat).figures)

    def focused(self, seat: Seat, slot: int | None) -> "State":
        side = self.side(seat)
        return self if side.active == slot else self.with_side(seat, side.focused(slot))

    def landing(self, seat: Seat) -> Cell:
        """Where its next newcomer would stand."""
        taken = [at for _, at in (*self.red.figures, *self.blue.figures)]
        return self.arena.board.landing(self.arena.starts(seat), taken)

    def side(self, seat: Seat) -> Side:
        return self.red if seat is RED else self.blue

    def foe(self, seat: Seat) -> Side:
        return self.blue if seat is RED else self.red

    def with_side(self, seat: Seat, side: Side) -> "State":
        return _with_red(self, side) if seat is RED else _with_blue(self, side)

    def with_pokemon(self, seat: Seat, slot: int | None, pokemon: Pokemon) -> "State":
        side = self.red if seat is RED else self.blue
        team = list(side.team)
        team[slot] = pokemon  # type: ignore[index]
        return self.with_side(seat, _with_team(side, tuple(team)))

    def _setter(self, kind: type[T]) -> T | None:
        """A35: an ability outranks the card, and the later arrival's the earlier's."""
        for seat, slot in self.setters:
            if kind in (has := self.side(seat).team[slot].card.has):
                return has.of(kind)[0]
        return None

    def terrain_ability(self) -> SetTerrain | None:
        return self._setter(SetTerrain)

    def landscape(self) -> Landscape:
        if self.setters and (ability := self._setter(SetTerrain)):
            return self.arena.board.landscape(ability.terrain, Covers.ALL)
        if card := self.terrain:
            return self.arena.board.landscape(card.terrain, card.covers)
        return self.arena.board.landscape(Terrain.NORMAL, Covers.ZONES)

    def weather_now(self) -> Weather | None:
        ability = self._setter(SetWeather) if self.setters else None
        return ability.weather if ability else self.weather


_with_red, _with_blue, _with_team = copier(State, "red"), copier(State, "blue"), copier(Side, "team")


def _side(team: Team, terms: SideTerms | None) -> Side:
    if terms is None:
        return Side(team.name, tuple(map(Pokemon.fresh, team.pokemon)), team.items)
    cards = (with_perks(card, terms.perks) for card in team.pokemon)
    members = (Pokemon(card, card, card.hp - terms.damage_of(slot), card.pp) for slot, card in enumerate(cards))  # G1
    return Side(team.name, tuple(members), tuple(teaching_with_perks(item, terms.perks) for item in team.items))


def initial(setup: Setup) -> State:
    red, blue = (_side(setup.team(seat), setup.terms.side(seat) if setup.terms else None) for seat in (RED, BLUE))
    return State(setup.arena, red, blue, luck=setup.luck, terms=setup.terms, stalling=setup.stalling)


def is_over(state: State) -> bool:
    return state.winner is not None


def must_send(state: State) -> Seat | None:
    """A37: who owes a replacement; the turn player sends first."""
    if state.red.active is None:
        return state.turn if state.blue.active is None else RED
    return BLUE if state.blue.active is None else None


def must_choose(state: State) -> bool:
    """F4: the turn player has yet to say which figure takes the turn."""
    return state.actor is None and bool(state.arena.flags) and not state.winner and not must_send(state)


def actor_stands(state: State) -> bool:
    """Whether the figure that is taking the turn is still in the arena."""
    side = state.side(state.turn)
    return state.actor in side.spent if state.arena.flags else side.active is not None


def waiting(state: State) -> Seat | None:
    if state.winner:
        return None
    return must_send(state) if state.red.active is None or state.blue.active is None else state.turn


def check(state: State) -> None:
    grid, taken = state.arena.board.grid, set[Cell]()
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
        figures = side.figures
        slots = {slot for slot, _ in figures}
        if len(figures) > min(len(slots), len(state.arena.starts(seat))) or not side.spent <= slots:
            raise Impossible(f"{seat} cannot have these figures in the arena")
        for _, at in figures:
            if not grid.has(grid.open, at) or at in taken:
                raise Impossible(f"no figure can stand on {at}")
            taken.add(at)
    if state.quiet < 0 or state.number < 0 or (state.phase is Phase.OVER) != is_over(state):
        raise Impossible("the turn or the phase is out of order")
