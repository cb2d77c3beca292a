"""Skirmish as a `Game`: its rules, text, cards and bots."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import attrs

from pokemini.core.errors import BadInput, Impossible
from pokemini.core.game import Advice, Alternative, Bot, Choice, Choices, Option, Progress
from pokemini.core.seats import BLUE, RED, SEATS
from pokemini.games.skirmish.content import armies
from pokemini.games.skirmish.content.cards import (
    LARGEST_SIZE,
    USUAL_SIZE,
    Army,
    Card,
    Setup,
    Tabletop,
    army_fault,
    new_setup,
)
from pokemini.games.skirmish.content.packs import KINDS, as_table, check_pack, library
from pokemini.games.skirmish.content.spacing import has_room_for_two
from pokemini.games.skirmish.rules import commands, state, turn
from pokemini.games.skirmish.rules.commands import Command
from pokemini.games.skirmish.rules.events import Event
from pokemini.games.skirmish.rules.reducer import apply_event
from pokemini.games.skirmish.rules.state import State, check
from pokemini.games.skirmish.rules.statistics import tally
from pokemini.games.skirmish.rules.views import View
from pokemini.games.skirmish.text import description, narration

_DUPLICATES = (Choice("on", "an army may have several of a unit"), Choice("off", "no unit twice in an army"))


class SkirmishGame:
    name = "skirmish"
    title = "Skirmish"
    rules_version = 1
    setup_type: Any = Setup
    team_type: Any = Army
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = commands.HELP
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())
    questions: Sequence[str] = ("look",)

    initial = staticmethod(state.initial)
    start = staticmethod(turn.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(turn.legal)
    evolve = staticmethod(apply_event)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)
    check_pack = staticmethod(check_pack)
    summary = staticmethod(description.position)
    decide = staticmethod(turn.decide)
    narrate = staticmethod(narration.narrate)
    prompt = staticmethod(description.prompt)
    describe = staticmethod(description.describe)
    status = staticmethod(description.status)
    odds = staticmethod(description.odds)

    def answer(self, view: View, question: str, about: str) -> list[str]:
        return description.look(view, about)

    def options(self) -> Sequence[Option]:
        sizes = (
            Choice(str(n), "units a side" + (", the standard" if n == USUAL_SIZE else ""))
            for n in range(1, LARGEST_SIZE + 1)
        )
        return (
            Option("table", "Table", tuple(Choice(table.name, table.text) for table in library().all(Tabletop))),
            Option("size", "Army size", tuple(sizes), str(USUAL_SIZE)),
            Option("duplicates", "Duplicates", _DUPLICATES, "off", suggested="on"),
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
        duplicates = armies.allows_duplicates(choices.options)
        for seat in (RED, BLUE):
            if seat in brought:
                continue
            if choices.mirror and brought:
                brought[seat] = next(iter(brought.values()))
                continue
            taken = {army.name for army in brought.values()}
            ready = [army for army in library().all(Army) if army.name not in taken and choices.round is None]
            brought[seat] = rng.choice(ready) if ready else armies.random_army(size, rng, duplicates)
        red, blue = (attrs.evolve(armies.fitted(brought[seat], size, duplicates), text="") for seat in (RED, BLUE))
        return new_setup(table, red, blue)

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Army, list[str]]:
        """With no size among the options, the first army brought sets it."""
        army, notes = armies.find(source)
        if fault := army_fault(army.units, armies.allows_duplicates(options)):
            raise BadInput(f"{source}: {fault}; add --option duplicates=on (rule S6)")
        playing = armies.fitted(army, int(options.get("size", len(army.units))))
        return playing, [f"{source}: {note}" for note in (*notes, *armies.changes(army, playing))]

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return library().of_kind(kind)

    def bots(self, baselines: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.games.skirmish.bots import BASELINES, BOTS

        return BOTS | BASELINES if baselines else BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.games.skirmish.bots.advice import advise

        return advise(view.state)

    def choices(self, view: View, about: str) -> Sequence[Alternative]:
        from pokemini.games.skirmish.bots.choices import choices

        return choices(view.state)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return [card.name for card in (setup.red if seat == RED else setup.blue).units]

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


GAME = SkirmishGame()
