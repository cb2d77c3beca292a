"""Duel as the box sees it: the Game protocol over the rules, with its cards and bots."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.core.dice import Dice
from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress, Step, Told
from pokemini.core.seats import BLUE, FOE, RED, SEATS
from pokemini.duel import bounds, decks, description, legal, narration, notation, rules, state, views
from pokemini.duel import events as ev
from pokemini.duel.cards import Card
from pokemini.duel.commands import Command
from pokemini.duel.decks import Deck, Rules, Setup
from pokemini.duel.events import Event
from pokemini.duel.folding import fold
from pokemini.duel.library import KINDS, Library, as_table, library, shipped_library
from pokemini.duel.state import Ending, State
from pokemini.duel.views import View

_OPTIONS = (
    Option(
        "conditions",
        "Conditions",
        (Choice("coins", "They last long, and coins decide."), Choice("counters", "They lose a counter each turn.")),
        "coins",
    ),
    Option(
        "colour_weakness",
        "Colours",
        (Choice("off", "Plain creatures ignore weakness."), Choice("on", "Their colours count for weakness.")),
        "off",
    ),
    Option(
        "ex",
        "EX",
        (Choice("off", "Legendary Pokémon are ordinary."), Choice("on", "Losing a legendary one costs 5 life.")),
        "off",
    ),
)


def rules_of(options: Mapping[str, str]) -> Rules:
    return Rules(
        options.get("conditions") == "counters", options.get("colour_weakness") == "on", options.get("ex") == "on"
    )


def tally(events: Iterable[Event]) -> dict[str, int]:
    counts = Counter[str](attacks=0, blocks=0, evolutions=0, faints=0, empty_libraries=0)
    for event in events:
        if isinstance(event, ev.Declared):
            counts["blocks" if event.blocks else "attacks"] += 1
        counts["evolutions"] += isinstance(event, ev.Evolved)
        counts["faints"] += isinstance(event, ev.Fainted)
        counts["empty_libraries"] += isinstance(event, ev.Ended) and event.ending is Ending.LIBRARY
    return dict(counts)


class DuelGame:
    name = "duel"
    title = "Duel"
    rules_version = 1
    setup_type: Any = Setup
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = (
        *notation.HELP,
        ("board, hand", "describe the table, or your hand"),
        ("card NAME", "read a card, by its name or label"),
        ("odds attack ...", "or odds block ...: a combat's chances, before you commit"),
    )
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())
    questions: Sequence[str] = ("board", "hand", "card")

    initial = staticmethod(state.initial)
    start = staticmethod(rules.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(legal.legal)
    evolve = staticmethod(fold)
    check = staticmethod(bounds.check)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)
    imagine = staticmethod(views.imagine)
    odds = staticmethod(description.odds)
    summary = staticmethod(description.summary)

    def options(self) -> Sequence[Option]:
        return _OPTIONS

    def seats(self, players: int) -> Sequence[str]:
        return (RED, BLUE)

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        brought: dict[str, Deck] = dict(choices.teams)
        ready = [deck for deck in library().all(Deck) if not decks.problems(deck)] or shipped_library().all(Deck)
        for seat in FOE:
            if seat not in brought:
                taken = {deck.name for deck in brought.values()}
                others = list(brought.values()) if choices.mirror else [d for d in ready if d.name not in taken]
                brought[seat] = rng.choice(others or ready)
            if problems := decks.problems(brought[seat]):
                raise BadInput(f"{seat}'s deck {brought[seat].name}: {problems[0]}")
        return Setup(rules_of(choices.options), *(attrs.evolve(brought[seat], text="") for seat in FOE))

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Deck, list[str]]:
        from pokemini.duel import deck_files

        return deck_files.for_game(source, library())

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card | Deck]:
        return library().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        found, doubts = Library.trying(path)[1], []
        for card, place in found:
            said = [*decks.problems(card), *decks.doubts(card)] if isinstance(card, Deck) else []
            said += ["it replaces the shipped card of this name"] * bool(shipped_library().find(type(card), card.name))
            doubts += [f"{place}: {doubt}" for doubt in said]
        return [KINDS[type(card)] for card, _ in found], doubts

    def bots(self, yardsticks: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.duel.bots import BOTS

        return BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.duel.bots.advice import advise

        return advise(view)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        """The deck as a whole, since its cards stand or fall together."""
        return [setup.deck(SEATS[seat]).name]

    def decide(self, state: State, seat: str, command: Command, dice: Dice) -> Step[State, Event]:
        return rules.decide(state, SEATS[seat], command, dice)

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.phase.step, state.ending is not None, state.winner)

    def view(self, state: State, seat: str | None) -> View:
        return views.view(state, SEATS.get(seat))

    def revealed(self, state: State) -> View:
        return View(None, state)

    def seen(self, event: Event, seat: str | None) -> Event:
        return views.seen(event, SEATS.get(seat))

    def parse(self, text: str, view: View) -> Command:
        return notation.parse(text, view.me)

    def write(self, command: Command) -> str:
        return str(command)

    def narrate(self, event: Event, view: View) -> Told | None:
        return narration.narrate(event, view.state)

    def prompt(self, view: View) -> str:
        return description.prompt(view.state)

    def describe(self, view: View) -> list[str]:
        return [*description.board(view.state), *description.hand(view.state)]

    def answer(self, view: View, question: str, about: str) -> list[str]:
        if question == "card":
            return description.card_text(view, about)
        if question == "hand":
            return list(description.hand(view.state)) or ["There is no card in hand that you can see."]
        return list(description.board(view.state))


GAME = DuelGame()
