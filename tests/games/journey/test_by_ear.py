"""Journey from `status` and `choices` alone, and its hints' reasons."""

import random

import pytest

from pokemini.games.journey.game import GAME
from pokemini.runtime.questions import answer
from tests.games.journey.positions import AWAY, TWENTY, Game, drawing, trainer
from tests.listening import journey_pick, new_game


def seen(game):
    return GAME.view(game.state, game.state.asked)


def ask(game, question):
    return answer(GAME, seen(game), question)


@pytest.mark.parametrize(("battles", "whim"), [("dice", 0.3), ("arena", 0.1)])
def test_a_whole_game_can_be_played_from_choices(battles, whim, tmp_path):
    ear, rng = new_game("journey", 3, tmp_path / "game.jsonl", ("easy", "easy"), battles=battles), random.Random(1)

    def pick(lines):
        assert len(ear.ask("status")) == 1
        return rng.choice(lines) if rng.random() < whim else journey_pick(lines)

    ear.play(pick)

    assert ear.table.progress.over
    assert any("Arena battle, round" in line for line in ear.heard) == (battles == "arena")


@pytest.mark.parametrize(("start", "face"), [("saffron", 4), ("celadon", 5), ("pallet", 6), ("vermilion", 6)])
def test_each_landing_is_reached_by_what_its_line_says_to_type(start, face):
    def rolled():
        others = trainer("Squirtle Onix", "meadow1"), trainer("Bulbasaur", "tunnel1")
        return Game.at(trainer("Pikachu", start), *others).play("roll", face)

    landings = [each for each in GAME.choices(seen(rolled()), "") if each.facts.startswith("land on")]

    assert landings
    for commands, facts in landings:
        game = rolled()
        for command in commands:
            game.play(command)
        assert facts.startswith(f"land on {game.state.kit.board.at[game.p1.at].name};")
        assert not game.state.trail or not game.state.left


def test_status_is_one_line_about_everyone():
    game = Game.at(trainer("Pikachu Onix", hand="potion", down="Onix"), AWAY)

    mine = f"P1: {game.pp('p1')} of 20 PP, 2 chips (1 knocked out), 1 card, on Pallet Town."
    assert ask(game, "status") == [f"Round 1, P1 to act. {mine} P2 {game.pp('p2')} PP."]


def test_choices_know_nothing_of_another_hand():
    def meeting(hand):
        return Game.at(trainer("Mewtwo Onix"), trainer("Pikachu Golem", "meadow1", hand)).play("roll", 1)

    lines = ask(meeting("+5 +4"), "choices")

    assert lines == ask(meeting("potion great"), "choices")
    assert any("battle p2: at best 12 v " in line for line in lines)


@pytest.mark.parametrize(("about", "words"), [("p2", "Squirtle"), ("Pallet Town", "P1 is here"), ("onix", "strength")])
def test_look_at_a_trainer_a_space_or_a_chip(about, words):
    assert words in " ".join(ask(Game.at(trainer("Pikachu"), AWAY), f"look {about}"))


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (lambda: Game.at(trainer(TWENTY, hand="potion", down="Golem"), AWAY), "Play a Potion on Golem: +"),
        (lambda: Game.at(trainer("Mewtwo Rattata", hand="potion", down="Rattata"), AWAY), "only 1 PP"),
        (lambda: drawing("Wild Encounter", trainer("Pikachu")), "% to catch"),
        (lambda: drawing("Fly", trainer("Pikachu")), "in 6 can then reach a chip"),
        (lambda: drawing("Challenge", trainer("Pikachu"), trainer("Mewtwo", "pewter")), "0% v P2, and a loss costs"),
        (
            lambda: (
                Game.at(trainer("Pikachu Rattata"), trainer("Squirtle Mewtwo", "meadow1"))
                .play("roll", 1)
                .play("trade p2 rattata for mewtwo")
            ),
            "best strength 12 to ",
        ),
    ],
)
def test_a_hints_reason_has_the_figures_behind_it(game, reason):
    assert reason in GAME.advise(seen(game())).reason


def test_the_final_battle_names_the_rival():
    game = Game.at(trainer(TWENTY, "indigo3", qualified=True), AWAY, tops={"rivals": ("Lance",)}).play("roll", 1)

    assert "facing Lance" in ask(game, "status")[0] and "facing Lance" in ask(game, "look")[-1]
