"""The rulebook's worked examples, by number."""

import pytest

from pokemini.games.skirmish.content.cards import Body, Piece, Tabletop, Trick, UnitCard
from pokemini.games.skirmish.content.footprints import parse_rect
from pokemini.games.skirmish.content.packs import Library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.state import GONE, Phase
from pokemini.grid.cells import parse_cell
from tests.games.skirmish.tables import Game, coins, setup


def test_1_deploying():
    walls = tuple(Piece("wall", parse_rect(cells), tall=True) for cells in ("a1:x10", "a15:x24"))
    game = Game(GAME.start(setup(["Key", "Marble"], ["Key", "Marble"], Tabletop("Lane", walls)), coins("T")).state)
    assert game.waiting == "red"
    game.do("deploy first").refuses("place a11 e11", "S8", "is 3 from").refuses("place l12 m12", "S9")
    game.do("place k12 l12").refuses("place r12 s12", "S8", "is 5 from").do("place s12 t12")
    assert (game.waiting, game.state.phase, game.state.number) == ("blue", Phase.PICK, 1)


def test_2_a_kill():
    game = Game("Key c3, Battery a1", "Marble h6").do("pick c3")
    assert game["Battery"].mp == 1
    game.refuses("move h5", "S12", "6 inches").do("move g5, attack h6", "TTHT")
    assert game.state.winner == "red"


@pytest.mark.parametrize("reply", ["end", "defend, end"])
def test_3_prepare(reply):
    game = Game("Paper_Clip c3", "Magnet i3").do("pick c3").refuses("attack i3", "S13", "no coins")
    game.do(f"prepare i3, pick i3, {reply}, pick c3")
    if reply == "end":
        game.do("attack i3", "T")
    game.refuses("attack i3", "S13", "no coins")


def test_4_ready():
    def asked():
        return Game("Rubber_Band c3", "Key i3").do("pick c3, ready, pick i3, move d3")

    assert asked().waiting == "red"
    assert asked().do("attack d3", "TH").state.winner == "red"
    game = asked().do("attack d3", "TT").do("attack c3", "TTTTT")
    assert (game.waiting, game.state.phase) == ("red", Phase.PICK)


def test_5_waiting_and_defend():
    game = Game("Key c3", "Marble n3").do("pick c3, ready, pick n3, defend, wait, defend, move h3")
    assert game.do("pick h3, move m3, attack n3", "TTT").alive == ["Key", "Marble"]


def test_6_sight_and_spells():
    game = Game("Battery c3 6, Magnet a1", "Mug e3, Key h3").do("pick c3").refuses("cast h3", "S5", "hidden")
    assert "Mug" not in game.do("cast e3", "H").alive
    assert (game["Battery"].mp, game["Magnet"].mp) == (0, 1)


def test_7_tug_and_sweep():
    game = Game("Magnet c3 2, Marble e4", "Key h3").do("pick c3, cast h3 d3, attack d3", "TTT")
    game.do("pick d3, use", "TTH")
    assert [event.coins for event in game.events if isinstance(event, ev.Attacked)] == ["T", "TH"]
    assert game.alive == ["Magnet", "Key"]


def test_8_fire():
    game = Game("Match c12 3", "Eraser j12", "Lunch Room").do("pick c12, cast e12, end")
    assert game.state.fires[0] > 0 and not game["Eraser"].lit
    game.do("pick j12, end")
    assert game.state.fires[0] == GONE and game["Eraser"].lit
    game.do("pick c12, end", "TT")
    assert game.alive == ["Match", "Eraser"] and not game["Eraser"].lit


def test_9_tidying_up():
    game = Game("Marble a1, Key k11", "Magnet m13")
    assert "Marble" in game.idles(13).alive
    assert game.idles(1).alive == ["Key", "Magnet"]
    assert game.idles(13).state.winner is None
    assert game.idles(1).alive == ["Key"] and game.state.winner == "red"


def test_10_your_own_object():
    cards = Library.shipped()
    cup = UnitCard("Paper Cup", cards.get(Body, "long"), cards.get(Trick, "Hop"), 3, 3, 5, flammable=True)
    assert (cup.big, cup.side, cup.atk, cup.defence, cup.move, cup.range) == (True, 2, 4, 1, 4, 2)
    state = Game("Candle c12", "Key x1", "Lunch Room").state
    unit = type(state.units[0])(cup, state.turn, 0, "PC").placed(parse_cell("c12"))
    game = Game(state.with_unit(unit)).do("pick c12").refuses("move f12", "S12").do("move e12")
    assert str(game["Paper Cup"].base) == "e12:f13"


def test_11_winding_up():
    game = Game("Yo-yo c3", "Marble m3").do("pick c3").refuses("attack m3", "S13")
    game.do("ready, pick m3, move m4, wait, move l4, prepare l4, pick c3").do("attack l4", "TTT")
    game.refuses("attack l4", "S13")
