"""Bots take what pays, in positions where that is plain."""

import random
import re

import pytest

from pokemini.core.game import Choices
from pokemini.games.skirmish.bots import BOTS
from pokemini.games.skirmish.bots.search import Search
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules.state import Phase
from pokemini.runtime.simulation import Simulation, play_all
from tests.games.skirmish.rules.test_properties import some
from tests.games.skirmish.tables import Game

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
def test_it_winds_up_and_shoots_a_foe_that_cannot_reach_it(bot):
    game = Game("Yo-yo c12", "Magnet l12").do("pick c12, ready, pick l12, end")
    assert choice(game, bot) == "prepare l12"
    assert choice(game.do("prepare l12, pick c12"), bot) == "attack l12"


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


def test_normal_tries_six_ideas_for_a_pick_and_four_for_an_action(monkeypatch):
    """It is the baseline for `hard`, so it must not get weaker."""
    tried, rank = [], Search.rank
    monkeypatch.setattr(
        Search, "rank", lambda search, candidates: tried.append(len(candidates)) or rank(search, candidates)
    )
    game = Game("Key h12, Match h14, Marble h10", "Marble m12, Key m14, Match m10")

    choice(game, "normal")
    choice(game.do("pick h12"), "normal")
    assert tried == [6, 4]


def test_a_hint_can_be_typed_as_it_stands():
    for state in some(4, 12, *set(Phase) - {Phase.OVER}) + some(4, 3, Phase.ORDER, Phase.DEPLOY):
        view = GAME.view(state, GAME.waiting(state))
        advice = GAME.advise(view)
        for text in advice.commands:
            view = view.outcomes(text)[0][1]
        assert advice.commands and len(advice.reason) > 8


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (Game("Key h12", "Marble m12"), r"Key: move to l1\d, then attack Marble, 94% to kill"),
        (
            Game("Key b12", "Magnet l12"),
            "Key: ready an action, for a head start to attack Magnet",
        ),
        (Game("Magnet l12", "Marble q12").do("pick l12, move m12"), "defend, which cuts its risk from 50% to 0%"),
        (Game("Yo-yo c12", "Magnet l12").do("pick c12, ready, pick l12, end"), "75% to kill next turn"),
    ],
)
def test_a_hint_says_what_it_gains(game, reason):
    assert re.search(reason, GAME.advise(GAME.view(game.state, game.waiting)).reason)
