"""Scenario files: a position, the dice to come, commands to play and the result expected."""

from pathlib import Path
from typing import Any

import attrs
from attrs import field, frozen

from pokemini.arena import commands, rules
from pokemini.arena import events as ev
from pokemini.arena.board import Arena, tidy_map
from pokemini.arena.cards import Attack, Item, PokemonCard, TerrainCard, Weather
from pokemini.arena.events import Event
from pokemini.arena.folding import Rule, playing
from pokemini.arena.library import KINDS, Library, shipped_library
from pokemini.arena.opening import roll_offs, take_places
from pokemini.arena.state import Pokemon, State, initial, waiting
from pokemini.arena.teams import LARGEST_TEAM, Setup, Team
from pokemini.arena.terms import BLUE, FOE, MOST_COUNTERS, RED, Condition, Seat, Stat
from pokemini.core import files, schema
from pokemini.core.dice import OutOfDice, ScriptedDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.frozen import evolve
from pokemini.core.schema import between
from pokemini.core.text import counted, quoted
from pokemini.grid.cells import Cell

WIN = "win"  # a puzzle's goal: the best chance to win in this turn
LONGEST_TEXT = 600


@frozen
class _Member:
    card: str
    hp: int | None = field(default=None, validator=between(0))
    pp: int | None = field(default=None, validator=between(0))
    conditions: tuple[Condition, ...] = ()
    counters: dict[Stat, int] = field(factory=dict)
    trapped: bool = False
    taught: tuple[str, ...] = ()
    ability_uses: int = field(default=0, validator=between(0))
    form: str | None = None  # the card that it has transformed into

    def __attrs_post_init__(self) -> None:
        if any(abs(count) > MOST_COUNTERS for count in self.counters.values()):
            raise ValueError(f"a stat holds at most {MOST_COUNTERS} counters either way")


@frozen
class _Side:
    team: tuple[_Member, ...]
    at: Cell | None = None
    items: tuple[str, ...] = ()
    terrain: str | None = None
    weather: str | None = None
    active: int = 1
    attacked: bool = False

    def __attrs_post_init__(self) -> None:
        if not 1 <= len(self.team) <= LARGEST_TEAM:
            raise ValueError(f"a team has one to six Pokémon, not {len(self.team)}")
        if not 1 <= self.active <= len(self.team):
            raise ValueError(f"active is {self.active}, but the team's slots are 1 to {len(self.team)}")
        if self.team[self.active - 1].hp == 0:
            which = "the first Pokémon" if self.active == 1 else f"slot {self.active}"
            raise ValueError(f"{which} is the active one, so it cannot have 0 HP")


@frozen
class _Start:
    map: str = field(converter=tidy_map)
    turn: Seat | None = None
    terrain: str | None = None
    weather: str | None = None
    quiet: int = field(default=0, validator=between(0))
    number: int | None = field(default=None, validator=between(1))
    last_arrival: Seat | None = None

    def __attrs_post_init__(self) -> None:
        if (self.number and self.turn is None) or (self.last_arrival and not self.number):
            raise ValueError("number goes with `turn`, and last_arrival with `number`")
        if self.turn is None and (self.terrain or self.weather):
            raise ValueError("terrain and weather go with `turn`; for roll-offs, put them in [red] and [blue]")


@frozen
class _File:
    start: _Start
    red: _Side
    blue: _Side
    packs: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    play: tuple[str, ...] = ()
    expect: dict[str, Any] | None = None
    title: str = ""
    text: str = ""
    hint: str = ""
    after: str = ""
    goal: Any = None

    def __attrs_post_init__(self) -> None:
        if not (self.goal in (None, WIN) or isinstance(self.goal, dict)):
            raise ValueError(f'goal is "{WIN}", or a table like [expect]')
        if self.goal is not None and not (self.start.turn and self.play):
            raise ValueError("a goal needs `turn` in [start], and the answer in `play`")
        if max(map(len, (self.title, self.text, self.hint, self.after))) > LONGEST_TEXT:
            raise ValueError(f"title, text, hint and after have at most {LONGEST_TEXT} characters each")
        for number, face in enumerate(self.dice, 1):
            if not 1 <= face <= 6:
                raise ValueError(f"die number {number} is {face}, but a die shows 1 to 6")


@frozen
class Task:
    """What makes a scenario a lesson or a puzzle."""

    goal: str | dict[str, Any]
    title: str
    text: str
    hint: str
    after: str


@frozen
class Scenario:
    source: str
    setup: Setup
    state: State  # before anyone has arrived
    cells: dict[Seat, Cell]
    first: Seat | None  # None asks for the roll-offs
    dice: tuple[int, ...]
    play: tuple[str, ...]
    expect: dict[str, Any] | None
    slots: dict[Seat, int]  # the active ones
    underway: bool  # the figures arrived earlier, so no ability acts on it now
    task: Task | None


@frozen
class Result:
    state: State
    events: tuple[Event, ...]
    dice_left: int
    refused: int | None = None  # the position in `play`, from 1
    refusal: Refused | None = None


def _team(side: _Side, library: Library, seat: Seat, place: str) -> Team:
    return Team(
        name=seat.title(),
        pokemon=tuple(library.get(PokemonCard, member.card, f"{place}.team") for member in side.team),
        items=tuple(library.get(Item, name, f"{place}.items") for name in side.items),
        terrain=None if side.terrain is None else library.get(TerrainCard, side.terrain, f"{place}.terrain"),
        weather=None if side.weather is None else library.get(Weather, side.weather, f"{place}.weather"),
    )


def _pokemon(member: _Member, card: PokemonCard, library: Library, place: str) -> Pokemon:
    hp, pp = card.hp if member.hp is None else member.hp, card.pp if member.pp is None else member.pp
    for key, given, printed in (("hp", hp, card.hp), ("pp", pp, card.pp)):
        if given > printed:
            raise BadInput(f"{place}: {key} is {given}, but {card.name}'s card has only {printed}")
    counters = tuple(member.counters.get(stat, 0) for stat in Stat)
    taught = tuple(library.get(Attack, name, f"{place}.taught") for name in member.taught)
    form = card
    if member.form is not None:
        form = attrs.evolve(
            library.get(PokemonCard, member.form, f"{place}.form"), name=card.name, hp=card.hp, pp=card.pp
        )
    return Pokemon(
        form, card, hp, pp, frozenset(member.conditions), counters, taught, member.trapped, member.ability_uses
    )


def _cells(sides: dict[Seat, _Side], arena: Arena, source: str) -> dict[Seat, Cell]:
    grid = arena.board.grid
    cells = {seat: side.at or arena.board.starts[seat] for seat, side in sides.items()}
    for seat, cell in cells.items():
        if cell not in grid:
            raise BadInput(f"{source}, {seat}.at: {cell} is outside the map")
        if not grid.has(grid.open, cell):
            raise BadInput(f"{source}, {seat}.at: {cell} is a Blocking cell")
        if sides[seat].at and cell == cells[FOE[seat]]:
            raise BadInput(f"{source}, {seat}.at: both figures would stand on {cell}")
    return cells


def build(data: dict[str, Any], source: str, folder: Path) -> Scenario:
    tables = {key: value for key, value in data.items() if key in KINDS.values()}
    file = schema.structure({key: data[key] for key in data if key not in tables}, _File, source)
    try:
        packs = [Library.read_pack(folder / name.replace("\\", "/")) for name in file.packs]
    except BadInput as error:
        raise BadInput(f"{source}, packs: {error}") from None
    library = shipped_library().extended([*packs, Library.pack(tables, source)])
    sides = {RED: file.red, BLUE: file.blue}
    teams = {seat: _team(side, library, seat, f"{source}, {seat}") for seat, side in sides.items()}
    start = file.start
    setup = Setup("scenario", Arena(name="Scenario", map=start.map), teams[RED], teams[BLUE])
    state = evolve(initial(setup), quiet=start.quiet)
    if start.terrain is not None:
        state = evolve(state, terrain=library.get(TerrainCard, start.terrain, f"{source}, start.terrain"))
    if start.weather is not None:
        state = evolve(state, weather=library.get(Weather, start.weather, f"{source}, start.weather"))
    for seat, side in sides.items():
        for slot, (member, card) in enumerate(zip(side.team, teams[seat].pokemon, strict=True)):
            state = state.with_pokemon(
                seat, slot, _pokemon(member, card, library, f"{source}, {seat}.team[{slot + 1}]")
            )
        state = state.with_side(seat, evolve(state.side(seat), attacked=side.attacked))
    if start.number and start.turn:
        state = evolve(state, number=start.number, last_arrival=start.last_arrival or FOE[start.turn])
    cells = _cells(sides, setup.arena, source)
    slots = {seat: side.active - 1 for seat, side in sides.items()}
    task = None if file.goal is None else Task(file.goal, file.title, file.text, file.hint, file.after)
    return Scenario(
        source, setup, state, cells, start.turn, file.dice, file.play, file.expect, slots, bool(start.number), task
    )


def read(path: Path) -> Scenario:
    return build(files.read_toml(path), str(path), path.parent)


def run(scenario: Scenario) -> Result:
    """Play up to the first refused command."""

    def opening() -> Rule:
        first = scenario.first or (yield from roll_offs(now, scenario.setup))
        if not scenario.underway:
            yield from take_places(now, first, scenario.cells, scenario.slots)
            return
        for seat in (FOE[scenario.state.last_arrival], scenario.state.last_arrival):
            yield ev.Arrived(seat, scenario.slots[seat], scenario.cells[seat])
        yield ev.TurnBegan(first, scenario.state.number)

    dice = ScriptedDice(scenario.dice)
    now = playing(scenario.state, dice)
    events: list[ev.Event] = []
    doing = "the roll-offs"
    try:
        step = now.run(opening())
        events += step.events
        for number, text in enumerate(scenario.play, 1):
            doing = f"command {number}, {quoted(text)}"
            seat = waiting(step.state) or step.state.turn
            try:
                step = rules.decide(step.state, seat, commands.parse(text, step.state.side(seat)), dice)
            except Refused as refusal:
                return Result(step.state, tuple(events), dice.left, number, refusal)
            events += step.events
    except OutOfDice:
        given = counted(len(scenario.dice), "roll")
        raise BadInput(f"{scenario.source}, dice: they run out at {doing}; the file gives {given}") from None
    return Result(step.state, tuple(events), dice.left)
