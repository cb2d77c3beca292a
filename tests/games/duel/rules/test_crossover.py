"""Abilities, scale 3 and the monsters (D51 to D56)."""

import random

import pytest

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.games.duel.content.decks import Deck, Setup
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.game import GAME
from tests.games.duel.positions import Duel, side, unit

MACHOP, OX = unit("Machop", "FFF"), unit("Moss Ox")


@pytest.mark.parametrize(
    ("guard", "held", "blocks"),
    [
        ("Moss Ox", {}, False),
        ("Reef Sentry", {}, True),
        ("Spearow", {}, True),
        ("Reef Sentry", {"paralysis": 3}, False),
    ],
)
def test_d51_a_flyer_is_blocked_only_by_flyers_and_lookouts(guard, held, blocks):
    game = Duel(side(unit("Lantern Warden")), side(unit(guard, **held))).play("attack a1")
    assert any(command.endswith("=a1") for command in game.legal) == blocks
    assert blocks or game.refuses("block b1=a1") == "D51"


@pytest.mark.parametrize("counters", [False, True])
def test_d52_paralysis_grounds_a_flyer_and_taps_the_tireless(counters):
    red = side(unit("Lantern Warden", paralysis=3), unit("Tin Colossus", paralysis=3), unit("Tin Colossus"))
    game = Duel(red, side(OX), counters=counters).play("attack a1 a2 a3", coins="HH")
    assert ("add b1=a1" in game.legal, game["a2"].tapped, game["a3"].tapped) == (True, True, False)


def test_d51_an_eager_creature_attacks_as_it_arrives():
    assert Duel(side(hand=["Cinder Jackal"], energy="RRR")).fight("play 1", "attack a1").blue.life == 18
    assert Duel(side(unit("Cinder Jackal", sick=True, paralysis=3))).refuses("attack a1") == "D7"


@pytest.mark.parametrize(("damage", "life"), [(3, 20), (4, 19)])
def test_d51_crushing_passes_on_only_what_is_spare_and_only_when_attacking(damage, life):
    hurt = unit("Machop", "FF", damage=damage)
    assert Duel(side(OX), side(hurt)).fight("attack a1", "block b1:0=a1").blue.life == life
    game = Duel(side(hurt), side(OX)).fight("attack a1", "block b1=a1")
    assert (game.red.life, game.blue.life) == (20, 20)


@pytest.mark.parametrize(("held", "coins", "damage"), [({}, "", 2), ({"paralysis": 3}, "H", 3)])
def test_d51_armour(held, coins, damage):
    game = Duel(side(MACHOP), side(unit("Aron", **held))).fight("attack a1:2", "block b1:0=a1", coins=coins)
    assert game["b1"].damage == damage


def test_d51_venom_poisons_and_mending_heals():
    assert Duel(side(OX), side(unit("Bog Lurker"))).fight("attack a1", "block b1=a1")["a1"].poison == 1
    game = Duel(side(), side(unit("Chansey", damage=3), unit("Chansey", damage=3, paralysis=9))).turns()
    assert [one.damage for one in game.blue.units] == [2, 3]


def test_d53_d54_scale_3_triples_pokemon_creatures_trainers_and_life():
    red = side(unit("Squirtle", "WWWW"), OX, hand=["Power Band"], energy="W")
    game = Duel(red, scale=3).fight("play power-band a2", "attack a1:2 a2")
    assert (game.blue.life, [game.state.health(one) for one in game.red.units]) == (60 - 9 - 15, [15, 15])


def test_d53_d54_conditions_resistance_and_ex_at_scale_3():
    assert Duel(side(unit("Machop", "FF", confusion=5)), scale=3).fight("attack a1", coins="T")["a1"].damage == 8
    assert Duel(side(), side(unit("Moss Ox", poison=1)), scale=3).turns()["b1"].damage == 3
    game = Duel(side(), side(unit("Moss Ox", poison=2, burn=2)), scale=3, counters=True).turns()
    assert (game.state.toughness(game["b1"]), game.blue.life) == (9, 54)
    game = Duel(side(unit("Machamp", "FFFFF")), side(unit("Pidgeot")), scale=3)
    assert game.fight("attack a1:2", "block b1:0=a1")["b1"].damage == 21 - 9
    game = Duel(side(OX), side(unit("Mew", damage=21)), scale=3, ex=True)
    assert game.fight("attack a1", "block b1:0=a1").blue.life == 45


@pytest.mark.parametrize(
    ("source", "victim", "lasts"),
    [
        ("Machop", "Prism Squire", True),
        ("Machop", "Proxy Owl", False),
        ("Machop", "Moss Ox", False),
        ("Brine Fencer", "Prism Squire", False),
        ("Brine Fencer", "Snorlax", False),
        ("Brine Fencer", "Mewtwo", True),
        ("Moss Ox", "Mewtwo", True),
        ("Cursor Hound", "Mewtwo", False),
    ],
)
def test_d55_who_puts_counters_on_whom(source, victim, lasts):
    game = Duel(side(unit(source, "FF" * (source == "Machop"))), side(unit(victim)), scale=3, ex=True)
    hit = game.fight("attack a1", "block b1:0=a1")["b1"]
    assert (hit.damage > 0, hit.temporary > 0) == (lasts, not lasts)


@pytest.mark.parametrize(
    ("monster", "weak", "other"),
    [
        ("Brine Fencer", "Arcanine", "Snorlax"),
        ("Kite Lancer", "Onix", "Tangela"),
        ("Velvet Bailiff", "Muk", "Snorlax"),
        ("Prism Squire", "Lapras", "Snorlax"),
        ("Kiln Imp", "Venusaur", "Snorlax"),
        ("Cairn Keeper", "Snorlax", "Lapras"),
        ("Cursor Hound", "Snorlax", "Lapras"),
    ],
)
def test_d56_monsters_count_as_types(monster, weak, other):
    for victim in (weak, other):
        game = Duel(side(unit(monster)), side(unit(victim)), scale=3).fight("attack a1", "block b1:0=a1")
        assert any(getattr(event, "weak", False) for event in game.events) == (victim == weak)


def set_up(name, seed=0, **options):
    return GAME.setup(Choices(options, {"red": shipped_library().get(Deck, name)}), random.Random(seed))


def test_d53_the_decks_choose_the_scale_unless_it_is_chosen():
    assert (set_up("Rift").rules.scale, set_up("Tide", scale="3").rules.scale) == (3, 3)
    assert {set_up("Tide", seed).rules.scale for seed in range(20)} == {1}
    assert {set_up("Tide", seed, scale="3").blue.scale for seed in range(20)} == {1, 3}


def test_d53_monsters_are_refused_at_scale_1_and_in_a_log_that_says_so():
    message = r"is a monster, which needs scale 3, not 1.*rule D53"
    with pytest.raises(BadInput, match=message):
        set_up("Rift", scale="1")
    with pytest.raises(BadInput, match=message):
        GAME.load_team("Rift", {"scale": "1"})
    written = schema.unstructure(setup := set_up("Rift"))
    assert schema.structure(written, Setup, "log") == setup
    with pytest.raises(BadInput, match=message):
        schema.structure({**written, "rules": {}}, Setup, "log")
