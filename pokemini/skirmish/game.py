"""Skirmish as the box sees it: the Game protocol over the rules, with its cards and bots."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import attrs

from pokemini.core.dice import Dice
from pokemini.core.errors import Impossible
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress, Step, Told
from pokemini.core.seats import BLUE, RED, SEATS
from pokemini.skirmish import armies, commands, description, narration, rules, state
from pokemini.skirmish.cards import LARGEST_SIZE, USUAL_SIZE, Army, Card, Setup, Tabletop
from pokemini.skirmish.commands import Command
from pokemini.skirmish.deployment import has_room_for_two
from pokemini.skirmish.events import Event
from pokemini.skirmish.folding import fold
from pokemini.skirmish.library import KINDS, as_table, check_pack, library
from pokemini.skirmish.state import State, check
from pokemini.skirmish.tally import tally
from pokemini.skirmish.views import View


class SkirmishGame:
    name = "skirmish"
    title = "Skirmish"
    rules_version = 1
    setup_type: Any = Setup
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = commands.HELP
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())

    initial = staticmethod(state.initial)
    start = staticmethod(rules.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(rules.legal)
    evolve = staticmethod(fold)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)
    check_pack = staticmethod(check_pack)
    summary = staticmethod(description.position)

    def options(self) -> Sequence[Option]:
        sizes = (
            Choice(str(n), "units a side" + ", the standard" * (n == USUAL_SIZE)) for n in range(1, LARGEST_SIZE + 1)
        )
        return (
            Option("table", "Table", tuple(Choice(table.name, table.text) for table in library().all(Tabletop))),
            Option("size", "Army size", tuple(sizes), str(USUAL_SIZE)),
        )

    def seats(self, players: int) -> Sequence[str]:
        return (RED, BLUE)

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        tables = library().all(Tabletop)
        if "table" in choices.options:
            table = library().get(Tabletop, choices.options["table"])
        else:
            table = rng.choice(tables) if choices.round is None else tables[choices.round % len(tables)]
        brought: dict[str, Army] = dict(choices.teams)
        size = int(choices.options.get("size") or next((len(army.units) for army in brought.values()), USUAL_SIZE))
        for seat in (RED, BLUE):
            if seat in brought:
                continue
            if choices.mirror and brought:
                brought[seat] = next(iter(brought.values()))
                continue
            taken = {army.name for army in brought.values()}
            ready = [army for army in library().all(Army) if army.name not in taken and choices.round is None]
            brought[seat] = rng.choice(ready) if ready else armies.random_army(size, rng)
        return Setup(table, *(attrs.evolve(armies.fitted(brought[seat], size), text="") for seat in (RED, BLUE)))

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Army, list[str]]:
        """With no size among the options, the first army brought sets it."""
        army, notes = armies.find(source)
        playing = armies.fitted(army, int(options.get("size", len(army.units))))
        return playing, [f"{source}: {note}" for note in (*notes, *armies.changes(army, playing))]

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return library().of_kind(kind)

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.skirmish.bots import BOTS, YARDSTICKS

        return BOTS | YARDSTICKS if yardsticks else BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.skirmish.bots.advice import advise

        return advise(view.state)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return [card.name for card in (setup.red if seat == RED else setup.blue).units]

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Step[State, Event]:
        return rules.decide(state, SEATS[seat], command, dice)

    def check(self, state: State) -> None:
        check(state)
        if not state.number and not has_room_for_two(state.land.tall):
            raise Impossible("the table has no room for two armies")

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.phase, state.winner is not None, state.winner)

    def view(self, state: State, seat: str | None) -> View:
        return View(SEATS.get(seat), state)

    def seen(self, event: Event, seat: str | None) -> Event:
        return event

    def imagine(self, view: View, rng: random.Random) -> State:
        return view.state

    def parse(self, text: str, view: View) -> Command:
        return commands.parse(text, view.state, view.seat or view.state.turn)

    def write(self, command: Command) -> str:
        return str(command)

    def narrate(self, event: Event, view: View) -> Told | None:
        return narration.narrate(event, view.state)

    def prompt(self, view: View) -> str:
        return description.prompt(view.state)

    def describe(self, view: View) -> list[str]:
        return description.describe(view.state)

    def odds(self, view: View, about: str) -> list[str]:
        return description.odds(view.state, about)


GAME = SkirmishGame()
