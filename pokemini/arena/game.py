"""Arena as the box sees it: the Game protocol over the rules, with its cards and bots."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.arena import commands, description, drafting, narration, opening, rules, state, views
from pokemini.arena.board import Arena
from pokemini.arena.cards import Card, Item
from pokemini.arena.commands import Command
from pokemini.arena.events import Event
from pokemini.arena.folding import fold
from pokemini.arena.library import KINDS, as_table, library, shipped_library
from pokemini.arena.state import State
from pokemini.arena.tally import tally
from pokemini.arena.teams import CLASSIC, FORMATS, Format, Setup, Team
from pokemini.arena.terms import BLUE, RED
from pokemini.arena.views import View
from pokemini.core.dice import Dice
from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress, Step, Told
from pokemini.core.seats import SEATS


def format_of(options: Mapping[str, str]) -> Format:
    return FORMATS[options.get("format", CLASSIC.name)]


def ready_teams(form: Format) -> list[Team]:
    teams = (drafting.trimmed(team, form) for team in library().all(Team))
    return [team for team in teams if not form.problems(team)]


class ArenaGame:
    name = "arena"
    title = "Arena"
    rules_version = 1
    setup_type: Any = Setup
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = commands.HELP
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())

    initial = staticmethod(state.initial)
    start = staticmethod(opening.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(rules.legal)
    evolve = staticmethod(fold)
    check = staticmethod(state.check)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)

    def options(self) -> Sequence[Option]:
        return (
            Option("format", "Format", tuple(Choice(f.name, f.about) for f in FORMATS.values()), CLASSIC.name),
            Option("arena", "Arena", tuple(Choice(arena.name, arena.text) for arena in library().all(Arena))),
        )

    def seats(self, players: int) -> Sequence[str]:
        return (RED, BLUE)

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        form, simulated = format_of(choices.options), choices.round is not None
        cards = library()
        arenas = cards.all(Arena)
        if "arena" in choices.options:
            arena = cards.get(Arena, choices.options["arena"])
        elif choices.round is not None:
            arena = arenas[choices.round % len(arenas)]
        else:
            # Unasked, a player gets an arena that fits the smallest screen.
            small = [a for a in arenas if a.fits_the_screen]
            arena = rng.choice(small or arenas)
        teams: dict[str, Team] = dict(choices.teams)
        for seat in (RED, BLUE):
            if seat in teams:
                continue
            if choices.mirror and teams:
                teams[seat] = next(iter(teams.values()))
                continue
            taken = {team.name for team in teams.values()}
            ready = [] if simulated else [team for team in ready_teams(form) if team.name not in taken]
            teams[seat] = rng.choice(ready) if ready else drafting.random_team(form, cards, rng)
        for owner, team in teams.items():
            if problems := form.problems(team):
                raise BadInput(f"{owner}'s team {team.name}: {problems[0]}")
        return Setup(form.name, arena, attrs.evolve(teams[RED], text=""), attrs.evolve(teams[BLUE], text=""))

    def swapped(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, red=setup.blue, blue=setup.red)

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Team, list[str]]:
        from pokemini.arena import team_files

        return team_files.for_game(source, format_of(options), library())

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return library().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        from pokemini.arena.pack_check import check_pack

        found, doubts = check_pack(path)
        return [KINDS[type(card)] for card in found], doubts

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.arena.bots import BOTS, STYLES, YARDSTICKS

        return BOTS | YARDSTICKS | STYLES if yardsticks else BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.arena.bots.advice import advise

        return advise(view.state)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return [card.name for card in setup.team(SEATS[seat]).pokemon]

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Step[State, Event]:
        return rules.decide(state, SEATS[seat], command, dice)

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.phase, state.winner is not None, state.winner)

    def view(self, state: State, seat: str | None) -> View:
        return views.view(state, SEATS.get(seat))

    def revealed(self, state: State) -> View:
        return View(None, state)

    def seen(self, event: Event, seat: str | None) -> Event:
        return event  # an item is a secret only until the event that plays it

    def imagine(self, view: View, rng: random.Random) -> State:
        return views.imagine(view, shipped_library().all(Item), rng)

    def parse(self, text: str, view: View) -> Command:
        return commands.parse(text, view.state.side(view.seat or view.state.turn))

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

    def summary(self, state: State) -> dict[str, Any]:
        from pokemini.arena.report import position

        return position(state)


GAME = ArenaGame()
