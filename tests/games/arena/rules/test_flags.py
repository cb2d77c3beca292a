"""The rules of Flags (F1 to F10) and of steady luck (L1, L2)."""

import random
from fractions import Fraction

import attrs
import pytest

from pokemini.core.dice import ScriptedDice, SeededDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Choices
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.enums import BLUE, RED, Condition, Luck, Terrain
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import previews, turn
from pokemini.games.arena.rules.commands import Choose, Move, UseAttack, parse
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.odds import attack_odds
from pokemini.games.arena.rules.state import GOAL, must_choose, must_send
from pokemini.grid.cells import Cell, parse_cell
from tests.support import battle, play, side

MARKS = {"flags": ["e1", "f4"], "red_starts": ["a1", "a2", "a3"], "blue_starts": ["j4", "j3", "j2"]}
HIT, MISS = [5, 6], [1, 1]


def attack(name, **more):
    return {"name": name, "type": "Normal", "kind": "physical", "pp": 1, **more}


def card(name, *effects):
    stats = {"hp": 20, "attack": 8, "defense": 15, "sp_attack": 8, "sp_defense": 15, "speed": 4, "pp": 20}
    found = {"name": name, "types": ["Normal"], **stats, "attacks": ["Jab", "Shove", "Crash", "Charm"]}
    return (found | {"ability": name}, {"name": name, "effects": list(effects)}) if effects else (found, None)


CARDS = [
    card("Pawn"),
    card(
        "Glarer",
        {"do": "trigger", "when": "arrives", "effects": [{"do": "counters", "stat": "attack", "by": -1, "on": "foe"}]},
    ),
    card("Holder", {"do": "hold-foe"}),
    card("Flooder", {"do": "set-terrain", "terrain": "water"}),
    card("Freezer", {"do": "set-terrain", "terrain": "ice"}),
]
TABLES = {
    "attack": [
        attack("Jab", damage=5, range=2),
        attack("Shove", damage=1, effects=[{"do": "push", "cells": 2, "slam": 4}]),
        attack("Crash", damage=5, effects=[{"do": "recoil", "amount": 3}]),
        attack("Charm", effects=[{"do": "inflict", "condition": "attraction"}, {"do": "trap"}]),
    ],
    "pokemon": [pokemon for pokemon, _ in CARDS],
    "ability": [ability for _, ability in CARDS if ability],
}


def at(cell=None, card="Pawn", **more):
    return {"card": card, **({"at": cell} if cell else {}), **more}


def team(*members, **more):
    return side(*(at(member) if isinstance(member, str) else member for member in members), **more)


def flags(red=None, blue=None, **start):
    red, blue = red or team("c2", "a3", "a4", at()), blue or team("d2", "j1", "j2", at())
    return battle(red, blue, TABLES, **MARKS | start)


def cells(state, seat):
    return [str(cell) for _, cell in state.side(seat).figures]


def hp(state, seat):
    return [pokemon.hp for pokemon in state.side(seat).team]


def drawn(**options):
    return GAME.setup(Choices(options), random.Random(1))


def test_f1_f6_three_stand_on_their_starts_and_the_second_player_has_a_point():
    setup = drawn(format="flags")

    state = GAME.start(setup, SeededDice(1)).state

    assert state.red.figures == tuple(enumerate(setup.arena.red_starts))
    assert state.blue.figures == tuple(enumerate(setup.arena.blue_starts))
    assert state.red.bench == state.blue.bench == [3, 4, 5]
    assert (state.side(state.turn).score, state.foe(state.turn).score) == (0, 1)


@pytest.mark.parametrize("arena", shipped_library().all(Arena), ids=lambda arena: arena.name)
def test_f2_flags_and_starts_are_the_same_from_both_sides_and_only_in_flags(arena):
    grid = arena.board.grid

    def turned(marked):
        return tuple(Cell(grid.width - 1 - cell.x, grid.height - 1 - cell.y) for cell in marked)

    assert turned(arena.flags) == arena.flags[::-1] != ()
    assert turned(arena.red_starts) == arena.blue_starts
    assert drawn(arena=arena.name).arena == Arena(name=arena.name, text=arena.text, map=arena.map)


def test_f2_a_map_without_flags_says_what_to_add():
    with pytest.raises(ValueError, match=r"Yard has no flags.*flags = .*red_starts = .*blue_starts = "):
        attrs.evolve(drawn(format="flags"), arena=Arena(name="Yard", map="1.2"))


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ({"flags": ["e1"]}, "flags needs 2 cells and has 1"),
        ({"blue_starts": []}, "blue_starts needs 3 cells and has 0"),
        ({"flags": ["e1", "z9"]}, "z9, which is outside the map"),
        ({"flags": ["e1", "a1"]}, "a1 is named twice"),
    ],
)
def test_f2_bad_marks_are_explained(marks, message):
    with pytest.raises(BadInput, match=message):
        flags(**marks)


def test_f3_flags_score_as_their_holders_turn_begins():
    state = play(flags(team("c2", "f4", "a4")), "choose 1", "move e1", "end")
    assert state.red.score == 0

    assert play(state, "choose 2", "end").red.score == 2


def test_f4_a_figure_is_spent_until_all_have_had_a_turn():
    state = flags()
    assert turn.legal(state) == [Choose(0), Choose(1), Choose(2)]
    with pytest.raises(Refused, match="First choose a figure"):
        play(state, "end")

    state = play(state, "choose 2", "end", "choose 1", "end")
    with pytest.raises(Refused, match="is spent"):
        play(state, "choose 2")

    state = play(state, "choose 1", "end", "choose 2", "end", "choose 3", "end")
    assert (state.red.ready, state.blue.ready) == ([0, 1, 2], [2])


def test_f4_the_players_alternate_however_many_figures_each_has():
    state = play(flags(team("c2")), "choose 1", "end", "choose 1", "end")

    assert (state.turn, turn.legal(state)) == (RED, [Choose(0)])


def test_f4_any_figure_may_be_attacked_and_is_named_unless_it_is_the_only_one():
    state = play(flags(blue=team("d2", "e3", "j2")), "choose c2")

    assert hp(play(state, "attack Jab on 2", dice=HIT), BLUE) == [20, 15, 20]
    assert hp(play(state, "attack Crash", dice=HIT), BLUE) == [15, 20, 20]
    assert parse("attack 1 on E3", state.red, state.blue) == UseAttack("Jab", 1)
    with pytest.raises(Refused, match=r"Say which figure: attack Jab on 1 \(Pawn\) or on 2"):
        play(state, "attack Jab")
    with pytest.raises(Refused, match="does not name one figure"):
        parse("attack Jab on Pawn", state.red, state.blue)


def test_f5_a_knock_out_scores_two_and_its_replacement_is_ready_on_the_first_free_start():
    state = flags(blue=team(at("d2", hp=5, spent=True), "j4", "j2", at()))

    state = play(state, "choose 1", "attack Jab on 1", "send 4", dice=HIT)

    assert (state.red.score, state.blue.ready, cells(state, BLUE)) == (2, [1, 2, 3], ["j4", "j2", "j3"])


def test_f5_a_figure_that_is_switched_in_is_spent():
    state = play(flags(), "choose 1", "switch 4", "end")

    assert (state.red.ready, state.red.cell_of(3), state.red.bench) == ([1, 2], parse_cell("a1"), [0])


def test_f5_with_an_empty_bench_play_goes_on_and_a_revived_pokemon_comes_straight_in():
    revive = {"item": [{"name": "Lift", "effects": [{"do": "revive"}]}]}
    state = battle(team("c2", "a3", "a4"), team(at("d2", hp=5), "j1", "j2", items=["Lift"]), TABLES | revive, **MARKS)

    state = play(state, "choose 1", "attack Jab on 1", "end", "choose 3", "item Lift 1", dice=HIT)
    assert must_send(state) is BLUE

    state = play(state, "send 1", "move i2")
    assert (cells(state, BLUE), state.blue.ready) == (["j4", "j1", "i2"], [0, 1])


@pytest.mark.parametrize(("score", "winner"), [(GOAL - 2, None), (GOAL - 1, BLUE)])
def test_f6_the_first_to_the_goal_wins(score, winner):
    assert play(flags(blue=team("e1", "j1", "j2", score=score)), "choose 1", "end").winner is winner


def test_f6_a_knock_out_can_reach_the_goal_and_the_last_one_wins_whatever_the_score():
    strike = ("choose 1", "attack Jab on 1")

    assert play(flags(team("c2", score=GOAL - 2), team(at("d2", hp=1), "j1")), *strike, dice=HIT).winner is RED
    assert play(flags(blue=team(at("d2", hp=1), score=GOAL - 1)), *strike, dice=HIT).winner is RED


def test_f7_a_figure_passes_a_friend_but_not_a_foe_and_stops_on_neither():
    corridor = "1.........\n#########.\n..........\n.........2"
    state = flags(team("b1", "c1"), team("j4", "e1"), map=corridor, red_starts=["a1", "a3", "a4"])

    moves = [str(command.to) for command in turn.legal(facing(state, 0)) if isinstance(command, Move)]

    assert moves == ["a1", "d1"]


def test_f7_figures_do_not_block_sight():
    assert hp(play(flags(blue=team("d2", "e2")), "choose 1", "attack Jab on 2", dice=HIT), BLUE) == [20, 15]


def test_f8_a_push_stops_at_a_figure_and_both_take_the_slam():
    foes = play(flags(blue=team("d2", "f2")), "choose 1", "attack Shove", dice=HIT)
    friend = play(flags(team("c2", "e2")), "choose 1", "attack Shove", dice=HIT)

    assert (cells(foes, BLUE), hp(foes, BLUE)) == (["e2", "f2"], [15, 16])
    assert (cells(friend, BLUE)[0], hp(friend, BLUE)[0], hp(friend, RED), friend.red.active) == ("d2", 15, [20, 16], 0)


def test_f8_two_that_fall_together_both_score_and_are_both_replaced():
    state = flags(blue=team(at("d2", hp=2), at("e2", hp=4), "j1", at(), at()))

    state = play(state, "choose 1", "attack Shove", "send 5", "send 4", "end", dice=HIT)

    assert (state.red.score, cells(state, BLUE), must_choose(state)) == (4, ["j1", "j3", "j4"], True)


def test_f9_the_end_phase_acts_only_on_the_figure_that_took_the_turn():
    ill = {"conditions": ["poison", "sleep"]}
    state = play(flags(team(at("c2", **ill), at("a3", **ill)), team(at("d2", **ill))), "choose 1", "end", dice=[1])

    assert (hp(state, RED), hp(state, BLUE)) == ([19, 20], [20])


def test_f9_it_spares_the_replacement_of_a_figure_that_fell_in_its_own_turn():
    state = flags(team(at("c2", hp=3), "a3", "a4", at(conditions=["poison"])))

    state = play(state, "choose 1", "attack Crash", "send 4", "end", dice=HIT)

    assert (hp(state, RED), state.red.ready, state.blue.score) == ([0, 20, 20, 20], [1, 2, 3], 2)


def test_f9_scoring_is_not_quiet_and_stalling_hurts_the_figure_that_took_the_turn():
    assert hp(play(flags(quiet=11), "choose 2", "end"), RED) == [20, 19, 20, 20]
    assert play(flags(blue=team("e1"), quiet=5), "choose 2", "end", "choose 1", "end").quiet == 0


def test_f10_the_foe_of_an_ability_is_the_nearest_figure():
    state = play(flags(team("c2", "a3", "a4", at(card="Glarer")), team("j1", "d2", "j2")), "choose 1", "switch 4")

    assert [pokemon.counters[0] for pokemon in state.blue.team] == [0, -1, 0]


def test_f10_an_ability_holds_only_the_nearest_figure():
    state = flags(blue=team("j1", at("d2", "Holder")))

    assert play(state, "choose 2", "switch 4").red.bench == [1]
    with pytest.raises(Refused, match="Holder's ability keeps"):
        play(state, "choose 1", "switch 4")


def test_f10_attraction_and_traps_end_when_any_of_the_foes_figures_leaves():
    state = play(flags(), "choose 1", "attack Charm", "end", "choose 2", "end", dice=HIT)
    assert (state.blue.team[0].conditions, state.blue.team[0].trapped) == ({Condition.ATTRACTION}, True)

    freed = play(state, "choose 3", "switch 4").blue.team[0]
    assert (freed.conditions, freed.trapped) == (set(), False)


def test_f10_the_latest_arrival_of_all_sets_the_terrain():
    state = flags(team("c2", at("a3", "Flooder"), "a4", at(card="Freezer")))
    assert state.landscape().at(Cell(5, 1)) is Terrain.WATER

    state = play(state, "choose 1", "switch 4", "end", "choose 1", "switch 4")
    assert state.landscape().at(Cell(5, 1)) is Terrain.ICE


def test_f10_counters_from_an_item_go_on_any_figure():
    state = play(flags(team("c2", "a3", items=["Kit Boost"])), "choose 1", "item Kit Boost 2")

    assert ([any(pokemon.counters) for pokemon in state.red.team], state.red.active) == ([False, True], 0)


def test_l1_each_miss_adds_two_to_the_sides_rolls_until_one_hits():
    state = flags(team("c2", "c3", "c1"))
    chances = []
    for slot, dice in ((1, MISS), (2, MISS), (3, [1, 3])):
        state = play(state, f"choose {slot}")
        chances.append(attack_odds(state, UseAttack("Jab", 0)).hit)
        state = play(state, "attack Jab on 1", "end", f"choose {slot}", "end", dice=dice)

    assert chances == [Fraction(15, 36), Fraction(26, 36), Fraction(33, 36)]
    assert (hp(state, BLUE)[0], state.red.momentum, state.blue.momentum) == (15, 0, 0)


@pytest.mark.parametrize(("luck", "momentum"), [("dice", 0), ("steady", 1)])
def test_l1_is_an_option_with_one_figure_too(luck, momentum):
    state = battle(side("Pawn", at="c2"), side("Pawn", at="d2"), TABLES, luck=luck)

    assert play(state, "attack Jab", dice=MISS).red.momentum == momentum


@pytest.mark.parametrize("condition", ["paralysis", "confusion", "attraction"])
@pytest.mark.parametrize("luck", ["dice", "steady"])
def test_l2_a_condition_ends_once_it_has_spoiled_two_attacks(condition, luck):
    state = battle(side(at(conditions=[condition]), at="c2"), side("Pawn", at="d2"), TABLES, luck=luck)

    state = play(state, "attack Jab", "end", "end", dice=[1])
    assert (state.red.pokemon.conditions, state.red.momentum) == ({condition}, 0)

    pokemon = play(state, "attack Jab", dice=[1]).red.pokemon
    assert (pokemon.conditions, pokemon.spoiled) == ({condition} if luck == "dice" else set(), set())


def test_luck_is_steady_in_flags_and_dice_elsewhere_unless_chosen():
    assert [drawn(format="flags").luck, drawn(luck="steady").luck] == [Luck.STEADY] * 2
    assert [drawn().luck, drawn(format="flags", luck="dice").luck] == [Luck.DICE] * 2


def test_choose_is_refused_with_one_figure():
    with pytest.raises(Refused, match="choose is for Flags"):
        turn.decide(battle(), RED, Choose(0), ScriptedDice())


def test_previews_name_their_figures_and_only_ready_foes_reply():
    state = facing(flags(blue=team("d2", at("e2", spent=True), "g4")), 0)

    shots = {(p.attack.name, p.target): p for p in previews.attacks_on_any(state) if p.odds}

    assert set(shots) == {("Jab", 0), ("Jab", 1), ("Shove", 0), ("Crash", 0), ("Charm", 0)}
    assert (shots["Shove", 0].damage, shots["Shove", 0].push.into) == (5, parse_cell("e2"))
    assert {reply.actor for reply in previews.replies_of_any(state) if reply.odds} == {0, 2}
