"""The smallest position that a rule needs, played with typed commands and scripted dice."""

import attrs
import pytest

from pokemini.core.dice import ScriptedDice, SeededDice
from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.core.text import plain
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules.state import Deck, Piles, Step, Trainer, without


class Dice(ScriptedDice):
    """Shuffles take no face from the script."""

    def roll(self, sides=6):
        return super().roll() if sides == 6 else 1


def trainer(team="", at="pallet", hand="", down="", **more):
    return {
        "team": tuple(team.split()),
        "at": at,
        "hand": tuple(sorted(hand.split())),
        "down": frozenset(down.split()),
    } | more


def setup(players=2, battles="dice"):
    return GAME.setup(Choices({"battles": battles}, players=players), None)


def on_top(pile, top):
    return (*top, *without(pile, top))


class Game:
    def __init__(self, state):
        self.state, self.events, self.said = state, [], []

    @classmethod
    def at(cls, *trainers, laid=None, tops=None, battles="dice", **changes):
        """P1 is to roll. `laid` puts chips facedown on spaces, and `tops` puts chips or cards on top of piles."""
        state = GAME.initial(setup(len(trainers), battles))
        seated = {seat: Trainer(seat, **given) for seat, given in zip(state.trainers, trainers, strict=True)}
        laid, tops = dict(laid or {}), tops or {}
        taken = {*laid.values(), *(name for t in seated.values() for name in t.team)}
        stacks = {name: tuple(c for c in pile if c not in taken) for name, pile in state.piles.stacks.items()}
        stacks[Deck.ITEMS] = without(stacks[Deck.ITEMS], [card for t in seated.values() for card in t.hand])
        stacks = {name: on_top(pile, tops.get(name, ())) for name, pile in stacks.items()}
        for space in state.kit.board.spaces:
            if space.colour and space.id not in laid:
                *rest, laid[space.id] = stacks[space.colour]
                stacks[space.colour] = tuple(rest)
        changes = {"number": 1, "round": 1, "step": Step.ROLL} | changes
        state = attrs.evolve(state, trainers=seated, piles=Piles(stacks, laid), **changes)
        GAME.check(state)
        return cls(state)

    @classmethod
    def new(cls, players, starters=()):
        state = GAME.start(setup(players), SeededDice(1)).state
        pile = on_top(state.piles.stacks[Colour.STARTER], starters)
        return cls(attrs.evolve(state, piles=state.piles.with_stack(Colour.STARTER, pile)))

    def __getattr__(self, seat):
        return self.state.trainers[seat]

    def _decide(self, text, dice, seat):
        seat = seat or GAME.waiting(self.state) or "p1"
        return GAME.decide(self.state, seat, GAME.parse(text, GAME.view(self.state, seat)), dice)

    def play(self, text, *faces, seat=None):
        """Every die must be used."""
        dice = Dice(faces)
        self.events, after = self._decide(text, dice, seat)
        assert not dice.left
        self.said = []
        for event in self.events:
            if told := GAME.narrate(event, GAME.view(self.state, None)):
                self.said.append(plain(told.text))
            self.state = GAME.evolve(self.state, event)
            GAME.check(self.state)
        assert self.state == after
        return self

    def refused(self, text, seat=None):
        """The rule that it cites. No die may be rolled first."""
        with pytest.raises(Refused) as refusal:
            self._decide(text, Dice(), seat)
        self.why = str(refusal.value)
        return refusal.value.rule

    @property
    def legal(self):
        return [str(command) for command in GAME.legal(self.state)]

    @property
    def asked(self):
        return self.state.asked, self.state.step

    def pp(self, seat):
        return self.state.pp(self.state.trainers[seat])

    def pile(self, name):
        return self.state.piles.stacks[name]

    def on_top(self, name, *top):
        self.state = attrs.evolve(self.state, piles=self.state.piles.with_stack(name, on_top(self.pile(name), top)))
        return self

    def emptied(self, colour, into="p2"):
        """A whole pile of chips goes to a trainer, knocked out."""
        chips, owner = self.pile(colour), self.state.trainers[into]
        owner = attrs.evolve(owner, team=owner.team + chips, down=owner.down.union(chips))
        self.state = attrs.evolve(self.state.with_trainer(owner), piles=self.state.piles.with_stack(colour, ()))
        return self


TWENTY = "Charmander Charmeleon Charizard Snorlax Lapras Golem"
AWAY = trainer("Squirtle", "pewter")


def drawing(card, p1, *others, **more):
    """P1 has landed on an Event space, and drawn that card."""
    tops = {"events": (card,)} | more.pop("tops", {})
    game = Game.at(p1 | {"at": "forest1"}, *(others or [AWAY]), tops=tops, **more)
    return game.play("roll", 1)
