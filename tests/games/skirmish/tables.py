"""Small positions, played with typed commands and scripted coins."""

import pytest

from pokemini.core.dice import ScriptedDice
from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import BLUE, RED
from pokemini.games.skirmish.content.cards import Army, Tabletop, UnitCard, new_setup
from pokemini.games.skirmish.content.packs import Library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules.state import Phase, initial
from pokemini.grid.cells import parse_cell


def card(name):
    return name if isinstance(name, UnitCard) else Library.shipped().get(UnitCard, name)


def setup(red, blue, table="Bare Table"):
    table = table if isinstance(table, Tabletop) else Library.shipped().get(Tabletop, table)
    return new_setup(table, *(Army("Test", tuple(map(card, names))) for names in (red, blue)))


def coins(text):
    return ScriptedDice(1 if coin == "H" else 2 for coin in text)


def position(red, blue, table="Bare Table"):
    """Each side is like "Key c3, Battery a1 6", where 6 is its MP. Red is to pick."""
    sides = [[entry.split() for entry in side.split(", ")] for side in (red, blue)]
    names = [[entry[0].replace("_", " ") for entry in side] for side in sides]
    size = max(map(len, names))
    spares = [unit.name for unit in Library.shipped().all(UnitCard) if unit.side == 1]
    state = initial(setup(*([*some, *(n for n in spares if n not in some)][:size] for some in names), table))
    for seat, side in zip((RED, BLUE), sides, strict=True):
        for unit, (_, cell, *mp) in zip(state.army(seat), side, strict=False):
            state = state.with_unit(evolve(unit.placed(parse_cell(cell)), mp=int(mp[0]) if mp else 0))
    return evolve(state, phase=Phase.PICK, number=1)


class Game:
    def __init__(self, red, blue=None, table="Bare Table"):
        self.state = position(red, blue, table) if blue else red
        self.events = ()

    def do(self, commands, flips=""):
        """The coins must be used up exactly."""
        dice = coins(flips)
        for text in commands.split(", "):
            seat = self.waiting
            command = GAME.parse(text, GAME.view(self.state, seat))
            self.events, self.state = GAME.decide(self.state, seat, command, dice)
        assert dice.left == 0
        return self

    def refuses(self, text, rule, words=None):
        with pytest.raises(Refused, match=words) as refusal:
            self.do(text)
        assert refusal.value.rule == rule
        assert text not in self.legal
        return self

    def idles(self, turns):
        for _ in range(turns):
            self.do(f"pick {self.state.living(self.waiting)[0].at}, end")
        return self

    @property
    def waiting(self):
        return GAME.waiting(self.state)

    @property
    def legal(self):
        return [str(command) for command in GAME.legal(self.state)]

    def __getitem__(self, name):
        """Red's unit of that name, or else blue's."""
        return next(unit for unit in self.state.units if unit.name == name and unit.base.width)

    @property
    def alive(self):
        return [unit.name for unit in self.state.units if unit.mask]
