"""What a Pokémon's stats count as, here and now (A25, A28, A29)."""

from pokemini.core.text import normalise
from pokemini.games.arena.content.cards import Boost, HomeGround, Situational
from pokemini.games.arena.content.enums import STAT_INDEX, Condition, Plight, Seat, Stat
from pokemini.games.arena.rules.state import Pokemon, State
from pokemini.grid.cells import Mask

HALVED_BY = {Stat.ATTACK: Condition.BURN, Stat.SPEED: Condition.PARALYSIS}
_DEFENCES = (Stat.DEFENSE, Stat.SP_DEFENSE)


def is_low(pokemon: Pokemon) -> bool:
    return 2 * pokemon.hp <= pokemon.card.hp


def holds(situation: Situational, state: State, seat: Seat) -> bool:
    side = state.side(seat)
    if situation.plight is Plight.LOW_HP and not is_low(side.pokemon):
        return False
    if situation.plight is Plight.AILING and not side.pokemon.conditions:
        return False
    if situation.weather is not None:
        weather = state.weather_now()
        if weather is None or normalise(weather.name) != normalise(situation.weather):
            return False
    return situation.terrain is None or state.landscape().at(side.cell) is situation.terrain


def home_cells(home: HomeGround, state: State) -> Mask:
    return state.arena.board.cover if home.terrain is None else state.landscape().masks[home.terrain]


def home_ground(state: State, seat: Seat) -> Mask:
    """The cells on which the active Pokémon defends better."""
    mask = 0
    for home in state.side(seat).pokemon.card.has.of(HomeGround):
        mask |= home_cells(home, state)
    return mask


def ability_bonus(state: State, seat: Seat, which: Stat) -> int:
    side = state.side(seat)
    has = side.pokemon.card.has
    bonus = 0
    if Boost in has:
        bonus += sum(boost.by for boost in has.of(Boost) if which in boost.stats and holds(boost, state, seat))
    if HomeGround in has and which in _DEFENCES:
        here = state.arena.board.grid.bit(side.cell)
        bonus += sum(home.by for home in has.of(HomeGround) if home_cells(home, state) & here)
    return bonus


def stat(state: State, seat: Seat, which: Stat) -> int:
    """Counters first, never below 0, and then burn or paralysis halves."""
    pokemon = state.side(seat).pokemon
    index = STAT_INDEX[which]
    value, has = pokemon.card.stats[index] + pokemon.counters[index], pokemon.card.has
    if Boost in has or (HomeGround in has and which in _DEFENCES):
        value += ability_bonus(state, seat, which)
    if value < 0:
        return 0
    return value // 2 if pokemon.conditions and HALVED_BY.get(which) in pokemon.conditions else value
