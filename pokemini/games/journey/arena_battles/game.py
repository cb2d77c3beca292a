"""The parts of the `Game` that Arena battles (J34) change. Importing this imports Arena."""

import random
from collections.abc import Sequence
from typing import Any

import attrs

from pokemini.core.errors import BadInput, Impossible
from pokemini.core.fast_copy import evolve
from pokemini.core.game import Advice, Alternative, Narration
from pokemini.core.seats import BLUE, FOE, RED
from pokemini.core.text import line, listed, plain
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME as ARENA
from pokemini.games.journey.arena_battles import rules
from pokemini.games.journey.arena_battles.rules import BoutBegan, BoutEnded, InBout, arena_view, corner, round_of, score
from pokemini.games.journey.content.packs import Setup
from pokemini.games.journey.rules import commands
from pokemini.games.journey.rules.commands import Verb
from pokemini.games.journey.rules.state import State, Step
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import narration
from pokemini.games.journey.text.card_text import who
from pokemini.runtime.questions import first_word

# Arena's `hard` thinks too long for a bot that every screen must be able to wait for.
_ARENA_BOTS = {"hard": "normal"}


def _sides(state: State) -> str:
    return listed(f"{who(corner(state, colour).seat, state).text} is {colour.title()}" for colour in FOE)


def _round(state: State) -> str:
    return f"Arena battle, round {round_of(state.fight.bout)} of {state.stadium.rounds}; {_sides(state)}."


def _attacks(choice: Alternative) -> bool:
    """And then does something more."""
    return any(first_word(command)[0] in ("attack", "struggle") for command in choice.commands[:-1])


class ArenaBattles:
    """But for the set-up, `decide`, `evolve` and `narrate`, these are called only during an Arena battle."""

    setup_type: Any = rules.SetupWithArena
    event_type: Any = rules.Event
    view_type = rules.BoutView
    decide = staticmethod(rules.decide)
    evolve = staticmethod(rules.apply_event)

    def setup(self, dice_setup: Setup) -> Setup:
        cards = library()
        found = ((name, cards.find(PokemonCard, name)) for name in rules.fighters(dice_setup))
        named = tuple(attrs.evolve(card, name=name) for name, card in found if card)
        try:
            stadium = rules.Stadium(Arena(name="Ring", map=rules.RING), named, rules.ROUNDS)
            return rules.SetupWithArena(dice_setup.players, dice_setup.kit, stadium)
        except ValueError as error:
            raise BadInput(f"battles=arena: {error}; add it in an Arena pack, or play with dice") from None

    def legal(self, state: State) -> Sequence[Any]:
        return ARENA.legal(state.fight.bout)

    def check(self, state: State) -> None:
        ARENA.check(state.fight.bout)
        if state.step not in (Step.ARENA, Step.OVER) or state.fight.bout.number > 2 * state.stadium.rounds:
            raise Impossible("the Arena battle should be over")

    def choose(self, level: str, view: View, rng: random.Random) -> Any:
        return ARENA.bots()[_ARENA_BOTS.get(level, level)]().choose(arena_view(view), rng)

    def advise(self, view: View) -> Advice:
        return ARENA.advise(arena_view(view))

    def parse(self, text: str, view: View) -> Any:
        if first_word(text)[0] in (Verb.YIELD, Verb.CONCEDE):
            return commands.parse(text, view.state, view.me.seat)
        return ARENA.parse(text, arena_view(view))

    def narrate(self, event: Any, view: View) -> Narration | None:
        state = view.state
        match event:
            case BoutBegan(red, blue):
                leads = f"{corner(state, RED).chips[0]} has {red} HP and {corner(state, BLUE).chips[0]} {blue}"
                return Narration(line(f"An Arena battle begins: {_sides(state)}. {leads}."), [], rule="J34")
            case InBout(arena_event):
                said = ARENA.narrate(arena_event, arena_view(view))
                return said and evolve(said, brief=[])
            case BoutEnded(yielded) if yielded:
                gives_up = line(who(corner(state, yielded).seat, state), " yields")
                return Narration(line(gives_up, "."), gives_up, rule="J34")
            case BoutEnded():
                left = line("HP left ", score(state.fight.bout, state.stadium))
                return Narration(line("The Arena battle ends: ", left, "."), left, rule="J34")
        return narration.narrate(event, view)

    def prompt(self, view: View) -> str:
        return f"{_round(view.state)} {ARENA.prompt(arena_view(view))}"

    def status(self, view: View) -> str:
        return f"{_round(view.state)} {ARENA.status(arena_view(view))}"

    def choices(self, view: View, about: str) -> Sequence[Alternative]:
        """An attack that finishes the battle must not be followed by `end`, which would then be Journey's."""
        found, bout = ARENA.choices(arena_view(view), about), view.state.fight.bout
        if min(bout.red.left, bout.blue.left) > 1:
            return found
        return [each._replace(commands=each.commands[:-1]) if _attacks(each) else each for each in found]

    def cautions(self, view: View) -> list[str]:
        return ARENA.cautions(arena_view(view))

    def look(self, view: View, about: str) -> list[str]:
        return ARENA.answer(arena_view(view), "look", about)

    def describe(self, view: View) -> list[str]:
        hp_left = plain(score(view.state.fight.bout, view.state.stadium))
        return [*ARENA.describe(arena_view(view)), f"HP left: {hp_left}."]

    def odds(self, view: View, about: str) -> list[str]:
        return ARENA.odds(arena_view(view), about)
