"""Bots take what pays, in positions where that is plain."""

import random

import pytest

from pokemini.box.simulation import Simulation, play_all
from pokemini.core.game import Choices
from pokemini.skirmish.bots import BOTS
from pokemini.skirmish.game import GAME
from pokemini.skirmish.state import Phase
from tests.skirmish.tables import Game
from tests.skirmish.test_properties import some

good = pytest.mark.parametrize("bot", ["normal", "hard"])


def choice(game, bot):
    return str(BOTS[bot]().choose(GAME.view(game.state, game.waiting), random.Random(0)))


@good
def test_it_picks_the_unit_that_can_kill_and_closes_in(bot):
    game = Game("Magnet a1, Key h12", "Marble m12")
    game.do(choice(game, bot)).do(choice(game, bot))
    assert choice(game, bot) == "attack m12"


@good
def test_it_casts_what_nothing_else_can_reach(bot):
    assert choice(Game("Battery f12 12", "Rubber_Band m12").do("pick f12"), bot) == "cast m12"


@good
def test_it_tugs_a_foe_into_range(bot):
    game = Game("Magnet g12 2", "Rubber_Band l12").do("pick g12")
    assert "attack" in choice(game.do(choice(game, bot)), bot)


@good
def test_it_prepares_when_it_could_flip_no_coin(bot):
    assert choice(Game("Paper_Clip m12", "Magnet r12").do("pick m12, move l12"), bot) == "prepare r12"


@good
def test_it_defends_when_that_makes_it_safe(bot):
    assert choice(Game("Magnet l12", "Marble q12").do("pick l12, move m12"), bot) == "defend"


@good
def test_it_readies_to_strike_from_two_moves_away(bot):
    assert choice(Game("Key b12", "Magnet l12").do("pick b12"), bot) == "ready"


@good
def test_its_held_action_meets_an_attacker(bot):
    game = Game("Key c3", "Match i3").do("pick c3, ready, pick i3, move d3")
    assert choice(game, bot) == "attack d3"


@pytest.mark.parametrize("bots", [("easy", "random"), ("normal", "random")])
def test_it_beats_a_weaker_one(bots):
    games = list(play_all(Simulation("skirmish", 6, 1, bots, Choices()), 1))
    assert sum(game.winner == 0 for game in games) >= 5


def test_a_hint_can_be_typed_as_it_stands():
    for state in some(4, 12, *set(Phase) - {Phase.OVER}) + some(4, 3, Phase.ORDER, Phase.DEPLOY):
        view = GAME.view(state, GAME.waiting(state))
        advice = GAME.advise(view)
        for text in advice.commands:
            view = view.outcomes(text)[0][1]
        assert advice.commands and len(advice.reason) > 8
