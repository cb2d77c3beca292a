"""Units, the bodies and tricks that they are built from, armies and tables."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from itertools import combinations

from attrs import field, frozen

from pokemini.core import schema
from pokemini.core.schema import between, tidy_name
from pokemini.core.text import listed, quoted
from pokemini.games.skirmish.content.footprints import Rect
from pokemini.grid.cells import Grid

GRID = Grid(24, 24)
MIDDLE = Rect(11, 11, 2, 2)
SPELL_RANGE, LONGEST_RANGE = 6, 12
WIDEST, LONGEST, HIGHEST = 4, 6, 6  # S2, in inches
BIG_ABOVE, WIDE_ABOVE = 4, 3
USUAL_SIZE, LARGEST_SIZE, MOST_WIDE = 6, 12, 4
QUIET_TURNS = 14
MOST_ATK, MOST_MOVE, MOST_PIECES = 12, 12, 40


@frozen
class Hop:
    inches: int = field(validator=between(0, MOST_MOVE))


@frozen
class Sweep:
    atk: int = field(validator=between(1, MOST_ATK))


@frozen
class Stick:
    pass


@frozen
class Strike:
    atk: int = field(validator=between(1, MOST_ATK))


@frozen
class Ignite:
    pass


@frozen
class Drag:
    inches: int = field(validator=between(1, MOST_MOVE))


@frozen
class Hone:
    atk: int = field(validator=between(1, MOST_ATK))


Effect = Hop | Sweep | Stick | Strike | Ignite | Drag | Hone
schema.tagged(Effect, "do")


@frozen
class Trick:
    """A spell if it costs MP, and otherwise an ability."""

    name: str = field(converter=tidy_name)
    effect: Effect
    mp: int = field(default=0, validator=between(0, 99))
    range: int = field(default=SPELL_RANGE, validator=between(0, SPELL_RANGE))

    def __attrs_post_init__(self) -> None:
        if self.mp and self.range != SPELL_RANGE:
            raise ValueError(f"a spell has range {SPELL_RANGE} (rule S17); leave range out")


@frozen
class Body:
    name: str = field(converter=tidy_name)
    atk: int = field(validator=between(1, MOST_ATK))
    defence: int = field(validator=between(0, MOST_ATK))
    move: int = field(validator=between(1, MOST_MOVE))
    range: int = field(validator=between(0, SPELL_RANGE))
    text: str = ""
    prepared_range: int = field(default=0, validator=between(0, LONGEST_RANGE))  # S25; 0 is its usual range

    def __attrs_post_init__(self) -> None:
        if 0 < self.prepared_range <= self.range:
            raise ValueError(f"prepared_range must be more than its range, {self.range}, or left out (rule S25)")


class Size(StrEnum):
    SMALL = "small"
    WIDE = "wide"
    BIG = "BIG"


@frozen
class UnitCard:
    """S24: an object's measurements, in inches rounded up, and its body give all its numbers."""

    name: str = field(converter=tidy_name)
    body: Body
    trick: Trick
    width: int = field(validator=between(1))
    length: int = field(validator=between(1))
    height: int = field(validator=between(1))
    flammable: bool = False
    token: str = ""  # two letters for the table; by default they come from the name

    def __attrs_post_init__(self) -> None:
        narrow, long = sorted((self.width, self.length))
        if narrow > WIDEST or long > LONGEST or self.height > HIGHEST:
            limits = f"{WIDEST} inches wide, {LONGEST} long and {HIGHEST} high"
            raise ValueError(f"a unit is at most {limits}; anything larger is terrain (rule S2)")
        if self.token and not (len(self.token) == 2 and self.token.isascii() and self.token.isalpha()):
            raise ValueError(f"token must be two letters from A to Z, not {quoted(self.token)}")

    @cached_property
    def big(self) -> bool:
        return self.height > BIG_ABOVE

    @cached_property
    def side(self) -> int:
        """S3: of its square base, in cells."""
        return 2 if self.big or max(self.width, self.length) > WIDE_ABOVE else 1

    @cached_property
    def atk(self) -> int:
        return self.body.atk + self.big

    @cached_property
    def move(self) -> int:
        return self.body.move + self.flammable

    @property
    def defence(self) -> int:
        return self.body.defence

    @property
    def range(self) -> int:
        return self.body.range

    @property
    def prepared_range(self) -> int:
        """S25."""
        return self.body.prepared_range or self.body.range

    @property
    def size(self) -> Size:
        return Size.BIG if self.big else Size.WIDE if self.side > 1 else Size.SMALL


def copies(units: Sequence[UnitCard]) -> list[int]:
    """Which of its duplicates each is, from 1; or 0 if it has none."""
    names = [unit.name for unit in units]
    return [names[: index + 1].count(name) if names.count(name) > 1 else 0 for index, name in enumerate(names)]


def numbered(unit: UnitCard, copy: int) -> str:
    return f"{unit.name} {copy}" if copy else unit.name


def numbered_names(units: Sequence[UnitCard]) -> list[str]:
    return list(map(numbered, units, copies(units)))


def army_fault(units: Sequence[UnitCard], duplicates: bool = True) -> str | None:
    """S6: why these units cannot be in one army."""
    if len(units) > LARGEST_SIZE:
        return f"an army has at most {LARGEST_SIZE} units"
    if not duplicates and 2 in (numbers := copies(units)):
        return f"an army cannot have {units[numbers.index(2)].name} twice while duplicates are off"
    if len(big := [unit.name for unit in units if unit.big]) > 1:
        return f"an army has at most one BIG unit, not {listed(big)}"
    if len(units) > USUAL_SIZE and sum(unit.side > 1 for unit in units) > MOST_WIDE:
        return f"an army of more than {USUAL_SIZE} has at most {MOST_WIDE} wide units"
    return None


@frozen
class Army:
    name: str = field(converter=tidy_name)
    units: tuple[UnitCard, ...]
    text: str = ""

    def __attrs_post_init__(self) -> None:
        if fault := army_fault(self.units) if self.units else "an army needs a unit":
            raise ValueError(f"{fault} (rule S6)")


@frozen
class Piece:
    name: str = field(converter=tidy_name)
    cells: Rect
    tall: bool = False
    flammable: bool = False

    def __attrs_post_init__(self) -> None:
        if self.cells.last not in GRID:
            raise ValueError(f"{self.cells} is not all on the table, which is a1:x24")
        if self.tall and not self.cells.gap_squared(MIDDLE):
            raise ValueError(f"tall terrain may not touch the middle, {MIDDLE} (rule S4)")


@frozen
class Tabletop:
    name: str = field(converter=tidy_name)
    terrain: tuple[Piece, ...] = ()
    text: str = ""

    def __attrs_post_init__(self) -> None:
        if len(self.terrain) > MOST_PIECES:
            raise ValueError(f"a table has at most {MOST_PIECES} pieces of terrain")
        for one, other in combinations(self.terrain, 2):
            if one.cells.mask(GRID) & other.cells.mask(GRID):
                raise ValueError(f"the {one.name} on {one.cells} and the {other.name} on {other.cells} overlap")


Card = UnitCard | Army | Tabletop | Body | Trick


@frozen
class Setup:
    table: Tabletop
    red: Army
    blue: Army
    # S21. The defaults are the rule of logs that have neither; a new game comes from `new_setup`.
    quiet_turns: int = field(default=10, validator=between(1, 99))
    attacks_delay_tidying: bool = False

    def __attrs_post_init__(self) -> None:
        if len(self.red.units) != len(self.blue.units):
            raise ValueError("the armies must be of one size (rule S6)")


def new_setup(table: Tabletop, red: Army, blue: Army) -> Setup:
    return Setup(table, red, blue, QUIET_TURNS, attacks_delay_tidying=True)
