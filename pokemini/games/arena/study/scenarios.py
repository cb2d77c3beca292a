"""Scenario files: a position, the dice to come, commands to play and the result expected."""

from pathlib import Path
from typing import Any

import attrs
from attrs import field, frozen

from pokemini.core import files, schema
from pokemini.core.dice import OutOfDice, ScriptedDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.schema import between
from pokemini.core.text import counted, quoted
from pokemini.games.arena.content.board import FIGURES, Arena, tidy_map
from pokemini.games.arena.content.cards import Attack, Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import BLUE, FOE, MOST_COUNTERS, RED, Condition, Luck, Seat, Stat
from pokemini.games.arena.content.packs import KINDS, Library, shipped_library
from pokemini.games.arena.content.teams import FLAGS, LARGEST_TEAM, Setup, Team
from pokemini.games.arena.rules import commands
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Event
from pokemini.games.arena.rules.opening import head_start, roll_offs, starting_figures, take_places
from pokemini.games.arena.rules.reducer import Rule, playing
from pokemini.games.arena.rules.state import GOAL, Figure, Pokemon, State, initial, waiting
from pokemini.games.arena.rules.turn import decide
from pokemini.grid.cells import Cell
from pokemini.runtime.learning.exercise import Task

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
    spoiled: tuple[Condition, ...] = ()
    at: Cell | None = None  # this and the next two are for Flags
    spent: bool = False
    arrived: int = 0  # higher is later

    def __attrs_post_init__(self) -> None:
        if not set(self.spoiled) <= set(self.conditions):
            raise ValueError("spoiled names a condition that the Pokémon does not have")
        if self.at and self.hp == 0:
            raise ValueError("a Pokémon with 0 HP is not in the arena, so it has no `at`")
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
    score: int = field(default=0, validator=between(0, GOAL - 1))
    momentum: int = field(default=0, validator=between(0))

    def __attrs_post_init__(self) -> None:
        if not 1 <= len(self.team) <= LARGEST_TEAM:
            raise ValueError(f"a team has one to six Pokémon, not {len(self.team)}")
        if not 1 <= self.active <= len(self.team):
            raise ValueError(f"active is {self.active}, but the team's slots are 1 to {len(self.team)}")
        if self.team[self.active - 1].hp == 0 and not any(member.at for member in self.team):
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
    luck: Luck | None = None
    flags: tuple[Cell, ...] = ()
    red_starts: tuple[Cell, ...] = ()
    blue_starts: tuple[Cell, ...] = ()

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
    plain: str = ""
    goal: Any = None

    def __attrs_post_init__(self) -> None:
        if not (self.goal in (None, WIN) or isinstance(self.goal, dict)):
            raise ValueError(f'goal is "{WIN}", or a table like [expect]')
        if self.goal is not None and not (self.start.turn and self.play):
            raise ValueError("a goal needs `turn` in [start], and the answer in `play`")
        if max(map(len, (self.title, self.text, self.hint, self.after, self.plain))) > LONGEST_TEXT:
            raise ValueError(f"title, text, hint, after and plain have at most {LONGEST_TEXT} characters each")
        for number, face in enumerate(self.dice, 1):
            if not 1 <= face <= 6:
                raise ValueError(f"die number {number} is {face}, but a die shows 1 to 6")


@frozen
class Scenario:
    source: str
    setup: Setup
    state: State  # before anyone has arrived
    figures: tuple[tuple[Seat, Figure], ...]  # in the order in which they arrived
    first: Seat | None  # None asks for the roll-offs
    dice: tuple[int, ...]
    play: tuple[str, ...]
    expect: dict[str, Any] | None
    spent: tuple[tuple[Seat, int], ...]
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
    conditions, spoiled = frozenset(member.conditions), frozenset(member.spoiled)
    return Pokemon(form, card, hp, pp, conditions, counters, taught, member.trapped, member.ability_uses, spoiled)


def _figures(side: _Side, state: State, seat: Seat, place: str) -> list[Figure]:
    if not state.flags:
        if side.score or any(member.at or member.spent for member in side.team):
            raise BadInput(f"{place}: score, and a Pokémon's own `at` and `spent`, go with `flags` in [start]")
        return [Figure(side.active - 1, side.at or state.arena.board.starts[seat])]
    if side.at or side.active != 1:
        raise BadInput(f"{place}: in Flags, give each Pokémon in the arena its own `at`, and leave out `active`")
    figures = [Figure(slot, member.at) for slot, member in enumerate(side.team) if member.at]
    figures = figures or [figure for figure in starting_figures(state, seat) if side.team[figure.slot].hp != 0]
    if len(figures) != (wanted := min(FIGURES, state.side(seat).left)):
        raise BadInput(f"{place}.team: {wanted} of these Pokémon must be in the arena, each with an `at`")
    spent, slots = {slot for slot, member in enumerate(side.team) if member.spent}, {slot for slot, _ in figures}
    if not spent < slots:
        raise BadInput(f"{place}.team: only a Pokémon in the arena can be spent, and at least one must be ready")
    return figures


def _placed(sides: dict[Seat, _Side], state: State, source: str) -> list[tuple[Seat, Figure]]:
    grid = state.arena.board.grid
    placed = [(seat, f) for seat, side in sides.items() for f in _figures(side, state, seat, f"{source}, {seat}")]
    cells = [figure.at for _, figure in placed]
    for seat, (slot, cell) in placed:
        place = f"{source}, {seat}.team[{slot + 1}].at" if state.flags else f"{source}, {seat}.at"
        if cell not in grid:
            raise BadInput(f"{place}: {cell} is outside the map")
        if not grid.has(grid.open, cell):
            raise BadInput(f"{place}: {cell} is a Blocking cell")
        if (sides[seat].at or sides[seat].team[slot].at) and cells.count(cell) > 1:
            raise BadInput(f"{place}: both figures would stand on {cell}")
    return sorted(placed, key=lambda p: (sides[p[0]].team[p[1].slot].arrived, p[0] is state.last_arrival))


def _setup(start: _Start, teams: dict[Seat, Team], source: str) -> Setup:
    try:
        arena = Arena(
            name="Scenario",
            map=start.map,
            flags=start.flags,
            red_starts=start.red_starts,
            blue_starts=start.blue_starts,
        )
    except ValueError as error:
        raise BadInput(f"{source}, start: {error}") from None
    form, usual = (FLAGS.name, FLAGS.luck) if arena.flags else ("scenario", Luck.DICE)
    return Setup(form, arena, teams[RED], teams[BLUE], start.luck or usual)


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
    setup = _setup(start, teams, source)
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
        if setup.luck is Luck.DICE and (side.momentum or any(member.spoiled for member in side.team)):
            raise BadInput(f'{source}, {seat}: momentum and spoiled go with luck = "steady" in [start]')
        counts = evolve(state.side(seat), attacked=side.attacked, score=side.score, momentum=side.momentum)
        state = state.with_side(seat, counts)
    if start.number and start.turn:
        state = evolve(state, number=start.number, last_arrival=start.last_arrival or FOE[start.turn])
    figures = tuple(_placed(sides, state, source))
    spent = tuple((seat, slot) for seat, (slot, _) in figures if sides[seat].team[slot].spent)
    task = None if file.goal is None else Task(file.goal, file.title, file.text, file.hint, file.after, file.plain)
    return Scenario(
        source, setup, state, figures, start.turn, file.dice, file.play, file.expect, spent, bool(start.number), task
    )


def read(path: Path) -> Scenario:
    return build(files.read_toml(path), str(path), path.parent)


def run(scenario: Scenario) -> Result:
    """Play up to the first refused command."""

    def opening() -> Rule:
        first = scenario.first or (yield from roll_offs(context, scenario.setup))
        if scenario.underway:
            yield from (ev.Arrived(seat, slot, at) for seat, (slot, at) in scenario.figures)
        else:
            figures = {seat: [figure for owner, figure in scenario.figures if owner is seat] for seat in FOE}
            yield from take_places(context, first, figures)
        yield from (ev.Chosen(seat, slot) for seat, slot in scenario.spent)
        if scenario.first is None:
            yield from head_start(context, first)
        yield ev.TurnBegan(first, scenario.state.number or 1)

    dice = ScriptedDice(scenario.dice)
    context = playing(scenario.state, dice)
    events: list[ev.Event] = []
    doing = "the roll-offs"
    try:
        step = context.run(opening())
        if step.state.flags_held(step.state.turn):  # F9: the file's score counts them, so this turn is not quiet
            step = step._replace(state=evolve(step.state, loud=True))
        events += step.events
        for number, text in enumerate(scenario.play, 1):
            doing = f"command {number}, {quoted(text)}"
            seat = waiting(step.state) or step.state.turn
            try:
                step = decide(step.state, seat, commands.parse(text, step.state.side(seat), step.state.foe(seat)), dice)
            except Refused as refusal:
                return Result(step.state, tuple(events), dice.left, number, refusal)
            events += step.events
    except OutOfDice:
        given = counted(len(scenario.dice), "roll")
        raise BadInput(f"{scenario.source}, dice: they run out at {doing}; the file gives {given}") from None
    return Result(step.state, tuple(events), dice.left)
