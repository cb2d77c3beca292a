"""`status` and `choices`, for a player who only listens."""

import random
import re

import pytest

from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.core.log import Player
from pokemini.games.skirmish.game import GAME
from pokemini.runtime import matches
from pokemini.runtime.plain_mode import PlainGame
from pokemini.runtime.questions import answer
from tests.games.skirmish.tables import Game


def ask(game, question):
    return answer(GAME, GAME.view(game.state, game.waiting), question)


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"duplicates": "on"}), (3, {"size": "12"})])
def test_a_whole_game_is_played_from_choices_alone(seed, options):
    rng, said = random.Random(seed), []
    players = {"red": Player("You"), "blue": Player("Bot", "easy")}
    match = matches.begin(GAME, GAME.setup(Choices(options, round=seed), rng), players, seed)
    plain = PlainGame(match, said.append)
    plain.open()
    while not plain.done:
        heard = len(said)
        plain.hear("status")
        plain.hear("choices")
        _, *lines = said[heard:]
        assert 1 <= len(lines) == len(set(lines)) <= 5
        for line in lines:
            found = re.fullmatch(r"\d\. ([a-z0-9, ]+): [A-Za-z0-9 ,.;%'-]+\.", line)
            view = plain.view
            for command in found[1].split(", then "):
                view = view.outcomes(command)[0][1]
        plain.hear(str(1 if rng.random() < 0.7 else rng.randint(1, len(lines))))
    match.close()
    assert said[-1].endswith("has won.") and not any(line.startswith("Refused") for line in said)


def test_a_choice_has_its_cell_odds_answer_and_command():
    game = Game("Key f12", "Marble i12", "Lunch Room")
    assert re.fullmatch(
        r"1. pick f12, then move h1\d, then attack i12: Key, on the napkin, to attack Marble, 94% to kill. "
        r"If it misses, their Marble could kill your Key, 98%.",
        ask(game, "choices")[0],
    )
    first, *_, last = ask(game.do("pick f12, move h12"), "choices")
    assert first.startswith("1. attack i12: attack Marble, 94% to kill. If it misses,") and ". end: " in last


def test_status_is_one_line_with_the_danger_and_who_is_prepared():
    game = Game("Yo-yo c12, Key a1", "Magnet l12").do("pick c12, prepare l12")
    assert ask(game, "status") == [
        "Turn 2: Blue to pick a unit. Red has 2 units and blue 1. Red's Yo-yo is prepared for Magnet. "
        "Their Yo-yo could kill your Magnet, 75%."
    ]


@pytest.mark.parametrize("seat", ["blue", None])
def test_only_the_player_to_act_has_choices(seat):
    view = GAME.view(Game("Key h12", "Marble m12").state, seat)
    assert len(answer(GAME, view, "status")) == 1
    with pytest.raises(Refused, match="not your move"):
        answer(GAME, view, "choices")


def test_a_held_defend_counts_against_their_last_action_and_not_their_next_turn():
    game = Game("Yo-yo m11", "Rubber_Band d11").do("pick m11, ready, pick d11, move g11")

    (defend,) = [line for line in ask(game, "choices") if ". defend" in line]

    assert "from their last action from 50% to 0%" in defend and "could kill your Yo-yo, 75%" in defend


def test_look_tells_of_a_unit_or_a_cell():
    game = Game("Key h12", "Marble m12")

    assert [line.partition(" (")[0] for line in ask(game, "look marble")] == ["Blue's Marble on m12"]
    assert [line.partition(" (")[0] for line in ask(game, "look h12")] == ["h12: open table.", "Red's Key on h12"]
    with pytest.raises(Refused, match='did you mean "Marble"'):
        ask(game, "look marbel")
