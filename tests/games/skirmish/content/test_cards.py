"""The roster, packs, armies and the command line."""

import json
import re

import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.core.text import plain
from pokemini.games.skirmish.content import armies, own_objects
from pokemini.games.skirmish.content.cards import Army, Tabletop, UnitCard
from pokemini.games.skirmish.content.packs import Library, library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules.state import tokens
from pokemini.games.skirmish.ui.cards import any_card, card_list
from tests.games.skirmish.tables import card
from tests.printing import reading
from tests.support import run

UNIT = '[[unit]]\nname = "Stapler"\nbody = "heavy"\ntrick = "stick"\nwidth = 2\nlength = 5\nheight = 2\n'
TABLE = """[[table]]
name = "Desk"
terrain = [{{ name = "box", cells = "{}", tall = true }}, {{ name = "mat", cells = "a1" }}]
"""


def test_the_rulebook_has_the_roster_and_tables_of_the_cards():
    text = (folders.shipped("docs") / "rules" / "skirmish.md").read_text()
    for unit in Library.shipped().all(UnitCard):
        cells = (unit.name, unit.body.name, unit.size, unit.atk, unit.defence, unit.move, unit.range)
        assert f"| {' | '.join(map(str, cells))} | {'yes' if unit.flammable else 'no'} | {unit.trick.name} |" in text
    for table in Library.shipped().all(Tabletop):
        entry = re.search(rf"\*\*{table.name}\*\*[^*#]*", text)[0]
        assert sorted(re.findall(r"`(.+?)`", entry)) == sorted(str(piece.cells) for piece in table.terrain)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (UNIT.replace("length = 5", "length = 7"), "is terrain"),
        (UNIT.replace("width = 2", "width = 1.5"), "width: expected a whole number"),
        (UNIT.replace("heavy", "hevy"), 'did you mean "heavy"'),
        (UNIT + "atk = 9\n", 'unknown key "atk"'),
        (UNIT + 'token = "[/"\n', "two letters"),
        ('[[army]]\nname = "Giants"\nunits = ["Mug", "Candle"]\n', "one BIG"),
        (TABLE.format("k11:k11"), "middle"),
        (TABLE.format("a1:b2"), "overlap"),
        (TABLE.format("w1:y2"), "not all on the table"),
    ],
)
def test_a_bad_pack_is_refused_by_place_and_cause(tmp_path, text, fault):
    (path := tmp_path / "pack.toml").write_text(text)
    with pytest.raises(BadInput, match=f"pack.toml, .*{fault}"):
        GAME.check_pack(path)


def test_a_table_must_have_room_for_two_armies(tmp_path):
    walls = ", ".join(f'{{ name = "wall", cells = "{c}", tall = true }}' for c in ("a1:x10", "a15:x24", "a11:h14"))
    (path := tmp_path / "pack.toml").write_text(f'[[table]]\nname = "Slot"\nterrain = [{walls}]\n')
    with pytest.raises(BadInput, match="no room"):
        GAME.check_pack(path)


def test_an_army_file_may_bring_its_own_unit_and_sets_the_size(tmp_path):
    (path := tmp_path / "army.toml").write_text(UNIT + '[[army]]\nname = "Desk"\nunits = ["stapler", "Key"]\n')
    result = run("play", "--game", "skirmish", "--plain", "--team", path, "--seed", 1, typed="look\n")
    assert "Stapler (heavy, wide): ATK 3, DEF 2, move 3, range 0; Stick" in result.stdout
    assert "Blue has 2 units" in result.stdout


@pytest.mark.parametrize("size", [1, 6, 7, 12])
def test_every_ready_army_fits_every_size(size):
    for army in Library.shipped().all(Army):
        assert len(armies.fitted(army, size).units) == size
        assert armies.fitted(army, size).units[: min(size, 6)] == army.units[:size]


def test_an_own_object_is_a_pack_that_joins_the_roster():
    cup = UnitCard("Cup", card("Pencil").body, card("Key").trick, 3, 3, 5, flammable=True)
    path = own_objects.save(cup)
    assert library().get(UnitCard, "cup") == cup and own_objects.path_of(cup) == path
    assert GAME.check_pack(path) == (["unit"], [])
    own_objects.delete(path)
    assert library().find(UnitCard, "cup") is None


def test_a_pack_that_spoils_a_ready_army_costs_only_that_army():
    own_objects.save(UnitCard("Match", card("Match").body, card("Match").trick, 1, 1, 6))
    assert [army.name for army in library().all(Army)] == ["Coat Pocket", "Pencil Case", "Handbag", "Toy Box"]


def test_no_two_units_of_an_army_share_a_token():
    names = ["Cap", "Cab", "Ca", "C", "箸", "Tea Bag"]
    assert tokens([UnitCard(name, card("Key").body, card("Key").trick, 1, 1, 1) for name in names]) == [
        *("CA", "CB", "AA", "AB", "AC", "TB")
    ]


def test_cards_are_listed_and_shown():
    assert len(json.loads(run("cards", "list", "--game", "skirmish", "--json").stdout)) == 19
    assert "Marble" in run("cards", "list", "--game", "skirmish", "--kind", "art").stdout
    for kind in set(GAME.card_kinds) - {"art"}:
        found = GAME.cards(kind)
        assert found[-1].name in card_list(found)[-1]
        assert found[0].name in plain(any_card(found[0], 56)[0])


def test_plain_mode_gives_odds_and_cites_the_rule_that_refuses():
    flags = ("--vs", "human", "--team", "Key", "--team", "Marble", "--option", "table=Bare Table", "--seed", 3)
    typed = "deploy second\nplace a1\nplace b1\nplace h1\npick key\nmove f1\nodds g1\n"
    output = run("play", "--game", "skirmish", "--plain", *flags, typed=typed).stdout
    assert "foes start 6 apart (rule S8)" in output
    assert "attack h1: 4 coins, 93.8% to kill Marble." in output


def test_it_prints_each_unit_and_a_ruler_of_six_inches(tmp_path):
    run("print", "--game", "skirmish", "-o", tmp_path / "kit.pdf")
    sheets = reading.sheets(tmp_path / "kit.pdf")
    for printed, unit in zip(reading.cards(sheets), Library.shipped().all(UnitCard), strict=True):
        assert not reading.faults(printed)
        assert f"ATK {unit.atk} DEF {unit.defence} Move {unit.move} Range {unit.range}" in reading.words(printed)
        assert unit.name in reading.words(printed)
    assert any(width == pytest.approx(6 * 72) for _, _, width, _ in reading.titled(sheets, "Pieces")[0].boxes)


def test_a_list_of_far_too_many_units_is_not_read_to_its_end():
    with pytest.raises(BadInput, match="at most 12 units"):
        armies.find("Key," * 13 + "no such unit")
