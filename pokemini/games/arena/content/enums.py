"""The closed lists that rules and cards are written in."""

from enum import StrEnum

from pokemini.core.seats import BLUE as BLUE
from pokemini.core.seats import FOE as FOE
from pokemini.core.seats import RED as RED
from pokemini.core.seats import Seat as Seat


class Phase(StrEnum):
    BEGINNING = "beginning"
    MOVE = "move"
    ATTACK = "attack"
    END = "end"
    OVER = "over"


class Terrain(StrEnum):
    """A2, without Blocking, which no card can set."""

    NORMAL = "normal"
    WATER = "water"
    GRASS = "grass"
    ICE = "ice"
    MAGMA = "magma"
    SAND = "sand"

    @property
    def label(self) -> str:
        return "Tall Grass" if self is Terrain.GRASS else self.title()


class Condition(StrEnum):
    POISON = "poison"
    PARALYSIS = "paralysis"
    BURN = "burn"
    CONFUSION = "confusion"
    SLEEP = "sleep"
    ATTRACTION = "attraction"


class Stat(StrEnum):
    ATTACK = "attack"
    DEFENSE = "defense"
    SP_ATTACK = "sp_attack"
    SP_DEFENSE = "sp_defense"
    SPEED = "speed"

    @property
    def label(self) -> str:
        return self.replace("sp_", "special ").title()

    @property
    def short(self) -> str:
        return ("Atk", "Def", "SpA", "SpD", "Spd")[STAT_INDEX[self]]


class Target(StrEnum):
    FOE = "foe"
    SELF = "self"


class Kind(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"


class Covers(StrEnum):
    ZONES = "zones"
    ALL = "all"


class Moment(StrEnum):
    ARRIVES = "arrives"
    LEAVES = "leaves"
    HITS = "hits"
    IS_HIT = "is-hit"
    IS_TOUCHED = "is-touched"
    KNOCKS_OUT = "knocks-out"
    TURN_ENDS = "turn-ends"


ROLLED_MOMENTS = (Moment.HITS, Moment.IS_HIT, Moment.IS_TOUCHED)


class Luck(StrEnum):
    DICE = "dice"
    STEADY = "steady"  # L1 and L2


class Attacks(StrEnum):
    """G2: those of a Pokémon's damaging attacks that a perk adds to."""

    ALL = "all"
    CLOSE = "close"
    LONG = "long"
    PHYSICAL = "physical"
    SPECIAL = "special"
    PUSHING = "pushing"


class Plight(StrEnum):
    LOW_HP = "low-hp"
    AILING = "ailing"


STAT_INDEX = {stat: index for index, stat in enumerate(Stat)}
MOST_COUNTERS = 6
LONG_FROM = 3  # the least printed range of a long attack
FLYING = "Flying"
# A13, A14, A36: the type that a terrain does not hinder.
NATIVE_TYPE = {Terrain.WATER: "Water", Terrain.SAND: "Ground", Terrain.ICE: "Ice", Terrain.MAGMA: "Fire"}
TYPES = (
    *("Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground"),
    *("Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel"),
)
