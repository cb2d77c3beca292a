"""One rule a test, on both sides of its edge."""

import attrs
import pytest

from pokemini.core.errors import Refused
from pokemini.core.seats import BLUE, RED
from pokemini.games.skirmish.content.cards import Army, Setup
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.commands import CONCEDE
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import GONE, Phase
from tests.games.skirmish.tables import Game, card, coins, setup


def opening(flip="H", units=("Key", "Mug", "Pencil")):
    return Game(GAME.start(setup(units, units, "Coffee Table"), coins(flip)).state)


@pytest.mark.parametrize(("cell", "seen"), [("d4", True), ("d3", False)])
def test_s5_a_big_friend_blocks_sight_too(cell, seen):
    game = Game(f"Rubber_Band b3, Mug {cell}", "Key h3").do("pick b3")
    assert ("attack h3" in game.legal) == seen


def test_s5_wide_units_and_flat_terrain_hide_nothing():
    assert "attack j12" in Game("Rubber_Band d12, Pencil f12", "Key j12", "Lunch Room").do("pick d12").legal


def test_s5_any_cell_of_a_base_may_see_or_be_seen():
    assert "cast j3" in Game("Battery c3 6", "Mug j3", "Coffee Table").do("pick c3").legal
    Game("Battery c3 6", "Mug j4", "Coffee Table").do("pick c3").refuses("cast j4", "S5")


@pytest.mark.parametrize(("names", "fault"), [(["Mug", "Candle"], "one BIG"), ([], "needs a unit")])
def test_s6_what_is_no_army(names, fault):
    with pytest.raises(ValueError, match=fault):
        Army("Bad", tuple(map(card, names)))


@pytest.mark.parametrize(
    ("flip", "choice", "first", "deploys"),
    [("H", "first", RED, BLUE), ("H", "second", RED, RED), ("T", "first", BLUE, RED)],
)
def test_s7_the_other_player_chooses_who_deploys_first(flip, choice, first, deploys):
    game = opening(flip)
    assert game.state.turn is first and game.waiting is not first
    assert game.do(f"deploy {choice}").waiting is deploys


def test_s8_an_army_is_placed_whole_clear_and_together():
    game = opening().do("deploy first").refuses("place a1 b1", "S8", "3 units")
    game.refuses("place a1 a1 c1", "S8", "in the way").refuses("place a3 c3 a1", "S8", "book")
    game.refuses("place v1 x1 t1", "S8", "edge").refuses("place a1 d1 g1", "S8", "is 5 from Key")
    assert game.do("place a1 d1 b1").waiting is RED


def test_s8_placing_by_parts_may_be_dropped_or_finished_early():
    game = opening().do("deploy first").refuses("done", "S8").do("put m2").refuses("put a20", "S8")
    game.do("cancel, put a20, done")
    assert [bool(unit.mask) for unit in game.state.units] == [False] * 3 + [True] * 3
    assert str(game.state.units[3].at) == "a20"


def test_s10_only_other_units_with_spells_gain_mp():
    game = Game("Battery a1, Magnet c1, Key e1", "Match x24").do("pick a1")
    assert [unit.mp for unit in game.state.units if unit.mask] == [0, 1, 0, 0]


def test_s10_s11_commands_keep_their_order():
    game = Game("Key a1", "Key x24").refuses("move b1", "S10").refuses("pick x24", "S10").do("pick a1")
    game.refuses("pick a1", "S11").refuses("wait", "S11").do("move b1, move c1")
    assert (game.waiting, game.state.number) == (BLUE, 2)


def test_s12_units_block_cells_but_not_diagonals():
    game = Game("Paper_Clip a1, Key b1", "Magnet a2").do("pick a1").refuses("move b1", "S12", "in the way")
    assert [move for move in game.legal if move.startswith("move")] == ["move b2"]
    game.refuses("move a1", "S12", "already")


def test_s12_every_cell_of_a_base_must_clear_a_corner():
    game = Game("Spray_Can b3", "Key x24", "Coffee Table").do("pick b3")
    assert "move c2" in game.legal
    game.refuses("move c3", "S12", "book").refuses("move d2", "S12", "3 inches")


def test_s12_leaving_flat_terrain_costs_nothing_more():
    game = Game("Battery e10", "Key x24", "Lunch Room").do("pick e10")
    assert {"move b10", "move f10"} <= set(game.legal)
    game.refuses("move g11", "S12")


def test_s13_needs_a_foe_in_range():
    game = Game("Pencil a1, Key a3", "Key e1, Marble f2").do("pick b2")
    game.refuses("attack a3", "S13", "your own").refuses("attack h8", "S13", "no unit").refuses("attack f2", "S13")
    assert game.do("attack e1", "HTT").alive == ["Pencil", "Key", "Marble"]


@pytest.mark.parametrize(
    ("between", "count"),
    [("pick c3", 5), ("pick c3, defend", 4), ("pick a1, end, pick d3, end, pick c3", 4)],
    ids=["at once", "after another action", "a turn late"],
)
def test_s14_the_bonus_serves_only_the_very_next_action(between, count):
    game = Game("Key c3, Match a1", "Marble d3").do(f"pick c3, prepare d3, pick d3, end, {between}")
    game.do("attack d3", "T" * count)
    assert not game.state.aims


def test_s14_the_bonus_is_for_one_target_and_no_trick():
    def prepared():
        return Game("Key c3", "Marble d3, Lip_Balm c4").do("pick c3, prepare d3, pick d3, end, pick c3")

    assert prepared().do("attack c4", "TTTT").waiting is RED
    assert prepared().do("use", "TTTT").waiting is RED


def test_s14_a_held_prepare_serves_the_next_turn():
    game = Game("Key c3", "Marble d3").do("pick c3, ready, pick d3, end, prepare d3, pick c3")
    assert game.do("attack d3", "TTTTH").state.winner is RED


@pytest.mark.parametrize(("actions", "defence"), [("defend, end", 1), ("defend, defend", 1), ("defend, move b1", 0)])
def test_s15_defend_lasts_until_another_action_or_the_next_turn(actions, defence):
    game = Game("Key a1", "Marble x24").do(f"pick a1, {actions}")
    assert game["Key"].defence == defence
    assert game.idles(1)["Key"].defence == 0


def test_s16_s17_a_trick_has_its_verb_price_and_range():
    Game("Key a1", "Key b1").do("pick a1").refuses("cast b1", "S16", "write: use")
    Game("Battery a1 5", "Key b1").do("pick a1").refuses("cast b1", "S17", "costs 6")
    game = Game("Battery a1 13", "Key h1, Match a9").do("pick a1").refuses("cast a9", "S23", "is 7 away")
    assert game.do("cast h1, cast h1", "T" * 6)["Battery"].mp == 1


def test_s18_ready_is_a_first_action_and_never_a_held_one():
    Game("Key a1", "Key x24").do("pick a1, defend").refuses("ready", "S18")
    Game("Key a1", "Key x24").do("pick a1, ready, pick x24, defend").refuses("ready", "S18").refuses("end", "S18")


@pytest.mark.parametrize("deed", ["end", "prepare a1", "ready"])
def test_s18_there_is_one_moment_when_no_second_action_may_follow(deed):
    game = Game("Key a1", "Marble x24").do(f"pick a1, ready, pick x24, {deed}, wait")
    assert (game.state.phase, game.state.number, game["Key"].holding) == (Phase.PICK, 3, False)


def test_s18_killing_the_active_unit_ends_its_turn():
    game = Game("Key a1", "Marble e1, Magnet x24").do("pick a1, ready, pick e1, move b1, attack b1", "HHHH")
    assert (game.waiting, game.state.phase) == (RED, Phase.PICK)


def test_s18_a_dead_holder_is_not_asked():
    game = Game("Key a1, Magnet x24", "Marble b1").do("pick a1, ready, pick b1, attack a1", "HTT")
    assert (game.waiting, game.state.phase) == (BLUE, Phase.ACT)


def test_s18_both_sides_may_hold_at_once():
    game = Game("Key a1", "Marble x24").do("pick a1, ready, pick x24, ready, move b1, pick b1, move c1")
    assert game.state.actor.name == "Marble"


def test_s20_a_burning_unit_carries_fire_to_whatever_will_burn():
    game = Game("Match a1 3, Key d1", "Eraser e1, Toothpick a8").do("pick a1, cast e1, end, pick e1, move b1")
    game.do("end", "TH")
    assert game.alive == ["Match", "Key", "Toothpick"]
    assert [unit.name for unit in game.state.units if unit.lit] == ["Match"]


def test_s20_fire_spreads_a_piece_a_turn_and_opens_the_way():
    game = Game("Match a12 3", "Key x24", "Waiting Room").do("pick a12, cast d12, end").idles(1)
    assert game.state.fires == (2, GONE, 0, 0)
    assert game.idles(2).state.fires == (GONE, GONE, GONE, 0)
    assert game.state.land.flat == 0 and game.state.land.tall.bit_count() == 9


def test_s20_s22_deaths_come_one_at_a_time_in_reading_order():
    game = Game("Match a1 6", "Eraser a2").do("pick a1, cast a2, end, pick a2, end", "TT")
    assert game.do("pick a1, end", "HT").state.winner is BLUE
    assert game.alive == ["Eraser"]


def test_s21_a_death_starts_the_count_again():
    game = Game("Key a1", "Marble b1, Magnet l12").idles(8).do("pick a1, attack b1, end", "HHHH")
    assert game.idles(13).alive == ["Key", "Magnet"]
    assert game.idles(1).state.winner is BLUE


def test_s21_among_equals_the_smaller_army_loses_a_unit():
    assert Game("Key k11", "Marble m13, Magnet l12").idles(14).state.winner is BLUE


def test_s22_either_player_may_concede_at_any_time_and_then_it_is_over():
    events, state = GAME.decide(opening().state, RED, CONCEDE, coins(""))
    assert events == (ev.Won(BLUE, conceded=True),)
    with pytest.raises(Refused, match="over"):
        GAME.decide(state, BLUE, CONCEDE, coins(""))


def test_s23_hop_clears_terrain_but_does_not_land_on_it():
    game = Game("Marble c5", "Key k5", "Coffee Table").do("pick c5").refuses("use i5", "S23", "book")
    game.refuses("use k5", "S23", "Key").refuses("use l5", "S23", "9 inches").do("use j5")
    assert str(game["Marble"].at) == "j5"


def test_s23_sweep_skips_foes_that_it_cannot_hurt():
    game = Game("Key c3", "Magnet d3, Marble e5").do("pick c3, end, pick d3, defend, end, pick c3")
    game.refuses("use", "S23", "no coins").do("move d4, use", "TT")


def test_s23_a_stuck_unit_sits_out_one_pick_unless_all_are_stuck():
    game = Game("Lip_Balm a1", "Key c1, Marble e1").do("pick a1, use c1").refuses("use c1", "S23", "already")
    game.do("end").refuses("pick c1", "S23", "stuck").do("pick e1, end, pick a1, use c1, use e1")
    assert game.legal == ["pick c1", "pick e1"]


def test_s23_spark_needs_something_that_burns_and_is_not_burning():
    game = Game("Match c3 6", "Key b1", "Coffee Table").do("pick c3").refuses("cast b1", "S23", "not flammable")
    game.refuses("cast c3", "S23", "itself").refuses("cast a1", "S23", "nothing")
    game.do("cast i11").refuses("cast d4", "S23", "already")


def test_s23_tug_cancels_nothing():
    game = Game("Magnet a1 2", "Key e1").do("pick a1, end, pick e1, defend, end, pick a1")
    game.refuses("cast e1 j1", "S12", "can go 4").refuses("cast e1", "S17", "UNIT CELL").do("cast e1 b1")
    assert game["Key"].defending


def test_s23_hone_is_once_for_a_friend_and_leaves_tricks_alone():
    game = Game("Pencil a1 4, Key c3", "Marble d3").do("pick a1").refuses("cast d3", "S23", "a foe")
    game.do("cast key").refuses("cast c3", "S23", "already").do("end, pick d3, end, pick c3")
    assert game.do("attack d3, use", "T" * (5 + 2)).waiting is BLUE


def test_units_may_be_named_and_the_log_has_their_cells():
    view = GAME.view(Game("Bottle_Cap a1", "Bottle_Cap c1").state, RED)
    written = [str(GAME.parse(text, view)) for text in ("PICK bottle cap", "attack bc", "cast Bottle Cap b2")]
    assert written == ["pick a1", "attack c1", "cast c1 b2"]


@pytest.mark.parametrize(
    "text", ["", "mvoe a1", "move", "move here", "deploy third", "attack nobody", "end now", "place a1 [/"]
)
def test_nonsense_is_refused_in_words(text):
    with pytest.raises(Refused):
        GAME.parse(text, GAME.view(Game("Key a1", "Key c1").state, RED))


def test_the_odds_of_a_sweep_are_exact():
    game = Game("Key d3", "Magnet c3, Marble e4, Match x24").do("pick d3")
    results = outcomes(game.state, GAME.parse("use", GAME.view(game.state, RED)))
    chances = {tuple(unit.name for unit in state.living(BLUE))[:-1]: chance for chance, state in results}
    assert chances == {(): 3 / 8, ("Magnet",): 3 / 8, ("Marble",): 1 / 8, ("Magnet", "Marble"): 1 / 8}


def test_s21_an_attack_that_misses_starts_the_count_again():
    game = Game("Marble l12", "Magnet m12").idles(12).do("pick l12, attack m12", "T").do("end")
    assert len(game.idles(13).alive) == 2
    assert len(game.idles(1).alive) == 1


def test_s21_a_log_from_before_counts_ten_turns_and_only_deaths():
    game = Game("Marble l12", "Magnet m12")
    new = setup(["Marble"], ["Magnet"])
    old = GAME.initial(Setup(new.table, new.red, new.blue))
    game.state = attrs.evolve(old, units=game.state.units, phase=game.state.phase, number=1)
    assert len(game.idles(8).do("pick l12, attack m12", "T").do("end").alive) == 2
    assert len(game.idles(1).alive) == 1


def test_s25_the_long_range_is_only_for_the_prepared_attack():
    def prepared(blue):
        return Game("Yo-yo c3", f"{blue}, Key c9").do(
            f"pick c3, prepare {blue.split(',')[0].split()[1]}, pick c9, end, pick c3"
        )

    prepared("Marble n3").refuses("attack n3", "S13", "10 away, and the range is 9")
    prepared("Marble m3").refuses("attack c9", "S13", "range is 0").do("move d3").refuses("attack m3", "S13")
    prepared("Marble m3, Mug g3").refuses("attack m3", "S5")
    assert "Marble" not in prepared("Marble m3").do("attack m3", "TTH").alive
