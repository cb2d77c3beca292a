"""Scenarios and packs as people write them, well or badly."""

import re

import pytest

from pokemini.core.errors import BadInput
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.pack_check import check_pack
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.study import scenario_check, scenarios
from tests.support import SAVED_AS

GOOD = '''dice = [4, 4]
play = ["attack Scratch"]
[start]
map = """
  1.#
  .2.
"""
turn = "red"
[red]
team = [{ card = "Charmander" }]
[blue]
team = [{ card = "Charmander", hp = 9 }]
[expect]
blue = { team = [{ hp = 6 }] }
'''
ZAP = 'attack = [{ name = "Zap", type = "Electric", kind = "special", pp = 1%s }]\ndice'
PACK = """[[pokemon]]
name = "Flabébé"
types = ["Grass"]
hp = 21
attack = 9
defense = 15
sp_attack = 10
sp_defense = 15
speed = 7
pp = 24
points = 4
attacks = ["tackle", "Vine Whip"]
ability = "Overgrow"
weak = ["Fire"]
"""


def judge(path):
    scenario = scenarios.read(path)
    return scenario_check.mismatches(scenario, scenarios.run(scenario))


@pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
def test_a_scenario_reads_the_same_however_it_was_saved(tmp_path, encode):
    (path := tmp_path / "scène un.toml").write_bytes(encode(GOOD))

    assert judge(path) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dice = [4, 4]", "dice = [4, 4", "line 2, column 1: not valid TOML"),
        ("[4, 4]", "[4]", 'dice: they run out at command 1, "attack Scratch"'),
        ("[4, 4]", "[4, 7]", "die number 2 is 7"),
        ("[4, 4]", "[4, true]", "dice[2]: expected a whole number, found true"),
        ('["attack Scratch"]', '"attack Scratch"', "play: expected a list"),
        ("hp = 9", "hp = 21", "blue.team[1]: hp is 21, but Charmander's card has only 20"),
        ("hp = 9", "hp = 0", "blue: the first Pokémon is the active one"),
        ("hp = 9", "hp = 9.5", "blue.team[1].hp: expected a whole number"),
        ("hp = 9", "hitpoints = 9", 'blue.team[1]: unknown key "hitpoints"'),
        ("hp = 9", 'conditions = ["posion"]', 'did you mean "poison"?'),
        ("hp = 9", "counters = { speed = 7 }", "at most 6 counters"),
        ("hp = 9", "counters = 7", "blue.team[1].counters: expected a table"),
        ('"Charmander", hp', '"Charmandr", hp', 'blue.team: there is no Pokémon called "Charmandr"; did you mean'),
        ("[blue]", '[blue]\nat = "c1"', "blue.at: c1 is a Blocking cell"),
        ("[blue]", '[blue]\nat = "a1"', "blue.at: both figures would stand on a1"),
        ("[blue]", '[blue]\nat = "a9"', "blue.at: a9 is outside the map"),
        ("1.#", "1.#.", "row 2 has 3 cells, but row 1 has 4"),
        ("1.#", "1x#", 'the map has "x" at b1'),
        ("1.#", "..#", "needs one 1"),
        ('turn = "red"', "turn = “red”", "straight quotes"),
        ("dice", 'packs = ["gone.toml"]\ndice', "gone.toml: cannot read it"),
        ("dice", ZAP % ', target = "self", range = 2', "has no damage, range or roll"),
        ("dice", ZAP % ', effects = [{ do = "revive" }]', 'attack "Zap", effects[1]: "revive" is not known here'),
        ("dice", ZAP % ', effects = [{ do = "heal" }]', 'attack "Zap", effects[1]: amount is missing'),
        ("dice", (ZAP % "").replace("1", "0"), "pp must be at least 1"),
        ("dice", 'item = [{ name = "TM 5", effects = [] }]\ndice', "cannot end in a separate number"),
        ("dice", "x = " + "[" * 5000 + "\ndice", "nested too deeply"),
        ("blue = { team", "bleu = { team", 'expect: unknown key "bleu"'),
    ],
)
def test_a_malformed_scenario_gets_the_file_the_place_and_the_cause(tmp_path, old, new, message):
    (path := tmp_path / "bad.toml").write_text(GOOD.replace(old, new, 1), encoding="utf-8")

    with pytest.raises(BadInput, match=re.escape(message)) as error:
        judge(path)
    assert str(error.value).startswith(str(path))


@pytest.mark.parametrize(
    ("old", "new", "mismatch"),
    [
        ("hp = 6", "hp = 7", "blue.team[1].hp: expected 7, but it is 6"),
        ("hp = 6", "counters = { speed = 1 }", 'blue.team[1].counters: expected {"speed": 1}, but it is {}'),
        ("Scratch", "Surf", "refused: expected null, but it is 1"),
    ],
)
def test_an_expectation_that_fails_is_named(tmp_path, old, new, mismatch):
    (path := tmp_path / "wrong.toml").write_text(GOOD.replace(old, new))

    assert mismatch in judge(path)


def add_pack(home, name, data):
    (folder := home / "packs" / "arena").mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize("encode", [*SAVED_AS.values(), lambda text: text.encode("cp1252")], ids=[*SAVED_AS, "cp1252"])
def test_a_users_pack_may_use_shipped_cards_and_leave_points_out(home, encode):
    add_pack(home, "mine.toml", encode(PACK))

    card = library().get(PokemonCard, "flabebe")

    assert (card.name, card.attacks[0].name, card.ability.name) == ("Flabébé", "Tackle", "Overgrow")
    assert 4 <= points(card) <= 11


def test_a_bad_pack_is_left_out_and_costs_no_other(home):
    add_pack(home, "a.toml", PACK.replace("tackle", "Own Move").encode())
    bad = add_pack(home, "b.toml", PACK.replace("Flabébé", "Charmander").replace("hp = 21", "hp = -1").encode())
    add_pack(home, "c.toml", b'attack = [{ name = "Own Move", type = "Normal", kind = "physical", pp = 1 }]')

    cards = library()

    assert cards.problems == [f'{bad}, pokemon "Charmander": hp must be at least 1, not -1 (this pack is left out)']
    assert cards.get(PokemonCard, "Charmander").hp == 20
    assert cards.get(PokemonCard, "Flabébé").attacks[0].name == "Own Move"


def test_an_ability_may_not_heal_without_limit(tmp_path):
    effect = '{ do = "trigger", when = "turn-ends", effects = [{ do = "heal", amount = 1 }] }'
    (path := tmp_path / "pack.toml").write_text(f'ability = [{{ name = "Forever", effects = [{effect}] }}]')

    with pytest.raises(BadInput, match="needs `times`"):
        check_pack(path)


def test_checking_a_pack_points_out_a_likely_slip(tmp_path):
    (path := tmp_path / "pack.toml").write_text(PACK.replace('"Grass"', '"Gras"'), encoding="utf-8")

    (_,), (warning,) = check_pack(path)

    assert 'did you mean "Grass"?' in warning
