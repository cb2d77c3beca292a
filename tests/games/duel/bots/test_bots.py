import random

import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.core.seats import BLUE
from pokemini.games.duel.bots import BOTS, hard
from pokemini.games.duel.game import GAME
from pokemini.games.duel.rules.state import Phase
from pokemini.runtime.simulation import Simulation, play_all
from tests.contract import check_game
from tests.games.duel.positions import Duel, side, unit


def choice(game, bot="normal"):
    return str(BOTS[bot]().choose(GAME.view(game.state, game.waiting), random.Random(0)))


@pytest.mark.parametrize(
    ("bots", "options"),
    [
        (("random", "random"), {}),
        (("easy", "normal"), {"conditions": "counters", "ex": "on", "colour_weakness": "on"}),
        (("hard", "random"), {"conditions": "counters"}),
    ],
)
def test_the_contract(tmp_path, bots, options):
    assert check_game(GAME, tmp_path, 1, bots, options, positions=40).progress.over


@pytest.mark.parametrize(
    ("bots", "least"), [(("normal", "random"), 36), (("normal", "easy"), 26), (("easy", "random"), 26)]
)
def test_each_bot_beats_the_one_below(bots, least):
    assert sum(game.winner == 0 for game in play_all(Simulation("duel", 40, 1, bots, Choices()), jobs=1)) >= least


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_takes_a_win_and_blocks_a_loss(bot):
    jackals = [unit("Cinder Jackal")] * 2
    assert choice(Duel(side(*jackals), side(unit("Tin Colossus"), life=2)), bot) == "attack a1 a2"
    game = Duel(side(unit("Tin Colossus")), side(unit("Cinder Jackal"), life=4)).play("attack a1")
    assert choice(game, bot) == "block b1=a1"


def test_normal_keeps_a_small_creature_from_a_big_blocker_and_pays_for_the_better_attack():
    assert choice(Duel(side(unit("Cinder Jackal")), side(unit("Tin Colossus")))) == "pass"
    assert choice(Duel(side(hand=["Machop"], energy="FFF"))) == "play machop pay FFF"


def test_normal_boosts_for_the_last_points_and_not_before():
    for life, expected in ((5, "play power-band a1"), (20, "pass")):
        game = Duel(side(unit("Moss Ox"), hand=["Power Band"], energy="G"), side(life=life)).play("attack a1", "pass")
        assert choice(game) == expected


@pytest.mark.parametrize("bot", list(BOTS))
def test_a_bot_decides_alike_whatever_the_other_holds(bot):
    def against(hand):
        red = side(unit("Machop", "FFF"), unit("Moss Ox"), hand=["Pidgey"], energy="FFF")
        return choice(Duel(red, side(unit("Squirtle", "WW"), hand=hand, energy="WW")), bot)

    assert against(["Wartortle", "Power Band"]) == against(["Water Energy"] * 2)


def test_hard_does_less_trying_on_a_crowded_field(monkeypatch):
    crowd = [unit(name, "GGGG") for name in ("Bulbasaur", "Pidgeotto", "Scyther")] * 3
    game = Duel(*[side(*crowd, *[unit("Moss Ox")] * 3, energy="G" * 10, library=["Grass Energy"] * 10)] * 2, BLUE)
    tried = []
    monkeypatch.setattr(hard, "evaluate", lambda *_: tried.append(1) or 0.0)

    game.play(choice(game, "hard"))

    assert game.state.phase is not Phase.MAIN and len(tried) <= 6


def test_following_the_hints_plays_a_whole_game(monkeypatch):
    monkeypatch.setattr(hard, "TRIALS", 3)
    dice = SeededDice(4)
    state = GAME.start(GAME.setup(Choices(), random.Random(4)), dice).state
    while seat := GAME.waiting(state):
        view = GAME.view(state, seat)
        (text,), reason = GAME.advise(view)
        assert 10 < len(reason) < 110
        state = GAME.decide(state, seat, GAME.parse(text, view), dice).state
