"""Arena as a `Game`: its rules, text, cards and bots."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress
from pokemini.core.seats import SEATS
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.board import WHAT_FLAGS_NEEDS, Arena
from pokemini.games.arena.content.cards import Card
from pokemini.games.arena.content.enums import BLUE, RED, Luck
from pokemini.games.arena.content.packs import KINDS, as_table, library
from pokemini.games.arena.content.teams import (
    CLASSIC,
    FLAGS,
    FORMATS,
    USUAL_LUCK,
    Format,
    Setup,
    Team,
    format_of,
    luck_of,
)
from pokemini.games.arena.rules import commands, opening, state, turn, views
from pokemini.games.arena.rules.commands import Command
from pokemini.games.arena.rules.events import Event
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.statistics import tally
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text import choices, description, looking, narration, status, view_json

_LUCKS = (
    Choice(USUAL_LUCK, "steady in Flags; dice in other formats"),
    Choice(Luck.DICE.value, "a miss does not help your next roll"),
    Choice(Luck.STEADY.value, "each miss helps your next attack to hit"),
)
_STALLING = (
    Choice("on", "twelve quiet turns hurt whoever hides"),
    Choice("off", "the original rules; a game may never end", endless=True),
)


def ready_teams(form: Format) -> list[Team]:
    teams = (team_generation.trimmed(team, form) for team in library().all(Team))
    return [team for team in teams if not form.problems(team)]


def arenas_for(options: Mapping[str, str]) -> list[Arena]:
    """The one that was chosen, or else all that suit the format."""
    chosen = library().get(Arena, options["arena"]) if "arena" in options else None
    offered = [chosen] if chosen else library().all(Arena)
    if arenas := [arena for arena in offered if arena.flags or format_of(options) is not FLAGS]:
        return arenas
    lack = f"the arena {chosen.name} has no flags" if chosen else "no arena has flags"
    raise BadInput(f"{lack}. {WHAT_FLAGS_NEEDS}")


class ArenaGame:
    name = "arena"
    title = "Arena"
    rules_version = 1
    setup_type: Any = Setup
    team_type: Any = Team
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = (*commands.HELP, *looking.HELP, *choices.HELP)
    questions: Sequence[str] = ("look",)
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())

    initial = staticmethod(state.initial)
    start = staticmethod(opening.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(turn.legal)
    evolve = staticmethod(apply_event)
    check = staticmethod(state.check)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)
    decide = staticmethod(turn.decide)
    view = staticmethod(views.view)
    narrate = staticmethod(narration.narrate)
    prompt = staticmethod(description.prompt)
    describe = staticmethod(description.describe)
    odds = staticmethod(description.odds)
    cautions = staticmethod(status.cautions)
    status = staticmethod(status.status)
    choices = staticmethod(choices.choices)
    view_as_json = staticmethod(view_json.as_json)
    pack_view = staticmethod(view_json.packed)
    unpack_view = staticmethod(view_json.unpacked)

    def answer(self, view: View, question: str, about: str) -> list[str]:
        return looking.look(view, about)

    def options(self) -> Sequence[Option]:
        return (
            Option("format", "Format", tuple(Choice(f.name, f.about) for f in FORMATS.values()), CLASSIC.name),
            Option("arena", "Arena", tuple(Choice(arena.name, arena.text) for arena in library().all(Arena))),
            Option("luck", "Luck", _LUCKS, USUAL_LUCK),
            Option("stalling", "Stalling", _STALLING, "on"),
        )

    def seats(self, players: int) -> Sequence[str]:
        return (RED, BLUE)

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        return attrs.evolve(self._dealt(choices, rng), stalling=choices.options.get("stalling") != "off")

    def _dealt(self, choices: Choices, rng: random.Random) -> Setup:
        form, cards = format_of(choices.options), library()
        arenas = arenas_for(choices.options)
        if "arena" in choices.options:
            arena = arenas[0]
        elif choices.round is not None:
            arena = arenas[choices.round % len(arenas)]
        else:
            # A player who chooses no arena gets one that fits the smallest screen.
            small = [a for a in arenas if a.fits_the_screen]
            arena = rng.choice(small or arenas)
        teams: dict[str, Team] = {seat: attrs.evolve(team, text="") for seat, team in choices.teams.items()}
        for seat in (RED, BLUE) if choices.round is not None or choices.mirror else ():
            if seat not in teams:
                twin = next(iter(teams.values()), None) if choices.mirror else None
                teams[seat] = twin or team_generation.random_team(form, cards, rng)
        for owner, team in teams.items():
            if problems := form.problems(team):
                raise BadInput(f"{owner}'s team {team.name}: {problems[0]}")
        if RED in teams and BLUE in teams:
            return Setup(form.name, arena, teams[RED], teams[BLUE], luck_of(choices.options))
        from pokemini.games.arena.dealing.dealer import Dealer

        return Dealer(form, cards, rng, teams).deal(arena, luck_of(choices.options))

    def swapped(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, red=setup.blue, blue=setup.red, terms=setup.terms and setup.terms.swapped())

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Team, list[str]]:
        from pokemini.games.arena.content import team_files

        return team_files.for_game(source, format_of(options), library())

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card]:
        return library().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        from pokemini.games.arena.content.pack_check import check_pack

        found, warnings = check_pack(path)
        return [KINDS[type(card)] for card in found], warnings

    def bots(self, baselines: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.games.arena.bots import BASELINES, BOTS, STYLES

        return BOTS | BASELINES | STYLES if baselines else BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.games.arena.bots.advice import advise

        return advise(view.state)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        return [card.name for card in setup.team(SEATS[seat]).pokemon]

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.phase, state.winner is not None, state.winner)

    def revealed(self, state: State) -> View:
        return View(None, state)

    def seen(self, event: Event, seat: str | None) -> Event:
        return event  # an item is a secret only until the event that plays it

    def imagine(self, view: View, rng: random.Random) -> State:
        return view.guess_items(rng).state

    def parse(self, text: str, view: View) -> Command:
        return commands.parse(text, view.me, view.foe)

    def summary(self, state: State) -> dict[str, Any]:
        from pokemini.games.arena.text.position_json import position

        return position(state)


GAME = ArenaGame()
