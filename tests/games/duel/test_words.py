"""Duel by ear, and the reasons that hints give."""

import re

import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.seats import BLUE
from pokemini.games.duel.bots.advice import reason
from pokemini.games.duel.bots.normal import quick_choice
from pokemini.games.duel.game import GAME
from tests.games.duel.positions import Duel, positions, side, unit
from tests.listening import new_game

MACHOP, OX, JACKAL = unit("Machop", "FFF"), unit("Moss Ox"), unit("Cinder Jackal")


def heard(game, about=""):
    return {commands[0]: facts for commands, facts in GAME.choices(GAME.view(game.state, game.waiting), about)}


def plain_sense(lines):
    """Plays cards, and takes any fight that is said to cost none of its own."""
    costly = re.compile(r"retreat|switch|you lose|knock out \w[^.]* a\d|a\d+ faints")
    return next((line for line in lines if not costly.search(line)), lines[0])


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"scale": "3", "conditions": "counters"})])
def test_a_whole_game_is_won_from_choices_alone(tmp_path, seed, options):
    ear = new_game("duel", seed, tmp_path / "game.jsonl", **options).play(plain_sense)
    assert ear.table.progress.winner == "red"
    ear.table.close()


@pytest.mark.parametrize("seed", range(3))
def test_every_choice_is_allowed_and_speakable_and_every_hint_has_a_reason(seed):
    for number, (_, state) in enumerate(positions(seed)):
        if seat := GAME.waiting(state):
            view = GAME.view(state, seat)
            found = GAME.choices(view, "" if number % 10 else "all")
            assert found and "\n" not in GAME.status(view)
            for (text,), facts in found:
                GAME.decide(state, seat, GAME.parse(text, view), SeededDice(0))
                assert re.fullmatch(r"[\w ,;.'%()-]+", facts) and not re.search(r"\b[GRWLPFC]{2,}\b", facts)
            why = reason(view, quick_choice(view.state, seat))
            assert state.draft or (": " in why and len(why) < 110)


def test_choices_give_costs_odds_and_the_foes_answer():
    game = Duel(side(MACHOP, JACKAL, hand=["Squirtle"], energy="WWW"), side(OX))
    said = heard(game)
    assert list(said) == [
        "play squirtle pay WWW",
        "play squirtle pay WW",
        "attack a1:2 a2",
        "attack a1:2",
        "attack a2",
        "pass",
    ]
    assert said["play squirtle pay WW"].startswith("costs 2 Water; it fights in 3 turns; that pays for Tackle for 1")
    assert "Blue's life goes from 20 to 15" in said["attack a1:2 a2"]
    assert said["attack a2"].endswith("Moss Ox b1 can block and knock out Cinder Jackal a2")
    assert "attack a1:1" in heard(game, "all")
    with pytest.raises(Refused):
        heard(game, "some")


def test_choices_offer_a_gang_block_and_status_is_one_line():
    game = Duel(side(OX, OX, life=4), side(unit("Tin Colossus")), BLUE).play("attack b1")
    said = heard(game)
    assert "Tin Colossus b1 faints" in said["block a1=b1 a2=b1"] and said["pass"] == "no block; you lose"
    assert GAME.status(GAME.view(game.state, "red")).startswith("Blue's turn 3, block step. You: life 4, 2 creatures")


@pytest.mark.parametrize(
    ("red", "blue", "before", "command", "words"),
    [
        (side(OX), side(), [], "attack a1", "nothing can block, so Blue loses 3 life"),
        (side(JACKAL, JACKAL), side(OX, life=2), [], "attack a1 a2", "too few blockers to save 2 life"),
        (side(OX), side(JACKAL), [], "attack a1", "b1 faints if it blocks"),
        (side(JACKAL), side(OX), [], "pass", "Moss Ox b1 can block and knock out Cinder Jackal a1"),
        (side(JACKAL), side(OX), ["attack a1"], "block b1=a1", "it saves 2 life; it knocks out a1"),
        (side(unit("Tin Colossus")), side(JACKAL), ["attack a1"], "pass", "knock out Cinder Jackal b1, to save 4 life"),
        (side(hand=["Fire Energy", "Charmander"], energy="R"), side(), [], "play 1", "lets you play Charmander now"),
        (side(OX, hand=["Power Band"], energy="G"), side(life=5), ["attack a1", "pass"], "play 1 a1", "you win"),
        (
            side(unit("Machop", "FF", damage=3), hand=["Machoke"], energy="FF"),
            side(OX),
            ["attack a1", "block b1=a1"],
            "evolve a1:1 machoke pay FF",
            "it saves a1 from fainting",
        ),
    ],
)
def test_a_hint_says_what_it_wins_saves_or_sets_up(red, blue, before, command, words):
    game = Duel(red, blue).play(*before)
    view = GAME.view(game.state, game.waiting)
    assert words in reason(view, GAME.parse(command, view))


def test_look_tells_of_one_card(tmp_path):
    ear = new_game("duel", 3, tmp_path / "game.jsonl")

    assert ear.ask("look goldeen") == ear.ask("card goldeen") != ear.ask("look")
    assert ear.ask("look hand") == ear.ask("hand")
