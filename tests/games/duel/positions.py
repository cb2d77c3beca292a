"""The smallest position that shows a rule, played with typed commands and scripted coins; and random games."""

import random

import attrs
import pytest

from pokemini.core.dice import ScriptedDice, SeededDice
from pokemini.core.errors import Refused
from pokemini.core.seats import FOE, RED
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Creature, Trainer, in_force, order
from pokemini.games.duel.content.deck_generation import random_deck
from pokemini.games.duel.content.decks import Rules, Setup
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.game import GAME
from pokemini.games.duel.rules.state import Fossil, Phase, Side, State, Unit


def card(name):
    return shipped_library().named(name)


def unit(name, paid="", **more):
    return name, {"paid": paid, "tapped": bool(more.get("wait")), **more}


def side(*units, hand=(), energy="", library=("Grass Energy",) * 30, **more):
    return units, hand, energy, library, more


class Coins:
    """H and T in turn. A draw takes the library's first card."""

    def __init__(self, falls):
        self.left = list(falls)

    def roll(self, sides):
        return 1 if sides != 2 or self.left.pop(0) == "H" else 2


class Duel:
    """Red's main step, on turn 3. Creatures are a1, a2... and b1, b2... in the order given."""

    def __init__(self, red=None, blue=None, turn=RED, **rules):
        self.rules = Rules(**rules)
        sides = self._side("a", *red or side()), self._side("b", *blue or side())
        self.state = State(self.rules, *sides, turn, 3, Phase.MAIN)
        self.events = []

    def _card(self, name):
        return in_force(card(name) if isinstance(name, str) else name, self.rules.ex, self.rules.scale)

    def _side(self, letter, entries, hand, energy, library, more):
        cards = [(f"{letter}{n}", self._card(name), rest) for n, (name, rest) in enumerate(entries, 1)]
        built = Side(
            "Test",
            tuple(sorted(map(self._card, library), key=order)),
            tuple(sorted(map(self._card, hand), key=order)),
            energy=tuple(card(f"{mana.NAMES[kind]} Energy") for kind in energy),
            ready=mana.tidy(energy),
            units=tuple(Unit(label, c, **rest) for label, c, rest in cards if not isinstance(c, Trainer)),
            fossils=tuple(Fossil(label, c) for label, c, _ in cards if isinstance(c, Trainer)),
            labels=len(cards),
            life=self.rules.life,
            settled=True,
        )
        assert not any(isinstance(u.card, Creature) and u.paid for u in built.units)
        return attrs.evolve(built, **more)

    red = property(lambda self: self.state.red)
    blue = property(lambda self: self.state.blue)
    waiting = property(lambda self: GAME.waiting(self.state))
    legal = property(lambda self: [str(command) for command in GAME.legal(self.state)])

    def __getitem__(self, label):
        return self.state.find(label)

    def _decide(self, text, coins):
        command = GAME.parse(text, GAME.view(self.state, self.waiting))
        step = GAME.decide(self.state, self.waiting, command, coins)
        for event in step.events:
            GAME.narrate(event, GAME.view(self.state, None))
            self.state = GAME.evolve(self.state, event)
            GAME.check(self.state)
        assert self.state == step.state
        self.events += step.events

    def _passing(self, coins, until):
        while "pass" in self.legal and not until():
            self._decide("pass", coins)

    def play(self, *commands, coins=""):
        coins = Coins(coins)
        for text in commands:
            self._decide(text, coins)
        assert not coins.left
        return self

    def fight(self, *commands, coins=""):
        """These commands, and then passes until the end step."""
        coins = Coins(coins)
        for text in commands:
            self._decide(text, coins)
        self._passing(coins, lambda: self.state.phase is Phase.END)
        assert not coins.left
        return self

    def turns(self, count=1, coins=""):
        """Passes until the main step of a later turn."""
        coins, number = Coins(coins), self.state.number + count
        self._passing(coins, lambda: self.state.number == number and self.state.phase is Phase.MAIN)
        assert not coins.left
        return self

    def refuses(self, text):
        """The rule that is cited."""
        with pytest.raises(Refused) as caught:
            GAME.decide(self.state, self.waiting, GAME.parse(text, GAME.view(self.state, self.waiting)), ScriptedDice())
        return caught.value.rule


def positions(seed, bots=("random", "normal")):
    """Each position of a game, with the events that led to it."""
    rng, dice = random.Random(seed), SeededDice(seed)
    rules = Rules(*(rng.random() < 0.5 for _ in range(3)), scale=rng.choice((1, 3)))
    step = GAME.start(Setup(rules, *(random_deck(shipped_library(), rng, scale=rules.scale) for _ in FOE)), dice)
    players = [GAME.bots()[name]() for name in bots]
    while seat := GAME.waiting(step.state):
        yield step
        step = GAME.decide(step.state, seat, rng.choice(players).choose(GAME.view(step.state, seat), rng), dice)
    yield step
