"""The rulebook's twelve worked examples."""

import json

import attrs
import pytest

from pokemini.core.seats import BLUE
from pokemini.games.duel.content.cards import Attack, read_effect
from pokemini.games.duel.content.packs import as_table
from pokemini.games.duel.rules.state import Phase
from tests.games.duel.positions import Duel, card, side, unit


def test_1_the_formula_gives_charmander_and_charizard():
    assert json.loads(json.dumps(as_table(card("Charmander")))) == {
        "kind": "pokemon",
        "name": "Charmander",
        "type": "R",
        "stage": 0,
        "hp": 40,
        "weak": "W",
        "retreat": 2,
        "attacks": [
            {"name": "Ember", "cost": "RC", "damage": 10, "effects": ["inflict burn 1 coin"]},
            {"name": "Flamethrower", "cost": "RRC", "damage": 40, "effects": ["discard 1"]},
        ],
    }
    big = card("Charizard")
    assert (big.hp, big.weak, big.resists, big.retreat) == (100, "L", "F", 0)
    assert [(attack.cost, attack.damage) for attack in big.attacks] == [("RC", 20), ("RRRCC", 70)]


def test_1_flamethrower_takes_six_whatever_was_paid():
    assert Duel(side(unit("Charizard", "RRRRRR"), energy="RRRRF")).refuses("attack a1:2") == "D25"

    game = Duel(side(unit("Charizard", "RRRRRR"), energy="RRRRFF")).fight("attack a1:2")

    assert (game.red.ready, game.blue.life, len(game.red.energy)) == ("", 13, 6)


def waiting_charmander():
    game = Duel(side(hand=["Machop", "Charmander"], energy="RRFF"), side(unit("Tin Colossus")))
    game.play("play machop")
    assert game["a1"].free and not game["a1"].tapped
    game.turns(2).play("play charmander")
    assert (game["a2"].tapped, game["a2"].wait) == (True, 3)
    return game


def test_2_a_pokemon_summoned_on_turn_3_is_free_on_turn_6():
    game = waiting_charmander().turns(4)
    assert (game["a2"].tapped, game["a2"].wait) == (True, 1)
    assert game.turns(2)["a2"].free and not game["a2"].tapped


def test_2_retreat_hands_over_the_counters_and_fainting_promotes():
    game = waiting_charmander().turns(2).play("retreat a1 a2")
    assert (len(game.red.ready), game["a1"].tapped, game["a1"].wait, game["a2"].tapped) == (1, True, 2, False)

    game.turns().fight("attack b1", "block a2:0=b1")

    assert game.legal == ["promote a1"]
    assert game.play("promote a1")["a1"].free and not game["a1"].tapped


@pytest.mark.parametrize("attack", ["attack a1:2+W", "attack a1:2+W pay W", "attack a1:2+W pay WW"])
def test_3_extra_energy_and_weakness(attack):
    game = Duel(side(unit("Squirtle", "WW"), energy="WW"), side(unit("Charmander", "RR")))

    game.fight(attack, "block b1=a1", coins="H")

    assert [e.amount for e in game.events if getattr(e, "weak", False)] == [6]
    assert (game["b1"], game["a1"].damage, game["a1"].burn, game.red.ready) == (None, 1, 1, "")


def test_4_mixed_combat():
    game = Duel(side(unit("Machop", "FFF")), side(unit("Moss Ox"))).fight("attack a1:2", "block b1=a1")
    assert [(u.damage, u.temporary) for u in game.state.units] == [(1, 3), (0, 3)]
    assert [(u.damage, u.temporary) for u in game.turns().state.units] == [(1, 0), (0, 0)]


def test_5_instant_evolving_and_coins():
    game = Duel(side(unit("Pidgeotto", "GGGG")), side(unit("Squirtle", "WWW"), hand=["Wartortle"], energy="WF"))

    game.fight("attack a1:2", "block b1=a1", "pass", "evolve b1:1 wartortle pay WF", coins="HH")

    assert (game["b1"].card.hp, game["b1"].paid, game["b1"].damage, game["a1"].damage) == (80, "WF", 6, 1)


def test_6_bench():
    red = side(unit("Sandshrew", "FFF"), unit("Tin Colossus"), unit("Squirtle", "WW", wait=2))
    blue = side(unit("Pidgey", "GG", tapped=True), unit("Bulbasaur", "GG", wait=1), unit("Moss Ox", tapped=True))

    game = Duel(red, blue).fight("attack a1:2 a2")

    assert game.blue.life == 14
    assert [(u.damage, u.temporary) for u in game.state.units] == [(0, 0), (0, 0), (1, 0), (0, 0), (1, 0), (0, 1)]


def test_7_direct_summoning_its_debt_and_landwalk():
    for short in ("WWWWWFFFFF", "WWWWFFFFFFF"):
        assert Duel(side(hand=["Blastoise"], energy=short)).refuses("direct blastoise") == "D29"
    blue = side(unit("Reef Sentry"), energy="W")
    game = Duel(side(hand=["Blastoise"], energy="WWWWWFFFFFF"), blue).play("direct blastoise").turns(2)
    assert (game.state.phase, game.legal) == (Phase.UPKEEP, ["debt a1 yes", "debt a1 no"])

    game.play("debt a1 yes", "attack a1", "block b1=a1")

    assert len(game.red.ready) == 10
    assert Duel(side(unit("Blastoise", "WWW")), blue).play("attack a1").refuses("block b1=a1") == "D31"


def confused(**rules):
    game = Duel(side(unit("Machop", "FFF")), side(unit("Gastly", "PP")), BLUE, **rules).play("attack b1@a1")
    assert game.refuses("block a1=b1") == "D27"
    game.fight().turns().fight("attack a1:2", coins="T")
    assert (game.red.life, game.blue.life, game["a1"].tapped) == (20, 20, True)
    return game


def test_8_confusion_under_coins():
    game = confused()
    assert game["a1"].damage == 2
    assert game.turns(18)["a1"].confusion
    assert not game.turns(2)["a1"].confusion


def test_8_confusion_under_counters():
    game = confused(counters=True)
    assert (game["a1"].damage, game["a1"].confusion) == (3, 3)
    assert game.turns()["a1"].confusion == 2


def test_9_sleep_and_poison():
    game = Duel(side(unit("Moss Ox", paralysis=9, poison=1)), side(unit("Bulbasaur", "GG")), BLUE).fight("attack b1@a1")
    assert (list(game["a1"].conditions), game["a1"].tapped) == (["poison", "sleep"], True)
    assert (game.turns(coins="T")["a1"].damage, game["a1"].tapped) == (1, True)
    assert (game.turns(2, coins="H")["a1"].damage, game["a1"].tapped, game["a1"].sleep) == (2, False, 0)


def test_10_counters_timing():
    def bringing(effect):
        return attrs.evolve(card("Rattata"), attacks=(Attack("Dose", "C", None, (read_effect(f"inflict {effect}"),)),))

    blue = side(*(unit(bringing(effect), "G") for effect in ("poison 2", "poison 1", "burn 1", "burn 1")))
    game = Duel(side(unit("Machop", "FF")), blue, counters=True)

    def held():
        return game["a1"].poison, game["a1"].burn, game.state.toughness(game["a1"]), game.red.life

    game.fight("attack a1", "block b1@a1=a1 b2@a1=a1 b3@a1=a1 b4@a1=a1").play("hit a1 b1").turns()
    assert held() == (2, 1, 4, 20)
    game.turns()
    assert held() == (2, 1, 4, 19)
    game.turns()
    assert held() == (1, 0, 5, 19)
    game.turns(2)
    assert held() == (0, 0, 6, 19)


@pytest.mark.parametrize(("held", "coins", "life", "hurt"), [("paralysis", "T", 17, 0), ("sleep", "", 20, 3)])
def test_11_counters_blocking(held, coins, life, hurt):
    game = Duel(side(unit("Moss Ox")), side(unit("Reef Sentry", **{held: 2})), counters=True)

    game.fight("attack a1", "block b1=a1", coins=coins)

    assert (game.blue.life, game["a1"].temporary, game["b1"].temporary) == (life, 0, hurt)


@pytest.mark.parametrize(("ex", "cost", "life"), [(True, "LC", 15), (False, "L", 20)])
def test_12_ex(ex, cost, life):
    game = Duel(side(unit("Tin Colossus")), side(unit("Zapdos", "LL", damage=5)), ex=ex)
    assert (game["b1"].card.hp, game["b1"].attacks[0].cost) == (90, cost)

    game.fight("attack a1", "block b1:0=a1")

    assert (game["b1"], game.blue.life) == (None, life)
    assert [event.temporary for event in game.events if hasattr(event, "temporary")] == [not ex]
