"""Duel as a `Game`: its rules, text, cards and bots."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot, Choice, Choices, Option, Progress
from pokemini.core.seats import BLUE, FOE, RED, SEATS
from pokemini.core.text import normalise
from pokemini.games.duel.content import decks
from pokemini.games.duel.content.cards import Card
from pokemini.games.duel.content.decks import Deck, Rules, Setup
from pokemini.games.duel.content.packs import KINDS, Library, as_table, library, shipped_library
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules import invariants, legal, notation, state, turn, views
from pokemini.games.duel.rules.commands import Command
from pokemini.games.duel.rules.events import Event
from pokemini.games.duel.rules.reducer import apply_event
from pokemini.games.duel.rules.state import Ending, State
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.text import choices as spoken
from pokemini.games.duel.text import description, narration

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
    Option(
        "scale",
        "Scale",
        (
            Choice("auto", "3 if a deck has duel or digital monsters; else 1."),
            Choice("1", "20 life, and no monsters."),
            Choice("3", "60 life, tripled numbers, and any deck."),
        ),
        "auto",
    ),
)


def chosen_scale(options: Mapping[str, str]) -> int | None:
    """None leaves it to the decks."""
    return None if options.get("scale", "auto") == "auto" else int(options["scale"])


def rules_of(options: Mapping[str, str], brought: Iterable[Deck] = ()) -> Rules:
    scale = chosen_scale(options) or max((deck.scale for deck in brought), default=1)
    return Rules(
        options.get("conditions") == "counters",
        options.get("colour_weakness") == "on",
        options.get("ex") == "on",
        scale,
    )


def _ready_decks(choices: Choices) -> list[Deck]:
    """A drawn deck never changes a player's scale. A simulation that is told nothing tries them all."""
    scale: int | None = rules_of(choices.options, choices.teams.values()).scale
    if choices.round is not None and not choices.teams:
        scale = chosen_scale(choices.options)

    def usable(cards: Library) -> list[Deck]:
        return [deck for deck in cards.all(Deck) if not (decks.problems(deck) or decks.misfit(deck, scale))]

    return usable(library()) or usable(shipped_library())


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
    team_type: Any = Deck
    event_type: Any = Event
    command_help: Sequence[tuple[str, str]] = (
        *notation.HELP,
        ("board, hand", "describe the table, or your hand"),
        ("card NAME", "read a card, by its name or label"),
        ("odds COMMAND", "a combat's chances, before you commit: odds attack a1:2, or odds block b1=a1"),
        spoken.HELP,
    )
    house: Mapping[str, str] = {}
    card_kinds: Sequence[str] = tuple(KINDS.values())
    questions: Sequence[str] = ("board", "hand", "card", "look")

    initial = staticmethod(state.initial)
    start = staticmethod(turn.start)
    waiting = staticmethod(state.waiting)
    legal = staticmethod(legal.legal)
    evolve = staticmethod(apply_event)
    check = staticmethod(invariants.check)
    tally = staticmethod(tally)
    as_table = staticmethod(as_table)
    imagine = staticmethod(views.imagine)
    odds = staticmethod(description.odds)
    summary = staticmethod(description.summary)
    decide = staticmethod(turn.decide)
    view = staticmethod(views.view)
    seen = staticmethod(views.seen)
    narrate = staticmethod(narration.narrate)
    status = staticmethod(spoken.status)
    choices = staticmethod(spoken.choices)
    prompt = staticmethod(description.prompt)

    def options(self) -> Sequence[Option]:
        return _OPTIONS

    def seats(self, players: int) -> Sequence[str]:
        return (RED, BLUE)

    def setup(self, choices: Choices, rng: random.Random) -> Setup:
        brought: dict[str, Deck] = dict(choices.teams)
        ready, scale = _ready_decks(choices), chosen_scale(choices.options)
        for seat in FOE:
            if seat not in brought:
                taken = {deck.name for deck in brought.values()}
                others = list(brought.values()) if choices.mirror else [d for d in ready if d.name not in taken]
                brought[seat] = rng.choice(others or ready)
            for fault in filter(None, (*decks.problems(brought[seat]), decks.misfit(brought[seat], scale))):
                raise BadInput(f"{seat}'s deck {brought[seat].name}: {fault}")
        return Setup(
            rules_of(choices.options, brought.values()), *(attrs.evolve(brought[seat], text="") for seat in FOE)
        )

    def load_team(self, source: str, options: Mapping[str, str]) -> tuple[Deck, list[str]]:
        from pokemini.games.duel.content import deck_files

        deck, notices = deck_files.for_game(source, library())
        if fault := decks.misfit(deck, chosen_scale(options)):
            raise BadInput(f"{source}: {fault}")
        return deck, notices

    def notices(self) -> Sequence[str]:
        return library().problems

    def cards(self, kind: str) -> Sequence[Card | Deck]:
        return library().of_kind(kind)

    def check_pack(self, path: Path) -> tuple[list[str], list[str]]:
        found, warnings = Library.with_pack(path)[1], Library.warnings_about(path)
        for card, place in found:
            said = [*decks.problems(card), *decks.warnings(card)] if isinstance(card, Deck) else []
            warnings += [f"{place}: {warning}" for warning in said]
        return [KINDS[type(card)] for card, _ in found], warnings

    def bots(self, baselines: bool = False) -> Mapping[str, Callable[[], Bot]]:
        from pokemini.games.duel.bots import BOTS

        return BOTS

    def advise(self, view: View) -> Advice:
        from pokemini.games.duel.bots.advice import advise

        return advise(view)

    def brought(self, setup: Setup, seat: str) -> Sequence[str]:
        """The deck as a whole, since its cards stand or fall together."""
        return [setup.deck(SEATS[seat]).name]

    def progress(self, state: State) -> Progress:
        return Progress(state.number, state.turn, state.phase.step, state.ending is not None, state.winner)

    def revealed(self, state: State) -> View:
        return View(None, state)

    def parse(self, text: str, view: View) -> Command:
        return notation.parse(text, view.me)

    def describe(self, view: View) -> list[str]:
        return [*description.board(view.state), *description.hand(view.state)]

    def answer(self, view: View, question: str, about: str) -> list[str]:
        if question == "look":
            question = normalise(about) if normalise(about) in ("board", "hand") else "card"
        if question == "card":
            return description.about_card(view, about)
        if question == "hand":
            return list(description.hand(view.state)) or ["There is no card in hand that you can see."]
        return list(description.board(view.state))


GAME = DuelGame()
