"""What the computer trainers do where the right choice is plain. Their strength is measured with `simulate`."""

import random

import attrs
import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules.state import Step
from pokemini.runtime import matches
from pokemini.runtime.simulation import Simulation, play_one
from tests.games.journey.positions import AWAY, TWENTY, Game, setup, trainer


def choice(game, bot="hard"):
    return str(GAME.bots()[bot]().choose(GAME.view(game.state, game.state.asked), random.Random(0)))


@pytest.mark.parametrize(("chip", "thrown"), [("Caterpie", "catch"), ("Dragonite", "catch master")])
def test_a_master_ball_is_kept_for_a_chip_that_is_worth_it(chip, thrown):
    start, space = ("north1", "north2") if chip == "Caterpie" else ("tunnel4", "tunnel5")
    game = Game.at(trainer("Pikachu", start, "master"), AWAY, laid={space: chip}).play("roll", 1).play(f"go {space}")

    assert (choice(game, "normal"), choice(game), choice(game, "easy")) == (thrown, thrown, "catch master")


def test_the_road_to_a_faceup_chip_that_completes_a_group_is_taken():
    def way(team):
        game = Game.at(trainer(team, "east2"), AWAY, laid={"east1": "Kadabra", "east3": "Golem"})
        faceup = {space: game.state.piles.laid.pop(space) for space in ("east1", "east3")}
        game.state = attrs.evolve(game.state, faceup=faceup)
        return choice(game.play("roll", 1))

    assert (way("Abra Alakazam"), way("Geodude Graveler")) == ("go east1", "go east3")


def test_the_best_bonus_cards_are_kept_for_the_final_and_played_there():
    full = trainer(TWENTY, "indigo3", "+1 +4 +5 great ultra potion doll +3", qualified=True)
    assert choice(Game.at(full, AWAY, step=Step.END)) in (
        "discard +1",
        "discard doll",
        "discard great",
        "discard ultra",
    )

    game = Game.at(full, AWAY, tops={"rivals": ("Gary",)}).play("roll", 1)
    assert choice(game) == "send charizard"
    assert choice(game.play("send charizard")) in ("bonus +4 +5", "bonus +3 +5")


def test_a_potion_is_played_when_it_qualifies():
    assert choice(Game.at(trainer(TWENTY, hand="potion", down="Golem"), AWAY, step=Step.END)) == "potion golem"


def meeting(p1, p2, **more):
    return Game.at(trainer(p1, **more), trainer(p2, "meadow1"), trainer("Meowth", "pewter")).play("roll", 1)


def test_a_trade_that_completes_a_group_for_each_is_offered_and_accepted():
    game = meeting("Pikachu Magikarp Arcanine", "Squirtle Growlithe Gyarados")

    assert choice(game, "normal") == "trade p2 magikarp for growlithe"
    assert choice(game.play("trade p2 magikarp for growlithe"), "normal") == "accept"


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_bad_trade_is_refused_and_a_gift_accepted(bot):
    assert choice(meeting("Caterpie", "Mew").play("trade p2 caterpie for mew"), bot) == "refuse"
    assert choice(meeting("Mew", "Caterpie").play("trade p2 mew for caterpie"), bot) == "accept"


def test_a_weak_trainer_is_attacked_and_a_strong_one_met_with_a_doll():
    assert (choice(meeting("Mewtwo", "Pikachu")), choice(meeting("Pikachu", "Mewtwo"))) == ("battle p2", "pass")
    game = Game.at(trainer("Mewtwo"), trainer("Golem", "meadow1", "doll")).play("roll", 1).play("battle p2")
    assert choice(game) == "doll"


@pytest.mark.parametrize("battles", ["dice", "arena"])
def test_every_hint_has_a_reason_and_can_be_played(battles):
    dice = SeededDice(4)
    state = GAME.start(setup(3, battles), dice).state
    while (seat := GAME.waiting(state)) and state.round < (60 if battles == "dice" else 12):
        view = GAME.view(state, seat)
        advice = GAME.advise(view)
        assert advice.reason and GAME.prompt(view)
        if battles == "dice" and not state.battle:
            assert "%" in GAME.odds(view, "")[-1]
        state = GAME.decide(state, seat, GAME.parse(advice.commands[0], view), dice).state


def test_the_odds_of_a_catch_count_each_ball():
    game = Game.at(trainer("Pikachu", "north1", "master"), AWAY, laid={"north2": "Caterpie"}).play("roll", 1)

    assert GAME.odds(GAME.view(game.play("go north2").state, "p1"), "") == [
        "catch: 50%, on 2, 3 or 4",
        "catch master: 67%, on 1, 2, 3 or 4",
    ]


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_no_road_is_picked_at_random(bot):
    game = Game.at(trainer("Abra Alakazam", "east2"), AWAY, laid={"east1": "Kadabra", "east3": "Golem"}).play("roll", 1)
    view = GAME.view(game.state, game.state.asked)

    assert len(view.legal) > 1
    assert len({GAME.bots()[bot]().choose(view, random.Random(seed)) for seed in range(40)}) == 1


def test_normal_beats_random_more_often_than_not():
    plan = Simulation("journey", 30, 1, ("normal", "random"), Choices())

    assert sum(play_one(plan, number).winner == 0 for number in range(30)) >= 20


def test_a_simulations_first_player_is_whoever_had_the_first_turn(tmp_path):
    plan = Simulation("journey", 6, 1, ("random", "random"), Choices(), tmp_path)
    played = [play_one(plan, number) for number in range(6)]

    firsts = [matches.open_record(plan.log_path(number)).state.first for number in range(6)]
    assert [game.first_player_won for game in played] == [
        g.winning_seat == s for g, s in zip(played, firsts, strict=True)
    ]
    assert "p2" in firsts
